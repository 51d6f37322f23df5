import type { JSX } from "preact";
import { rollName } from "../../src/i18n/game.ts";
import { FIRST_AID } from "../../src/rules/checks.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import { fold } from "../../src/rules/search.ts";
import { GM } from "../../src/table/seat.ts";
import type { CharacterView } from "../../src/table/views/types.ts";
import { hindrance } from "../fight/conditions.tsx";
import { Crest } from "../parts/crest.tsx";
import { Opener } from "../parts/dialog.tsx";
import { lazy } from "../shell/loading.tsx";
import { say } from "../shell/preferences.ts";
import { useTable } from "../table/context.tsx";
import { alliesOf, isFight } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { Bonuses } from "./bonuses.tsx";
import { Powers } from "./powers.tsx";
import { usePreview } from "./preview.ts";
import type { Roller } from "./roller.ts";
import { weaponLine } from "./saved-rolls.ts";
import { SpecialActions } from "./special-actions.tsx";
import { KINDS, NEEDS, rollsIn, TABS, useTab } from "./tabs.ts";
import { Target } from "./target.tsx";

const RollEditor = lazy(async () => (await import("./roll-editor.tsx")).RollEditor);
const DefenceForm = lazy(async () => (await import("./health-sheet.tsx")).DefenceForm, { ahead: true });
const OtherRollForm = lazy(async () => (await import("./other-rolls.tsx")).OtherRollForm, { ahead: true });
const AidForm = lazy(async () => (await import("./other-rolls.tsx")).AidForm, { ahead: true });
const FreeRollForm = lazy(async () => (await import("./other-rolls.tsx")).FreeRollForm, { ahead: true });

/** A button for each swing. The one that a full attack has come to is lit, or else the first. */
function Weapon({ roller, saved }: { roller: Roller; saved: SavedRoll }): JSX.Element {
  const words = say().player;
  const { character, ownRoll } = roller;
  const preview = usePreview(roller);
  const { kind, check, label, further = [] } = saved;
  const name = rollName(saved, say());
  const next = character.fullAttack?.swings[0] ?? { label, swing: saved.offHand ? 0 : 1 };
  return (
    <li class="weapon">
      <p>
        <b>{name}</b> <small>{weaponLine({ ...saved, damage: preview(saved).damage })}</small>
      </p>
      {[saved.modifier, ...further].map((modifier, index) => {
        const swing = index + 1;
        const lit = next.label === label && next.swing === swing;
        const later = !lit && (next.label === label || swing > 1 || saved.offHand);
        const { total } = preview(saved, modifier, later);
        return (
          <Tap
            key={swing}
            class={lit ? "primary" : ""}
            name={swing === 1 ? `${name} ${total}` : `${name}, ${words.swing(swing)} ${total}`}
            command={() => ownRoll({ kind, check, label, swing })}
          >
            {total}
          </Tap>
        );
      })}
    </li>
  );
}

export function Checks({ roller, rolls }: { roller: Roller; rolls: readonly SavedRoll[] }): JSX.Element {
  const preview = usePreview(roller);
  // Not `localeCompare`, whose first call loads a collator and would take longer than the rest of the tap.
  const byName = rolls
    .map((saved) => ({ saved, name: rollName(saved, say()) }))
    .sort((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1));
  return (
    <div class="checks">
      {byName.map(({ name, saved }) => (
        <Tap key={name} command={() => roller.ownRoll({ kind: saved.kind, check: saved.check, label: saved.label })}>
          <span>{name}</span> <b>{preview(saved).total}</b>
        </Tap>
      ))}
    </div>
  );
}

function FirstAid({ roller: { character, ownRoll }, ally }: { roller: Roller; ally: CharacterView }): JSX.Element {
  const words = say().player;
  return (
    <div class="banner alarm">
      <Crest of={ally} />
      <p>{words.isDying(ally.name)}</p>
      {!character.cannot?.check && (
        <Tap command={() => ownRoll({ tends: ally.id })}>{words.firstAid(FIRST_AID.target)}</Tap>
      )}
    </div>
  );
}

/** What a character can roll or do, in tabs. */
export function RollTabs({ roller, folded }: { roller: Roller; folded: boolean }): JSX.Element {
  const words = say().player;
  const { view, seat } = useTable();
  const { character } = roller;
  const withBonuses = isFight(view) || seat === GM || character.bonuses.length > 0;
  const [tab, picked] = useTab(character);
  const need = NEEDS[tab];
  const refusal = need && character.cannot?.[need];
  const rolls = refusal ? [] : rollsIn(tab, character);
  const withPowers = tab === "powers";
  const lacking = withPowers ? withBonuses && character.powers.length === 0 : character.savedRolls.length === 0;
  const allies = alliesOf(view, character);
  return (
    <section class={folded ? "roll-tabs folded" : "roll-tabs"}>
      <div class="tabs">
        {TABS.map((one) => (
          <button type="button" key={one} aria-current={one === tab} onClick={() => (picked.value = one)}>
            {words.tabs[one]}
          </button>
        ))}
      </div>
      {allies.map((ally) => ally.condition === "dying" && <FirstAid key={ally.id} roller={roller} ally={ally} />)}
      {refusal && <p class="warning">{hindrance(character, refusal)}</p>}
      {withPowers && !refusal && <Powers character={character} />}
      {tab === "attacks" && !refusal && <Target aim={roller.aim} />}
      {tab === "powers" && <SpecialActions character={character} />}
      {tab !== "powers" && withBonuses && <Bonuses character={character} kinds={KINDS[tab]} />}
      {tab === "attacks" ? (
        <ul class="weapons">
          {rolls.map((saved) => (
            <Weapon key={saved.check ?? saved.label} roller={roller} saved={saved} />
          ))}
        </ul>
      ) : (
        <Checks roller={roller} rolls={rolls} />
      )}
      <div class="more">
        {allies.length > 0 && !refusal && (tab === "attacks" || tab === "skills") && (
          <Opener class="link" label={words.aid}>
            {(close) => (
              <AidForm roller={roller} allies={allies} rolls={rolls} attack={tab === "attacks"} onDone={close} />
            )}
          </Opener>
        )}
        {!character.cannot?.check && (
          <Opener class="link" label={words.otherRoll}>
            {(close) => <OtherRollForm roller={roller} onDone={close} />}
          </Opener>
        )}
        {!character.cannot?.check && (
          <Opener class="link" label={words.freeRoll}>
            {(close) => <FreeRollForm character={character} onDone={close} />}
          </Opener>
        )}
        {tab === "saves" && (
          <Opener class="link" label={say().fight.defences}>
            {(close) => <DefenceForm character={character} onDone={close} />}
          </Opener>
        )}
        <Opener class={lacking ? "primary" : "link"} label={withPowers ? say().fight.editPowers : words.editRolls}>
          {() => <RollEditor character={character} powers={withPowers} />}
        </Opener>
      </div>
    </section>
  );
}
