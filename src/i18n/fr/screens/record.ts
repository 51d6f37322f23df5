import type { record as english } from "../../en/screens/record.ts";
import { plural } from "../grammar.ts";

export const record: typeof english = {
  emptyLog: "Il ne s’est encore rien passé.",
  older: "Entrées plus anciennes",
  undone: "défait",
  undoEntry: (entry, byGm) => `Défaire l’entrée ${entry}${byGm ? "" : ", celle d’un joueur"}`,
  nothingSpent: "Aucun point n’a encore été dépensé. L’histoire reste à écrire.",
  partySpent: (points, rescues) =>
    `Le groupe a dépensé ${plural(points, "point")} d’action${rescues > 0 ? ` et arraché ${plural(rescues, "réussite")} au destin` : ""}.`,
  spent: (points) => `A osé dépenser ${plural(points, "point")}.`,
  spentNone: "N’a pas encore dépensé de point.",
  rescued: (times) => `${["Une", "Deux"][times - 1] ?? times} fois, l’échec s’est changé en réussite.`,
  lost: (points) => `A laissé filer ${plural(points, "point")}.`,
  inHand: (points) => (points > 0 ? `Sa réserve en compte ${points}.` : "Sa réserve est vide."),
  copy: "Copier le récit",
  copied: "Copié. Collez-le dans la discussion du groupe.",
  copyByHand: "Le récit est sélectionné : copiez-le depuis le menu du navigateur.",
  rescuesForPlayers: "Un échec évité compte ici si le DD ou la CA était public, ou si le MD l’a annoncé.",
  export: "Exporter",
  formats: { json: "Fichier de campagne", md: "Journal en Markdown", csv: "Journal en CSV" },
  differences: "À cette table, contrairement à la règle d’Eberron ci-dessous",
  notUsed: (name) => `${name} : absent de ces règles.`,
  rule: [
    [
      "Votre réserve",
      "5 points, plus la moitié de votre niveau. Chaque niveau apporte une réserve neuve ; le reste de l’ancienne disparaît.",
    ],
    [
      "Un point",
      "ajoute un d6 à une attaque, une sauvegarde ou un test. Dès le niveau 8, le meilleur de 2d6 ; dès le 15, de 3d6.",
    ],
    [
      "Quand",
      "Une fois le d20 lancé, tant que le MD n’a rien annoncé. Camouflage et dégâts attendent votre choix. Jamais en faisant 10 ou 20.",
    ],
    ["Une fois par round", "pour un jet ou pour une action spéciale, pas les deux. Un dé d’action ne se relance pas."],
    [
      "Actions spéciales",
      "2 points : rage, châtiment, musique de barde, renvoi, forme animale ou Coup étourdissant une fois de plus. 1 point : accélérer un influx, ou se stabiliser.",
    ],
    ["Les PNJ", "n’ont pas de points, ou 3 avec Esprit héroïque."],
  ],
  rescuesForGm: "Un échec évité compte si le DD ou la CA du jet a été saisi. Votre récit inclut ceux qui sont secrets.",
  closest: (roll, total, margin) =>
    `Au plus juste : ${roll}, total de ${total}${margin === undefined ? "" : margin > 0 ? `, avec ${margin} de marge` : ", sans aucune marge"}.`,
};
