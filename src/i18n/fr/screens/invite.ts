import type { invite as english } from "../../en/screens/invite.ts";

export const invite: typeof english = {
  scan: "Les joueurs scannent ce code et choisissent leur personnage.",
  scanNearby: "Sur le même Wi-Fi, les joueurs scannent ce code et choisissent leur personnage.",
  localOnly:
    "Seul cet ordinateur peut joindre le serveur. Pour les téléphones, connectez-le à un réseau et relancez-le sans --host 127.0.0.1.",
  invitation: "Lien d’invitation",
  copy: "Copier",
  copied: "Copié",
  notCopied: "Ce navigateur refuse de copier. Le lien est sélectionné : copiez-le à la main.",
  share: "Partager",
  shareBy: { mail: "Par e-mail", text: "Par SMS" },
  address: "Si les téléphones n’y arrivent pas, essayez une autre adresse",
  free: "Cette place est libre.",
  heldBy: (holder, connections) =>
    `${holder ? `Place prise (${holder})` : "Place prise"}, ${connections > 0 ? "en ligne" : "hors ligne"}.`,
  showSeatCode: "Afficher le code QR de cette place",
  seatLink: "Lien de cette place",
  moveHint:
    "La place passe sur le téléphone qui scanne ce code, et quitte celui qui l’a pour l’instant. Le code ne sert qu’une fois.",
  keepHint:
    "Mettez cette page en favori, ou envoyez-vous son lien. Il vous ramène ici même si le navigateur vous a oublié, comme Safari au bout de sept jours. Quiconque le détient peut jouer votre personnage.",
  ownLink: "Votre lien : gardez-le pour vous",
  giveUpHint: (name) => `Toute personne à la table pourra prendre ${name}, qui garde tous ses points.`,
  requests: (count) => (count > 1 ? `${count} téléphones demandent une place` : "Un téléphone demande une place"),
  request: (number, holder, name) => `Le numéro ${number}${holder ? ` (${holder})` : ""} demande à jouer ${name}`,
  requestHint: "Demandez au joueur quel numéro affiche son téléphone. Celui qui a la place pour l’instant la perdra.",
  grant: "Donner la place",
  refuse: "Refuser",
  release: "Libérer la place",
  partyScreen: "Écran du groupe pour une télé",
  partyScreenHint: "Il montre ce que savent les joueurs et ne peut rien modifier.",
  openHere: "Ouvrir dans un onglet",
  partyScreenLink: "Lien de l’écran du groupe",
  replace: "Remplacer l’invitation",
  replaceHint:
    "La remplacer libère aussi les places prises grâce à elle, annule les codes QR de place inutilisés et déconnecte l’écran du groupe. Aucun point n’est perdu.",
};
