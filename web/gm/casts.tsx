import type { JSX } from "preact";
import { CONDITIONS } from "../../src/rules/conditions.ts";
import { findNamed } from "../../src/rules/search.ts";
import type { CastView, GmRollView, GmView } from "../../src/table/views/types.ts";
import { CastResults, effectText } from "../fight/cast-results.tsx";
import { say } from "../shell/preferences.ts";
import { useGmTable } from "../table/context.tsx";
import { nameOf } from "../table/names.ts";
import { Tap } from "../table/tap.tsx";
import { useIsNews } from "./news.ts";
import { Wound } from "./wound.tsx";

export function castOf({ casts }: GmView, roll: GmRollView): CastView | undefined {
  return casts.find(({ group }) => group === roll.group);
}

export function castName({ label, massive }: CastView): string {
  return massive ? say().foes.massiveDamage : (label ?? say().foes.trapOrPower);
}

/** Leaves a power's name on one who suffers what the table does not track, such as a disease. */
function Mark({ cast: { label, results }, target }: { cast: CastView; target: string }): JSX.Element | null {
  const { characters, foes } = useGmTable().view;
  const body = [...foes, ...characters].find(({ id }) => id === target);
  const suffers = results.some((result) => result.target === target && result.note);
  // A condition's name would bring its figures, with no end.
  if (!body || !label || !suffers || findNamed(CONDITIONS, label)) return null;
  if (body.conditions.some(({ name }) => name === label)) return null;
  return (
    <Tap class="quiet" command={{ type: "setCondition", characters: [target], condition: label }}>
      {say().foes.mark(body.name, label)}
    </Tap>
  );
}

/** On the line of a save: what the power did, beyond the wound that the line already shows. */
export function PowerEffect({ roll }: { roll: GmRollView }): JSX.Element | null {
  const cast = castOf(useGmTable().view, roll);
  if (!cast || roll.kind !== "save") return null;
  const note = cast.results?.find(({ target }) => target === roll.character)?.note;
  const effect = roll.landed ? note : effectText(cast, roll.character);
  if (!effect) return null;
  return (
    <>
      <b class="effect">{effect}</b>
      <Mark cast={cast} target={roll.character} />
    </>
  );
}

function Cast({ cast, rolls }: { cast: CastView; rolls: readonly GmRollView[] }): JSX.Element | null {
  const { view } = useGmTable();
  const { group, character, name = nameOf(view, character), landed } = cast;
  // Those who have a save on the screen are told there.
  const targets = cast.targets.filter(
    (id) => !rolls.some((roll) => roll.group === group && roll.kind === "save" && roll.character === id),
  );
  if (landed && targets.length === 0) return null;
  return (
    <section class="power-card" aria-label={castName(cast)}>
      <div class="row">
        <p>
          <b>{[name, castName(cast)].filter(Boolean).join(" · ")}</b>{" "}
          {!landed && <small>{cast.targets.map((id) => nameOf(view, id)).join(", ")}</small>}
        </p>
        {!landed && (
          <Tap class="link" command={{ type: "cancelPower", group }}>
            {say().foes.cancelPower}
          </Tap>
        )}
      </div>
      {landed && <CastResults cast={{ ...cast, targets }} />}
      <div class="row">
        {landed && targets.map((id) => <Wound key={id} id={`${group}-${id}`} />)}
        {targets.map((id) => (
          <Mark key={id} cast={cast} target={id} />
        ))}
      </div>
    </section>
  );
}

/** The powers under way, and the last one for as long as it is news. `rolls` are those on the screen. */
export function Casts({ rolls }: { rolls: readonly GmRollView[] }): JSX.Element {
  const { casts, rolls: all } = useGmTable().view;
  const last = casts.at(-1);
  const justLanded = useIsNews(last?.landed ? last.group : undefined);
  const hasOneOf = (cast: CastView, some: readonly GmRollView[]): boolean =>
    some.some(({ group }) => group === cast.group);
  // A power that had rolls leaves the screen when they do.
  const isNews = (cast: CastView): boolean =>
    hasOneOf(cast, rolls) || (cast === last && justLanded && !hasOneOf(cast, all));
  return (
    <>
      {casts
        .filter((cast) => !cast.landed || isNews(cast))
        .map((cast) => (
          <Cast key={cast.group} cast={cast} rolls={rolls} />
        ))}
    </>
  );
}
