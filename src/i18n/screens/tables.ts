import type { Wording } from "../language.ts";

const en = {
  yourTables: "Your tables",
  newTable: "A new table",
  tableName: "Name of the table",
  unnamed: "Our campaign",
  create: "Open the table",
  restore: "Restore a campaign file",
  manage: "Manage",
  rename: "Rename",
  archive: "Archive",
  unarchive: "Take out of the archive",
  archived: (count: number): string => `Archived (${count})`,
  showGmLink: "Show a GM link",
  replaceGmLink: "Replace the GM links",
  gmLink: "GM link: keep it from the players",
  typeToDelete: "To delete it for good, type its name",
  wrongName: "That is not this table’s name, so nothing was deleted.",
  delete: "Delete",
};

const fr: typeof en = {
  yourTables: "Vos tables",
  newTable: "Une nouvelle table",
  tableName: "Nom de la table",
  unnamed: "Notre campagne",
  create: "Ouvrir la table",
  restore: "Restaurer une campagne",
  manage: "Gérer",
  rename: "Renommer",
  archive: "Archiver",
  unarchive: "Sortir des archives",
  archived: (count) => `Archives (${count})`,
  showGmLink: "Afficher un lien du MD",
  replaceGmLink: "Remplacer les liens du MD",
  gmLink: "Lien du MD : à cacher aux joueurs",
  typeToDelete: "Pour la supprimer à jamais, tapez son nom",
  wrongName: "Ce n’est pas le nom de cette table : rien n’a été supprimé.",
  delete: "Supprimer",
};

export const tablesWording: Wording<typeof en> = { en, fr };
