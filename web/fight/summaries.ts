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

export function powerLine(power: Partial<Power>): string {
  const { fight: words, game } = say();
  const { damage, healing, check, target, onSave = "negates", condition, lasts } = power;
  const phrase = (...parts: unknown[]): string => parts.filter(Boolean).join(" ");
  return [
    damage && damageText(damage),
    healing && words.heals(healing),
    condition &&
      phrase(
        condition !== power.label && named(CONDITIONS.get(condition)?.name ?? condition).toLowerCase(),
        lasts && words.rounds(lasts),
      ),
    check &&
      phrase(named(CHECKS.get(check)?.name ?? check), target && game.target("save", target), words.onSave[onSave]),
    power.note,
    power.spell && words.spell,
    power.physical && words.physical,
  ]
    .filter(Boolean)
    .join(" · ");
}
