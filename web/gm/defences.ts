import { type Defence, ENERGIES } from "../../src/rules/defence.ts";
import { harmName } from "../fight/damage-text.ts";
import { say } from "../shell/preferences.ts";

// A creature's defences, in a few words.

/** What stands against rolls on it. */
export function armourOf({ ac, touchAc, flatFootedAc, spellResistance, concealment }: Defence): string {
  const { defences } = say().tracker;
  const figures = [
    [defences.ac, ac],
    [defences.touchAc, touchAc],
    [defences.flatFootedAc, flatFootedAc],
    [defences.spellResistance, spellResistance],
  ].flatMap(([name, figure]) => (figure === undefined ? [] : `${name}\u00a0${figure}`));
  return [...figures, concealment && say().common.concealed(concealment)].filter(Boolean).join(" · ");
}

/** What stands against damage, each as a phrase. */
export function toughnessOf(defence: Defence): string[] {
  const words = say().foes;
  const { pair } = say().game;
  const { damageReduction, resistances = {}, immunities = [], vulnerabilities = [] } = defence;
  const { fastHealing, regeneration, evasion, unliving, noCriticals } = defence;
  const resisted = ENERGIES.flatMap((energy) =>
    resistances[energy] ? `${harmName(energy)} ${resistances[energy]}` : [],
  );
  const lethal = regeneration?.except?.map(harmName).join(", ");
  return [
    unliving ? words.natures[unliving] : noCriticals && words.noCriticals,
    damageReduction && `${words.reduction} ${damageReduction}`,
    resisted.length > 0 && pair(words.resistances, resisted.join(", ")),
    immunities.length > 0 && pair(words.immunities, immunities.map(harmName).join(", ")),
    vulnerabilities.length > 0 && pair(words.vulnerabilities, vulnerabilities.map(harmName).join(", ")),
    fastHealing && `${words.fastHealing} ${fastHealing}`,
    regeneration && `${words.regeneration} ${regeneration.rate}${lethal ? `, ${words.but(lethal)}` : ""}`,
    evasion && words.evasions[evasion === true ? "plain" : evasion],
  ].filter((phrase): phrase is string => Boolean(phrase));
}
