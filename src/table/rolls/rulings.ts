import { stacked } from "../../rules/stacking.ts";
import { byId } from "../by-id.ts";
import type { CommandOf } from "../command.ts";
import { creatureNamed } from "../creatures/creature.ts";
import type { Draft } from "../draft.ts";
import { armourAgainst, weaponOf } from "../fight/attack.ts";
import { setDamage } from "../fight/hit-points.ts";
import { followUp } from "../fight/hits.ts";
import { endFollowUp, followUpsNamed } from "../powers/follow-ups.ts";
import { type RefusalCode, refuse, refuseField, refuseIf } from "../refusal.ts";
import type { TableState } from "../state.ts";
import { isOpen, type Roll, totalOf } from "./roll.ts";

// The GM's one-tap corrections of how a verdict was reached.

/** Strikes out one of an open roll's bonuses, or one line of the AC that it meets. A second time puts it back. */
export function strikeOut(draft: Draft, command: CommandOf<"strikeOut">): void {
  const roll = draft.openRoll(command.roll);
  const { id, character, terms } = roll;
  const { bonus, ac } = command;
  if ((bonus === undefined) === (ac === undefined))
    refuseField("bonus", bonus === undefined ? "missing" : "does-not-apply");
  if (roll.hit) refuse("already-revealed");
  if (ac !== undefined) {
    const line = byId(armourAgainst(draft.state, roll)?.lines ?? [], ac) ?? refuse("unknown-bonus");
    draft.emit({ type: "armourStruck", roll: id, character, effect: ac, name: line.name, struck: !line.struck });
    return;
  }
  const lines = roll.bonuses ?? refuse("not-rolled");
  const line = lines[bonus ?? -1] ?? refuse("unknown-bonus");
  const bonuses = stacked(
    lines.map((other) => (other === line ? { ...line, struck: !line.struck || undefined } : other)),
  );
  const { modifier = 0, label } = terms;
  draft.emit({ type: "rollAmended", roll: id, character, modifier, label, ...weaponOf(terms), bonuses });
}

/** Why the GM cannot turn this revealed attack's hit into a miss, or its miss into a hit. */
export function overruleRefusal(state: TableState, roll: Roll): RefusalCode | undefined {
  if (isOpen(roll)) return "awaiting-verdict";
  const { kind, confirms, aids, opposes, foe } = roll.terms;
  if (kind !== "attack" || !roll.outcome || roll.ended !== state.scene) return "already-revealed";
  const isAlone = (confirms ?? aids ?? opposes ?? roll.opposition) === undefined && !roll.followed;
  const attacker = creatureNamed(state, roll.character);
  const present = attacker && creatureNamed(state, foe) && !(roll.shown && attacker.foe?.hidden);
  if (!isAlone || !present) return "already-revealed";
  return state.rolls.some((other) => isOpen(other) && (other.terms.confirms ?? other.terms.follows) === roll.id)
    ? "awaiting-verdict"
    : undefined;
}

export function overrule(draft: Draft, command: CommandOf<"overrule">): void {
  const roll = draft.roll(command.roll);
  refuseIf(overruleRefusal(draft.state, roll));
  const { id, character, terms } = roll;
  const outcome = roll.outcome === "success" ? "failure" : "success";
  if (byId(draft.state.wounds, id)) setDamage(draft, { type: "setDamage", roll: id, damage: 0 });
  for (const due of followUpsNamed(draft, { after: id })) endFollowUp(draft, due, true);
  const shown = {
    character: terms.ofFoe ?? character,
    ofFoe: terms.ofFoe === undefined ? undefined : true,
    staysHidden: !roll.shown || undefined,
  };
  draft.emit({ type: "revealed", roll: id, total: totalOf(roll), outcome, overrode: true, ...shown });
  followUp(draft, draft.latestRoll(id));
}
