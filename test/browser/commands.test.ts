import { expect, test } from "vitest";
import { GM_COMMANDS, PLAYER_COMMANDS } from "../../src/table/command.ts";
import { button, closeDialogs, dialog, shows } from "./browser.ts";
import { addCharacter, callSheet, evening, openMenu, openTab, runFight } from "./evening.ts";

test("the GM alone can reach every command from the screens", async () => {
  const table = await evening([]);
  const gm = await table.gm();
  const accepted = new Set();
  gm.on("websocket", (socket) => {
    const sent = new Map();
    socket.on("framesent", ({ payload }) => sent.set(JSON.parse(payload).ref, JSON.parse(payload).command?.type));
    socket.on("framereceived", ({ payload }) => {
      for (const { ref, ok } of JSON.parse(payload).answers ?? []) if (ok) accepted.add(sent.get(ref));
    });
  });
  await gm.reload();
  const step = async (type, act) => {
    accepted.delete(type);
    await act();
    await expect.poll(() => [...accepted]).toContain(type);
  };
  const tap = (type, name) =>
    step(type, async () =>
      button((await gm.getByRole("dialog").count()) ? dialog(gm) : gm, name)
        .first()
        .click(),
    );
  const inTab = async (tab, type, name) => {
    await openTab(gm, "Kael", tab);
    await tap(type, name);
  };

  await addCharacter(gm, "Kael", 8);
  const [{ id: character }] = (await table.send({ type: "view" })).characters;
  await inTab("Sheet", "editCharacter", "Save");
  await inTab("Instructions", "setInstructions", /^Never ask me on saves/);
  await tap("setInstructions", /^Remove/);
  await inTab("Level", "gainLevel", "Gain level 9");
  await shows(await openTab(gm, "Kael", "Level"), "Negative levels from energy drain are not a lost level");
  await tap("loseLevel", "Lose a level for good");
  await inTab("Points", "grantPoints", "Grant");
  await inTab("Points", "spendPoints", "Spend");
  await inTab("Points", "removePoints", "Take away");
  await closeDialogs(gm);
  await button(gm, "Level the party").click();
  await tap("levelParty", "Everyone gains a level");
  for (const [entry, type, name] of [
    ["New session or day", "newSession", "New session"],
    ["New session or day", "newDay", "New day"],
    ["House rules", "setRules", "Save"],
  ]) {
    await openMenu(gm, entry);
    await tap(type, name);
  }

  await closeDialogs(gm);
  await runFight(gm);
  await button(gm, "Add foes").click();
  await dialog(gm).getByLabel(/^Name/).fill("Ogre");
  await dialog(gm).getByLabel("Initiative").fill("12");
  await dialog(gm).getByLabel("Hit points").fill("29");
  await dialog(gm).getByLabel("AC", { exact: true }).fill("2");
  await tap("addFoes", "Add");
  await button(gm, "Initiative of Kael").click();
  await tap("setOrder", "Add to the order");
  await button(gm, "Initiative of Kael").click();
  await tap("setInitiative", "Roll it");
  await tap("nextRound", "Start the fight");
  await tap("nextTurn", "Next turn");
  await tap("delay", "Delay");
  await button(gm, "Ready").click();
  await tap("ready", "Ready");
  await tap("actNow", /^Act now/);
  await button(gm, /^Wounds of Ogre/).click();
  await dialog(gm).getByLabel("How many").fill("3");
  await tap("changeHp", "Damage");
  await button(gm, "Give a bonus").click();
  await tap("giveBonus", "Give");
  await tap("switchBonus", "End Bless");
  const [{ id: foe }] = (await table.send({ type: "view" })).foes;
  await table.send({
    type: "openRoll",
    roll: "hit",
    character,
    kind: "attack",
    modifier: 0,
    foe,
    damage: "1d4+8",
    d20: 15,
  });
  await tap("keep", "Keep");
  await tap("revealAll", "Reveal all");
  await button(gm, /^Ogre takes/).click();
  await tap("setDamage", "Half");
  await tap("overrule", "Make it a miss");
  await button(gm, /^Wounds of Ogre/).click();
  await tap("setDown", "Out of the fight");
  await button(gm, "Open Ogre").click();
  await tap("setFoe", "Save");
  await button(gm, "Open Ogre").click();
  await tap("removeFoe", "Remove");

  await closeDialogs(gm);
  await callSheet(gm, "Spot");
  await tap("callRoll", "Ask everyone");
  await button(gm, "More for Kael · Spot").click();
  await dialog(gm).getByLabel("Modifier").fill("3");
  await tap("amendRoll", "Save");
  await button(gm, "More for Kael · Spot").click();
  await dialog(gm).getByLabel("DC").fill("12");
  await tap("setTarget", "Save");
  await inTab("Play", "take", "Take 10");
  await closeDialogs(gm);
  await tap("revealAll", "Reveal all");
  await tap("callRoll", /^Again/);
  await tap("roll", "Roll");
  await tap("keep", "Keep");
  await button(gm, "More for Kael · Spot").click();
  await tap("reopenChoice", "Reopen the choice");
  await button(gm, "More for Kael · Spot").click();
  await tap("reroll", "Reroll the d20");
  await tap("boost", "Spend");
  await button(gm, "More for Kael · Spot").click();
  await dialog(gm).getByLabel("Their total").fill("30");
  await tap("opposeRoll", "Save");
  await tap("reveal", /^Reveal Failure/);
  await tap("undo", "Undo");
  await button(gm, "More for Kael · Spot").click();
  await tap("closeRoll", "End it with no verdict");

  await button(await openTab(gm, "Kael", "Play"), "Done").click();
  await tap("claimNewRound", "It’s a new round");
  await dialog(gm).getByLabel("Hit points").fill("-2");
  await tap("setHp", "Set");
  await tap("act", /^Stabilise/);
  await button(dialog(gm), "Attacks, saves and powers").click();
  await table.send({ type: "setHp", character, hp: 10 });
  await button(dialog(gm), "Attacks").click();
  await button(dialog(gm), "Potion or spell").click();
  await gm.getByLabel("Dice to roll").fill("2d8+7");
  await tap("freeRoll", "Roll");
  for (const [type, name] of [
    ["setBonus", "Switch it on"],
    ["removeBonus", "Remove"],
  ]) {
    await button(dialog(gm), /bonuses$/i).click();
    await button(dialog(gm), "Edit Bless").click();
    await tap(type, name);
  }
  await button(dialog(gm), "Add or edit rolls").click();
  await gm.getByLabel("Type or paste your rolls").fill("Axe +5, 1d8");
  await tap("saveRolls", "Add");
  await tap("forgetRoll", "Remove Spot +3");
  await gm.keyboard.press("Escape");
  table.faces.push(20);
  await tap("openRoll", "Axe +5");
  await tap("confirmThreat", "Confirm the critical");
  await tap("roll", "Roll the d20");
  await tap("rollDamage", "Roll damage");
  await closeDialogs(gm);
  await tap("endCombat", "End the fight");
  await table.send({ type: "editCharacter", character, traits: ["action-boost", "extreme-action"] });
  await table.send({ type: "setHp", character, hp: 10 });
  await table.send({ type: "boost", character, best: 8 });
  await inTab("Play", "claimRefund", /take the point back/);
  await closeDialogs(gm);
  await table.send({ type: "setHp", character, hp: -3 });
  table.faces.push(50);
  await tap("rollToStabilize", "Roll the d100");
  await runFight(gm);
  await button(gm, /^Wounds of Kael/).click();
  await tap("setStable", "Declare stable");

  await table.send({ type: "setHp", character, hp: 10 });
  await table.send({ type: "openRoll", roll: "saved", character, check: "will", target: 12, d20: 9 });
  await table.send({ type: "boost", roll: "saved", best: 4 });
  await tap("revealAll", "Reveal all");
  await tap("tellRescue", "Say that the point did it");

  await inTab("Condition", "setCondition", "Shaken");
  await button(await openMenu(gm, "Encounters"), "Prepare an encounter").click();
  await gm.getByLabel("Name of the encounter").fill("Lair");
  await gm.getByLabel("Paste stat blocks").fill("Giant: hp 200, AC 2, DR 5/-, club +9 (1d4+1)");
  await tap("saveEncounter", "Save");
  await tap("startEncounter", "Start Lair");
  await openMenu(gm, "Encounters");
  await tap("forgetEncounter", "Remove Lair");
  const rolls = [{ kind: "attack", label: "Sting", modifier: 0, powers: ["Venom"] }];
  await table.send({ type: "addFoes", foe: "wasp", name: "Wasp", rolls, powers: [{ label: "Venom", note: "1 Con" }] });
  await table.send({ type: "openRoll", roll: "sting", character: "wasp", label: "Sting", foe: character, d20: 19 });
  await table.send({ type: "reveal", roll: "sting", outcome: "success" });
  await closeDialogs(gm);
  await tap("skipFollowUps", /^Skip Venom/);
  await openTab(gm, "Giant", "Act");
  await tap("attack", /^club/i);
  const blow = { character, kind: "attack", label: "Mace", modifier: 9, foe: "giant", damage: "1d4+60", d20: 15 };
  await table.send({ type: "openRoll", roll: "blow", ...blow });
  await tap("strikeOut", /Shaken/);
  await table.send({ type: "keep", roll: "blow" });
  await tap("revealAll", "Reveal all");
  await tap("tellBlunted", "Say it was blunted");
  await tap("callMassiveDamage", /^Massive damage/);
  await tap("cancelPower", "Cancel it");
  await inTab("Condition", "endCondition", /^End Shaken/);
  await openMenu(gm, "Trap or power");
  await dialog(gm).getByRole("textbox").fill("Pit 2d6, Reflex DC 20");
  await button(dialog(gm), /^Kael/).click();
  await step("usePower", () => dialog(gm).locator("[type=submit]").click());
  await closeDialogs(gm);
  await table.send({ type: "giveBonus", characters: [character], bonus: "bless", lasts: 60 });
  await table.send({ type: "endCombat" });
  await tap("passTime", "Let time pass");

  // The screens are sent views as they change, the form sends the whole rule set, and the others have their own tests.
  const needless = ["view", "setSettings", "importCharacters", "setEmblem", "savePowers", "forgetPower"];
  const all = [...GM_COMMANDS, ...PLAYER_COMMANDS].map((schema) => schema.entries.type.literal);
  expect(all.filter((type) => !accepted.has(type) && !needless.includes(type))).toEqual([]);
});
