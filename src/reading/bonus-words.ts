import { BONUS_TYPE_NAMES, BONUS_TYPES, type BonusType } from "../rules/bonus.ts";
import type { Power } from "../rules/power.ts";
import { ROLL_KINDS } from "../rules/terms.ts";
import { type Found, finder, SAVES } from "./power-words.ts";
import { anyOf } from "./tokens.ts";

const GAINS = {
  attack: "attack|attacks|attack rolls|hit|attaque|attaques",
  save: "save|saves|saving throws|sauvegarde|sauvegardes|js|jds",
  skill: "skill|skills|skill checks|compétences",
  ability: "ability checks|caractéristiques",
  damage: "damage|weapon damage|dégâts",
  ac: "ac|ca",
  ...SAVES,
};
const TYPES = Object.fromEntries(
  BONUS_TYPES.map((type) => [type, Object.values(BONUS_TYPE_NAMES[type]).join("|")]),
) as Record<BonusType, string>;
const LINKS = "bonus|penalty|on|to|and|all|malus|de|à|au|aux|en|la|et|jets de";
const WORD = anyOf(...Object.values(GAINS), ...Object.values(TYPES), LINKS);
/** A figure, and what it adds to. Any other word, as in `+2 AC against giants`, is a limit that the table cannot apply. */
const FIGURE = `[-+−–]\\d{1,2}(?:[ ,/(]{1,2}(?:[dl]['’])?${WORD}(?!\\p{L})\\)?){1,12}`;
const FIGURES = new RegExp(`(?:[ (]${FIGURE},?){1,6}(?= ?(?:[,;)]|$)| (?:for |pendant )?\\d)`, "iu");
const findGain = finder(GAINS);
const findType = finder(TYPES);

function gainsIn(text: string): string[] {
  const gain = findGain(text);
  return gain ? [gain.value, ...gainsIn(text.slice(gain.end))] : [];
}

/** `+1 attack, +1 dodge AC, +1 Reflex`. Its value is missing if it needs several bonuses, or a type for its AC. */
export function findBonus(text: string): Found<Power["bonus"]> | undefined {
  const match = FIGURES.exec(text);
  const figures = match?.[0].split(/(?=[-+−–]\d)/).slice(1) ?? [];
  const amounts = new Map(
    figures.flatMap((figure) => {
      // In `+1 Reflex saves`, the second word adds nothing.
      const named = gainsIn(figure).filter((gain, at, all) => gain !== "save" || !((all[at - 1] ?? "") in SAVES));
      return named.map((gain) => [gain, Number.parseInt(figure.replace(/[−–]/, "-"), 10)]);
    }),
  );
  if (!match || amounts.size === 0) return undefined;
  const [ac, damage] = [amounts.get("ac"), amounts.get("damage")];
  const [check, ...otherSaves] = Object.keys(SAVES).filter((save) => amounts.has(save));
  const kinds = ROLL_KINDS.filter((kind) => amounts.has(kind) || (kind === "save" && check));
  const [modifier, ...others] = new Set([...kinds, check ?? ""].flatMap((gain) => amounts.get(gain) ?? []));
  // A dodge bonus adds up as an untyped one does, so only its AC need name it.
  const types = figures.map(
    (figure) => findType(figure)?.value ?? (findType(text)?.value === "dodge" ? "dodge" : undefined),
  );
  const [bonusType, ...otherTypes] = new Set(types);
  const several = otherSaves.length + others.length + otherTypes.length > 0 || (check && amounts.has("save"));
  // Damage is added to attacks, which would get the modifier too.
  const apart = damage !== undefined && modifier !== undefined && !amounts.has("attack");
  const bonus = {
    ...(modifier !== undefined && { modifier, kinds }),
    ...(check && { check }),
    ...(damage !== undefined && { damage: String(damage) }),
    ...(ac !== undefined && { ac }),
    ...(bonusType && { bonusType }),
  };
  const value = several || apart || ((ac ?? 0) > 0 && !bonusType) ? undefined : bonus;
  return { value, start: match.index, end: match.index + match[0].length };
}
