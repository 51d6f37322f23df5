import { DISCORD_WORDS, WORDS } from "../../i18n/all.ts";
import type { discord } from "../../i18n/en/discord.ts";
import type { Words } from "../../i18n/en/index.ts";
import { describeRefusal } from "../../i18n/refusals.ts";
import { fold, nameKey } from "../../rules/search.ts";
import type { Command } from "../../table/command.ts";
import type { Entry } from "../../table/log/entry.ts";
import type { CharacterView, PlayerView } from "../../table/views/types.ts";
import type { Post } from "../channel/discord.ts";
import type { Reply } from "../channel/posts.ts";
import type { Channel } from "../channel/stored-channel.ts";
import type { Outcome } from "../command-queue.ts";
import { HostFailure } from "../failure.ts";
import { entriesOf } from "../game.ts";
import type { Host } from "../host.ts";
import type { Room } from "../room.ts";
import type { Caller } from "../seats.ts";
import { cut } from "../wording.ts";
import type { Asked } from "./interaction.ts";
import { type Answer, decline, inPublic } from "./reply.ts";

export interface Choice {
  readonly name: string;
  readonly value: string;
}

export interface Option {
  /** Its description, among the words. */
  readonly about: keyof typeof discord.options;
  /** Text, unless it says otherwise. */
  readonly type?: "integer" | "boolean";
  readonly required?: boolean;
  /** What completion offers. People can still send any text. */
  readonly choices?: (visit: Visit) => readonly Choice[];
}

/** What both Discord's list of commands and their answers are made from. */
export interface SlashCommand {
  readonly options?: Readonly<Record<string, Option>>;
  readonly run: (visit: Visit) => Answer | Promise<Answer>;
}

/** The choices that have a word starting with what was typed. */
export function matching<T extends Choice>(choices: readonly T[], typed: string): T[] {
  return choices.filter(({ name }) => ` ${fold(name)}`.includes(` ${fold(typed)}`));
}

/** The one choice that was picked, named or begun. A bare figure begins none, lest it be taken for another's number. */
export function chosen<T extends Choice>(choices: readonly T[], typed: string): T | undefined {
  const named = choices.filter(({ name }) => nameKey(name) === nameKey(typed));
  const [one, another] = named.length > 0 || !/\p{L}/u.test(typed) ? named : matching(choices, typed);
  return choices.find(({ value }) => value === typed) ?? (another ? undefined : one);
}

/** One person's interaction in a table's tied channel. */
export class Visit {
  readonly host: Host;
  readonly room: Room;
  readonly channel: Channel;
  readonly asked: Asked;
  /** In the person's own language. What everyone sees is in the channel's. */
  readonly words: Words;
  readonly say: typeof discord;
  #sent = 0;

  constructor(host: Host, room: Room, channel: Channel, asked: Asked) {
    this.host = host;
    this.room = room;
    this.channel = channel;
    this.asked = asked;
    this.words = WORDS[asked.language];
    this.say = DISCORD_WORDS[asked.language];
  }

  get view(): PlayerView {
    return this.room.game.views.players;
  }

  /** The hash of the token that `/join` made for this person. Whatever ends a phone's token ends this one too. */
  get member(): string | undefined {
    return this.room.stored.privateSetting(`discord-member ${this.asked.user}`);
  }

  set member(hash: string | undefined) {
    this.host.setup.store.commit(() => this.room.stored.setPrivateSetting(`discord-member ${this.asked.user}`, hash));
  }

  get player(): Caller | undefined {
    return this.room.seats.caller(this.member ?? "");
  }

  get gm(): Caller | undefined {
    const { tie } = this.channel;
    return tie?.user === this.asked.user ? this.room.seats.caller(tie.gm) : undefined;
  }

  asPlayer(): Caller {
    return this.player ?? decline(this.say.joinFirst);
  }

  asGm(): Caller {
    return this.gm ?? decline(this.channel.tie?.user === this.asked.user ? this.say.tieAgain : this.say.gmOnly);
  }

  /** The person's character, and then its companions. */
  characters(): CharacterView[] {
    const { seat } = this.asPlayer();
    const { characters } = this.view;
    return [...characters.filter(({ id }) => id === seat), ...characters.filter(({ master }) => master === seat)];
  }

  pick<T extends Choice>(choices: readonly T[], typed: string): T {
    const names = choices.map(({ name }) => name).join(", ");
    return chosen(choices, typed) ?? decline(this.say.notAChoice(cut(typed, 100), cut(names, 700)));
  }

  /** Sends a command, and gives its entries once they are stored. An interaction that Discord repeats makes none. */
  async send(caller: Caller, asked: Command): Promise<Entry[]> {
    const command = { ...asked, id: `discord ${this.asked.id} ${this.#sent++}` };
    const outcome = await new Promise<Outcome>((settle) =>
      this.host.commands.submit(this.room, { caller, command, settle }),
    );
    if (outcome instanceof HostFailure) throw outcome;
    return outcome.ok ? entriesOf(outcome) : decline(describeRefusal(outcome, this.words));
  }

  /** A public answer that tells of play. Should it be lost, the channel posts what it `shows`. */
  reply(said: Post | string, shows: Pick<Reply, "entries" | "card">): Answer {
    this.host.channels.noteReply(this.room, { path: this.asked.replyPath, ...shows });
    return inPublic(said);
  }
}

export function named<T extends { readonly id: string; readonly name: string }>(all: readonly T[]): (T & Choice)[] {
  return all.map((one) => ({ ...one, value: one.id }));
}
