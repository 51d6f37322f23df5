import type { Wording } from "./language.ts";

const en = { columns: ["Entry", "Time (UTC)", "Who", "What happened", "Undone"], undone: "undone" };
const fr: typeof en = { columns: ["Entrée", "Heure (UTC)", "Qui", "Ce qui s’est passé", "Annulé"], undone: "annulé" };

export const logFileWording: Wording<typeof en> = { en, fr };
