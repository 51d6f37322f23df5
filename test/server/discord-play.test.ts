import { describe, expect, test } from "vitest";
import { storeDiscordUser } from "../../src/host/channel/stored-channel.ts";
import { commandDefinitions } from "../../src/host/discord/definitions.ts";
import { answerInteraction } from "../../src/host/discord/switchboard.ts";
import { answerAtTable } from "../../src/host/discord/table.ts";
import { newCode } from "../../src/host/discord/tie.ts";
import { sha256 } from "../../src/server/storage/sqlite.ts";
import { CHANNEL, texts } from "../support/discord-api/stand-in.ts";
import { PARTY } from "./client.ts";
import { heldHost } from "./held-host.ts";

const ELSEWHERE = "800000000000000002";
const [KEEP, SPEND] = ["Keep", "Spend a point"];
const ROLLS = [
  { kind: "save", check: "will", modifier: 5 },
  { kind: "attack", label: "Longsword", modifier: 9, damage: "1d8+3", threat: 19 },
  { kind: "attack", label: "+1 Dagger", modifier: 6 },
];

/** A tied channel, where Ann plays Kael (9 points) and Bob Mira (6). Every d20 shows 12, and every other die 4. */
async function tied({ language = "en" } = {}) {
  const held = await heldHost();
  const { discord, host, room } = held;
  const ties = new Map();
  const switchboard = {
    tableOf: (channel) => ties.get(channel),
    note: (channel, table) => ties.set(channel, table),
    ask: (table, interaction) => answerAtTable(host(), table, interaction),
  };
  discord.commands = commandDefinitions();
  discord.direct = (interaction) => answerInteraction(interaction, switchboard);
  const [gm, ann, bob, eve] = ["Gwen", "Ann", "Bob", "Eve"].map((name) => discord.person(name, { locale: language }));
  const table = {
    ...{ ...held, gm, ann, bob, eve },
    code: (ticket = held.ticket) => newCode(host(), host().admit(ticket.table, { secret: ticket.token })),
    points: () => room().game.views.players.characters.map(({ points }) => points),
    entries: () => room().stored.length,
    async call(options = { what: "will", dc: 17 }) {
      await gm.command("call", options);
      return (await table.posted()).at(-1);
    },
  };
  table.play(...PARTY, { type: "saveRolls", character: "kael", rolls: ROLLS });
  await gm.command("tie", { code: table.code() });
  await ann.command("join", { character: "kael" });
  await bob.command("join", { character: "MIRA" });
  await table.posted();
  return table;
}

/** Expects a private answer with these words, and a log that has not grown. */
async function refused(table, asking, words) {
  const before = table.entries();
  const { message } = await asking();
  expect([message.isPrivate, message.text, table.entries()]).toEqual([true, expect.stringMatching(words), before]);
}

describe("a player's own roll", () => {
  test("shows the d20, takes one point however often it is pressed, and is not heard twice", async () => {
    const table = await tied();
    const { ann, bob, eve, discord } = table;
    const rolled = await ann.command("roll", { what: "will" });
    const card = { ...rolled.message };
    expect(card).toMatchObject({ isPrivate: false, buttons: [KEEP, SPEND, "Odds"] });
    expect(card.text).toContain("d20 **12** +5 = **17**");
    await discord.deliver(rolled.interaction);
    expect(table.room().game.views.players.rolls).toHaveLength(1);
    await refused(table, () => bob.press(card, SPEND), /not yours/);
    await refused(table, () => eve.press(card, SPEND), /\/join/);
    expect((await ann.press(card, "Odds")).message).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/18 to 23/),
    });
    expect((await ann.command("odds", { dc: "19" })).text).toContain("2 short");
    table.restart();
    const presses = await Promise.all([ann.press(card, SPEND), ann.press(card, SPEND)]);
    expect(presses.map(({ type }) => type).sort()).toEqual([4, 7]);
    await discord.deliver(presses[0].interaction);
    await refused(table, () => ann.press(card, KEEP), /has been made/);
    expect(rolled.message).toMatchObject({ text: expect.stringContaining("+5 +4 = **21**"), buttons: [] });
    expect(table.points()).toEqual([8, 6]);
    expect(await table.posted()).toEqual([]);
    await table.gm.command("reveal", { outcome: "success" });
    expect(texts(await table.posted())).toEqual([expect.stringMatching(/Kael.*Will.*21/)]);
  });

  test("follows a choice made on a phone, the next roll and an undo, with no line posted", async () => {
    const table = await tied();
    const { ann, gm } = table;
    const { message: first, interaction } = await ann.command("roll", { what: "will" });
    await table.posted();
    table.restart();
    table.play({ seat: "kael", type: "boost", roll: `d${interaction.id}` });
    expect(await table.posted()).toEqual([]);
    expect(first).toMatchObject({ text: expect.stringContaining("+5 +4 = **21**"), buttons: [] });
    const { message: second } = await ann.command("roll", { what: "long" });
    const { message: third } = await ann.command("roll", { what: "will" });
    expect([await table.posted(), second.buttons, third.buttons]).toEqual([[], [], [KEEP, SPEND, "Odds"]]);
    await gm.command("undo");
    await table.posted();
    expect(third).toMatchObject({ text: expect.stringMatching(/\*\*17.*is over/s), buttons: [] });
  });

  test.each([
    ["roll", { what: "will" }, { text: expect.stringContaining("= **17**"), buttons: [KEEP, SPEND, "Odds"] }],
    ["spend", {}, { text: expect.stringContaining("Kael spends a point") }],
  ])("a reply to /%s is posted once, whether it is lost, late or left private", async (name, options, shown) => {
    const table = await tied();
    const { ann, discord } = table;
    const { direct } = discord;
    discord.direct = (interaction) => direct(interaction).then(() => Promise.reject(new Error("The line dropped")));
    await expect(ann.command(name, options)).rejects.toThrow("dropped");
    table.restart();
    expect(await table.posted()).toMatchObject([shown]);
    discord.direct = direct;
    await ann.command(name, options);
    discord.failNext("GET", { status: 404, body: { code: 10015 } });
    discord.failNext("GET", { status: 502 });
    expect(await table.posted()).toEqual([]);
    (await ann.command(name, options)).message.flags = 64;
    expect(await table.posted()).toMatchObject([shown]);
  });

  test.each([KEEP, SPEND])("a bare /spend just after %s is taken for a slip, and later for a chip", async (label) => {
    const table = await tied();
    const { ann } = table;
    await ann.press((await ann.command("roll", { what: "will" })).message, label);
    const [points] = table.points();
    await refused(table, () => ann.command("spend"), /just chosen/);
    table.clock.now += 30_000;
    await ann.command("spend");
    expect(table.points()).toEqual([points - 1, 6]);
  });

  test("a check's or a weapon's figures are saved the first time, and afterwards only when asked", async () => {
    const table = await tied();
    const { bob } = table;
    await table.call({ what: "reflex", who: "mira" });
    for (const what of ["reflex +6", "spot +3", "spot +5", "lisen +4", "mace +2 (1d6)", "will +1"]) {
      await bob.command("roll", { what });
    }
    await bob.command("roll", { what: "will +2", remember: true });
    const offered = (await bob.complete("roll", "what", "")).map(({ name }) => name).filter((name) => /\d/.test(name));
    expect(offered).toEqual(["Reflex +6", "Spot +3", "mace +2", "Will +2"]);
  });

  test("a bare d20 against a foe is an attack, which /reveal finds among the open rolls", async () => {
    const table = await tied();
    table.play({ type: "addFoes", foe: "ogre", name: "Ogre", hp: 29, ac: 16 });
    const { message } = await table.ann.command("roll", { what: "1d20+4", foe: "ogre" });
    await table.bob.command("roll", { what: "spot" });
    expect((await table.ann.press(message, KEEP)).text).toContain("Waiting for the GM");
    await table.gm.command("reveal");
    await table.posted();
    expect(message.text).toMatch(/16.*Hit\*\*/);
  });

  test("is read from what people type, and nothing else is rolled", async () => {
    const table = await tied();
    const { ann } = table;
    const lines = {
      "1d20+7": /Roll.*\+7 = \*\*19/s,
      "d20 - 1": /−1 = \*\*11/,
      "1d20 + 5 - 2 will": /Will.*\+3 = \*\*15/s,
      "+1 dagger": /Dagger.*\*\*18/s,
      "+2": /\*\*14/,
      attack: /Longsword.*\*\*21/s,
      long: /Longsword.*\*\*21/s,
      Volonté: /Will.*\*\*17/s,
      "spot +3": /Spot.*\*\*15/s,
      listen: /Listen.*no modifier/s,
      "2d6+1": /9/,
    };
    for (const [what, shown] of Object.entries(lines))
      expect((await ann.command("roll", { what })).text).toMatch(shown);
    for (const what of ["longsowrd", "will 17 please", "2d20", "+", "d20+1d6", "spot +3, listen +2"]) {
      await refused(table, () => ann.command("roll", { what }), /not one roll/);
    }
    expect((await ann.complete("roll", "what", "lo"))[0]).toEqual({ name: "Longsword +9", value: "Longsword" });
  });

  test("a button for a d20 that was rolled again, or for a roll that is over, does nothing", async () => {
    const table = await tied();
    const { ann } = table;
    const card = { ...(await ann.command("roll", { what: "will" })).message };
    table.clock.d20 = 3;
    table.play({ type: "reroll", roll: table.room().game.views.players.rolls[0].id });
    await refused(table, () => ann.press(card, SPEND), /has passed/);
    expect((await ann.command("roll")).message).toMatchObject({
      text: expect.stringMatching(/d20 \*\*3/),
      buttons: [KEEP, SPEND, "Odds"],
    });
    await ann.command("roll", { what: "long" });
    await refused(table, () => ann.press(card, SPEND), /Too late/);
  });

  test("a threat that the GM reveals gets a message for its confirmation, and the hit its damage", async () => {
    const table = await tied();
    const { ann, gm } = table;
    table.clock.d20 = 19;
    await ann.press((await ann.command("roll", { what: "longsword" })).message, KEEP);
    await gm.command("reveal", { outcome: "success" });
    const card = (await table.posted()).at(-1);
    for (const label of [/^Roll$/, KEEP, "Roll critical damage"]) await ann.press(card, label);
    expect(card.text).toContain("14 damage");
  });

  test("a bare /spend is one chip even if Discord repeats it, and the GM runs rounds, levels and undo", async () => {
    const table = await tied();
    const { ann, gm, discord } = table;
    await gm.command("round");
    const { interaction, message } = await ann.command("spend");
    expect(message).toMatchObject({ isPrivate: false, text: expect.stringContaining("Kael spends") });
    await discord.deliver(interaction);
    await refused(table, () => ann.command("spend"), /this round/);
    expect((await ann.command("points")).text).toMatch(/Kael.* 8 points of 9.*\n.*Mira.* 6 points of 6[^\n]*$/);
    expect(texts(await table.posted()).join()).not.toContain("spends");
    await refused(table, () => gm.command("undo", { entry: "5" }), /cannot tell/);
    expect((await gm.command("undo")).text).toMatch(/^Undone: ~~Kael spends/);
    expect(table.points()).toEqual([9, 6]);
    expect((await table.posted())[0].text).toContain("undoes entry 5. (Kael spends");
    await gm.command("level", { who: "mira" });
    expect(table.points()).toEqual([9, 7]);
    table.play({ type: "setHp", character: "kael", hp: -3, fullHp: 40 });
    await ann.command("spend", { action: "stab" });
    expect(table.room().game.views.players.characters[0]).toMatchObject({ points: 8, condition: "stable" });
  });
});

describe("a call", () => {
  test("is one message, edited as people answer here or on a phone", async () => {
    const table = await tied();
    const { ann, bob, gm, discord } = table;
    const card = await table.call();
    expect(card).toMatchObject({ text: expect.stringMatching(/Waiting for Kael.*Mira/), pinged: [ann.id, bob.id] });
    await ann.press(card, "Roll");
    await refused(table, () => bob.press(card, SPEND), /not been rolled/);
    await refused(table, () => ann.press(card, "Roll"), /already been rolled/);
    await ann.press(card, SPEND);
    await refused(table, () => gm.command("reveal"), /Waiting for Mira\.$/);
    const roll = table.room().game.views.players.rolls[1].id;
    table.play({ seat: "mira", type: "roll", roll }, { seat: "mira", type: "keep", roll });
    expect(await table.posted()).toEqual([]);
    expect(card).toMatchObject({ text: expect.stringMatching(/21.*\n.*kept\nWaiting for the GM/), buttons: [] });
    await gm.command("reveal");
    expect(await table.posted()).toHaveLength(1);
    expect(card.text).toMatch(/Kael.*Success.*\n.*Mira.*Failure\*\*$/);
    expect(texts(discord.channel()).join()).not.toContain("DC");
  });

  test("is answered by /roll, with a modifier that the table lacked, and by the GM for an absent player", async () => {
    const table = await tied();
    const card = await table.call();
    expect(card.text).toContain("/roll Will +3");
    expect((await table.bob.command("roll", { what: "will +2" })).message.isPrivate).toBe(true);
    await table.posted();
    expect(card.text).toContain("+2 = **14**");
    const { message: absent } = await table.gm.press(card, "Roll");
    expect(absent.isPrivate).toBe(true);
    await table.gm.press(absent, "Roll");
    expect(table.room().game.views.players.rolls.map(({ total }) => total)).toEqual([17, 14]);
  });

  test("takes the weapon that its answer gives", async () => {
    const table = await tied();
    const card = await table.call({ what: "attack", who: "kael" });
    await table.ann.command("roll", { what: "longsword +9 (2d6+1)" });
    const [{ id: roll }] = table.room().game.views.players.rolls;
    table.play({ type: "keep", roll }, { type: "reveal", roll, outcome: "success" });
    await table.posted();
    expect(card.text).toContain("9 damage");
  });

  test("a double press never falls on a companion's roll", async () => {
    const table = await tied();
    table.play({ type: "addCharacter", character: "wolf", name: "Wolf", level: 2, master: "kael" });
    const card = await table.call({ what: "will", who: "kael, wolf" });
    const { message } = await table.ann.press(card, "Roll");
    const own = { ...message };
    await table.ann.press(own, "Roll");
    await refused(table, () => table.ann.press(own, "Roll"), /already been rolled/);
  });

  test("outlasts a 429, a deleted message, a lost answer and a restart, with no message doubled", async () => {
    const table = await tied();
    const { ann, discord, clock } = table;
    discord.failNext("POST /channels", { status: 429, body: { retry_after: 7 } });
    const first = await table.call();
    expect(clock.now).toBeGreaterThanOrEqual(7000);
    await ann.press(first, "Roll");
    first.deleted = true;
    const { send } = discord;
    discord.send = async (address, init) => {
      const answer = await send(address, init);
      if (init.method !== "POST") return answer;
      discord.send = send;
      table.play({ type: "grantPoints", character: "mira", points: 1 });
      throw new Error("The line dropped");
    };
    while (discord.send !== send) await table.ring();
    table.restart();
    await table.posted();
    const cards = discord.channel().filter(({ buttons }) => buttons.length > 0);
    expect(cards).toHaveLength(1);
    await ann.press(cards[0], SPEND);
    await table.posted();
    expect([table.points(), discord.channel().length]).toEqual([[8, 7], 3]);
  });

  test("that is undone loses its buttons", async () => {
    const table = await tied();
    const card = await table.call();
    const old = { ...card };
    await table.gm.command("undo");
    await table.posted();
    expect(card.buttons).toEqual([]);
    await refused(table, () => table.ann.press(old, "Roll"), /has passed/);
  });

  test("of a crowd with names full of markup fits Discord's limits, and stays text", async () => {
    const table = await tied({ language: "fr" });
    const name = (n) => `@everyone <@1> [a](http://b) **${n}`.padEnd(80, "_");
    for (let n = 0; n < 9; n++) table.play({ type: "addCharacter", character: `c${n}`, name: name(n), level: 1 });
    await table.call({ what: "# @here ||x||" });
    await table.ann.command("points");
    await table.eve.command("join", { character: "@everyone" });
    const all = texts(table.discord.messages).join("\n");
    expect(all).toContain("On attend");
    expect(all).not.toMatch(/(?<!\\)(@everyone|@here|<@1>|\[a|\|\||__)|http:\/\//);
  });
});

test("twin games that differ in their secrets give the players the same bytes until the reveal", async () => {
  async function heard(dc, secrets) {
    const table = await tied();
    const { ann, bob, discord } = table;
    table.play(...secrets);
    const card = await table.call({ what: "will", dc });
    table.play(...secrets);
    await ann.press(card, "Roll");
    await ann.press(card, "Odds");
    await ann.press(card, SPEND);
    await bob.press(card, "Roll");
    await bob.command("odds");
    await bob.press(card, KEEP);
    await bob.command("points");
    for (const asked of ["join character", "call who", "reveal roll", "undo entry"]) {
      await bob.complete(...asked.split(" "), "");
    }
    await table.posted();
    const before = discord.requests.map((request) => JSON.stringify(request));
    await table.gm.command("reveal");
    await table.posted();
    return { before, outcome: card.text };
  }
  const [easy, hard] = [await heard(5, []), await heard(30, [{ type: "grantPoints", character: "vol", points: 1 }])];
  const differing = hard.before.filter((request, index) => request !== easy.before[index]);
  expect([differing, hard.before.length]).toEqual([[expect.stringMatching(/DC 30.*"flags":68/)], easy.before.length]);
  expect([easy.outcome.includes("Failure"), hard.outcome.includes("Success")]).toEqual([false, false]);
});

describe("who may do what", () => {
  test("an untied channel learns nothing, and only the GM gives the GM's commands", async () => {
    const table = await tied();
    const { ann, gm } = table;
    await refused(table, () => gm.in(ELSEWHERE).command("points"), /not tied/);
    expect(await ann.in(ELSEWHERE).complete("join", "character", "")).toEqual([]);
    for (const name of ["reveal", "round", "level", "undo", "tie"]) await refused(table, () => ann.command(name), /GM/);
    await refused(table, () => gm.command("call", { what: "will 17" }), /dc option/);
    const card = (await ann.command("roll", { what: "will" })).message;
    await gm.in(ELSEWHERE).command("tie", { code: table.code() });
    await refused(table, () => ann.press(card, SPEND), /not tied/);
    table.room().seats.gmToken(true);
    await refused(table, () => gm.in(ELSEWHERE).command("round"), /link has changed/);
  });

  test("a code serves once, for ten minutes and five guesses, and takes no other table's channel", async () => {
    const table = await tied();
    const tie = (code) => () => table.eve.in(ELSEWHERE).command("tie", { code });
    const late = table.code();
    table.clock.now += 600_000;
    await refused(table, tie(late), /wrong/);
    const guessed = table.code();
    for (let n = 0; n < 5; n++) await refused(table, tie(`${guessed.slice(0, 13)}0000000${n}`), /wrong/);
    await refused(table, tie(guessed), /wrong/);
    const other = table.code(table.store.create("Korth", {}, 0));
    await refused(table, () => table.eve.command("tie", { code: other }), /already tied/);
    const code = table.code();
    await refused(table, tie(` /tie code:${code.toUpperCase()}`), /is tied to “Sharn”.*\n.*hears nothing more/);
    await refused(table, tie(code), /wrong/);
  });

  test("a channel where the bot may not post is named, left alone, and caught up once it is put right", async () => {
    const table = await tied();
    const { gm, discord } = table;
    discord.closed.set(CHANNEL, 50013);
    expect((await gm.command("tie", { code: table.code() })).text).toContain("Send Messages");
    const tries = () => discord.requests.filter(({ path }) => path.startsWith("/channels")).length;
    const before = tries();
    expect([await table.call(), tries()]).toEqual([undefined, before]);
    discord.closed.clear();
    await gm.command("tie");
    await table.posted();
    expect(discord.channel().at(-1).buttons).toContain("Roll");
  });

  test("a seat changes hands as a phone's does", async () => {
    const table = await tied();
    const { ann, bob, eve, store } = table;
    const { seats, stored } = table.room();
    await refused(table, () => eve.command("join", { character: "Erandis" }), /one of these: Kael, Mira\.$/);
    await refused(table, () => ann.command("join", { character: "mira" }), /already play Kael/);
    for (const _ of [1, 2]) await refused(table, () => eve.command("join", { character: "kael" }), /request/);
    expect(table.room().access().requests).toMatchObject([{ holder: "Discord · eve" }]);
    seats.answerRequest(seats.requests.waiting()[0].number, true);
    await refused(table, () => ann.command("spend"), /\/join/);
    await eve.command("spend");
    const offer = seats.offer(seats.caller(sha256(seats.gmToken(false))), "mira");
    const phone = seats.takeOffer(seats.caller(sha256(offer)), "a-phone");
    await refused(table, () => bob.command("join", { character: "mira" }), /request/);
    store.commit(() => storeDiscordUser(stored, "mira", bob.id, phone.hash));
    await bob.command("join", { character: "mira" });
    await bob.command("spend");
    expect([table.points(), seats.caller(phone.hash)?.seat]).toEqual([[8, 5], "mira"]);
    await bob.command("leave");
    expect([...seats.held().keys()]).toEqual(["kael"]);
  });
});
