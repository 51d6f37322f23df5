import { canStart, type RuleSet } from "../../rules/rule-set.ts";
import { conditionOf, diceOf, payerOf, poolOf, refillOf, refundFaces } from "../character.ts";
import { BOOST, END, specialActions, spendRefusal, startRefusal } from "../spend.ts";
import type { Character, TableState } from "../state.ts";
import type { CharacterView, GmCharacterView, SpendView } from "./types.ts";

function spendsOf(state: TableState, rules: RuleSet, character: Character): SpendView[] {
  const paid = [BOOST, ...specialActions(rules, character)].map((spend) => {
    const { action, option, cost } = spend;
    return { action, option, cost, refusal: spendRefusal(state, rules, character, spend) };
  });
  const started = character.traits
    .filter((trait) => canStart(rules, trait) && !character.active.includes(trait))
    .map((action) => ({ action, cost: 0, refusal: startRefusal(rules, character, action) }));
  return [...paid, ...started, ...character.active.map((action) => ({ action, option: END, cost: 0 }))];
}

export function characterForPlayers(
  state: TableState,
  rules: RuleSet,
  character: Character,
  seen: number,
): CharacterView {
  const payer = payerOf(state, rules, character);
  const { count, sides } = diceOf(rules, payer);
  const spends = character.retired ? [] : spendsOf(state, rules, character);
  const { spent, rescuedInPublic, lost } = character.recap;
  return {
    id: character.id,
    name: character.name,
    level: character.level,
    points: payer.points,
    pool: poolOf(rules, payer),
    dice: `${count}d${sides}`,
    refundable: refundFaces(rules, character).some((face) => face <= sides) || undefined,
    temporary: payer.temporary,
    hp: character.hp,
    condition: conditionOf(rules, character),
    traits: character.traits,
    active: character.active,
    master: character.master,
    payer: payer === character ? undefined : payer.id,
    seen,
    spends,
    canClaimRound: (rules.claimNewRound && spends.some(({ refusal }) => refusal === "once-per-round")) || undefined,
    claimedRound: character.claimedRound || undefined,
    nextRefill: refillOf(rules, rules.refill === "level" ? { ...payer, level: payer.level + 1 } : payer),
    savedRolls: character.savedRolls,
    chip: character.chip,
    recap: { spent, rescued: rescuedInPublic, lost },
  };
}

export function characterForGm(character: Character, shared: CharacterView): GmCharacterView {
  return {
    npc: character.npc || undefined,
    retired: character.retired || undefined,
    ...shared,
    recap: { ...shared.recap, rescued: character.recap.rescued },
  };
}
