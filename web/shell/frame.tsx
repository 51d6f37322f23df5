import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { LANGUAGE_NAMES, LANGUAGES } from "../../src/i18n/language.ts";
import { Choice } from "../parts/choice.tsx";
import { Dialog, Opener } from "../parts/dialog.tsx";
import { lettersOf } from "../parts/fit.ts";
import { Icon } from "../parts/icon.tsx";
import { lazy } from "./loading.tsx";
import { language, say, sound, THEMES, theme } from "./preferences.ts";

const Credits = lazy(async () => (await import("./credits.tsx")).Credits);

interface Props {
  readonly title: string;
  /** Before the title. */
  readonly emblem?: ComponentChildren;
  readonly subtitle?: ComponentChildren;
  /** Beside the menu button. */
  readonly tools?: ComponentChildren;
  /** The page's own entries in the menu. */
  readonly menu?: ComponentChildren;
  readonly layout?: "narrow" | "wide" | "hand" | "tv" | "odds";
  readonly children?: ComponentChildren;
}

/** The header and menu that every page has. */
export function Frame({ title, emblem, subtitle, tools, menu, layout = "narrow", children }: Props): JSX.Element {
  const words = say().common;
  const open = useSignal(false);
  return (
    <>
      <header class={`top ${layout}`}>
        {emblem}
        <div class="heading">
          <h1 class="fitted" style={lettersOf(title)}>
            {title}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {tools}
        <button type="button" class="icon" aria-label={words.menu} onClick={() => (open.value = true)}>
          <Icon path="M4 7h16M4 12h16M4 17h16" />
        </button>
      </header>
      <main class={layout}>{children}</main>
      {open.value && (
        <Dialog title={words.menu} onClose={() => (open.value = false)}>
          <div class="menu">{menu}</div>
          <Choice legend={words.language} signal={language} options={LANGUAGES.map((id) => [id, LANGUAGE_NAMES[id]])} />
          <Choice legend={words.theme} signal={theme} options={THEMES.map((id) => [id, words.themes[id]])} />
          <Choice
            legend={words.sound}
            signal={sound}
            options={[
              [true, words.on],
              [false, words.off],
            ]}
          />
          <div class="row">
            <a class="button quiet" href="#/">
              {words.home}
            </a>
            <a class="button quiet" href="#/odds">
              {words.odds}
            </a>
            <Opener class="quiet" label={words.credits}>
              {() => <Credits />}
            </Opener>
          </div>
        </Dialog>
      )}
    </>
  );
}
