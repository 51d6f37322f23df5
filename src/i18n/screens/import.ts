import { countEn, countFr, type Wording } from "../language.ts";

const en = {
  formats: "Foundry VTT actors (D35E), PCGen saves and XML exports, or a spreadsheet saved as CSV.",
  chooseFiles: "Choose files",
  paste: "Or paste cells, with their headers",
  pasteExample: "Name, Level, Class",
  pasted: "Pasted cells",
  new: "New",
  update: "Update",
  npc: "NPC",
  pointsLeft: (points: number): string => `${countEn(points, "point")} left`,
  rolls: (count: number): string => countEn(count, "usual roll"),
  levelStays: (level: number): string => `stays at level ${level}`,
  levelUp: (level: number, lost: number): string =>
    `Go up to level ${level}${lost > 0 ? `, discarding ${countEn(lost, "point")}` : ""}`,
  store: "Bring them to the table",
};

const fr: typeof en = {
  formats: "Acteurs de Foundry VTT (D35E), sauvegardes et exports XML de PCGen, ou tableur enregistré en CSV.",
  chooseFiles: "Choisir des fichiers",
  paste: "Ou collez des cellules, avec leurs en-têtes",
  pasteExample: "Nom, Niveau, Classe",
  pasted: "Cellules collées",
  new: "Nouveau",
  update: "Mise à jour",
  npc: "PNJ",
  pointsLeft: (points) => countFr(points, "point restant", "points restants"),
  rolls: (count) => countFr(count, "jet habituel", "jets habituels"),
  levelStays: (level) => `reste au niveau ${level}`,
  levelUp: (level, lost) => `Passer au niveau ${level}${lost > 0 ? `, en perdant ${countFr(lost, "point")}` : ""}`,
  store: "Les amener à la table",
};

export const importWording: Wording<typeof en> = { en, fr };
