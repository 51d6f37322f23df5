import type { host as english } from "../en/host.ts";

export const host: typeof english = {
  failures: {
    "invalid-command": "Le serveur ne comprend pas cette requête.",
    unauthorized: "Ce lien est erroné ou n’est plus valable : demandez-en un nouveau.",
    forbidden: "Ce lien ne permet pas de faire cela.",
    "not-found": "Il n’y a rien à cette adresse.",
    "seat-taken": "Quelqu’un joue déjà ce personnage. Le MD peut libérer la place.",
    "too-many-tokens": "Cette place a trop de liens. Libérez-la, ou remplacez le lien du MD, pour repartir de zéro.",
    "resent-too-late":
      "La réponse s’est perdue, et la partie a trop avancé pour renvoyer ceci sans risque. Regardez dans le journal si cela a compté.",
    "unknown-character": "Ce personnage joueur n’est pas à cette table.",
    "bad-signature": "Cette requête n’est pas signée par Discord.",
    "bot-token-refused":
      "Discord n’accepte pas ce jeton. Dans son portail, ouvrez Bot, choisissez Reset Token, et collez le nouveau jeton. L’identifiant, la clé publique et le secret de l’application ne sont pas le jeton.",
    "discord-cannot-call":
      "Discord n’a pas pu joindre ce serveur à son adresse publique. Elle doit être ouverte à tout Internet, avec un certificat valide et sans page de connexion.",
    "discord-needs-https": "Discord ne peut appeler qu’un site dont l’adresse est en HTTPS. Déployez d’abord celui-ci.",
    "application-in-use":
      "Cette application a les commandes d’un autre bot, que sa connexion effacerait. Créez-en une nouvelle dans le portail de Discord.",
    "discord-refused":
      "Discord a refusé de configurer cette application. Vérifiez-la dans son portail, puis collez de nouveau son jeton.",
    "discord-unreachable":
      "Discord ne répond pas, ou demande une pause. Vérifiez la connexion du serveur à Internet, puis réessayez dans un instant.",
    "not-a-webhook":
      "Ce n’est pas l’adresse d’un webhook Discord. Dans les paramètres du salon, ouvrez Intégrations, puis Webhooks, et copiez l’URL du webhook.",
    "webhook-gone": "Discord ne connaît plus ce webhook. Créez-en un autre et collez son adresse.",
    "not-a-discord-user":
      "Un identifiant Discord est un nombre de 17 à 20 chiffres, et non votre pseudo. Activez le mode développeur de Discord, puis copiez l’identifiant depuis votre profil.",
    "no-application": "Aucune application Discord n’est connectée. Connectez-en d’abord une sur la page d’accueil.",
    "rate-limited": "Trop de requêtes : patientez un instant, puis réessayez.",
    "too-many-connections": "Cette place est ouverte sur trop d’écrans : fermez-en un.",
    internal: "Le serveur a rencontré une erreur et n’a rien fait.",
    "damaged-table":
      "Le journal de cette table est endommagé : la partie est arrêtée. L’hôte peut récupérer la table avec « action-points recover ».",
    "data-lost":
      "Les données du serveur ont été supprimées, déplacées ou endommagées : la partie est arrêtée. Le terminal du serveur indique à l’hôte quoi faire.",
    busy: "Trop d’exports ou de restaurations sont en cours : réessayez dans un instant.",
    "storage-failed":
      "Le serveur n’a pas pu enregistrer : rien n’a changé. Son disque est peut-être plein, ou ses données verrouillées.",
    "too-many-tables": "Ce site a atteint son maximum de tables : exportez-en une, puis supprimez-la.",
    closed: "Ce site reste fermé tant que son propriétaire ne l’a pas configuré. Sa page d’accueil explique comment.",
    unreachable:
      "Cloudflare n’a pas pu joindre la table : réessayez. Si cela dure, le site a peut-être épuisé son quota gratuit, qui repart à minuit UTC.",
  },
  closed: {
    title: "Ce site n’est pas encore ouvert",
    noKey:
      "Son propriétaire doit donner au secret HOST_KEY au moins 32 lettres et chiffres tirés au hasard. Ce secret manque, ou se devine trop facilement.",
    badAddress: (variable) =>
      `Son propriétaire doit corriger ou supprimer la variable ${variable}, dont les adresses s’écrivent comme https://example.org.`,
    copy: "Si ce site est le vôtre, copiez cette clé, qui n’a été tirée que pour vous :",
    open: "Dans le tableau de bord de Cloudflare, ouvrez ce Worker, puis Settings, puis Variables and Secrets.",
    add: "Ajoutez un Secret nommé HOST_KEY, collez la clé comme valeur, puis choisissez Deploy.",
    link: "Ouvrez ensuite votre lien de MD.",
    keep: "Gardez-le pour vous.",
  },
  tooOld: ({ safari, chrome, firefox }) =>
    `Ce navigateur est trop ancien pour Points d’action, qui demande au moins Safari ou iOS ${safari}, Chrome ou Edge ${chrome}, ou Firefox ${firefox}. Mettez-le à jour, ou changez d’appareil.`,
  channel: {
    greeting: (table) => `Points d’action publie désormais ici ce que voient les joueurs de « ${table} ».`,
    sentAgain: "Message renvoyé. Une ligne dont le numéro figure déjà plus haut ne compte qu’une fois.",
    waitingFor: (who, task) => `On attend ${who}, qui doit ${task}.`,
    toRoll: (roll) => `lancer le d20 (${roll})`,
    toDecide: (roll) => `dépenser ou garder (${roll})`,
    toAct: "jouer son tour",
    waitingForGm: "On attend le MD.",
  },
  restored: "restaurée",
  logFile: {
    columns: ["Entrée", "Heure (UTC)", "Qui", "Ce qui s’est passé", "Annulé"],
    undone: "annulé",
    // What a French spreadsheet splits on.
    separator: ";",
  },
};
