import { CONDITIONS } from "../rules/conditions.ts";
import { resolveRules } from "../rules/rule-set.ts";
import type { LogEntry, LogLine } from "../table/log/page.ts";
import type { Words } from "./en/index.ts";
import { nameIn, outcomeName, rollName } from "./game.ts";
import { signed } from "./language.ts";
import { describeSettings } from "./settings.ts";

type LineOf<T extends LogLine["type"]> = Extract<LogLine, { type: T }>;

type Note = string | false | undefined;

/** A phrase and its notes. With no phrase, there is nothing to tell. */
type Sentence = readonly [phrase?: Note, ...notes: Note[]];

/** Who a line is about and its roll's name, with the words to tell it in. */
interface Telling extends Pick<Words, "log" | "game"> {
  readonly who: string;
  readonly roll: string;
  readonly notes: Words["log"]["notes"];
  readonly words: Words;
  /** The whole entry. */
  readonly lines: readonly LogLine[];
}

function changedRules({ rules, changed, entries = [] }: LineOf<"rulesChanged">, words: Words): string[] {
  const lists = Object.entries(words.log.entries).flatMap(([kind, heading]) => {
    const names = entries.filter(({ change }) => change === kind).map(({ name }) => nameIn(name, words));
    return names.length > 0 ? words.game.pair(heading, names.join(", ")) : [];
  });
  return [...describeSettings(changed, words, resolveRules(rules)), ...lists];
}

function weaponNote({ rearmed, damage, threat, multiplier }: LineOf<"rollAmended">): Note {
  const range = threat !== undefined && (threat < 20 ? `${threat}-20` : "20");
  return rearmed && [damage, range, multiplier && `×${multiplier}`].filter(Boolean).join(" ");
}

function bonusNotes({ bonuses = [] }: LineOf<"d20Rolled" | "rollAmended">, words: Words): Note[] {
  return bonuses.map(({ name, modifier, lostModifier }) => {
    const written = `${signed(modifier ?? lostModifier ?? 0)} ${nameIn(name, words)}`;
    return modifier ? written : Boolean(lostModifier) && words.log.notes.notCounted(written);
  });
}

/** Such as `6 + 3 + 4`. */
function diceSum({
  dice = [],
  added = 0,
  extraDice = [],
}: Pick<LineOf<"damageRolled">, "dice" | "added" | "extraDice">): Note {
  const faces = (all: typeof dice): number[] =>
    all.flatMap((term) => term.faces.map((face) => (term.subtracted ? -face : face)));
  const parts = [...faces(dice), ...(added === 0 ? [] : [added]), ...faces(extraDice)];
  return parts.length > 1 && parts.join(" + ").replaceAll("+ -", "− ");
}

function isNamed({ about }: LogLine): boolean {
  return (about.kind ?? "unspecified") !== "unspecified" || about.label !== undefined;
}

function targetNote({ target, about }: LineOf<"rollOpened" | "revealed" | "targetSet">, game: Words["game"]): Note {
  return target !== undefined && game.target(about.kind, target);
}

/** One sentence for all who are asked the same thing, told at the first of them. */
function callSentence(line: LineOf<"rollOpened">, { roll, log, notes, game, words, lines }: Telling): Sentence {
  const asked = lines.filter(
    (other) =>
      other.type === "rollOpened" &&
      !other.own &&
      other.blind === line.blind &&
      rollName(other.about, words) === roll &&
      targetNote(other, game) === targetNote(line, game),
  );
  if (asked[0] !== line) return [];
  const names = [...new Set(asked.map(({ about }) => about.name ?? ""))];
  return [log.isAsked(names, roll), targetNote(line, game), line.blind && notes.blind];
}

function healthSentence(line: LineOf<"hpSet" | "foeHpSet">, { who, log, notes, game }: Telling): Sentence {
  const { hp, stable, temporary, nonlethal, upkeep, relieved, wound, by = wound && -wound.damage } = line;
  const reasons =
    wound?.adjustments?.map(
      ({ reason, by: amount, ignored }) =>
        !ignored &&
        (reason === "regeneration" ? notes.madeNonlethal(-amount) : `${game.adjustments[reason]} ${signed(amount)}`),
    ) ?? [];
  if (hp === undefined) return wound ? [log.takesDamage(who, wound.damage), ...reasons] : [log.hpUntracked(who)];
  return [
    log.hp(who, hp),
    by !== undefined && by !== 0 && signed(by),
    ...reasons,
    temporary !== undefined && notes.temporaryHp(temporary),
    upkeep && (relieved ? notes.relieved(relieved) : notes.upkeep),
    nonlethal !== undefined && notes.nonlethal(nonlethal),
    stable && game.conditions.stable,
  ];
}

function conditionName({ condition }: { readonly condition: string }, words: Words): string {
  return nameIn(CONDITIONS.get(condition)?.name ?? condition, words);
}

function powerResult({ effect, damage, healing, note }: LineOf<"powerReached">, { who, log, game }: Telling): Sentence {
  if (effect === "resisted") return [log.resists(who)];
  if (effect === "none") return [log.spared(who)];
  if (healing !== undefined) return [log.regains(who, healing), note];
  if (damage === undefined) return [note && log.suffers(who, note)];
  return [log.takesDamage(who, damage), effect === "half" && game.adjustments.save, note];
}

const SENTENCES: { readonly [T in LogLine["type"]]: (line: LineOf<T>, telling: Telling) => Sentence } = {
  characterAdded: (line, { who, log, notes, game }) => [
    log.joins(who, line.level, game.points(line.points)),
    line.npc && notes.npc,
  ],
  characterEdited: ({ retired, pointsChange }, { who, log, notes }) =>
    retired === undefined
      ? [log.sheetChanged(who), pointsChange !== 0 && notes.points(signed(pointsChange))]
      : [retired ? log.retires(who) : log.returns(who)],
  sheetImported: (_line, { who, log }) => [log.sheetImported(who)],
  emblemSet: (_line, { who, log }) => [log.picksEmblem(who)],
  rescueTold: (_line, { who, roll, log }) => [log.rescueTold(who, roll)],
  rollsSaved: (line, { who, log }) => [log.savesRolls(who, line.rolls.length)],
  rollForgotten: (line, { who, log, words }) => [log.forgetsRoll(who, rollName(line, words))],
  levelGained: (line, { who, log }) => [log.gainsLevel(who, line.level)],
  levelLost: (line, { who, log }) => [log.losesLevel(who, line.level)],
  poolRefilled: ({ points, lost }, { who, log, notes, game }) => [
    log.refilled(who, game.points(points)),
    lost > 0 && notes.lost(lost),
  ],
  hpSet: healthSentence,
  stabilizationRolled: (line, { who, log, notes }) => [
    (line.stable ? log.stabilizes : log.bleeds)(who, line.percentile, line.hp),
    line.real && notes.realDice,
  ],
  bonusSet: ({ bonus }, { who, log, notes, words }) => [
    (bonus.on ? log.hasBonus : log.setsUpBonus)(who, nameIn(bonus.name, words)),
    Boolean(bonus.modifier) && signed(bonus.modifier ?? 0),
    bonus.damage && notes.damage(bonus.damage),
    bonus.ac !== undefined && notes.ac(signed(bonus.ac)),
  ],
  bonusEnded: (line, { who, log, words }) => [log.effectEnds(who, nameIn(line.name, words))],
  instructionsSet: (line, { who, log, notes }) => [
    log.instructs(who, line.instructions.length),
    line.rollForMe && notes.rollForMe,
  ],
  freeRolled: (line, { who, log }) => [
    log.rollsDice(who, line.label ? log.rolledFor(line.notation, line.label) : line.notation, line.total),
    diceSum(line),
  ],
  waitStarted: (line, { who, log }) => [line.waiting === "delay" ? log.delays(who) : log.readies(who), line.trigger],
  waitEnded: (line, { who, log }) => [line.waiting === "delay" ? log.endsDelay(who) : log.takesReadied(who)],
  foeHpSet: healthSentence,
  foeDown: (line, { who, log }) => [line.down ? log.down(who) : log.backUp(who)],
  rollCalled: () => [],
  opposed: ({ total }, { who, roll, log }) => [total !== undefined && log.opposed(who, roll, total)],
  pointsGranted: ({ points, until, reason }, { who, log, game }) => [
    log.gains(who, game.points(points)),
    until && game.until[until],
    reason,
  ],
  pointsTaken: (line, { who, log, notes, game }) => [
    (line.spent ? log.spends : log.loses)(who, game.points(line.cost)),
    notes.ruling,
    line.reason,
  ],
  pointsExpired: (line, { who, log }) => [log.pointsExpire(who, line.points)],
  effectStarted: (line, { who, log, words }) => [log.startsEffect(who, nameIn(line.traitName, words))],
  effectEnded: (line, { who, log, words }) => [log.effectEnds(who, nameIn(line.traitName, words))],
  boosted: (line, { who, roll, log, notes, game }) => {
    const spends = isNamed(line) ? log.boostsRoll(who, roll) : log.boosts(who);
    return [
      line.bonus > 0 ? game.pair(spends, signed(line.bonus)) : spends,
      line.dice.length > 1 && notes.bestOf(line.dice.map(String)),
      line.real && notes.realDice,
      line.temporary > 0 && notes.temporary,
      line.refunded && notes.refunded,
      line.refundDue && notes.refundDue,
      line.override && notes.lateOverride,
      line.instructed && notes.instructed,
    ];
  },
  pointRefunded: (_line, { who, log }) => [log.refunded(who)],
  acted: (line, { who, log, notes, game, words }) => [
    game.pair(log.spends(who, game.points(line.cost)), nameIn(line.actionName ?? game.classFeature, words)),
    line.bonus !== undefined && signed(line.bonus),
    line.real && notes.realDice,
    line.stableAt !== undefined && notes.stableAt(line.stableAt),
  ],
  periodStarted: (line, { log }) => [line.period === "day" ? log.newDay : log.newSession],
  rulesChanged: (line, { log, words }) => [[log.rulesChange, ...changedRules(line, words)].join(". ")],
  roundStarted: (line, { log }) => [line.round === 0 ? log.surpriseRound : log.round(line.round)],
  turnStarted: (line, { who, log }) => [!line.early && who && log.turn(who)],
  combatEnded: (_line, { log }) => [log.fightEnds],
  newRoundClaimed: (_line, { who, log }) => [log.claimsRound(who)],
  orderSet: (_line, { log }) => [log.orderSet],
  initiativeSet: (line, { who, log }) => [log.initiative(who, line.initiative)],
  foeSet: ({ ac, hidden }, { who, log, notes, game }) => [
    log.foe(who),
    ac !== undefined && game.target("attack", ac),
    hidden && notes.hidden,
  ],
  foeRemoved: (_line, { who, log }) => [log.leavesFight(who)],
  villainJoined: () => [],
  defenceSet: (_line, { who, log }) => [log.defenceSet(who)],
  notesSet: (_line, { who, log }) => [log.notesSet(who)],
  encounterSaved: ({ name }, { log }) => [log.encounterSaved(name)],
  encounterForgotten: ({ name }, { log }) => [log.encounterForgotten(name)],
  bluntingTold: (_line, { who, log }) => [log.blunted(who)],
  weaponRuled: () => [],
  strained: () => [],
  conditionSet: (line, { who, game, words }) => [game.pair(who, conditionName(line, words))],
  conditionEnded: (line, { who, log, words }) => [log.effectEnds(who, conditionName(line, words))],
  conditionIgnored: (line, { who, log, words }) => [log.ignoresCondition(who, conditionName(line, words))],
  timePassed: ({ rounds }, { log }) => [rounds === undefined ? log.timePasses : log.roundsPass(rounds)],
  armourStruck: ({ name, struck }, { who, log, words }) => [
    (struck ? log.strikesOut : log.putsBack)(who, nameIn(name, words)),
  ],
  powersSaved: ({ powers }, { who, log }) => [log.savesPowers(who, powers.length)],
  powerForgotten: ({ label }, { who, log }) => [log.forgetsPower(who, label)],
  powerUsed: ({ casterName, label, slays, targetNames }, { log, game }) => {
    const power = slays ? log.massiveDamage : (label ?? log.power);
    const aimed = targetNames.length > 0 ? log.aimedAt(power, targetNames.join(", ")) : power;
    return [casterName ? game.pair(casterName, aimed) : aimed];
  },
  followUpOffered: () => [],
  followUpEnded: ({ label, skipped }, { log }) => [skipped && log.powerSkipped(label)],
  savesCalled: () => [],
  powerLanded: (line, { log }) => {
    const { label = log.power, damage, healing } = line;
    if (damage !== undefined) return [log.powerDeals(label, damage), diceSum(line)];
    return [healing === undefined ? log.powerLands(label) : log.cureRolled(label, healing), diceSum(line)];
  },
  powerReached: powerResult,
  powerCancelled: ({ label }, { log }) => [log.powerCancelled(label ?? log.power)],
  rangeLearned: () => [],
  heroMet: ({ tooSoonAfter }, { who, log }) => [tooSoonAfter !== undefined && log.heroTooSoon(who, tooSoonAfter)],
  rollOpened: (line, telling) =>
    line.own ? [telling.log.startsRoll(telling.who, telling.roll)] : callSentence(line, telling),
  rollAmended: (line, { who, roll, log, notes, words }) => [
    log.modifier(who, roll, signed(line.modifier)),
    ...bonusNotes(line, words),
    weaponNote(line),
    line.late && notes.changedLate(signed(line.was ?? 0)),
  ],
  targetSet: (line, { who, roll, log, game }) => [log.targetSet(who, roll, targetNote(line, game) || log.noTarget)],
  rollRenamed: () => [],
  defenceKept: () => [],
  choiceClosed: (_line, { who, roll, log }) => [log.tooLate(who, roll)],
  choiceReopened: (_line, { who, roll, log }) => [log.reopened(who, roll)],
  d20Rolled: (line, { who, roll, log, notes, words }) => {
    const rolled = (line.taken ? log.takes : line.again ? log.rerolls : log.rolls)(who, line.d20);
    return [
      isNamed(line) ? log.rolledFor(rolled, roll) : rolled,
      line.total !== line.d20 && notes.total(line.total),
      ...bonusNotes(line, words),
      line.real && notes.realDie,
      line.blind && notes.blind,
    ];
  },
  kept: (line, { who, log, notes }) => [
    line.blind ? log.keepsBlind(who) : log.keeps(who, line.total),
    line.instructed && notes.instructed,
  ],
  tied: (_line, { who, log }) => [log.ties(who)],
  revealed: (line, { who, roll, log, notes, game, words }) => {
    const { about, outcome, percentile, concealment = 0 } = line;
    const { total } = line;
    const result = outcome && outcomeName(about, outcome, words);
    const aimed = about.foe ? log.aimedAt(roll, about.foe) : roll;
    return [
      result && (total === undefined ? log.outcomeOnly(who, aimed, result) : log.outcome(who, aimed, total, result)),
      targetNote(line, game),
      percentile !== undefined && notes.concealment(percentile, concealment),
      line.opposedBy !== undefined && notes.against(line.opposedBy),
      line.rescued && notes.rescued,
      line.overrode && notes.override,
    ];
  },
  damageRolled: (line, { who, log, notes }) => [
    log.deals(who, line.damage),
    line.critical && notes.critical,
    diceSum(line),
  ],
  rollClosed: ({ blind, verdict, about }, { who, roll, log, words }) => [
    (blind ? log.closedBlind : log.closed)(who, roll),
    verdict && outcomeName(about, verdict, words),
  ],
  undone: (line, { log }) => [log.undoes(line.entry)],
};

function sentenceOf<T extends LogLine["type"]>(
  type: T,
  line: LineOf<T> & LogLine,
  lines: readonly LogLine[],
  words: Words,
): string {
  const { log, game } = words;
  const telling = {
    who: line.about.name ?? "",
    roll: rollName(line.about, words),
    log,
    notes: log.notes,
    game,
    words,
    lines,
  };
  const [phrase, ...notes] = SENTENCES[type](line, telling);
  const noted = notes.filter(Boolean).join(", ");
  return phrase ? `${phrase}${noted && ` (${noted})`}.` : "";
}

/** The foes of a group that were set together, as one line. */
function grouped(lines: readonly LogLine[]): LogLine[] {
  return lines.flatMap((line) => {
    if (line.type !== "foeSet" || line.group === undefined) return line;
    const members = lines.filter((other) => other.type === "foeSet" && other.group === line.group);
    if (members.length === 1) return line;
    return line === members[0] ? { ...line, about: { name: `${line.groupName} ×${members.length}` } } : [];
  });
}

/** What happened in one entry, a sentence for each thing worth telling. */
export function tell({ lines }: Pick<LogEntry, "lines">, words: Words): string[] {
  // A roll that opens or closes in passing is not news beside the d20 or the round that came with it.
  const news = lines.some(({ type }) => type === "roundStarted" || type === "d20Rolled" || type === "combatEnded");
  return grouped(lines)
    .filter((line) => !(news && (line.type === "rollOpened" || (line.type === "rollClosed" && !line.unjudged))))
    .map((line) => sentenceOf(line.type, line, lines, words))
    .filter(Boolean);
}
