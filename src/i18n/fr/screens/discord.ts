import type { discord as english } from "../../en/screens/discord.ts";

export const discord: typeof english = {
  title: "Jouer dans Discord",
  pitch:
    "Votre groupe lance, garde et dépense avec des boutons, dans son propre salon. Vous ne le configurez qu’une fois.",
  setUp: "Configurer Discord",
  manage: "Gérer Discord",
  make: "Créez une application dans le portail de Discord, avec New Application. Son nom sera celui de votre bot.",
  portal: "Ouvrir le portail de Discord",
  paste: "Dans l’application, ouvrez Bot, choisissez Reset Token, et collez le jeton ici. Ne le montrez à personne.",
  token: "Jeton du bot",
  newToken: "Un autre jeton de bot",
  connect: "Connecter",
  connecting: "Connexion…",
  disconnect: "Déconnecter",
  connected: (name) => `L’application « ${name} » est connectée.`,
  byGateway: "Elle répond tant que ce serveur tourne, sans adresse publique.",
  byAddress: (address) => `Discord appelle ce serveur à l’adresse ${address}.`,
  add: "Ajoutez le bot à votre serveur Discord. Il vous y faut la permission Gérer le serveur.",
  install: "Ajouter le bot à un serveur",
  tie: "Ouvrez une table et choisissez Inviter, puis Jouer dans Discord, pour obtenir le code qui lui lie un salon.",

  tieHint:
    "Liez un salon Discord à cette table. Vous y serez le MD, et chaque joueur choisira son personnage avec /join.",
  replacesWebhook: "Le salon remplacera le webhook de cette table.",
  getCode: "Obtenir un code",
  otherChannel: "Lier un autre salon",
  typeIt:
    "Dans le salon, tapez /tie, choisissez son option code et collez ce code. Il sert une fois, dans les dix minutes.",
  code: "Code à usage unique",
  tied: "Un salon est lié à cette table.",
  untie: "Délier",
  troubles: {
    gone: "Le salon a été supprimé, ou Discord n’accepte plus le jeton du bot. Vérifiez l’application sur la page d’accueil et réessayez, ou liez un autre salon.",
    "needs-thread": "Le fil est verrouillé. Déverrouillez-le et réessayez, ou liez un autre salon.",
    refused:
      "Le bot n’a pas le droit d’écrire dans le salon. Dans les paramètres du salon, ouvrez Permissions, et accordez-lui Voir le salon, Envoyer des messages et, pour un fil, Envoyer des messages dans les fils. Puis réessayez.",
  },
};
