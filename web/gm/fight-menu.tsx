import type { JSX } from "preact";
import { PowerForm } from "../fight/power-form.tsx";
import { Opener } from "../parts/dialog.tsx";
import { lazy } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";

const Encounters = lazy(async () => (await import("./encounters.tsx")).Encounters);

/** Closes the menu along with its sheet, so that the GM sees what they started. */
function closeSheets(): void {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** What needs nobody's turn. */
export function FightMenu({ look }: { look?: string }): JSX.Element {
  const words = say().foes;
  return (
    <>
      <Opener class={look} label={words.encounters}>
        {() => <Encounters onDone={closeSheets} />}
      </Opener>
      <Opener class={look} label={words.trapOrPower}>
        {() => <PowerForm onDone={closeSheets} />}
      </Opener>
    </>
  );
}
