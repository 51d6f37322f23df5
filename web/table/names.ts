import { type ActionText, actionTextIn } from "../../src/i18n/game.ts";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import { BOOST_ACTION } from "../../src/rules/terms.ts";
import type { RefusalCode } from "../../src/table/refusal.ts";
import type { CharacterView, FoeView, GmFoeView, RollView, SpendView, View } from "../../src/table/views/types.ts";
import { named, say } from "../shell/preferences.ts";

/** A foe, with whatever more this seat knows of it. */
export type KnownFoe = FoeView & Partial<GmFoeView>;

/** The name of a character, a foe or a group of foes. */
export function nameOf(view: View, id: string | null | undefined): string {
  const someone = [...view.characters, ...view.foes].find((one) => one.id === id);
  return someone?.name ?? view.foes.find(({ group }) => id && group === id)?.groupName ?? "";
}

const LONG_NAME = 12;
const FIRST_WORD = /^\p{L}[\p{L}-]{3,12}(?=\s)|^\p{L}{4,}(?=-)/u;

/** For a small button. A character's long name gives way to its first word, if that tells them from all others. */
export function shortName(view: View, id: string): string {
  const name = nameOf(view, id);
  const [first = name] = (name.length > LONG_NAME && FIRST_WORD.exec(name)) || [];
  const bearers = view.characters.filter((one) => one.name.startsWith(first));
  return bearers.length === 1 && bearers[0]?.id === id ? first : name;
}

/** A character or a foe, or only its name for a group. */
export function creatureOf(view: View, id: string): Pick<FoeView, "name"> & Partial<Pick<FoeView, "conditions">> {
  return [...view.foes, ...view.characters].find((one) => one.id === id) ?? { name: nameOf(view, id) };
}

export function traitName(rules: RuleSet, trait: string): string {
  return named(rules.traits.get(trait)?.name ?? trait);
}

/** What the rule set says of a special action, or of the trait that it starts or buys one more use of. */
export function actionText(rules: RuleSet, spend: Pick<SpendView, "action" | "option">): ActionText {
  return actionTextIn(rules, spend, say());
}

export function whyNot(refusal: RefusalCode): string {
  return say().refusals[refusal];
}

/** A phrase that a line must not break in. */
export function unbroken(phrase: string): string {
  return phrase.replaceAll(" ", "\u00a0");
}

export function roundName(round: number): string {
  return round === 0 ? say().common.surpriseRound : say().common.round(round);
}

export function roundLine(view: View): string {
  const words = say().common;
  if (view.round === null) return words.noCombat;
  return view.turn === null
    ? roundName(view.round)
    : `${roundName(view.round)} · ${words.turnOf(nameOf(view, view.turn))}`;
}

/** The GM has brought out foes or a turn order. A table that only counts points and rounds has neither. */
export function isFight({ foes, order }: View): boolean {
  return foes.length + order.length > 0;
}

/** Out of a fight, players see hit points only on the wounded. */
export function showsHp(view: View, { hp, fullHp = hp, temporaryHp, nonlethal, condition }: CharacterView): boolean {
  return (
    hp !== undefined && (isFight(view) || hp !== fullHp || Boolean(temporaryHp || nonlethal) || condition !== "healthy")
  );
}

/** Hit points, when they are tracked, with whatever else is not the usual. */
export function healthLine({ hp, temporaryHp, nonlethal, condition }: CharacterView): string {
  const { common, fight, game } = say();
  if (hp === undefined) return "";
  return [
    common.hp(hp),
    temporaryHp && fight.temporaryHp(temporaryHp),
    nonlethal && fight.nonlethal(nonlethal),
    condition && condition !== "healthy" && game.conditions[condition],
  ]
    .filter(Boolean)
    .join(", ");
}

/** The level gives way when hit points need the whole line. */
export function characterLine(character: CharacterView): string {
  const { level, temporaryHp, nonlethal } = character;
  return [!(temporaryHp || nonlethal) && say().common.level(level), healthLine(character)].filter(Boolean).join(" · ");
}

/** The rest of the party. */
export function alliesOf({ characters, party }: View, character?: CharacterView): CharacterView[] {
  return characters.filter(({ id }) => id !== character?.id && party.includes(id));
}

/** What the view says of a point on this character's d20. */
export function boostOf({ spends }: CharacterView): Partial<SpendView> {
  return spends.find(({ action }) => action === BOOST_ACTION) ?? {};
}

/** A swing of a full attack other than its first. */
export function isLaterSwing({ savedRolls }: CharacterView, { swing = 1, label }: RollView): boolean {
  return swing > 1 || savedRolls.some((saved) => saved.offHand && saved.label === label);
}

/** A d20 that came down after its round's use was gone, or when there was no point to put on it. */
export function hadNoChoice({ awaiting, choiceClosed, boostRefusal }: RollView): boolean {
  return awaiting === "reveal" && (choiceClosed === true || boostRefusal === "once-per-round");
}
