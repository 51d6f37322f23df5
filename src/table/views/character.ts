import { canStart } from "../../rules/effects.ts";
import { areAlike, merged } from "../../rules/json.ts";
import type { Character } from "../creatures/creature.ts";
import { chanceToLive, rollsFromDeath, vitalityOf } from "../creatures/health.ts";
import { stabilizationRefusal } from "../fight/dying.ts";
import { countsLeft } from "../fight/timers.ts";
import { isOffTurn } from "../fight/turn.ts";
import { rollToSpendOn } from "../points/choice.ts";
import { benefitsInForce, diceOf } from "../points/pool.ts";
import { nextRefill, poolOf, sheetOf } from "../points/sheet.ts";
import { BOOST, END, payerOf, specialActions, spendRefusals, startRefusal, usesLeft } from "../points/spend.ts";
import { rulesOf, type TableState } from "../state.ts";
import { creatureView, weaponsToAsk } from "./creature.ts";
import type { CharacterView, GmCharacterView, SpendView } from "./types.ts";

export interface CharacterViews {
  /** All that they were made from. */
  readonly inputs: readonly unknown[];
  readonly gm: GmCharacterView;
  /** Absent for NPCs and the retired. */
  readonly players?: CharacterView;
}

/** The spends other than `boost`, and the traits that can be started or ended. */
function otherSpends(state: TableState, character: Character): SpendView[] {
  const rules = rulesOf(state);
  const { traits, active } = character.pool;
  const refusalOf = spendRefusals(state, character);
  const paid = specialActions(rules, character).map((spend): SpendView => {
    const { action, option, cost, maxCost, rollsDie } = spend;
    return { action, option, cost, maxCost, rollsDie, refusal: refusalOf(spend) };
  });
  const started = traits
    .filter((trait) => canStart(rules, trait) && !active.includes(trait))
    .map((action) => ({ action, cost: 0, refusal: startRefusal(rules, character, action) }));
  return [...paid, ...started, ...active.map((action) => ({ action, option: END, cost: 0 }))];
}

/** A character as players know them. */
function characterView(
  state: TableState,
  character: Character,
  boost: SpendView | undefined,
  seen: number,
): CharacterView {
  const rules = rulesOf(state);
  const { pool, health, result: { chip, lastAction, freeRoll, dyingRoll } = {} } = character;
  const payer = character.retired ? character : payerOf(state, character);
  const spends = boost ? [boost, ...otherSpends(state, character)] : [];
  const stuck = character.rolledToStabilize || spends.some(({ refusal }) => refusal === "once-per-round");
  const rollsLeft = rollsFromDeath(rules, character);
  const uses = character.retired ? Infinity : usesLeft(state, character);
  const actionDie = diceOf(rules, payer.pool);
  return {
    id: character.id,
    name: character.name,
    crest: character.crest,
    emblem: character.emblem,
    level: pool.level,
    classes: pool.classes,
    // A trait that the rules have dropped is kept but not shown, in case they take it back.
    traits: pool.traits.filter((trait) => rules.traits.has(trait)),
    active: pool.active,
    master: pool.master,
    payer: payer === character ? undefined : payer.id,
    points: payer.pool.points,
    temporary: payer.pool.temporary,
    pool: poolOf(rules, sheetOf(payer)),
    nextRefill: nextRefill(rules, sheetOf(payer)),
    dice: `${actionDie.count}d${actionDie.sides}`,
    actionDie,
    refundable: benefitsInForce(rules, pool).refunds.some(({ face }) => face <= actionDie.sides) || undefined,
    seen,
    spends,
    usesLeft: uses === Infinity ? undefined : uses,
    canClaimRound: (rules.claimNewRound && stuck) || undefined,
    claimedRound: pool.claimedRound || undefined,
    instructions: pool.instructions,
    rollForMe: pool.rollForMe,
    recap: { spent: pool.recap.spent, lost: pool.recap.lost, ...pool.recap.told },
    chip: chip && { dice: chip.dice, bonus: chip.bonus, refunded: chip.refunded, refundDue: chip.refundDue && true },
    lastAction,
    freeRoll,
    dyingRoll,
    fullHpDue: health?.fullHpDue,
    condition: vitalityOf(rules, character),
    dying:
      rollsLeft === undefined
        ? undefined
        : { rollsLeft, chance: chanceToLive(rollsLeft), refusal: stabilizationRefusal(state, character) },
    savedRolls: character.savedRolls,
    powers: character.powers,
    weaponsToAsk: weaponsToAsk(character),
    ...creatureView(state, character),
  };
}

/** A command changes few characters, so the others keep their `last` views. A roll changes only where a point would go. */
export function characterViews(
  state: TableState,
  character: Character,
  seen: number,
  last: CharacterViews | undefined,
): CharacterViews {
  const { side, retired, pool, foe, lastImport, notes } = character;
  const aim = retired ? undefined : rollToSpendOn(state, character);
  const boost = aim && { action: BOOST.action, cost: BOOST.cost, roll: aim.roll?.id, refusal: aim.refusal };
  const timers = character.effects.map((effect) => effect.condition && countsLeft(state, effect));
  const inputs = retired
    ? [character, state.rules]
    : [character, state.rules, payerOf(state, character), state.round, isOffTurn(state, character), seen, ...timers];
  if (last && areAlike(inputs, last.inputs)) {
    const [was] = last.gm.spends;
    if (!boost || (was?.roll === boost.roll && was?.refusal === boost.refusal)) return last;
    const spends = last.gm.spends.with(0, boost);
    return { inputs, gm: { ...last.gm, spends }, players: last.players && { ...last.players, spends } };
  }
  const view = characterView(state, character, boost, retired ? 0 : seen);
  const secret = {
    npc: side === "gm" || undefined,
    retired: retired || undefined,
    owed: pool.owed || undefined,
    foe: foe?.id,
    lastImport,
    notes,
    recap: { spent: pool.recap.spent, lost: pool.recap.lost, ...pool.recap.all },
  };
  const gm = merged<GmCharacterView>(view, secret);
  return { inputs, gm, players: side === "party" && !retired ? merged(view) : undefined };
}
