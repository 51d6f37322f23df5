import { newSecret, seatLink } from "../../protocol/links.ts";
import { LIMITS } from "../../rules/limits.ts";
import { nameOf } from "../channel/cards.ts";
import { discordUser, storeDiscordUser, voucher } from "../channel/stored-channel.ts";
import { plainMarkdown } from "../log-file.ts";
import { cut } from "../wording.ts";
import { type Answer, decline, inPrivate } from "./reply.ts";
import { codeIn, greet, tieWithCode } from "./tie.ts";
import { type Choice, named, type SlashCommand, type Visit } from "./visit.ts";

/** `/tie` in a channel that is tied: a code makes a new GM, and the GM alone has the bot try its posts again. */
async function tieAgain(visit: Visit): Promise<Answer> {
  const { host, room, channel, asked, say } = visit;
  if (asked.options.code === undefined) {
    visit.asGm();
    host.channels.connect(room, channel.language);
    return greet(host, room, asked.language);
  }
  const { table = room.stored.id } = codeIn(asked) ?? {};
  return (
    (await tieWithCode(host, room, asked)) ?? decline(table === room.stored.id ? say.wrongCode : say.tiedElsewhere)
  );
}

function seats({ room }: Visit): Choice[] {
  const { free, taken } = room.seats.lobby();
  return named([...free, ...taken].map(({ character, name }) => ({ id: character, name })));
}

/** Takes a seat as a phone would: at once if it is free, and otherwise by asking the GM. */
function take(visit: Visit, { value: character, name }: Choice): void {
  const { room, asked, say, host } = visit;
  const { hash } = host.setup;
  const { member } = visit;
  const earlier = room.seats.requests.find(({ token }) => hash(token) === member);
  const isAgain = earlier?.character === character;
  // A phone that still holds the seat has said that this is its player's Discord id.
  const isVouched =
    discordUser(room.stored, character) === asked.user && room.seats.caller(voucher(room.stored, character) ?? "");
  if (earlier && (isVouched || !isAgain)) room.seats.requests.drop(earlier.token);
  if (isVouched) {
    visit.member = hash(room.seats.handOut(character));
    return;
  }
  const token = isAgain ? earlier.token : newSecret();
  // Stored first, so that a seat is never held by a token that is nobody's.
  visit.member = hash(token);
  const request = room.seats.request({ character, token, holder: cut(`Discord · ${asked.userName}`, LIMITS.name) });
  room.tellAccess();
  if (request.state === "waiting") decline(say.asked(name, request.number));
  if (request.state === "refused") decline(say.requestRefused);
}

function join(visit: Visit): Answer {
  const { host, room, asked, say, player, view } = visit;
  const seat = visit.pick(seats(visit), asked.options.character ?? "");
  const held = view.characters.find(({ id }) => id === player?.seat);
  if (player && player.seat !== seat.value) decline(say.leaveFirst(held?.name ?? player.account));
  if (!player) take(visit, seat);
  host.setup.store.commit(() => storeDiscordUser(room.stored, seat.value, asked.user));
  const [address] = host.setup.addresses();
  const phone = address ? [say.onPhone, `<${seatLink(address, room.stored.id, room.seats.handOut(seat.value))}>`] : [];
  return inPrivate([say.joined(plainMarkdown(seat.name)), ...phone].join("\n"));
}

function leave(visit: Visit): Answer {
  const player = visit.asPlayer();
  visit.room.seats.release(player, player.account);
  return inPrivate(visit.say.left(nameOf(visit.view, player.account)));
}

/** Who is who in the channel. */
export const SEAT_COMMANDS = {
  tie: { options: { code: { about: "code" } }, run: tieAgain },
  join: { options: { character: { about: "seat", required: true, choices: seats } }, run: join },
  leave: { run: leave },
} satisfies Record<string, SlashCommand>;
