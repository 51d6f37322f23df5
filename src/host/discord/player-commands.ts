import { WORDS } from "../../i18n/all.ts";
import { actionTextIn, rollName } from "../../i18n/game.ts";
import { signed } from "../../i18n/language.ts";
import { tell } from "../../i18n/log.ts";
import { readRolls } from "../../reading/rolls.ts";
import { CHECKS } from "../../rules/checks.ts";
import { cleanDamage } from "../../rules/defence.ts";
import { resolveRules } from "../../rules/rule-set.ts";
import { type RollTitle, type SavedRoll, sameTitle, titleNamed } from "../../rules/saved-roll.ts";
import { nameKey } from "../../rules/search.ts";
import { BOOST_ACTION, ROLL_KINDS } from "../../rules/terms.ts";
import type { Command } from "../../table/command.ts";
import { logEntryFor, readLog } from "../../table/log/log.ts";
import type { LogLine } from "../../table/log/page.ts";
import { temporaryPoints } from "../../table/points/pool.ts";
import { END } from "../../table/points/spend.ts";
import type { CharacterView, RollView } from "../../table/views/types.ts";
import { needsPlayer } from "../../table/views/waits.ts";
import { BUTTONS, hasButton } from "../channel/cards.ts";
import { POST_LENGTH } from "../channel/discord.ts";
import { plainMarkdown } from "../log-file.ts";
import { cut } from "../wording.ts";
import { drawn, oddsOf } from "./buttons.ts";
import { type Answer, decline, inPrivate, inPublic } from "./reply.ts";
import { type Choice, chosen, matching, named, type Option, type SlashCommand, type Visit } from "./visit.ts";

type Terms = RollTitle & Partial<SavedRoll> & { readonly remember?: boolean };

/** For this long after a choice, a bare `/spend` is taken for a slip. */
const SLIP_MS = 30_000;

/** A d20 and its modifiers, which may come before the roll's name. */
const D20 = /^(?:1?d20\b|(?=[-+][-+\d\s]+$))((?:\s*[-+]\s*\d+\b)*)\s*(\p{L}\D*)?$/iu;

function characterOf(visit: Visit): CharacterView {
  const [own, typed] = [visit.characters(), visit.asked.options.character];
  return typed ? visit.pick(named(own), typed) : (own[0] ?? decline(visit.words.player.retired));
}

/** Sends a player's command, and answers with what the log says of it. */
async function told(visit: Visit, command: Command): Promise<Answer> {
  const entries = await visit.send(visit.asPlayer(), command);
  const shown = entries.flatMap((entry) => logEntryFor(entry, "players") ?? []);
  const text = shown
    .map((entry) => `\`${entry.entry}\` ${plainMarkdown(tell(entry, WORDS[visit.channel.language]).join(" "))}`)
    .join("\n");
  if (text === "" || text.length > POST_LENGTH) return inPrivate(text ? visit.say.done : visit.say.alreadyDone);
  return visit.reply(text, { entries: shown.map(({ entry }) => entry) });
}

/** The checks that every sheet has. */
export function checks({ words }: Visit): (Choice & { title: RollTitle })[] {
  return [...CHECKS].map(([check, { kind }]) => {
    const name = rollName({ check }, words);
    return { name, value: name, title: { kind, check } };
  });
}

/** A kind of roll or a check, by its name. Any other name is a label. */
export function titleOf({ words }: Visit, name: string): RollTitle {
  const kind = ROLL_KINDS.find((one) => [one, nameKey(words.game.kinds[one])].includes(nameKey(name)));
  return kind ? { kind } : titleNamed(name, "unspecified");
}

function savedRolls(visit: Visit): (Choice & { title: RollTitle })[] {
  return characterOf(visit).savedRolls.map(({ kind, check, label, modifier }) => {
    const value = rollName({ kind, check, label }, visit.words);
    return { name: `${value} ${signed(modifier)}`, value, title: { kind, check, label } };
  });
}

function rollable(visit: Visit): Choice[] {
  const saved = savedRolls(visit);
  return [...saved, ...checks(visit).filter(({ title }) => !saved.some((one) => sameTitle(one.title, title)))];
}

/** A saved roll or a check by its name, a bare d20, a line with its own figures, or the start of a name. */
function termsOf(visit: Visit, typed: string): Terms | undefined {
  const saved = savedRolls(visit);
  const title = titleOf(visit, typed);
  const known = saved.find((one) => sameTitle(one.title, title) || one.value === typed)?.title;
  if (known || title.label === undefined) return known ?? title;
  const [d20, figures = "", name] = D20.exec(typed.replaceAll("−", "-")) ?? [];
  if (d20) {
    const modifier = figures
      .replaceAll(" ", "")
      .match(/[-+]\d+/g)
      ?.reduce((sum, figure) => sum + Number(figure), 0);
    if (!name) return { kind: "unspecified", modifier };
    return termsOf(visit, modifier === undefined ? name : `${name} ${signed(modifier)}`);
  }
  if (!/\d/.test(typed)) return chosen(matching(saved, typed).length > 0 ? saved : checks(visit), typed)?.title;
  const { rolls, unread } = readRolls(typed);
  const [read] = rolls;
  if (!read || rolls.length > 1 || unread.length > 0) return undefined;
  const { offHand: _, ...terms } = read;
  const before = saved.find((one) => sameTitle(one.title, read))?.title;
  // A name that is neither a check nor a weapon may be a typo.
  const isNew = !before && (read.check ?? read.damage) !== undefined;
  const { remember = String(isNew) } = visit.asked.options;
  return { ...terms, kind: before?.kind ?? read.kind, remember: remember === "true" || undefined };
}

function rollsOf({ view }: Visit, character: string): RollView[] {
  return view.rolls.filter((roll) => roll.character === character);
}

/** A roll that the GM has called for is answered, and not rolled a second time. Everyone sees it on the call's card. */
async function answerCall(
  visit: Visit,
  { id: roll, awaiting, modifier: known }: RollView,
  terms: Terms,
): Promise<Answer> {
  const { modifier = known, damage, threat, multiplier, remember } = terms;
  const amendment = { type: "amendRoll", roll, modifier, damage, threat, multiplier, remember } as const;
  if (modifier !== known || remember || (damage ?? threat ?? multiplier)) await visit.send(visit.asPlayer(), amendment);
  if (awaiting === "roll") await visit.send(visit.asPlayer(), { type: "roll", roll });
  return inPrivate(drawn(visit, roll));
}

async function roll(visit: Visit): Promise<Answer> {
  const { asked, words, say, view } = visit;
  const { what, foe } = asked.options;
  const character = characterOf(visit).id;
  const rolls = rollsOf(visit, character);
  if (what === undefined) {
    const waiting = rolls.find(needsPlayer) ?? rolls.findLast(hasButton);
    return inPrivate(drawn(visit, waiting?.id ?? decline(words.refusals["none-waiting"])));
  }
  const terms = termsOf(visit, what);
  if (!terms) {
    const dice = /d20\b/i.test(what) || !/d\d/i.test(what) ? undefined : cleanDamage(what);
    return told(visit, { type: "freeRoll", character, dice: dice ?? decline(say.notARoll(cut(what, 100))) });
  }
  const isNamed = (terms.check ?? terms.label) !== undefined;
  const isMeant = (one: RollView): boolean =>
    isNamed ? sameTitle(one, terms) : one.awaiting === "roll" && [one.kind, "unspecified"].includes(terms.kind);
  const called = rolls.find((one) => one.awaiting && !one.own && isMeant(one));
  if (called && !foe) return answerCall(visit, called, terms);
  const id = `d${asked.id}`;
  const target = foe && visit.pick(named(view.foes), foe).id;
  const kind = foe && terms.kind === "unspecified" ? "attack" : terms.kind;
  const command = { type: "openRoll", ...terms, kind, roll: id, character, foe: target, rollNow: true } as const;
  const entries = await visit.send(visit.asPlayer(), command);
  const card = { id, drawn: drawn(visit, id) };
  return entries.length > 0 ? visit.reply(card.drawn, { card }) : inPublic(card.drawn);
}

/** What `/spend` can do besides adding a die. */
function actions(visit: Visit): (Choice & { command: Command })[] {
  const { words, view, asked } = visit;
  const { id: character, spends, canClaimRound, chip } = characterOf(visit);
  const points = asked.options.points === undefined ? undefined : Number(asked.options.points);
  const acts = spends.flatMap(({ action, option, cost }) => {
    if (action === BOOST_ACTION) return [];
    const { name } = actionTextIn(resolveRules(view.rules), { action, option }, words);
    const price = option === END ? words.player.end : cost > 0 ? words.game.points(cost) : words.player.start;
    const command = { type: "act", character, action, option, points } as const;
    return { name: `${name} (${price})`, value: [action, option].filter(Boolean).join(" "), command };
  });
  const claims = [
    canClaimRound && ({ name: words.player.newRound, type: "claimNewRound" } as const),
    chip?.refundDue && ({ name: words.player.claimRefund, type: "claimRefund" } as const),
  ].flatMap((claim) =>
    claim ? { name: claim.name, value: claim.type, command: { type: claim.type, character } } : [],
  );
  return [...acts, ...claims];
}

/** With no roll to take it, a point goes on a d20 that the table does not see. So a second `/spend` would waste one. */
function hasJustChosen(visit: Visit, character: string): boolean {
  const rolls = rollsOf(visit, character);
  const last = rolls.at(-1);
  if (!last || rolls.some(needsPlayer)) return false;
  const since = visit.host.setup.now() - SLIP_MS;
  const isChoice = (line: LogLine): boolean =>
    (line.type === "boosted" || line.type === "kept") && line.roll === last.id;
  return (
    last.awaiting !== undefined &&
    readLog(visit.room.stored, "players").entries.some(({ at, lines }) => at > since && lines.some(isChoice))
  );
}

function spend(visit: Visit): Promise<Answer> {
  const { action, points } = visit.asked.options;
  const { id: character, seen } = characterOf(visit);
  const command: Command = action ? visit.pick(actions(visit), action).command : { type: "boost", character };
  if (points && command.type !== "act") decline(visit.say.costNeedsAction);
  if (!action && hasJustChosen(visit, character)) decline(visit.say.justChosen);
  return told(visit, { ...command, seen });
}

function party({ view, channel }: Visit): Answer {
  const { common } = WORDS[channel.language];
  const lines = view.characters
    .filter(({ payer }) => payer === undefined)
    .map((one) => {
      const points = common.tokens(one.points, one.pool, temporaryPoints(one));
      return `**${plainMarkdown(one.name)}** · ${points} · ${one.dice}`;
    });
  return inPublic(lines.join("\n") || common.nobodyYet);
}

function odds(visit: Visit): Answer {
  const rolls = visit.characters().flatMap(({ id }) => rollsOf(visit, id).filter(BUTTONS.odds.fits));
  const advice = rolls.map((one) => oddsOf(visit, one)).join("\n\n");
  return inPrivate(advice || visit.words.refusals["none-waiting"]);
}

const character: Option = { about: "companion", choices: (visit) => named(visit.characters()) };

export const PLAYER_COMMANDS = {
  roll: {
    options: {
      what: { about: "rolled", choices: rollable },
      foe: { about: "foe", choices: ({ view }) => named(view.foes) },
      remember: { about: "remember", type: "boolean" },
      character,
    },
    run: roll,
  },
  spend: {
    options: { action: { about: "action", choices: actions }, points: { about: "cost", type: "integer" }, character },
    run: spend,
  },
  points: { run: party },
  odds: { options: { dc: { about: "guess" } }, run: odds },
} satisfies Record<string, SlashCommand>;
