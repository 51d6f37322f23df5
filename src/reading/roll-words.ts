import { DAMAGE_KINDS, HARM_NAMES } from "../rules/defence.ts";
import { spellings } from "../rules/search.ts";
import weapons from "../rules/weapons.json" with { type: "json" };
import { phrases } from "./tokens.ts";

export const AND = phrases("and|et|&");
export const OR = phrases("or|ou");
/** What ends one roll of a list. */
export const SEPARATORS = new Set([...",;|\t\n•·", ...AND, ...OR]);
/** What may stand between a name and its figure. */
export const LINKS = new Set([...":=,;|\t-.*>→"]);

export const FULL_ATTACK = phrases("full attack|full attacks|full atk|full att|attaque à outrance|att à outrance");
export const ATTACK = phrases(
  "attack|attacks|atk|att|attack bonus|atk bonus|ab|to hit|hit|single attack|attack roll",
  "attaque|attaques|bonus d’attaque|bonus à l’attaque|jet d’attaque|à l’attaque|au toucher|pour toucher|toucher",
);
/** A heading over weapons that may be a list of gear. */
export const ARMS = phrases("weapon|weapons|arme|armes");
export const REACH = phrases(
  "melee|ranged|thrown|in melee",
  "corps à corps|au corps à corps|au contact|cac|au cac|distance|à distance",
);
export const TOUCH = phrases("touch|range touch|contact|de contact");
export const OFF_HAND = phrases(
  "off hand|offhand|left hand",
  "main gauche|main non directrice|main secondaire|main faible|seconde main|deuxième main",
);
export const DAMAGE = phrases(
  "damage|dmg|dam|for|points of|dégâts|dégât|dgts|dgt|dég|de dégâts|points de dégâts|dommages|pour",
);
export const CRITICAL = phrases("crit|crits|critical|threat|threat range|crit range|critique|critiques");
export const PLUS = phrases("plus|+|and|et");

/** What may be said of a weapon after its bonus, such as "silver" or "two-handed". */
export const OF_A_WEAPON = phrases(...weapons.words.map(({ names }) => names), "à deux mains|à une main|en argent");

/** The kind of damage that each name stands for, as in `1d6 fire` or `1d6 d’acide`. */
export const KINDS: ReadonlyMap<string, string> = new Map(
  DAMAGE_KINDS.flatMap((kind) =>
    spellings(kind, HARM_NAMES[kind]).flatMap((name) => [name, `d${name}`].map((key) => [key, kind] as const)),
  ),
);
/** Kinds of damage that any hit deals. Dice of another kind, such as holy or sneak attack, depend on the target. */
export const DAMAGE_TYPES = phrases(
  ...KINDS.keys(),
  "energy|negative|positive|slashing|piercing|bludgeoning|damage|dmg|points|point|of|heat",
  "de|dégâts|d’énergie|négative|tranchant|perforant|contondant",
);
export const ABILITIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    strength: "str|strength|for|force",
    dexterity: "dex|dexterity|dextérité",
    constitution: "con|constitution",
    intelligence: "int|intelligence|d’intelligence",
    wisdom: "wis|wisdom|sag|sagesse",
    charisma: "cha|charisma|charisme",
  }).flatMap(([check, names]) => [...phrases(names)].map((name) => [name, check])),
);
/** Dice that are followed by one of these take no hit points. */
export const NOT_HIT_POINTS = new Set([
  ...[...ABILITIES.keys()].filter((name) => name !== "for"),
  ...phrases(
    "ability|drain|hd|dv|level|levels|round|rounds|minutes|hours|niveau|niveaux|d’affaiblissement|affaiblissement",
  ),
]);
export const CONDITIONS = phrases(
  "vs|versus|against|if|when|while|with|without|on|in|to|contre|si|quand|avec|sans|en|dans|sur|lorsque",
);

export const COUNTS: ReadonlyMap<string, number> = new Map(
  ["two|deux", "three|trois", "four|quatre", "five|cinq", "six"].flatMap((names, index) =>
    names.split("|").map((name) => [name, index + 2]),
  ),
);

export const WEAPONS = phrases(
  "sword|longsword|shortsword|greatsword|rapier|scimitar|falchion|dagger|kukri|axe|battleaxe|greataxe|handaxe|waraxe",
  "mace|morningstar|club|greatclub|flail|hammer|warhammer|quarterstaff|staff|spear|longspear|shortspear|lance|glaive",
  "halberd|guisarme|ranseur|scythe|sickle|trident|whip|bow|longbow|shortbow|crossbow|sling|javelin|dart|shuriken",
  "unarmed|flurry|bite|claw|claws|slam|gore|ray",
  "épée|rapière|cimeterre|dague|hache|hachette|masse|morgenstern|gourdin|massue|fléau|marteau|bâton|pique|coutille",
  "hallebarde|faux|serpe|fouet|arc|arbalète|fronde|javeline|morsure|griffe|griffes|rayon",
);

export const TOUCH_WEAPONS = phrases(
  "flask|vial|alchemist’s fire|water|oil|tanglefoot|thunderstone|net|bolas|lasso|rope|trip|grab|grapple|incorporeal",
  "flasque|fiole|feu grégeois|eau|huile|sacoche|pierre à tonnerre|filet|corde|croc en jambe|lutte|intangible",
);

/** Feats that are written with a weapon's name. */
export const WEAPON_FEATS = phrases("weapon focus|weapon specialization|prédilection|spécialisation");

/** A number in brackets after one of these may be the bow's Strength rating. */
export const BOWS = phrases("mighty|composite|bow|longbow|shortbow");

export const SKILLS = phrases("skills|skill|compétences|compétence");
export const SAVES = phrases("saves|save|sv|saving throws|jets de sauvegarde|sauvegardes|js|jds|senses|sens");
/** Words around a check's name that add nothing to it. */
export const AROUND_A_CHECK = phrases(
  "save|saves|saving throw|modifier|mod|bonus|check|total|roll",
  "jet de|jet de sauvegarde de|js|jds|test de|bonus de|modificateur de|sauvegarde",
);
/** Names that are common on sheets, beside those of the checks' own list. */
export const SHORT_NAMES: ReadonlyMap<string, string> = new Map([
  ...ABILITIES,
  ...Object.entries({
    "disable-device": "désamorçage|sabotage",
    "use-magic-device": "umd|use magical device|uom|utilisation des objets magiques",
    "move-silently": "move silent",
    "gather-information": "gather info|renseignement",
    "open-lock": "open locks",
    "caster-level": "cl|nls",
    initiative: "ini|d’initiative|jet d’initiative|bonus d’initiative|modificateur d’initiative",
    reflex: "refl|reflexes",
    tumble: "acrobatie",
  }).flatMap(([check, names]) => [...phrases(names)].map((name): [string, string] => [name, check])),
]);
export const SPECIALISED = phrases(
  "knowledge|know|craft|profession|perform|connaissances|connaissance|artisanat|représentation",
);
export const BASE_ATTACK = phrases(
  "base attack|base atk|base att|bab|base attack bonus|attaque de base|bba|bonus de base à l’attaque",
);

export const GEAR = phrases(
  "possessions|gear|combat gear|equipment|inventory|items|magic items|treasure|équipement|inventaire|trésor",
);

/** What starts a figure or a list that holds no roll, though it may look like one. */
export const NO_ROLL = new Set([
  ...BASE_ATTACK,
  ...GEAR,
  ...phrases(
    "ac|armor|armour|armor class|natural armor|hp|hit points|hit dice|hd|speed|spd|level|level adjustment|la|cr|xp|sr|dr",
    "damage|dmg|size|acp|turn resistance|special attacks|special qualities|sa|sq|abilities|feats",
    "sneak attack|atk options|spells",
    "ca|armure|classe d’armure|pv|points de vie|dés de vie|dv|vitesse|niveau|ajustement de niveau|fp|rm|rd|dégâts|taille",
    "attaques spéciales|particularités|caractéristiques|dons|attaque sournoise|sorts",
  ),
]);
