import { countEn, countFr, type Wording } from "./language.ts";

/** To one decimal place, but never 0 or 100 for something that is neither impossible nor sure. */
function percentage(chance: number): string {
  const rounded = Math.round(chance * 1000) / 10;
  if (rounded === 0 && chance > 0) return "<0.1";
  return rounded === 100 && chance < 1 ? ">99.9" : rounded.toFixed(1);
}

const en = {
  odds: "exact chances of a roll, without and with a point",
  advise: "whether the d20 just rolled is worth a point",
  options: {
    level: "the character's level",
    kind: "the kind of roll",
    modifier: "what is added to the d20, such as 7, +4 or -1",
    target: "the DC or AC, or a range of equally likely ones such as 13-17",
    trait: "a feat or ability, such as action-boost; repeat it for several",
    concealment: "the miss chance, in percent",
    d20: "the face that the d20 shows",
    points: "the points in hand",
    rollsLeft: "the rolls expected after this one, before the next refill",
    weight: "how many later rolls this one is worth (default: 1)",
  },
  oddsHelp: (example: string): string => `
A rescue is a roll that fails without the point and succeeds with it.
--json gives withoutPoint and withPoint, as reduced fractions.

Example:
  ${example}`,
  adviseHelp: (example: string): string => `
A rescue is a roll that fails without the point and succeeds with it. The advice
is to spend when its chance is above zero and at least what the point would
rescue if kept for later rolls like this one.
--json gives rescue (a fraction), spend, and expectedRescues for those rolls.

Example:
  ${example}`,
  needsWhole: (least: number, most: number): string => `Give a whole number from ${least} to ${most}.`,
  needsNumber: (least: number, most: number): string => `Give a number from ${least} to ${most}.`,
  needsTarget: (least: number, most: number): string =>
    `Give a whole number from ${least} to ${most}, or a range such as 13-17, lowest first.`,

  percent: (chance: number): string => `${percentage(chance)}%`,
  decimal: (value: number): string => value.toFixed(3),
  span: (low: string, high: string): string => `${low} to ${high}`,
  roll: (kind: string, modifier: string, target: string, concealment: number): string =>
    `${kind} at ${modifier} against ${target}${concealment > 0 ? `, with ${concealment}% concealment` : ""}.`,
  dice: (rules: string, level: number, count: number, sides: number): string =>
    `${rules}, level ${level}: a point adds ${count > 1 ? "the best of " : ""}${count}d${sides}.`,
  ineligible: (rules: string): string => `${rules}: no point can go on this kind of roll.`,
  withoutPoint: "Without a point",
  withPoint: "With a point",
  rescue: "Rescue",
  legend: (unaided: string, rescued: string): string => `${unaided} succeeds anyway   ${rescued} rescued by the point`,

  spend: (chance: string): string => `Spend: the chance that the point rescues this roll is ${chance}.`,
  keep: (chance: string): string => `Keep: the chance of a rescue is ${chance}, and the point is worth more later.`,
  noPoints: "No point is left to spend.",
  barred: "Keep: the rules allow no point on this roll.",
  needless: "Keep: this roll succeeds without a point.",
  useless: "Keep: a point cannot change the outcome of this roll.",
  rolled: (d20: number, total: string): string => `The d20 shows ${d20}, for a total of ${total}.`,
  weighted: (weight: number): string => `Rescue × ${weight}`,
  worthIfKept: "Worth if kept",
  faces: (faces: readonly string[]): string => `Faces worth a point now: ${faces.join(", ") || "none"}.`,
  outlook: (points: number, rolls: number): string =>
    `On average, with ${countEn(points, "point")} well spent over ${countEn(rolls, "more roll")} like this one:`,
  expectedRescues: "Rolls rescued",
  expectedUnspent: "Points left unspent",
};

function withComma(number: number | string): string {
  return String(number).replace(".", ",");
}

const fr: typeof en = {
  odds: "les chances exactes d’un jet, sans point et avec",
  advise: "savoir si le d20 qui vient de tomber vaut un point",
  options: {
    level: "le niveau global du personnage",
    kind: "le type de jet",
    modifier: "ce qui s’ajoute au d20, comme 7, +4 ou -1",
    target: "le DD ou la CA, ou une fourchette de valeurs aussi probables les unes que les autres, comme 13-17",
    trait: "un don ou une aptitude, comme action-boost ; à répéter s’il y en a plusieurs",
    concealment: "le camouflage, en pourcentage",
    d20: "la face que montre le d20",
    points: "les points en réserve",
    rollsLeft: "les jets prévus après celui-ci, avant le renouvellement de la réserve",
    weight: "combien de jets à venir vaut celui-ci (par défaut : 1)",
  },
  oddsHelp: (example) => `
Un jet est sauvé quand il échoue sans le point et réussit avec.
--json donne withoutPoint et withPoint, en fractions irréductibles.

Exemple :
  ${example}`,
  adviseHelp: (example) => `
Un jet est sauvé quand il échoue sans le point et réussit avec. Le conseil est
de dépenser si cette chance n’est pas nulle et vaut au moins ce que le point
sauverait s’il était gardé pour d’autres jets semblables.
--json donne rescue (une fraction), spend, et expectedRescues pour ces jets-là.

Exemple :
  ${example}`,
  needsWhole: (least, most) => `Il faut un nombre entier de ${least} à ${most}.`,
  needsNumber: (least, most) => `Il faut un nombre de ${withComma(least)} à ${most}.`,
  needsTarget: (least, most) =>
    `Il faut un nombre entier de ${least} à ${most}, ou une fourchette croissante comme 13-17.`,

  percent: (chance) => `${withComma(percentage(chance))}\u00a0%`,
  decimal: (value) => withComma(value.toFixed(3)),
  span: (low, high) => `${low} à ${high}`,
  roll: (kind, modifier, target, concealment) =>
    `${kind} à ${modifier} contre ${target}${concealment > 0 ? `, avec un camouflage de ${concealment}\u00a0%` : ""}.`,
  dice: (rules, level, count, sides) =>
    `${rules}, niveau ${level} : un point ajoute ${count > 1 ? "le meilleur de " : ""}${count}d${sides}.`,
  ineligible: (rules) => `${rules} : aucun point ne peut servir à ce type de jet.`,
  withoutPoint: "Sans point",
  withPoint: "Avec un point",
  rescue: "Jet sauvé",
  legend: (unaided, rescued) => `${unaided} réussi de toute façon   ${rescued} sauvé par le point`,

  spend: (chance) => `Dépensez : le point a ${chance} de chances de sauver ce jet.`,
  keep: (chance) => `Gardez : le point a ${chance} de chances de sauver ce jet, et vaudra plus ensuite.`,
  noPoints: "Il ne reste aucun point à dépenser.",
  barred: "Gardez : les règles n’autorisent aucun point sur ce jet.",
  needless: "Gardez : ce jet réussit sans point.",
  useless: "Gardez : un point ne peut pas changer l’issue de ce jet.",
  rolled: (d20, total) => `Le d20 donne ${d20}, soit un total de ${total}.`,
  weighted: (weight) => `Jet sauvé × ${withComma(weight)}`,
  worthIfKept: "Valeur du point gardé",
  faces: (faces) => `Faces qui valent un point maintenant : ${faces.join(", ") || "aucune"}.`,
  outlook: (points, rolls) =>
    `En moyenne, en jouant au mieux ${countFr(points, "point")} sur ${countFr(rolls, "autre jet semblable", "autres jets semblables")} :`,
  expectedRescues: "Jets sauvés",
  expectedUnspent: "Points non dépensés",
};

export type OddsWords = typeof en;

export const oddsWording: Wording<OddsWords> = { en, fr };
