import { fold } from "../../src/rules/search.ts";

/** The English and French words that suggest each drawing of `art/emblems`. */
const WORDS = {
  skull: "skeleton squelette zombie zombi ghoul goule ghast bleme mummy momie lich liche wight vampire undead",
  ghost: "ghost fantome spectre specter wraith shadow ombre spirit esprit quori",
  imp: "goblin gobelin hobgoblin hobgobelin kobold imp diablotin demon devil diable mephit mephite gargoyle gargouille",
  fangs: "troll ogre giant geant bugbear gobelours gnoll bear ours owlbear tiger tigre lion rat beast bete",
  spider: "spider araignee scorpion centipede beetle scarabee swarm nuee",
  dragon: "dragon wyrm wyvern wiverne drake hydra hydre lizard lezard snake serpent basilisk basilic",
  wolf: "wolf wolves loup worg werewolf dog chien hound molosse",
  raven: "raven corbeau eagle aigle hawk faucon harpy harpie griffon",
  oak: "treant sylvanien dryad dryade druid druide",
  gear: "golem warforged forgelier construct homunculus homoncule",
  staff: "wizard magicien magicienne mage sorcerer ensorceleur witch sorciere necromancer necromancien",
  relic: "priest pretre priestess pretresse cleric acolyte",
  hood: "cultist cultiste assassin spy espion thief thieves voleur rogue roublard",
  dagger: "bandit brigand thug malfrat pirate",
  helm: "guard garde soldier soldat knight chevalier captain capitaine",
  axe: "orc orque barbarian barbare minotaur minotaure",
  bow: "archer scout eclaireur ranger rodeur",
};

const EMBLEM_OF = new Map(
  Object.entries(WORDS).flatMap(([emblem, words]) => words.split(" ").map((word) => [word, emblem] as const)),
);

/** Goes by the first telling word of the name. It reads nothing else, so it shows players nothing that they lack. */
export function foeEmblem(name: string): string {
  // A giant spider is a spider.
  const suggested = fold(name)
    .replace(/^giant (?=\D)/, "")
    .split(" ")
    .map((word) => EMBLEM_OF.get(word) ?? EMBLEM_OF.get(word.replace(/[sx]$/, "")));
  return suggested.find(Boolean) ?? "horns";
}
