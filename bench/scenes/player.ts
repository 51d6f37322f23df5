import { keepAll, type Send } from "../fight.ts";
import { newId } from "../script.ts";
import type { Screen } from "../support/browser.ts";
import { fightTable, ROUNDS, type Stage } from "./table.ts";

const KEEP = ".dock .keep";
const SPEND = ".dock > button:last-of-type";

async function attack(phone: Screen, send: Send): Promise<void> {
  await phone.tap("Tap a weapon, see the d20 and the advice", ".weapon button", KEEP);
  for (const swing of [1, 2]) {
    if (swing > 1) await phone.tap("Tap the next swing, see its d20", ".dock .next", KEEP);
    // After a threat, the large card is the confirmation's, and the verdict is on a line above it.
    await phone.tap("Keep, see the verdict", KEEP, `.stage > article:nth-of-type(${swing}) .result`);
    await keepAll(send, await send({ type: "view" }));
  }
}

async function spend(phone: Screen, send: Send): Promise<void> {
  const roll = newId();
  await send({ type: "openRoll", roll, character: "kael", check: "spot", target: 18 });
  await phone.tap("Tap a called d20, see it and the advice", ".dock .throw.primary", KEEP);
  await phone.tap("Spend, see the show start", SPEND, ".awaits-reveal");
  await phone.tap("Open the menu during the show", ".top > .icon:last-of-type", "dialog .menu");
  await phone.page.keyboard.press("Escape");
  await send({ type: "reveal", roll });
  await phone.tap("Put the result away", ".dock .done.primary", ".roll-tabs:not(.folded)");
}

async function keepHouse(phone: Screen, send: Send): Promise<void> {
  await send({ type: "setHp", character: "kael", hp: 60 });
  await phone.tap("Open the bonuses", ".bonuses .link", ".bonus-list");
  await phone.tap("Switch one on", [".bonus-list button", "Flanking"], ".bonuses > [aria-pressed]");
  await send({ type: "removeBonus", character: "kael", bonus: "flanking" });
  await phone.tap("Open the hit points", ".top .danger", "dialog input");
  await phone.page.keyboard.type("7");
  await phone.tap("Take damage", "dialog [type=submit]", [".heading", "53 hp"]);
  await phone.tap("Show 30 skills", [".tabs button", "Skills"], ".checks button");
  await phone.tap("Show the weapons", [".tabs button", "Attacks"], ".weapon");
}

/** A player in a fight. */
export async function player(stage: Stage): Promise<void> {
  const { send, links } = await fightTable(stage);
  const phone = await stage.screen("phone");
  await phone.page.goto(links.player, { waitUntil: "networkidle" });
  for (let round = 0; round < ROUNDS; round++) {
    while ((await send({ type: "nextTurn" })).turn !== "kael");
    for (const play of [attack, spend, keepHouse]) await play(phone, send);
    await send({ type: "nextRound" });
  }
  await phone.close();
}
