import type { JSX } from "preact";
import { signed } from "../../src/i18n/language.ts";
import { type Unapplied, unappliedIn } from "../../src/reading/defences.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Quality } from "../../src/rules/weapon.ts";
import { byId } from "../../src/table/by-id.ts";
import type { GmView, WoundView } from "../../src/table/views/types.ts";
import { damageText, harmName } from "../fight/damage-text.ts";
import { Opener } from "../parts/dialog.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, SaveButton, type Typed } from "../parts/form.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { useIsNews } from "./news.ts";

function AmountForm({ wound, onDone }: { wound: WoundView; onDone: () => void }): JSX.Element {
  const words = say().tracker;
  const { send } = useGmTable();
  const { id, damage, rolled = damage } = wound;
  const usual = { [words.all]: rolled, [words.half]: Math.floor(rolled / 2), [words.none]: 0 };
  const save = async (typed: Typed): Promise<void> => {
    if (await send({ type: "setDamage", roll: id, damage: typed.number("damage") })) onDone();
  };
  return (
    <>
      <Form class="fields wounds" onSubmit={save}>
        <NumberField
          name="damage"
          label={say().foes.correct}
          defaultValue={damage}
          min={0}
          max={LIMITS.hp}
          required
          autofocus
        />
        <SaveButton />
      </Form>
      <p class="row">
        {Object.entries(usual).map(([label, amount]) => (
          <Tap key={label} command={{ type: "setDamage", roll: id, damage: amount }} onDone={onDone}>
            {label}
          </Tap>
        ))}
      </p>
    </>
  );
}

/** Asked once of a weapon, when a quality that the table does not know decides the damage. */
function QualityQuestion({ id, name, asks }: { id: string; name: string; asks: readonly Quality[] }): JSX.Element {
  const words = say().foes;
  const answers: (readonly [label: string, qualities: Quality[]])[] = asks.map((one) => [harmName(one), [one]]);
  if (asks.length > 1) answers.push([words.allOfThem, [...asks]]);
  answers.push([words.noneOfThem, []]);
  return (
    <fieldset class="row question">
      <legend>{words.whichQuality(name)}</legend>
      {answers.map(([label, qualities]) => (
        <Tap key={label} command={{ type: "setDamage", roll: id, qualities }}>
          {label}
        </Tap>
      ))}
    </fieldset>
  );
}

/** The defences that only the GM can judge, if this wound's target has any. A golem's stops no weapon. */
function unappliedTo({ statBlocks, rolls }: GmView, { id, target, weapon, rolled }: WoundView): Unapplied[] {
  const maybeSpell = weapon === undefined || byId(rolls, id)?.touch;
  const notes = (rolled && byId(statBlocks, target)?.notes) || "";
  return unappliedIn(notes).filter((defence) => defence !== "magicImmunity" || maybeSpell);
}

function Judgement({ wound: { id, target, damage }, defence }: { wound: WoundView; defence: Unapplied }): JSX.Element {
  const { tracker, foes: words } = say();
  return (
    <fieldset class="row question">
      <legend>{words.unapplied[defence]}</legend>
      {defence === "incorporeal" && (
        <Tap command={{ type: "freeRoll", character: target, dice: "1d100" }}>{words.percentile}</Tap>
      )}
      {defence === "swarm" && (
        <Tap command={{ type: "setDamage", roll: id, damage: Math.floor(damage / 2) }}>{tracker.half}</Tap>
      )}
      <Tap command={{ type: "setDamage", roll: id, damage: 0 }}>{words.noDamage}</Tap>
    </fieldset>
  );
}

/** What a hit or a power took from its target, and each step that led there. A tap on a step sets it aside. */
export function Wound({ id }: { id: string }): JSX.Element | null {
  const words = say().foes;
  const { view } = useGmTable();
  const wound = view.wounds.findLast((one) => one.id === id);
  const name = nameOf(view, wound?.target);
  if (!wound || !name) return null;
  const { damage, nonlethal, rolled, adjustments = [], asks } = wound;
  const takes = say().tracker.takes(name, damage) + (nonlethal ? `, ${words.ofWhich(nonlethal)}` : "");
  const unapplied = damage > 0 ? unappliedTo(view, wound) : [];
  // A foe's poison may be only in its notes.
  const mayPoison = !byId(view.foes, wound.target) || view.followUps.some(({ after }) => after === id);
  const plain = adjustments.length + unapplied.length === 0 && !wound.massive && !asks;
  return (
    <div class={plain ? "reckoning wound plain" : "reckoning wound"}>
      {adjustments.length > 0 && rolled !== undefined && <small>{words.rolled(rolled)}</small>}
      {adjustments.map(({ reason, kind, by, ignored }) => (
        <Tap
          key={`${reason} ${kind}`}
          class="term"
          pressed={!ignored}
          command={{ type: "setDamage", roll: id, ignore: reason }}
        >
          {[
            by !== 0 && reason !== "regeneration" && signed(by),
            say().game.adjustments[reason],
            kind && damageText(`[${kind}]`).trim(),
          ]
            .filter(Boolean)
            .join(" ")}
        </Tap>
      ))}
      <Opener class="link" label={takes}>
        {(close) => <AmountForm wound={wound} onDone={close} />}
      </Opener>
      {wound.canTell && (
        <Tap class="quiet" command={{ type: "tellBlunted", roll: id }}>
          {words.tellBlunted}
        </Tap>
      )}
      {wound.massive && (
        <Tap class="primary" command={{ type: "callMassiveDamage", roll: id }}>
          {words.massive}
        </Tap>
      )}
      {wound.stopped && mayPoison && <small>{words.stopped}</small>}
      {unapplied.map((defence) => (
        <Judgement key={defence} wound={wound} defence={defence} />
      ))}
      {asks && asks.length > 0 && <QualityQuestion id={id} name={name} asks={asks} />}
    </div>
  );
}

/** Damage that was just entered by hand, if a defence changed it or it was massive. */
export function TypedWound(): JSX.Element | null {
  const last = useGmTable().view.wounds.at(-1);
  const isNews = useIsNews(JSON.stringify(last));
  const tells = last?.id.startsWith("hp-") && (last.massive || last.adjustments?.length);
  return last && isNews && tells ? <Wound id={last.id} /> : null;
}
