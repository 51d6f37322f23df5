import { type Draft, isNpcType } from "./draft.ts";
import { Refused } from "./sheet.ts";
import { totalLevel } from "./traits.ts";
import { shortLine, wholeNumber } from "./values.ts";

const ESCAPES: ReadonlyMap<string, string> = new Map(
  Object.entries({ nl: "\n", cr: "\r", lf: "\f", colon: ":", pipe: "|", lbracket: "[", rbracket: "]", amp: "&" }),
);

/** The value of a line's first `TAG:value` field with this tag. */
function field(line: string | undefined, tag: string): string {
  const found = line?.split("|").find((part) => part.startsWith(`${tag}:`)) ?? "";
  const value = found.slice(tag.length + 1).trim();
  return value.replace(/&([a-z]+);/g, (entity, name: string) => ESCAPES.get(name) ?? entity);
}

/** A PCGen save. It holds the player's choices, but none of the totals that PCGen works out from them. */
export function readPcg(text: string): Draft {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const records = (tag: string): string[] => lines.filter((line) => line.startsWith(`${tag}:`));
  const values = (tag: string): string[] => records(tag).map((line) => field(line, tag));
  const value = (tag: string): string => values(tag)[0] ?? "";

  // Publishers of data each have their own name for the mode: 35e, Bahamut35e, CMP_DnD_Eberron_v35e.
  const mode = value("GAMEMODE");
  if (mode !== "" && !/3\.?5|eberron/i.test(mode)) throw new Refused({ code: "other-game", game: shortLine(mode) });

  const classes = records("CLASS")
    .map((line) => ({ name: field(line, "CLASS"), level: wholeNumber(field(line, "LEVEL"), 0, Infinity) }))
    .filter(({ level }) => level !== 0);
  // A key names its source beside itself, in either order: `Monk Bonus ~ Stunning Fist`.
  const abilities = records("ABILITY").flatMap((line) => field(line, "KEY").split("~"));
  const feats = [...values("FEAT"), ...values("VFEAT"), ...abilities];
  const unreadable = classes.some(({ level }) => level === undefined);
  return {
    name: value("CHARACTERNAME"),
    level: unreadable ? "?" : String(totalLevel(classes)),
    npc: isNpcType(value("CHARACTERTYPE")),
    master: values("MASTER")[0],
    race: values("RACE")[0],
    classes,
    // Every save has a feat pool, so a file without one was cut short.
    feats: feats.length > 0 || records("FEATPOOL").length > 0 ? feats : undefined,
    rolls: [],
  };
}
