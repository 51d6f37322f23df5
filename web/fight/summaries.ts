import { signed } from "../../src/i18n/language.ts";
import { BONUS_TYPE_NAMES, type BonusTerms, DEFAULT_KINDS } from "../../src/rules/bonus.ts";
import { CHECKS } from "../../src/rules/checks.ts";
import { CONDITIONS } from "../../src/rules/conditions.ts";
import { HARM_NAMES } from "../../src/rules/defence.ts";
import type { Power } from "../../src/rules/power.ts";
import type { SavedRoll } from "../../src/rules/saved-roll.ts";
import { named, say } from "../shell/preferences.ts";
import { damageText } from "./damage-text.ts";

// A weapon or a power in one line.

/** Its range or grip, its qualities, and what follows a hit. */
export function weaponTraits({ ranged, grip, qualities = [], spell, powers = [] }: SavedRoll): string {
  const words = say().fight;
  const wielded = ranged ? words.wielded.ranged : grip ? words.wielded[grip] : ranged === false ? words.melee : "";
  return [
    wielded.toLowerCase(),
    qualities.map((quality) => named(HARM_NAMES[quality].name)).join(", "),
    spell && words.spell,
    powers.length > 0 && words.andThen(powers.join(", ")),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Each figure with what it adds to, and the type. */
function bonusLine({ modifier, kinds, check = "", damage, ac, bonusType }: Partial<BonusTerms>): string {
  const { fight: words, game } = say();
  const only = CHECKS.get(check);
  const rolls = (kinds ?? DEFAULT_KINDS).map((kind) => (kind === only?.kind ? named(only.name) : game.kinds[kind]));
  const figures = [
    modifier && `${rolls.join(", ")} ${signed(modifier)}`,
    damage && `${words.damage} ${damageText(damage).replace(/^\b/, "+")}`,
    ac && `${words.ac} ${signed(ac)}`,
  ];
  return figures.filter(Boolean).join(", ") + (bonusType ? ` (${named(BONUS_TYPE_NAMES[bonusType])})` : "");
}

export function powerLine(power: Partial<Power>): string {
  const { fight: words, game } = say();
  const { damage, healing, check, target, onSave = "negates", condition, bonus, lasts } = power;
  const phrase = (...parts: unknown[]): string => parts.filter(Boolean).join(" ");
  return [
    damage && damageText(damage),
    healing && words.heals(healing),
    bonus && bonusLine(bonus),
    phrase(
      condition &&
        (condition === power.label
          ? `${words.timer},`
          : named(CONDITIONS.get(condition)?.name ?? condition).toLowerCase()),
      (condition ?? bonus) && lasts && words.rounds(lasts),
    ),
    check &&
      phrase(named(CHECKS.get(check)?.name ?? check), target && game.target("save", target), words.onSave[onSave]),
    power.note,
    power.spell && words.spell,
    power.physical && words.physical,
    power.secondHit && words.secondHit,
    power.healsUndead && words.healsUndead,
  ]
    .filter(Boolean)
    .join(" · ");
}
