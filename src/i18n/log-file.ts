import type { Wording } from "./language.ts";

const en = { columns: ["Entry", "Time (UTC)", "Who", "What happened", "Undone"], undone: "undone", separator: "," };

const fr: typeof en = {
  columns: ["Entrée", "Heure (UTC)", "Qui", "Ce qui s’est passé", "Annulé"],
  undone: "annulé",
  // What a French spreadsheet splits on.
  separator: ";",
};

export const logFileWording: Wording<typeof en> = { en, fr };
