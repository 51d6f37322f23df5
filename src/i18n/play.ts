import type { Wording } from "./language.ts";

const en = {
  description: "play commands into a new table in memory, and tell what happens",
  file: "commands as JSON Lines, one a line (default: standard input)",
  seed: "a whole number that makes the dice repeat",
  badSeed: "It must be a whole number.",
  help: `
A command's "seat" field names its sender: "gm" (the default) or a character's id.
A refusal is reported and the game goes on. With --json, each line gets one reply.

Example:
  {"type":"addCharacter","character":"kael","level":5}
  {"type":"openRoll","roll":"r1","character":"kael","kind":"save","modifier":4,"target":15}
  {"seat":"kael","type":"roll","roll":"r1"}
  {"seat":"kael","type":"boost","roll":"r1"}
  {"type":"reveal","roll":"r1"}

Every command is described in docs/commands.md.`,
  refused: (line: number, code: string, message: string): string => `Line ${line} refused (${code}): ${message}`,
  repeated: "Already done: nothing changes.",
  empty: "Nobody is at the table.",
  level: (level: number): string => `level ${level}`,
  hp: (hp: number, condition: string): string => `${hp} hp, ${condition}`,
};

const fr: typeof en = {
  description: "jouer des commandes sur une nouvelle table en mémoire, et raconter la partie",
  file: "des commandes en JSON Lines, une par ligne (par défaut : l’entrée standard)",
  seed: "un entier qui rend les dés reproductibles",
  badSeed: "Il faut un nombre entier.",
  help: `
Le champ « seat » d’une commande désigne qui l’envoie : « gm » (par défaut) ou un personnage.
Un refus est signalé et la partie continue. Avec --json, chaque ligne reçoit une réponse.

Exemple :
  {"type":"addCharacter","character":"kael","level":5}
  {"type":"openRoll","roll":"r1","character":"kael","kind":"save","modifier":4,"target":15}
  {"seat":"kael","type":"roll","roll":"r1"}
  {"seat":"kael","type":"boost","roll":"r1"}
  {"type":"reveal","roll":"r1"}

Toutes les commandes sont décrites dans docs/commands.md.`,
  refused: (line, code, message) => `Ligne ${line} refusée (${code}) : ${message}`,
  repeated: "Déjà fait : rien ne change.",
  empty: "Il n’y a personne à la table.",
  level: (level) => `niveau ${level}`,
  hp: (hp, condition) => `${hp} pv, ${condition}`,
};

export const playWording: Wording<typeof en> = { en, fr };
