import { type DraftRoll, skillTitle } from "./rolls.ts";
import { at, isRecord, modifierIn, textAt } from "./values.ts";

/** D35E's codes. Speak Language is left out, since nobody rolls it. */
const SKILLS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    apr: "Appraise",
    aut: "Autohypnosis",
    blc: "Balance",
    blf: "Bluff",
    clm: "Climb",
    coc: "Concentration",
    crf: "Craft",
    dev: "Disable Device",
    dip: "Diplomacy",
    dis: "Disguise",
    dsc: "Decipher Script",
    esc: "Escape Artist",
    fog: "Forgery",
    gif: "Gather Information",
    han: "Handle Animal",
    hea: "Heal",
    hid: "Hide",
    int: "Intimidate",
    jmp: "Jump",
    kar: "Knowledge (arcana)",
    kdu: "Knowledge (dungeoneering)",
    ken: "Knowledge (architecture and engineering)",
    kge: "Knowledge (geography)",
    khi: "Knowledge (history)",
    klo: "Knowledge (local)",
    kna: "Knowledge (nature)",
    kno: "Knowledge (nobility and royalty)",
    kpl: "Knowledge (the planes)",
    kps: "Knowledge (psionics)",
    kre: "Knowledge (religion)",
    lis: "Listen",
    mos: "Move Silently",
    opl: "Open Lock",
    prf: "Perform",
    pro: "Profession",
    psi: "Psicraft",
    rid: "Ride",
    sen: "Sense Motive",
    slt: "Sleight of Hand",
    spl: "Spellcraft",
    spt: "Spot",
    src: "Search",
    sur: "Survival",
    swm: "Swim",
    tmb: "Tumble",
    umd: "Use Magic Device",
    upd: "Use Psionic Device",
    uro: "Use Rope",
  }),
);

/** A skill that requires training cannot be tried without ranks, whatever total the sheet shows. */
function isUsable(skill: unknown): boolean {
  return isRecord(skill) && (skill.rt !== true || Number(textAt(skill, "rank")) > 0);
}

function rollOf(name: string, skill: unknown): DraftRoll {
  return { ...skillTitle(name), modifier: modifierIn(textAt(skill, "mod")) };
}

function rollsOf(name: string, skill: unknown): DraftRoll[] {
  const subSkills = at(skill, "subSkills");
  const specialties = Object.values(isRecord(subSkills) ? subSkills : {})
    .filter((specialty) => isUsable(specialty) && textAt(specialty, "name") !== "")
    .map((specialty) => rollOf(`${name} (${textAt(specialty, "name")})`, specialty));
  // Craft, Perform and Profession may be mere headings over their specialties.
  const heading = isRecord(subSkills) && textAt(skill, "mod") === "";
  return isUsable(skill) && !heading ? [rollOf(name, skill), ...specialties] : specialties;
}

export function foundrySkills(skills: unknown): DraftRoll[] {
  return Object.entries(isRecord(skills) ? skills : {})
    .map(([code, skill]) => ({ name: SKILLS.get(code) ?? textAt(skill, "name"), skill }))
    .filter(({ name }) => name !== "")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name, skill }) => rollsOf(name, skill));
}
