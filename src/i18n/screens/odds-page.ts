import { countEn, countFr, type Wording } from "../language.ts";

const en = {
  tagline: "Exact, for any roll. No table needed.",
  level: "Level",
  target: "DC or AC",
  rolls: "Rolls a level",
  needsTarget: "Type a target such as 15, or a range such as 13-17.",
  chart: "The chance of success for each face of the d20, without and with a point",
  assuming: (points: number, rolls: number): string =>
    `That is with ${countEn(points, "point")} and ${countEn(rolls, "roll")} like this one to come.`,
  fromFile: "From a file",
  sideBySide: "Two rule sets side by side",
  compareWith: "Compare with",
  overALevel: "Over one level",
  figures: {
    points: "Points given",
    expectedRescues: "Failures rescued",
    expectedUnspent: "Points left unspent",
    expectedLost: "Of those, lost",
  },
  model: (sessions: number, days: number): string =>
    `Averages under the best way of spending, if every roll is like this one. A level lasts ${sessions} sessions or ${days} days.`,
};

const fr: typeof en = {
  tagline: "Exactes, pour n’importe quel jet. Sans table.",
  level: "Niveau",
  target: "DD ou CA",
  rolls: "Jets par niveau",
  needsTarget: "Tapez un nombre comme 15, ou une fourchette comme 13-17.",
  chart: "Les chances de réussite pour chaque face du d20, sans et avec un point",
  assuming: (points, rolls) => `Cela avec ${countFr(points, "point")} et ${countFr(rolls, "jet")} de ce genre à venir.`,
  fromFile: "Depuis un fichier",
  sideBySide: "Deux jeux de règles côte à côte",
  compareWith: "Comparer avec",
  overALevel: "Sur un niveau",
  figures: {
    points: "Points reçus",
    expectedRescues: "Échecs évités",
    expectedUnspent: "Points non dépensés",
    expectedLost: "Dont perdus",
  },
  model: (sessions, days) =>
    `Moyennes en dépensant au mieux, si tous les jets ressemblent à celui-ci. Un niveau dure ${sessions} séances ou ${days} jours.`,
};

export const oddsPageWording: Wording<typeof en> = { en, fr };
