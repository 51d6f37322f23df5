import { cleanDamage } from "../rules/defence.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Power } from "../rules/power.ts";
import { fold } from "../rules/search.ts";
import { wordsOf } from "../rules/weapon.ts";
import { findAmounts, findCondition, findDuration, findOnSave, findSave, findSaveName } from "./power-words.ts";
import type { Row } from "./rows.ts";
import { shortened } from "./tokens.ts";

/** How much of an ability's description is searched for its save, in characters. */
const LONGEST_DESCRIPTION = 2000;
/** The special attacks that damage reduction stops: those that allow no save, and those that do. */
const CRUSHING = /^(?:rend|constrict|constriction|eventration)$/;
const TRAMPLING = /^(?:trample|crush|pietinement|ecrasement)$/;
/** What sets off a rend, with the weapon that it names. */
const TWO_HITS =
  /\b(?:hits (?:[\p{L} ]{1,25} )?with (?:both|two or more)|touche [^.]{0,40}?(?:ses|les) deux) ([\p{L} ]{1,30})/u;
/** What leads from a save to the cost of failing it. */
const OR_ELSE =
  /^[^.;]{0,60}?\b(?:or(?: else)?|sous peine|pour éviter|pour ne pas|sinon|ou)\b(?: (?:be|d['’]être|être|de) )? ?/i;
/** `The save DC for all rays is 18`. */
const DC_ALONE = /\b(?:DC|DD) (?:[^.\d]{0,60}?\b(?:is|de) )?(\d{2})\b(?! ?\+)(?! [\p{L} ]{1,20} check)/u;

function sentencesOf(text: string): string[] {
  return text
    .slice(0, LONGEST_DESCRIPTION)
    .replace(/\. (?=\p{Lu})/gu, ".\n")
    .split("\n");
}

function trimmed(text: string): string {
  return text.replace(/^[\s,;:.)]{1,9}|[\s,;:.(]{1,9}$/g, "");
}

function noted(text: string): Pick<Power, "note"> {
  const note = shortened(trimmed(text), LIMITS.reason);
  return note ? { note } : {};
}

/** The damage that a text deals, unless it depends on a count. */
function damageIn(text: string): string | undefined {
  const amounts = findAmounts(text).filter(
    ({ value, start, end }) => value.includes("[") || /damage|dégâts/i.test(text.slice(Math.max(0, start - 10), end)),
  );
  const counted = amounts.some(({ end }) => /^ (?:for each|per|par|or|ou) /.test(text.slice(end)));
  return counted ? undefined : cleanDamage(amounts.map(({ value }) => value).join("+"));
}

/** What a failed save costs, from the words that say so. What the table cannot apply is kept as a note. */
function failureIn(text: string): Partial<Power> {
  // A condition that comes later is a second effect, or an exception.
  const condition = findCondition(/second/i.test(text) ? "" : text.slice(0, 40));
  const after = text.slice(condition?.end);
  const duration = condition && findDuration(after);
  const lasts = duration && duration.start < 20 ? duration : undefined;
  const damage = /^(?:take|subir)/.test(text) ? damageIn(text.split(/[,;]/, 1)[0] ?? "") : undefined;
  const whole = condition && /^(?:become )?$/.test(text.slice(0, condition.start)) && !trimmed(after.slice(lasts?.end));
  return {
    ...(damage && { damage }),
    ...(condition && { condition: condition.value }),
    ...(lasts && { lasts: lasts.value }),
    ...(!whole && noted(text)),
  };
}

/** The save that a description forces, and what comes of it. */
function termsIn(description: string): Partial<Power> | undefined {
  const sentences = sentencesOf(description);
  const at = sentences.findIndex(findSave);
  const sentence = sentences[at] ?? "";
  const save = findSave(sentence);
  if (!save) {
    // `The DC is 14 for the Fortitude save to remove a negative level.`
    const saving = sentences.find((one) =>
      /(?:Fortitude|Reflex|Will) sav|jet de (?:Vigueur|Réflexes|Volonté)/.test(one),
    );
    const check = findSaveName(saving?.replace(/\bwill\b/g, "") ?? "")?.value;
    const target = Number(DC_ALONE.exec(sentences.join(" "))?.[1]);
    return check && target && saving ? { check, target, ...noted(saving) } : undefined;
  }
  const [before, after] = [sentence.slice(0, save.start), sentence.slice(save.end)];
  /** What comes before the save, if it is more than a range or a way of delivery. */
  const lead = before.length > 20 ? before.replace(/\([^)]*$/, "") : "";
  const onSave = findOnSave(sentence.slice(save.start, save.end + 40))?.value;
  if (onSave === "half") {
    const damage = damageIn(sentence) ?? damageIn(sentences[at - 1] ?? "");
    return { ...save.value, onSave, ...(damage ? { damage } : noted(lead)) };
  }
  const orElse = /initial/.test(after) ? undefined : OR_ELSE.exec(after)?.[0];
  const rest = trimmed(after.slice(orElse?.length).replace(/^\W*(?:negates|partial|annule|partiel)\b/i, ""));
  const others = sentences.filter((other) => other !== sentence && !/\b(?:DCs?|DD)\b/.test(other));
  // In `Turns to stone (Will DC 15 negates)` the cost comes first, and in `Will DC 15 negates.` it is elsewhere.
  const follows = orElse || (rest.length > 15 && !/\([^)]*$/.test(before));
  const cost = follows ? failureIn(rest) : noted(lead || others.join(" "));
  return { ...save.value, ...(onSave === "partial" && { onSave }), ...cost };
}

/** The items of a list, such as `rend 2d6+9` or `breath weapon (6d6 fire, Reflex DC 19 half)`, each with its name. */
function itemsOf(list: string): [label: string, description: string][] {
  return [...list.matchAll(/(\p{L}[\p{L}'’ -]{0,40})((?:\([^()]{0,300}\)|[^,;()])*)/gu)].map(
    ([, label = "", description = ""]) => [label.trim(), description],
  );
}

/** A stat block's special attacks that force a save, with its rend and its constriction. */
export function specialAttacksOf(rows: readonly Row[]): Power[] {
  const powers = new Map<string, Power>();
  const listed = rows.filter(({ kind }) => kind === "specialAttacks").flatMap(({ value }) => itemsOf(value));
  const figures = new Map(listed.map(([label, description]) => [fold(label), description]));
  const described = rows.filter(({ kind }) => kind === "ability" || kind === "other");
  const spellLike = new Set(
    described.filter(({ text }) => /^[^(]{1,45}\((?:Sp|Mag)\)/.test(text)).map(({ label }) => label),
  );
  for (const [label, description] of [...listed, ...described.map(({ label, value }) => [label, value] as const)]) {
    const key = fold(label);
    const earlier = powers.get(key);
    if (!key || label.length > LIMITS.name || (!earlier && powers.size === LIMITS.savedRolls)) continue;
    const terms = termsIn(description);
    const dice = figures.get(key)?.replace(/^\((.*)\)$/, "$1");
    const blow = CRUSHING.test(key) || TRAMPLING.test(key);
    const damage = blow ? cleanDamage(dice ?? "") : undefined;
    const spell = spellLike.has(label);
    if (terms || (damage && CRUSHING.test(key))) {
      const power = {
        label,
        ...terms,
        ...(damage && { damage }),
        ...(blow && { physical: true }),
        ...(spell && { spell }),
        ...(TWO_HITS.test(description) && { secondHit: true }),
      };
      powers.set(key, { ...earlier, ...power });
    } else if (earlier?.check) {
      // `The save DC against this mummy lord’s despair is 17.`
      powers.set(key, {
        ...earlier,
        target: Number(DC_ALONE.exec(sentencesOf(description)[0] ?? "")?.[1] ?? earlier.target),
      });
    }
  }
  return [...powers.values()];
}

/** Whether a description names this weapon, as in `Disease—bite, Fortitude DC 12` or `hits with both claws`. */
export function isCarriedBy(description: string, weapon: string): boolean {
  const [, weapons = ""] = /^[^.,;—–]{0,40}[—–]([^.,;]{1,40}),/.exec(description) ?? TWO_HITS.exec(description) ?? [];
  return wordsOf(weapons).includes(wordsOf(weapon)[0] || "-");
}
