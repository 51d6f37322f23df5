import { powerKey } from "../../rules/saved-roll.ts";
import type { CommandOf } from "../command.ts";
import { actsFor, type Creature, creatureNamed, nameOf, publicIdOf } from "../creatures/creature.ts";
import type { Draft } from "../draft.ts";
import { hitsInSeries } from "../fight/attack.ts";
import { refuse } from "../refusal.ts";
import type { Roll } from "../rolls/roll.ts";
import { GM } from "../seat.ts";
import type { FollowUp, TableState } from "../state.ts";

// The powers that a hit brings, such as a ghoul's paralysis. Each waits until it is used or skipped.

export function offerFollowUps(draft: Draft, hit: Roll, attacker: Creature, target: Creature): void {
  const { id, terms } = hit;
  const keys = terms.powers?.map((label) => powerKey({ label })) ?? [];
  for (const power of attacker.powers.filter((one) => keys.includes(powerKey(one)))) {
    if (power.secondHit && hitsInSeries(draft.state, hit)[1]?.id !== id) continue;
    draft.emit({
      type: "followUpOffered",
      after: id,
      caster: publicIdOf(attacker),
      casterName: nameOf(attacker),
      target: publicIdOf(target),
      power,
      seen: (attacker.side === "party" && terms.foeName !== undefined) || undefined,
    });
  }
}

/** Players know only of those that their own hits bring, on a target that they can see. */
export function isKnownToPlayers(state: TableState, { seen, target }: FollowUp): boolean {
  return seen === true && !creatureNamed(state, target)?.foe?.hidden;
}

/** The follow-ups that the seat may act on: all of them, or those of one hit, or those of one name. */
export function followUpsNamed(
  { state, seat }: Draft,
  { after, label }: { after?: string; label?: string },
): FollowUp[] {
  return state.followUps.filter((one) => {
    const caster = creatureNamed(state, one.caster);
    const isTheirs = seat === GM || (isKnownToPlayers(state, one) && caster && actsFor(seat, caster));
    return (
      isTheirs &&
      (after ?? one.after) === one.after &&
      powerKey({ label: label ?? one.power.label }) === powerKey(one.power)
    );
  });
}

export function endFollowUp(draft: Draft, { after, caster, power }: FollowUp, skipped?: true): void {
  draft.emit({ type: "followUpEnded", after, caster, label: power.label, skipped });
}

export function skipFollowUps(draft: Draft, command: CommandOf<"skipFollowUps">): void {
  const named = followUpsNamed(draft, command).filter(({ target }) => (command.target ?? target) === target);
  if (named.length === 0) refuse("not-active");
  for (const one of named) endFollowUp(draft, one, true);
}
