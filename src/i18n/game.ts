import { CHECKS } from "../rules/checks.ts";
import type { RollTitle } from "../rules/saved-roll.ts";
import type { RollKind } from "../rules/terms.ts";
import type { Condition } from "../table/character.ts";
import type { Outcome, TemporaryPoints } from "../table/state.ts";
import { countEn, countFr, type Language, nameIn, type Wording } from "./language.ts";

/** The game's own words, shared by the log, the command line and the screens. */
interface GameWords {
  readonly kinds: Readonly<Record<RollKind, string>>;
  readonly outcomes: Readonly<Record<Outcome, string>>;
  readonly attackOutcomes: Readonly<Record<Outcome, string>>;
  readonly confirmationOutcomes: Readonly<Record<Outcome, string>>;
  readonly conditions: Readonly<Record<Condition, string>>;
  readonly until: Readonly<Record<TemporaryPoints["until"], string>>;
  readonly confirmation: string;
  readonly classFeature: string;
  readonly points: (count: number) => string;
  readonly target: (kind: RollKind | undefined, target: number | string) => string;
}

const en: GameWords = {
  kinds: {
    attack: "Attack",
    save: "Saving throw",
    skill: "Skill check",
    ability: "Ability check",
    level: "Level check",
    unspecified: "Roll",
    other: "Other roll",
  },
  outcomes: { success: "Success", failure: "Failure", concealed: "Lost to concealment" },
  attackOutcomes: { success: "Hit", failure: "Miss", concealed: "Lost to concealment" },
  confirmationOutcomes: { success: "Critical confirmed", failure: "Not confirmed", concealed: "Not confirmed" },
  conditions: {
    healthy: "healthy",
    disabled: "disabled",
    dying: "dying",
    stable: "stable",
    inert: "inert",
    dead: "dead",
  },
  until: {
    round: "until the end of the round",
    effect: "while the effect lasts",
    combat: "until the end of the fight",
    session: "until the next session",
    day: "until the next day",
    level: "until the next level",
  },
  confirmation: "Confirmation",
  classFeature: "Daily class feature",
  points: (count) => countEn(count, "point"),
  target: (kind, target) => `${kind === "attack" ? "AC" : "DC"} ${target}`,
};

const fr: GameWords = {
  kinds: {
    attack: "Attaque",
    save: "Jet de sauvegarde",
    skill: "Test de compétence",
    ability: "Test de caractéristique",
    level: "Test de niveau",
    unspecified: "Jet",
    other: "Autre jet",
  },
  outcomes: { success: "Réussite", failure: "Échec", concealed: "Raté à cause du camouflage" },
  attackOutcomes: { success: "Touché", failure: "Raté", concealed: "Raté à cause du camouflage" },
  confirmationOutcomes: { success: "Critique confirmé", failure: "Non confirmé", concealed: "Non confirmé" },
  conditions: {
    healthy: "valide",
    disabled: "hors de combat",
    dying: "mourant",
    stable: "stable",
    inert: "inerte",
    dead: "mort",
  },
  until: {
    round: "jusqu’à la fin du round",
    effect: "tant que dure l’effet",
    combat: "jusqu’à la fin du combat",
    session: "jusqu’à la prochaine séance",
    day: "jusqu’au lendemain",
    level: "jusqu’au prochain niveau",
  },
  confirmation: "Confirmation",
  classFeature: "Aptitude de classe quotidienne",
  points: (count) => countFr(count, "point"),
  target: (kind, target) => `${kind === "attack" ? "CA" : "DD"} ${target}`,
};

export const gameWording: Wording<GameWords> = { en, fr };

type Titled = Partial<RollTitle> & { readonly confirmation?: boolean; readonly confirms?: string };

export function rollName(roll: Titled, language: Language): string {
  const words = gameWording[language];
  if (roll.confirmation || roll.confirms)
    return roll.label ? `${words.confirmation} (${roll.label})` : words.confirmation;
  return roll.label ?? nameIn(CHECKS.get(roll.check ?? "")?.name ?? words.kinds[roll.kind ?? "unspecified"], language);
}

export function outcomeName(roll: Titled, outcome: Outcome, language: Language): string {
  const words = gameWording[language];
  if (roll.confirmation || roll.confirms) return words.confirmationOutcomes[outcome];
  return (roll.kind === "attack" ? words.attackOutcomes : words.outcomes)[outcome];
}
