import { statBlocks } from "../sheets.ts";
import { answerCall, fightTable, pointsTable, ROUNDS, type Stage } from "./table.ts";

const SUBMIT = "dialog [type=submit]";

/** The GM of a table that only counts points. */
export async function points(stage: Stage): Promise<void> {
  const { send, links } = await pointsTable(stage);
  const gm = await stage.screen("tablet");
  await gm.page.goto(links.gm);
  for (let round = 0; round < ROUNDS; round++) {
    // On a save, a natural 1 or 20 would leave no choice to time.
    await gm.tap("Pick a check", [".chip", "Spot"], ".call-what [aria-pressed=true]");
    await gm.page.evaluate(() => document.querySelector<HTMLElement>("[name=target]")?.focus());
    await gm.page.keyboard.type("15");
    await gm.tap("Call it from everyone", ".call-whom > .primary", ".hero .awaits-roll");
    await gm.until("See it on the last card", ".heroes > :last-child .awaits-roll");
    await gm.tap("Roll for a hero", ".awaits-roll .roll-steps button", ".hero.lit");
    await gm.tap("Spend for them", ".hero.lit .roll-steps > :last-child", ".hero .awaits-reveal");
    await gm.tap("Roll for the next, during the show", ".awaits-roll .roll-steps button", ".hero.lit");
    await answerCall(send);
    await gm.tap("Reveal them all", ".signal.clear .primary", ".roll-row .result");
    await gm.tap("Open the log", ".last-entry", ".log li");
    await gm.tap("Close it", "dialog .icon", "body:not(:has(dialog))");
    await gm.tap("Open a hero's sheet", ".hero .opens", "dialog .hand-body, dialog form");
    await gm.page.keyboard.press("Escape");
  }
  await gm.close();
}

/** The GM plays two monsters' turns. */
export async function fight(stage: Stage): Promise<void> {
  const { send, links } = await fightTable(stage);
  const gm = await stage.screen("tablet");
  await gm.page.goto(links.gm);
  for (let round = 0; round < ROUNDS; round++) {
    await gm.tap("Pick a foe's target", ".hostile .aims > :nth-of-type(2)", ".aims > [aria-pressed=true]");
    await gm.tap("Make its full attack", ".deeds.own > .primary", [".roll-row", "Club"]);
    await gm.tap("Next turn", ".turn-bar .primary", ".has-turn:nth-child(2)");
    await gm.tap("Open its breath", [".deeds.own > button", "Breath"], "dialog .targets");
    await gm.tap("Pick the party", ["dialog .targets > .quiet", "party"], "dialog .quiet[aria-pressed=true]");
    await gm.tap("Use it on them", SUBMIT, ".roll-row.awaits-roll");
    await answerCall(send);
    await gm.tap("Reveal the saves, and deal the damage", ".signal.clear .primary", ".roll-row .wound");
    await gm.tap("Open the conditions", [".turn-tools > button", "Condition"], "dialog .durations");
    await gm.tap("Set one", ["dialog .tiles > button", "Shaken"], ".combatant .conditions");
    await send({ type: "endCondition", characters: ["giant-1"], condition: "shaken" });
    const hp = (await send({ type: "view" })).foes[0]?.hp ?? 0;
    await gm.tap("Open a foe's hit points", ".combatant > .hp", "dialog input");
    await gm.page.keyboard.type("7");
    await gm.tap("Deal it damage", SUBMIT, [".combatant:first-child > .hp", `${hp - 7}`]);
    await gm.tap("Open a call", ".gm-tools [aria-keyshortcuts=C]", "dialog [name=target]");
    await gm.tap("Pick a check", ["dialog .chip", "Spot"], "dialog [aria-pressed=true]");
    await gm.tap("Call a check from everyone", ".call-whom > .primary", ".roll-row.awaits-roll");
    await answerCall(send);
    await send({ type: "revealAll" });
    await gm.tap("Next round", [".gm-tools > button", "Next round"], ".has-turn:first-child");
  }
  await gm.close();
}

/** The GM pastes 10 stat blocks, or 100. */
export async function paste(stage: Stage): Promise<void> {
  const scale = stage.large ? 10 : 1;
  const { links } = await fightTable({ ...stage, large: false });
  const gm = await stage.screen("tablet");
  await gm.page.goto(links.gm);
  for (let round = 0; round < ROUNDS; round++) {
    await gm.tap("Open Add foes", "[aria-keyshortcuts=F]", "dialog textarea");
    await gm.paste("Paste stat blocks, see the first", statBlocks(scale), [".add-foes summary", "+5"]);
    await gm.until("See the last", `.add-foes > .card:nth-of-type(${10 * scale}) summary`);
    await gm.page.keyboard.press("Escape");
  }
  await gm.close();
}
