import type { playerForms as english } from "../../en/screens/player-forms.ts";

export const playerForms: typeof english = {
  pasteRolls: "Tapez ou collez vos jets",
  rollsExample: "Épée longue +11/+6, 1d8+3, 19-20\nRéf +3, Vig +7, Vol +2\nDétection +5",
  willBeSaved: "Sera enregistré",
  replaces: "remplace l’ancien",
  leftOut: (pieces) => `Laissé de côté : ${pieces.map((piece) => `« ${piece} »`).join(", ")}`,
  notARoll:
    "Écrivez un nom et un modificateur, puis les dégâts et le critique pour une arme : Épée longue +7, 1d8+3, 19-20.",
  otherWeapon: "Avec cette arme, le dé d’action ne s’ajoute pas aux dégâts",
  inOffHand: "Autre main",
  forget: (roll) => `Retirer ${roll}`,
  prepare: "Préparer le jet",
  aidHint: (target) => `Atteignez ${target}, et votre allié reçoit un bonus à son prochain jet de ce type.`,
  aidWith: "Aider avec",
  whichDice: "Dés à lancer",
  whatFor: "Pour quoi (facultatif)",
  freeRollHint: "Pour des soins ou les dégâts d’un sort. Le résultat va au journal et ne prend pas de point.",
  figuresElsewhere:
    "La CA, l’esquive totale et les points de vie ne sont pas des jets. Fermez, puis touchez Sauvegardes, et CA et défenses.",
  whyLeftOut:
    "Une arme demande son bonus d’attaque, comme Rapière +9, 1d6+2. Un bonus, comme l’attaque sournoise, n’est pas un jet. Fermez, puis touchez + au-dessus de vos armes pour l’ajouter.",
  beforeBonuses: (bonuses, total) => `Les bonus s’y ajoutent. Avec ${bonuses}, le jet est à ${total}.`,
  editBonus: (bonus) => `Modifier ${bonus}`,
  powerAmount: "Malus à l’attaque",
  powerHint: "Au corps à corps, il s’ajoute aux dégâts, deux fois à deux mains. Une arme légère n’y gagne rien.",
  withWeapons: "Avec ces armes",
  whichWeapons: "Cochez au moins une arme. Un bonus qui s’ajoute aussi à d’autres types de jet les demande toutes.",
  otherBonus: "Un autre bonus ou un décompte",
  bonusName: "Nom du bonus",
  extraDamage: "Dégâts en plus",
  addsTo: "S’ajoute à",
  lasts: "Durée",
  durations: { "until-off": "Jusqu’à désactivation", "next-roll": "Pour le prochain jet", rounds: "Quelques rounds" },
  rounds: "Rounds",
  giveToAllies: "Le donner à des alliés",
  switchOn: "Activer",
  emptyBonus:
    "Donnez-lui une valeur, ou un nombre de rounds. Un modificateur ou des dégâts demandent aussi un type de jet.",
};
