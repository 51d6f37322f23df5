import { rollName } from "../../i18n/game.ts";
import { tell } from "../../i18n/log.ts";
import type { Command } from "../../table/command.ts";
import type { Entry } from "../../table/log/entry.ts";
import { logEntryFor, readLog } from "../../table/log/log.ts";
import { undoneIn } from "../../table/log/page.ts";
import type { GmView } from "../../table/views/types.ts";
import { plainMarkdown } from "../log-file.ts";
import { checks, titleOf } from "./player-commands.ts";
import { decline, inPrivate } from "./reply.ts";
import { troubleAt } from "./tie.ts";
import { type Choice, chosen, named, type SlashCommand, type Visit } from "./visit.ts";

/** The GM's view, for the GM alone. */
function secretView(visit: Visit): GmView {
  visit.asGm();
  return visit.room.game.views.gm;
}

/** Anyone can read the options of a command that is answered in public. So the GM's never is, and the channel hears the log. */
function byGm(commandOf: (visit: Visit) => Command): SlashCommand["run"] {
  return async (visit) => {
    const { host, room, words, say, asked } = visit;
    const entries = await visit.send(visit.asGm(), commandOf(visit));
    if (entries.some(({ told }) => told.length > 0)) host.channels.hurry(room);
    const undone = entries.flatMap(({ events: [first] }) =>
      first?.type === "undone" ? room.stored.read(first.entry, first.entry) : [],
    );
    const sentence = (entry: Entry): string =>
      plainMarkdown(tell(logEntryFor(entry, "gm") ?? { lines: [] }, words).join(" "));
    // The log's own sentence for an undo has the GM's number, which is not the channel's.
    const sentences = undone.length > 0 ? undone.map((entry) => say.undone(sentence(entry))) : entries.map(sentence);
    const text = sentences.join(" ").trim() || (entries.length > 0 ? say.done : say.alreadyDone);
    return inPrivate([troubleAt(room, asked.language), text].filter(Boolean).join("\n"));
  };
}

function characters(visit: Visit): Choice[] {
  return named(secretView(visit).characters.filter(({ retired }) => !retired));
}

function call(visit: Visit): Command {
  const { asked, say } = visit;
  const { what = "", dc, who } = asked.options;
  if (/\d/.test(what)) decline(say.figureInName);
  const names = who === undefined || chosen(characters(visit), who) ? who && [who] : who.split(",");
  return {
    type: "callRoll",
    // Short, since each roll's id adds its character's to it.
    group: `d${BigInt(asked.id).toString(36)}`,
    ...titleOf(visit, what),
    characters: names ? names.map((name) => visit.pick(characters(visit), name.trim()).value) : undefined,
    target: dc === undefined ? undefined : Number(dc),
    public: asked.options.public === "true" || undefined,
    blind: asked.options.blind === "true" || undefined,
  };
}

function openRolls(visit: Visit): Choice[] {
  const { rolls, characters, foes } = secretView(visit);
  return rolls.flatMap((roll) => {
    const who = [...characters, ...foes].find(({ id }) => id === roll.character)?.name ?? roll.character;
    return roll.awaiting || roll.untold ? { name: `${who} · ${rollName(roll, visit.words)}`, value: roll.id } : [];
  });
}

function outcomes({ words }: Visit): (Choice & { value: "success" | "failure" })[] {
  return (["success", "failure"] as const).map((value) => ({ name: words.game.outcomes[value], value }));
}

function reveal(visit: Visit): Command {
  const { view, say, asked } = visit;
  const { roll, outcome: typed } = asked.options;
  const outcome = typed === undefined ? undefined : visit.pick(outcomes(visit), typed).value;
  if (roll) return { type: "reveal", roll: visit.pick(openRolls(visit), roll).value, outcome };
  const { revealAll, waitingFor } = secretView(visit).signal;
  const awaited = characters(visit).flatMap(({ name, value }) => (waitingFor.includes(value) ? name : []));
  if (revealAll === "waiting" && awaited.length > 0) decline(say.waitingFor(awaited.join(", ")));
  if (!outcome && revealAll) return { type: "revealAll" };
  // Only a roll that the players can see is revealed without being named.
  const open = view.rolls.filter(({ awaiting }) => awaiting);
  // Players' own rolls often stay open, and need a ruling. With none given, a roll that awaits the GM comes first.
  const due = open.filter(({ dueVerdict }) => dueVerdict && !outcome);
  const [only, another] = due.length > 0 ? due : open;
  if (!only || another) decline(only ? say.whichRoll : say.noOpenRoll);
  return { type: "reveal", roll: only.id, outcome };
}

function level(visit: Visit): Command {
  const { who } = visit.asked.options;
  return who ? { type: "gainLevel", character: visit.pick(characters(visit), who).value } : { type: "levelParty" };
}

/** The channel numbers its lines as the players' log does, so no value here is a bare number that could be mistaken for one. */
function standing(visit: Visit): (Choice & { entry: number })[] {
  visit.asGm();
  const { entries } = readLog(visit.room.stored, "gm");
  const undone = undoneIn(entries);
  return entries
    .filter(({ entry, lines }) => !undone.has(entry) && lines[0]?.type !== "undone")
    .map(({ entry, lines }) => ({
      name: `${entry}. ${tell({ lines }, visit.words).join(" ")}`,
      value: `#${entry}`,
      entry,
    }));
}

function undo(visit: Visit): Command {
  const { entry } = visit.asked.options;
  return { type: "undo", entry: entry === undefined ? undefined : visit.pick(standing(visit), entry).entry };
}

export const GM_COMMANDS = {
  call: {
    options: {
      what: { about: "called", required: true, choices: checks },
      dc: { about: "dc", type: "integer" },
      who: { about: "who", choices: characters },
      public: { about: "public", type: "boolean" },
      blind: { about: "blind", type: "boolean" },
    },
    run: byGm(call),
  },
  reveal: {
    options: { roll: { about: "roll", choices: openRolls }, outcome: { about: "outcome", choices: outcomes } },
    run: byGm(reveal),
  },
  round: {
    options: { end: { about: "end", type: "boolean" } },
    run: byGm(({ asked }) => ({ type: asked.options.end === "true" ? "endCombat" : "nextRound" })),
  },
  level: { options: { who: { about: "hero", choices: characters } }, run: byGm(level) },
  undo: { options: { entry: { about: "entry", choices: standing } }, run: byGm(undo) },
} satisfies Record<string, SlashCommand>;
