import { DAMAGE_KINDS, type DamageKind, HARM_NAMES } from "../../src/rules/defence.ts";
import type { Quality } from "../../src/rules/weapon.ts";
import { named } from "../shell/preferences.ts";

export function harmName(harm: DamageKind | Quality): string {
  return named(HARM_NAMES[harm].name);
}

/** `1d6[fire]` as a reader says it. */
export function damageText(notation: string): string {
  return notation.replace(/\[(\w+)\]/g, (written, id) => {
    const kind = DAMAGE_KINDS.find((one) => one === id);
    return kind ? ` ${harmName(kind)}` : written;
  });
}
