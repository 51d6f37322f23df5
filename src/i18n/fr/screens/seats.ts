import type { seats as english } from "../../en/screens/seats.ts";

export const seats: typeof english = {
  whoAreYou: "Qui jouez-vous ?",
  continueAs: (name) => `Continuer avec ${name}`,
  notMine: (name) => `Vous ne jouez pas ${name} ? Rendre sa place`,
  alsoPlay: "Pour jouer aussi un second personnage sur ce téléphone :",
  notListed: "Votre personnage n’y est pas ? La liste se mettra à jour dès que le MD l’ajoutera.",
  taken: "Déjà sur un téléphone",
  takenHint: "Si l’un d’eux est le vôtre, touchez-le pour demander sa place au MD.",
  waiting: (name, number) => `Votre demande pour jouer ${name} attend le MD. Dites-lui votre numéro : ${number}.`,
  stopWaiting: "Revenir à la liste",
  refused: "Le MD ne vous a pas donné cette place.",
  keep: "Garder le lien de cette place",
  move: "Passer sur un autre téléphone",
  anotherCharacter: "Prendre un autre personnage",
  giveUp: "Rendre cette place",
  ended:
    "Ce lien ne donne plus de place à la table. Elle est peut-être passée sur un autre téléphone, ou a été libérée.",
  invitationEnded: "Cette invitation a été remplacée, ou son lien est tronqué. Scannez celle que montre le MD.",
  wrongHostLink: "Ce lien d’hôte est tronqué ou n’est plus valable : il n’a rien changé. Recopiez-le en entier.",
  choose: "Choisir un personnage",
  scanAgain: "Pour jouer ici, scannez l’invitation du MD.",
};
