import type { importing as english } from "../../en/screens/import.ts";
import { plural } from "../grammar.ts";

export const importing: typeof english = {
  formats: "Classeur (.xlsx) ou fichier CSV, acteurs de Foundry VTT (D35E), ou sauvegardes et exports XML de PCGen.",
  chooseFiles: "Choisir des fichiers",
  paste: "Ou collez des cellules, avec leurs en-têtes",
  pasteExample: "Nom, Niveau, Classe",
  unreadable: "Ce fichier n’a pas pu être ouvert. Vérifiez la connexion, puis choisissez-le de nouveau.",
  new: "Nouveau",
  update: "Mise à jour",
  unchanged: "Aucun changement",
  retired: "A quitté le groupe. Cochez pour un retour en jeu.",
  older: (file, table) =>
    `Aucun changement : le fichier est plus ancien, au niveau ${file} contre ${table} à la table.`,
  namesakes: "Aucun changement : plusieurs personnages de la table portent ce nom. Renommez-en un, puis réimportez.",
  keepsRole: (npc) => `Reste ${npc ? "PNJ" : "PJ"}. Pour changer cela, modifiez sa fiche.`,
  npc: "PNJ",
  level: "Niveau",
  classes: "Classes",
  traits: "Traits",
  master: "Maître",
  points: "Points",
  hp: "Points de vie",
  rolls: (count) => plural(count, "jet enregistré", "jets enregistrés"),
  becomes: "devient",
  ofPool: (points, pool) => `${points} sur ${pool}`,
  lost: (lost) => `Le nouveau niveau fait perdre ${plural(lost, "point non dépensé", "points non dépensés")}.`,
  takePoints: (file, table) => `Prendre les points du fichier : ${file} au lieu de ${table}`,
  takeHp: (file, table) => `Prendre les points de vie du fichier : ${file} au lieu de ${table}`,
  nothing: "Rien à changer à la table.",
  tooMany: (count, limit) =>
    `Cela ferait ${count} personnages en jeu, et une table en accepte ${limit}. Décochez-en, ou retirez-en d’abord du groupe.`,
  tooBig: "C’est trop pour un seul import. Décochez des personnages, et importez-les ensuite.",
  store: "Les amener à la table",
};
