import type { Refusal, RefusalCode } from "../table/refusal.ts";
import type { Language, Wording } from "./language.ts";
import { describeProblem } from "./problems.ts";

type Refusals = Readonly<Record<RefusalCode, string>>;

const en: Refusals = {
  "invalid-command": "The table does not understand this command.",
  "not-allowed": "This seat may not do that.",
  "unknown-character": "There is no such character at this table.",
  "unknown-roll": "There is no such roll.",
  "unknown-foe": "There is no such foe in this fight.",
  "duplicate-id": "That id is already in use.",
  stale: "The table moved on before this tap arrived, so it did nothing.",
  "invalid-dice": "Those are not the right dice: check how many there are, and their faces.",
  "not-rolled": "The d20 has not been rolled yet.",
  "already-rolled": "That has already been rolled.",
  "already-decided": "The choice on this roll has been made.",
  "already-revealed": "Too late: this roll is settled.",
  undecided: "The player has yet to choose: spend or keep.",
  "outcome-needed": "This roll has no target: say whether it succeeds.",
  "ineligible-roll": "A point cannot improve this roll.",
  "take-10-or-20": "Taking 10 or 20 goes with neither a point nor a reroll.",
  "cannot-take": "Only skill and ability checks can take 10 or 20.",
  "not-enough-points": "Not enough points.",
  "once-per-round": "Points were already used this round.",
  "missing-trait": "This character lacks that feat or class feature.",
  "not-your-turn": "Only on this character’s own turn.",
  "not-dying": "Only while dying.",
  dead: "Points do nothing for the dead.",
  "already-active": "That effect is already running.",
  "not-active": "That effect is not running.",
  "no-threat": "This roll has no threat to confirm.",
  "no-damage": "This roll has no damage dice.",
  "nothing-to-undo": "There is nothing there to undo: it is already undone, or more than 200 entries back.",
  "later-entries-depend": "Later entries depend on this one: undo them first.",
  "table-full": "The table cannot hold any more of these.",
};

const fr: Refusals = {
  "invalid-command": "La table ne comprend pas cette commande.",
  "not-allowed": "Cette place ne permet pas de faire cela.",
  "unknown-character": "Ce personnage n’est pas à cette table.",
  "unknown-roll": "Ce jet n’existe pas.",
  "unknown-foe": "Cet adversaire n’est pas dans ce combat.",
  "duplicate-id": "Cet identifiant est déjà pris.",
  stale: "La table a changé entre-temps : ce geste est resté sans effet.",
  "invalid-dice": "Ce ne sont pas les bons dés : vérifiez leur nombre et leurs faces.",
  "not-rolled": "Le d20 n’a pas encore été lancé.",
  "already-rolled": "Ce jet a déjà été fait.",
  "already-decided": "Le choix est déjà fait pour ce jet.",
  "already-revealed": "Trop tard : ce jet est terminé.",
  undecided: "Le joueur doit encore choisir : dépenser ou garder.",
  "outcome-needed": "Ce jet n’a pas de DD : dites s’il réussit.",
  "ineligible-roll": "Un point ne peut pas améliorer ce jet.",
  "take-10-or-20": "Faire 10 ou 20 exclut le point comme la relance.",
  "cannot-take": "On ne fait 10 ou 20 que sur un test de compétence ou de caractéristique.",
  "not-enough-points": "Pas assez de points.",
  "once-per-round": "Les points ont déjà servi ce round-ci.",
  "missing-trait": "Ce personnage n’a pas ce don ou cette aptitude.",
  "not-your-turn": "Seulement à son tour de jeu.",
  "not-dying": "Seulement quand on est mourant.",
  dead: "Les points ne peuvent rien pour un mort.",
  "already-active": "Cet effet est déjà en cours.",
  "not-active": "Cet effet n’est pas en cours.",
  "no-threat": "Ce jet n’a pas de critique à confirmer.",
  "no-damage": "Ce jet n’a pas de dés de dégâts.",
  "nothing-to-undo": "Rien à annuler : c’est déjà fait, ou cela remonte à plus de 200 entrées.",
  "later-entries-depend": "Des entrées plus récentes en dépendent : annulez-les d’abord.",
  "table-full": "La table ne peut pas en contenir davantage.",
};

export const refusals: Wording<Refusals> = { en, fr };

export function describeRefusal({ code, problem }: Omit<Refusal, "ok">, language: Language): string {
  return problem ? describeProblem(problem, language) : refusals[language][code];
}
