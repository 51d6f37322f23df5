import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { GmCharacterView, GmFoeView } from "../../src/table/views/types.ts";
import { ConditionPicker } from "../fight/condition-picker.tsx";
import { Choice } from "../parts/choice.tsx";
import { DiceChoice } from "../player/dice-choice.tsx";
import { Hand } from "../player/hand.tsx";
import { Instructions } from "../post/instructions.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { isFight } from "../table/names.ts";
import { CreatureForm, DefenceForm } from "./creature-form.tsx";
import { HpForm } from "./hit-points.tsx";
import { SeatCard } from "./invite.tsx";
import { LevelForm } from "./level-forms.tsx";
import { PointsForm } from "./ruling-forms.tsx";
import { SheetForm } from "./sheet-form.tsx";

const TABS = ["creature", "play", "condition", "defences", "points", "level", "sheet", "instructions", "seat"] as const;
type Tab = (typeof TABS)[number];

interface Props {
  readonly character: GmCharacterView;
  /** An NPC as it stands in the fight. */
  readonly foe?: GmFoeView;
  readonly onDone: () => void;
  /** For a screen that already shows this character's hand. */
  readonly withoutHand?: boolean;
}

/** All that the GM can do for, or to, one character. */
export function CharacterPanel({ character, foe, onDone, withoutHand }: Props): JSX.Element {
  const words = say().party;
  const { access, view } = useGmTable();
  const fights = character.hp !== undefined || isFight(view);
  const lacks: Partial<Record<Tab, boolean>> = {
    creature: !foe,
    play: withoutHand,
    condition: !fights,
    defences: !fights || foe !== undefined,
    instructions: withoutHand,
    seat: !access || character.npc,
  };
  const tabs = TABS.filter((one) => !lacks[one]);
  const tab = useSignal<Tab>(foe ? "creature" : withoutHand ? "level" : "play");
  return (
    <>
      <Choice bare legend={character.name} signal={tab} options={tabs.map((one) => [one, words.tabs[one]])} />
      {tab.value === "creature" && foe && <CreatureForm foe={foe} onDone={onDone} />}
      {tab.value === "play" && (
        <>
          <div class="fields">
            {fights && <HpForm body={character} />}
            <DiceChoice class="link" />
          </div>
          <Hand character={character} />
        </>
      )}
      {tab.value === "condition" && <ConditionPicker characters={[character.id]} onDone={onDone} />}
      {tab.value === "defences" && <DefenceForm character={character} onDone={onDone} />}
      {tab.value === "points" && <PointsForm character={character} onDone={onDone} />}
      {tab.value === "points" && withoutHand && <HpForm body={character} />}
      {tab.value === "level" && <LevelForm character={character} onDone={onDone} />}
      {tab.value === "sheet" && <SheetForm character={character} onDone={onDone} own={withoutHand} />}
      {tab.value === "instructions" && <Instructions character={character} />}
      {tab.value === "seat" && <SeatCard character={character.id} />}
    </>
  );
}
