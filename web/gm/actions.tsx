import { useSignal } from "@preact/signals";
import type { ComponentProps, JSX } from "preact";
import { previewAc, previewOf } from "../../src/advice/preview.ts";
import { rollName } from "../../src/i18n/game.ts";
import { signed } from "../../src/i18n/language.ts";
import { CONDITIONS } from "../../src/rules/conditions.ts";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import type { Command } from "../../src/table/command.ts";
import { fullAttackWith, type Swing } from "../../src/table/fight/attack.ts";
import { Conditions, hindrance } from "../fight/conditions.tsx";
import { damageText } from "../fight/damage-text.ts";
import { PowerForm } from "../fight/power-form.tsx";
import { powerLine } from "../fight/summaries.ts";
import { WeaponQuestion } from "../fight/weapon-question.tsx";
import { Crest } from "../parts/crest.tsx";
import { Opener } from "../parts/dialog.tsx";
import { notify } from "../shell/notice.tsx";
import { say } from "../shell/preferences.ts";
import { newId, useGmTable } from "../table/context.tsx";
import { shortName } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { isWeapon } from "./ability-fields.tsx";
import { abilitiesOf, type Body, isCharacter, opponentsOf } from "./combatants.ts";

interface Props {
  readonly body: Body;
  /** Something was sent. `spent` says that it leaves no more attacks this turn. */
  readonly onDone?: (spent: boolean) => void;
}

/** A save or a skill, with all that would be added to its d20. */
export function savedLabel(rules: RuleSet, body: Body, saved: SavedRoll): string {
  return `${rollName(saved, say())} ${signed(saved.modifier + (previewOf(rules, body, saved).added ?? 0))}`;
}

function Targets({ by, among, picked }: { by: Body; among: readonly Body[]; picked: { value?: string } }): JSX.Element {
  const { view, rules } = useGmTable();
  const acOf = (one: Body): number | undefined =>
    previewAc(rules, one, {
      by: by.id,
      flatFooted: isCharacter(one) ? view.flatFooted.includes(one.id) : one.flatFooted,
    });
  return (
    <fieldset class="deeds aims">
      <legend class="unseen">{say().foes.target}</legend>
      {among.map((one) => (
        <button
          type="button"
          key={one.id}
          aria-pressed={picked.value === one.id}
          onClick={() => (picked.value = one.id)}
        >
          {isCharacter(one) && <Crest of={one} />}
          <span>
            {shortName(view, one.id)} <small>{`${say().tracker.defences.ac}\u00a0${acOf(one) ?? "?"}`}</small>{" "}
            <Conditions of={one} />
          </span>
        </button>
      ))}
    </fieldset>
  );
}

/** A button that sends its command, or says `why` it cannot. */
function Deed({ why, ...tap }: ComponentProps<typeof Tap> & { why?: string }): JSX.Element {
  return why ? (
    <button type="button" onClick={() => notify(why)}>
      {tap.children}
    </button>
  ) : (
    <Tap {...tap} />
  );
}

function Attacks({ body, foe, onDone }: Props & { foe?: string }): JSX.Element {
  const words = say().foes;
  const { view, rules } = useGmTable();
  const { id: character, cannot, fullAttack } = body;
  const { savedRolls } = abilitiesOf(view, body);
  const weapons = savedRolls.filter(isWeapon);
  const grapple = savedRolls.find(({ check }) => check === "grapple");
  const unaimed = foe === undefined ? words.pickTarget : undefined;
  const why = cannot?.attack ? hindrance(body, cannot.attack) : unaimed;
  const total = (saved: SavedRoll, modifier = saved.modifier, later = false): string =>
    signed(modifier + (previewOf(rules, body, saved, later).added ?? 0));
  const listed = (swings: readonly Swing[], begun: boolean): string =>
    weapons
      .map((weapon) => [weapon, swings.filter(({ label }) => label === weapon.label)] as const)
      .filter(([, own]) => own.length > 0)
      .map(([weapon, own]) => {
        const totals = own.map((swing) => total(weapon, swing.modifier, begun || swing !== swings[0]));
        const alike = totals.length > 3 && new Set(totals).size === 1;
        return `${weapon.label} ${alike ? `${totals[0]} ×${totals.length}` : totals.join("/")}`;
      })
      .join(", ");
  const attack = (label: string | undefined, full?: true) => (): Command => ({
    type: "attack",
    group: newId(),
    character,
    foe: foe ?? "",
    label,
    full,
  });
  // A hero decides on a point after each swing, so theirs go one at a time.
  const routines = weapons
    .filter(({ offHand }) => !offHand && !isCharacter(body))
    .map((weapon) => fullAttackWith(savedRolls, weapon))
    .filter((swings) => swings.length > 1);
  const left = fullAttack?.swings ?? [];
  // Where the first weapon swings once, as a behir's bite does, its rakes must not look like what it usually does.
  const isMain = (swings: readonly Swing[]): boolean => swings === left || swings[0]?.label === weapons[0]?.label;
  return (
    <>
      {(left.length > 0 ? [left] : routines).map((swings) => (
        <Deed
          key={swings[0]?.label}
          class={isMain(swings) ? "primary" : undefined}
          why={why}
          command={attack(swings === left ? undefined : swings[0]?.label, true)}
          onDone={() => onDone?.(true)}
        >
          {swings === left ? words.goOn : isMain(swings) ? words.fullAttack : swings[0]?.label}{" "}
          <small>{listed(swings, swings === left)}</small>
        </Deed>
      ))}
      {weapons.map((weapon) => (
        <Deed
          key={weapon.label}
          why={why}
          command={attack(weapon.label)}
          onDone={() => onDone?.(routines.length === 0)}
        >
          <span>
            {weapon.label} {total(weapon)}
          </span>{" "}
          <small>{damageText(previewOf(rules, body, weapon).damage ?? "")}</small>
        </Deed>
      ))}
      {grapple && (
        <Deed
          why={unaimed}
          command={() => ({
            type: "callRoll",
            group: newId(),
            characters: [character, foe ?? ""],
            check: "grapple",
            opposed: true,
          })}
          onDone={() => onDone?.(false)}
        >
          {savedLabel(rules, body, grapple)} <small>{words.opposed}</small>
        </Deed>
      )}
    </>
  );
}

/** What a creature can do, each in one tap once it has a target. */
export function Actions({ body, onDone }: Props): JSX.Element {
  const words = say().foes;
  const { view } = useGmTable();
  const { savedRolls, powers } = abilitiesOf(view, body);
  const among = opponentsOf(view, body);
  const picked = useSignal<string | undefined>(undefined);
  const foe = among.length === 1 ? among[0]?.id : among.find(({ id }) => id === picked.value)?.id;
  const aims = savedRolls.some(({ kind }) => kind === "attack") && among.length > 0;
  const refusal = body.cannot?.attack ?? body.cannot?.power;
  const aimed = foe !== undefined && foe === picked.value ? [foe] : [];
  const target = among.find(({ id }) => id === foe);
  const helpless =
    !target?.noCriticals &&
    !target?.unliving &&
    target?.conditions.some(({ condition }) => CONDITIONS.get(condition)?.family === "helpless");
  const used = (close: () => void) => (): void => {
    close();
    onDone?.(false);
  };
  // One who is out can do none of it.
  if (body.cannot?.check)
    return <p class="tag">{say().game.conditions[body.cannot.check === "dead" ? "dead" : "unconscious"]}</p>;
  return (
    <>
      {refusal && <p class="danger">{hindrance(body, refusal)}</p>}
      {isCharacter(body) && <WeaponQuestion character={body} />}
      {aims && <Targets by={body} among={among} picked={among.length === 1 ? { value: foe } : picked} />}
      {aims && helpless && <p class="hint">{words.coupDeGrace}</p>}
      <div class="deeds own">
        {aims && <Attacks body={body} foe={foe} onDone={onDone} />}
        {powers.map((power) => (
          <Opener
            key={power.label}
            title={power.label}
            label={
              <>
                {power.label} <small class="brief">{powerLine(power)}</small>
              </>
            }
          >
            {(close) => (
              <PowerForm character={body.id} power={power} targets={power.healing ? [] : aimed} onDone={used(close)} />
            )}
          </Opener>
        ))}
        <Opener class="quiet" label={words.otherPower}>
          {(close) => <PowerForm character={body.id} targets={aimed} onDone={used(close)} />}
        </Opener>
      </div>
    </>
  );
}

/** A foe's saves and skills, each rolled in one tap. */
export function Checks({ body, onDone }: Props): JSX.Element | null {
  const { view, rules } = useGmTable();
  const checks = abilitiesOf(view, body).savedRolls.filter(({ kind }) => kind !== "attack");
  if (checks.length === 0) return null;
  return (
    <fieldset class="row">
      <legend>{say().foes.savesAndSkills}</legend>
      {checks.map((saved) => {
        const { kind, check, label } = saved;
        return (
          <Tap
            key={check ?? label}
            class="chip"
            command={() => ({ type: "openRoll", roll: newId(), character: body.id, kind, check, label, rollNow: true })}
            onDone={() => onDone?.(false)}
          >
            {savedLabel(rules, body, saved)}
          </Tap>
        );
      })}
    </fieldset>
  );
}
