import type { Wording } from "../language.ts";

const en = {
  myCharacter: "My character",
  myCharacterHint: "Keep your own points, at any table.",
  start: "Start playing",
  myCharacters: "My characters",
  anotherCharacter: "Another character",
  myTable: "My table",
  myTableHint: "For a GM: run the whole party on this device.",
  sheet: "Level, points and sheet",
  gmScreen: "Open as a GM’s table",
  kept: "Games are kept in this browser only.",
  notPromised: "It may clear them: install the app, or export a campaign file now and then.",
  offline: "Ready to play offline.",
  update: "Switch to the new version",
  troubles: {
    "storage-refused":
      "This browser refuses to store the game, so nothing was saved. Allow site data for this page, or leave private browsing.",
    "storage-full": "This device has no room left, so nothing was saved. Free some space, or delete an old table.",
    "newer-storage":
      "A newer version of this site has saved these games, and they were left untouched. Go online and reload the page.",
    "unknown-table": "This browser does not hold this table. It was deleted, or is kept on another device.",
    "damaged-table": "This table’s stored log is damaged. Restore it from a campaign file.",
  },
};

const fr: typeof en = {
  myCharacter: "Mon personnage",
  myCharacterHint: "Tenez le compte de vos points, à n’importe quelle table.",
  start: "Commencer",
  myCharacters: "Mes personnages",
  anotherCharacter: "Un autre personnage",
  myTable: "Ma table",
  myTableHint: "Pour le MD : menez tout le groupe sur cet appareil.",
  sheet: "Niveau, points et fiche",
  gmScreen: "Ouvrir comme table du MD",
  kept: "Les parties ne sont gardées que dans ce navigateur.",
  notPromised: "Il peut les effacer : installez l’application, ou exportez la campagne de temps en temps.",
  offline: "Prêt à jouer hors ligne.",
  update: "Passer à la nouvelle version",
  troubles: {
    "storage-refused":
      "Ce navigateur refuse de garder la partie : rien n’a été enregistré. Autorisez les données de ce site, ou quittez la navigation privée.",
    "storage-full":
      "Cet appareil n’a plus de place : rien n’a été enregistré. Libérez de l’espace, ou supprimez une ancienne table.",
    "newer-storage":
      "Ces parties viennent d’une version plus récente du site et n’ont pas été modifiées. Connectez-vous à Internet, puis rechargez la page.",
    "unknown-table":
      "Cette table n’est pas dans ce navigateur. Elle a été supprimée, ou se trouve sur un autre appareil.",
    "damaged-table": "Le journal de cette table est endommagé. Restaurez-la à partir d’un fichier de campagne.",
  },
};

export const siteWording: Wording<typeof en> = { en, fr };
