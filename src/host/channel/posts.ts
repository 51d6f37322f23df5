import { HOST_WORDS, WORDS } from "../../i18n/all.ts";
import { rollName } from "../../i18n/game.ts";
import type { Language } from "../../i18n/language.ts";
import { tell } from "../../i18n/log.ts";
import { type EntrySource, readLog } from "../../table/log/log.ts";
import type { LogLine } from "../../table/log/page.ts";
import type { PlayerView } from "../../table/views/types.ts";
import { waitsIn } from "../../table/views/waits.ts";
import { readLogAfter } from "../feed.ts";
import { plainMarkdown } from "../log-file.ts";
import { POST_LENGTH, type Post } from "./discord.ts";

/** How far a channel has got in the players' log. */
export interface Progress {
  /** The last entry that is wholly posted. */
  readonly after: number;
  /** The lines already posted of what follows, when one message could not hold it. */
  readonly lines: number;
  readonly greeted: boolean;
  /** The waits whose players have been notified. */
  readonly called: readonly string[];
  /** A post from here was sent, and Discord did not say whether it was kept. */
  readonly unconfirmed?: boolean;
  /** In a tied channel, the cards whose messages are kept up to date, by their first roll. */
  readonly cards?: Readonly<Record<string, { readonly message?: string; readonly drawn?: Post }>>;
  /** The entry at which all of those were last up to date. */
  readonly cardsAt?: number;
  /** The entries after `after` that a reply has told. */
  readonly replied?: readonly number[];
}

/** A public reply to a command. Discord does not say whether it showed one, so the channel looks for it. */
export interface Reply {
  /** Where Discord keeps it. */
  readonly path: string;
  readonly at: number;
  /** The entries of the players' log that it tells in full. */
  readonly entries?: readonly number[];
  /** The card that it is. */
  readonly card?: { readonly id: string; readonly drawn: Post };
}

/** A message to send, and the progress once it is posted. */
export interface Delivery {
  readonly post: Post;
  readonly progress: Progress;
  /** The card that it draws. */
  readonly card?: string;
  /** A reply to look for, in place of any post. */
  readonly reply?: Reply;
}

/** All that a post is made from. None of it is the GM's alone. */
export interface Source {
  readonly name: string;
  readonly log: EntrySource;
  readonly view: PlayerView;
  readonly language: Language;
  /** By seat, the Discord ids that players gave. */
  readonly users: ReadonlyMap<string, string>;
  /** Whether a tied channel sees this line of an entry on a card or in a reply. */
  readonly isShown?: (line: LogLine, entry: number) => boolean;
  /** The rolls whose card says whom they wait for. */
  readonly onCards?: ReadonlySet<string>;
}

interface Line {
  readonly text: string;
  readonly user?: string;
  /** The wait that it notifies its player of. */
  readonly calls?: string;
}

/** Half a post, less the entry's number, since escaping may double it. It is cut between words where it can be. */
const PIECE = /\S.{0,479}(?=\s|$)|\S{480}/gu;

function waitLines({ view, language, users, onCards }: Source, called: readonly string[]): Line[] {
  const words = HOST_WORDS[language].channel;
  const waits = waitsIn(view);
  const needsGm = view.turn !== null || view.rolls.some(({ id, awaiting }) => awaiting && !onCards?.has(id));
  if (waits.length === 0) return needsGm ? [{ text: `**${words.waitingForGm}**` }] : [];
  return waits
    .filter(({ key }) => !onCards?.has(key))
    .map(({ key, character, seat, roll }) => {
      const who = view.characters.find(({ id }) => id === character)?.name ?? character;
      const task = roll
        ? words[roll.awaiting === "roll" ? "toRoll" : "toDecide"](rollName(roll, WORDS[language]))
        : words.toAct;
      const text = `**${plainMarkdown(words.waitingFor(who, task))}**`;
      // Whoever opened a roll knows of it.
      const user = called.includes(key) || roll?.own ? undefined : users.get(seat);
      return user ? { text: `${text} <@${user}>`, user, calls: key } : { text };
    });
}

/** What is left to post, an entry at a time. Whom the table waits for follows the newest. */
function unposted(source: Source, { after, greeted, called }: Progress): { entry: number; lines: Line[] }[] {
  const { name, log, view, language, isShown } = source;
  const told = readLogAfter(log, "players", after).map((entry) => {
    const lines = entry.lines.filter((line) => !isShown?.(line, entry.entry));
    const [first] = lines;
    // A tied channel has shown some entries with no number, so an undo says what it takes back.
    const undone = isShown && first?.type === "undone" && readLog(log, "players", first.entry + 1).entries[0];
    const quoted = undone ? [`(${tell(undone, WORDS[language]).join(" ")})`] : [];
    const pieces = [...tell({ lines }, WORDS[language]), ...quoted].join(" ").match(PIECE) ?? [];
    return {
      entry: entry.entry,
      lines: pieces.map((piece) => ({ text: `\`${entry.entry}\` ${plainMarkdown(piece)}` })),
    };
  });
  const greeting = { entry: after, lines: [{ text: plainMarkdown(HOST_WORDS[language].channel.greeting(name)) }] };
  const all = greeted ? told : [greeting, ...told];
  const last = all.at(-1);
  const isSilent = isShown && all.every(({ lines }) => lines.length === 0);
  if (last?.entry === view.entries && !isSilent) last.lines.push(...waitLines(source, called));
  return all;
}

export function repeatNotice(language: Language): string {
  return `*${HOST_WORDS[language].channel.sentAgain}*`;
}

/** The next message, as full as Discord allows. Some entries leave it empty. */
export function nextPost(source: Source, from: Progress): Delivery {
  const taken: Line[] = [];
  let { after, lines, greeted } = from;
  const notice = repeatNotice(source.language);
  // Room is always left for the notice, so that a second try holds every line of the first.
  let room = POST_LENGTH - notice.length;
  for (const block of unposted(source, from)) {
    for (const line of block.lines.slice(lines)) {
      room -= line.text.length + 1;
      if (room < 0) break;
      taken.push(line);
      lines++;
    }
    if (room < 0) break;
    [after, lines, greeted] = [block.entry, 0, true];
  }
  const notified = [...from.called, ...taken.flatMap(({ calls }) => calls ?? [])];
  const called = waitsIn(source.view).flatMap(({ key }) => (notified.includes(key) ? key : []));
  const users = [...new Set(taken.flatMap(({ user }) => user ?? []))];
  const texts = taken.map(({ text }) => text);
  if (from.unconfirmed && texts.length > 0) texts.unshift(notice);
  return { post: { content: texts.join("\n"), users }, progress: { after, lines, greeted, called } };
}
