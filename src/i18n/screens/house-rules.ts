import type { Wording } from "../language.ts";

const en = {
  intro: "Changes apply from now on, and go in the log. “The rule”, in every menu, lists what differs from the book.",
  notLevels: "Write a few levels, such as 8, 15.",
  ownEntries: "Your own spends and traits",
  addEntry: "Add a spend or trait",
  load: "Load a rule set file",
  download: "Download these rules",
  reset: "Back to the book",
  sort: "It is",
  sorts: {
    spend: "a spend open to everyone",
    action: "a trait that allows a spend",
    feature: "a daily class feature that points can buy",
    pool: "a trait that enlarges the pool",
    die: "a trait that changes the action die",
    temporary: "a trait that gives temporary points while it lasts",
  },
  name: "Name",
  nameExample: "Cheat death",
  description: "What it does",
  cost: "Cost",
  points: "Points",
  sides: "Sides",
  ownTurn: "Only on one’s own turn",
};

const fr: typeof en = {
  intro:
    "Les changements valent à partir de maintenant et vont au journal. « La règle », dans chaque menu, dit ce qui diffère du livre.",
  notLevels: "Écrivez quelques niveaux, par exemple 8, 15.",
  ownEntries: "Vos propres dépenses et traits",
  addEntry: "Ajouter une dépense ou un trait",
  load: "Charger un fichier de règles",
  download: "Télécharger ces règles",
  reset: "Revenir au livre",
  sort: "C’est",
  sorts: {
    spend: "une dépense ouverte à tous",
    action: "un trait qui permet une dépense",
    feature: "une aptitude quotidienne à acheter",
    pool: "un trait qui agrandit la réserve",
    die: "un trait qui change le dé d’action",
    temporary: "un trait qui donne des points temporaires",
  },
  name: "Nom",
  nameExample: "Tromper la mort",
  description: "Son effet",
  cost: "Coût",
  points: "Points",
  sides: "Faces",
  ownTurn: "Seulement à son tour de jeu",
};

export const houseRulesWording: Wording<typeof en> = { en, fr };
