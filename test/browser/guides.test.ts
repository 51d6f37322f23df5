import { test } from "vitest";
import { screenWords as en } from "../../src/i18n/en/screens.ts";
import { screenWords as fr } from "../../src/i18n/fr/screens.ts";
import { button, closeDialogs, device, dialog, hasPoints, LAPTOP, PHONE, shows } from "./browser.ts";
import { openMenu, riggedServer } from "./evening.ts";
import { DRAWING, savePicture, shot, TIME } from "./pictures.ts";

// The evening that the guides follow. With PICTURES=1, it also remakes their pictures.

const TYPED = {
  en: {
    words: en,
    locale: "en-GB",
    reflex: "Reflex",
    rolls: "Longsword +11/+6, 1d8+3, 19-20\nFort +7, Ref +4, Will +2",
    foes: "Ogre AC 16 hp 29 init -1\nGoblin x4 AC 15 hp 5 init +1",
  },
  fr: {
    words: fr,
    locale: "fr-FR",
    reflex: "Réflexes",
    rolls: "Épée longue +11/+6, 1d8+3, 19-20\nVig +7, Réf +4, Vol +2",
    foes: "Ogre CA 16 pv 29 init -1\nGobelin x4 CA 15 pv 5 init +1",
  },
};

/** Taps the button whose name has this text. */
const tap = (within, name) => within.getByRole("button", { name }).first().click();

async function newEvening(language) {
  const typed = TYPED[language];
  const server = await riggedServer();
  const open = async (kind, link) => {
    const page = await device(kind, { locale: typed.locale, colorScheme: "dark" });
    await page.goto(server.address + new URL(link, server.address).hash);
    return page;
  };
  return {
    ...typed,
    open,
    faces: server.faces,
    // The phone's last three screens, which span two steps and make one picture.
    ending: [],
    gm: await open(LAPTOP, `#/host/${server.hostKey}`),
    look: (page) => DRAWING && shot(page),
    draw: (name, ...shots) => DRAWING && savePicture(`${name}-${language}`, shots),
  };
}

async function makeTable({ words, gm }) {
  await gm.getByLabel(words.tables.tableName).fill(words.home.sample.table);
  await tap(gm, words.tables.create);
  for (const [name, level] of Object.entries({ Maëlle: 7, Brann: 8, Sila: 7 })) {
    await gm.getByLabel(words.party.name, { exact: true }).fill(name);
    await gm.getByLabel(words.party.tabs.level, { exact: true }).fill(String(level));
    await button(gm, words.common.add).click();
    await button(gm, `${words.party.open} ${name}`).waitFor();
  }
  await tap(gm, words.gm.partyComplete);
}

/** A player takes a seat and pastes their rolls. `look` is given each of the three screens that they pass. */
async function join({ words, open }, invitation, name, rolls, look = () => {}) {
  const phone = await open(PHONE, invitation);
  await shows(phone, name);
  await look(phone);
  await tap(phone, name);
  await shows(phone, words.player.showTabs);
  await look(phone);
  await tap(phone, words.player.showTabs);
  await tap(phone, words.player.editRolls);
  await phone.getByLabel(words.playerForms.pasteRolls).fill(rolls);
  await shows(phone, words.playerForms.willBeSaved);
  await look(phone);
  await button(dialog(phone), words.common.add).click();
  // With a tap, since a key would leave a focus ring in the pictures.
  await button(dialog(phone), words.common.close).click();
  await closeDialogs(phone);
  return phone;
}

async function seatEveryone(evening) {
  const { words, rolls, reflex, gm, look, draw } = evening;
  await tap(gm, words.gm.invite);
  const invitation = await gm.getByLabel(words.invite.invitation, { exact: true }).inputValue();
  const inviting = await look(gm);
  await closeDialogs(gm);
  const joining = [];
  const phone = await join(evening, invitation, "Maëlle", rolls, async (page) => joining.push(await look(page)));
  await draw("invite", inviting, joining[0]);
  await draw("phone-join", ...joining);
  const brann = await join(evening, invitation, "Brann", `${reflex} +3`);
  const sila = await join(evening, invitation, "Sila", `${reflex} +9`);
  return { phone, brann, sila };
}

async function rollAndKeep({ words, faces }, phone, d20) {
  await shows(phone, words.player.gmAsks);
  faces.push(d20);
  await tap(phone, words.player.rollD20);
  await button(phone, words.player.keep).click();
}

async function springTrap(evening) {
  const { words, reflex, gm, phone, brann, sila, faces, look, draw } = evening;
  await button(gm, reflex).click();
  await gm.getByLabel(words.gm.dc, { exact: true }).fill("17");
  await gm.getByLabel(words.gm.public).check();
  await tap(gm, words.gm.askEveryone);
  await shows(phone, words.player.gmAsks);
  const asked = await look(phone);
  await rollAndKeep(evening, brann, 6);
  await rollAndKeep(evening, sila, 12);
  faces.push(10, 5);
  await tap(phone, words.player.rollD20);
  await shows(phone, words.advice.short(3));
  await gm.getByText(words.gm.waitingFor(["Maëlle"]), { exact: true }).waitFor();
  const choice = await look(phone);
  await draw("trap", await look(gm), choice);
  await tap(phone, words.player.spend);
  await shows(gm, words.gm.signals.clear);
  await tap(gm, words.gm.revealAll);
  await shows(phone, words.common.byAPoint);
  await hasPoints(phone, words.common.tokens(7, 8, 0));
  await draw("phone-trap", asked, choice, await look(phone));
}

async function startFight(evening) {
  const { words, foes, gm, phone, brann, sila, faces, look, draw } = evening;
  await tap(gm, words.tracker.runFight);
  await tap(gm, words.tracker.addFoes);
  await gm.getByLabel(words.tracker.paste).fill(foes);
  await gm.getByRole("group", { name: words.tracker.creature(2), exact: true }).waitFor();
  await draw("foes", await look(gm));
  faces.push(15, 7);
  await button(dialog(gm), words.common.add).click();
  await gm.getByRole("dialog").waitFor({ state: "detached" });
  await button(gm, words.tracker.askInitiative).click();
  await rollAndKeep(evening, brann, 11);
  await rollAndKeep(evening, sila, 5);
  await rollAndKeep(evening, phone, 17);
  await shows(gm, words.gm.signals.clear);
  await tap(gm, words.gm.revealAll);
  await tap(gm, words.tracker.startFight);
  await shows(phone, words.player.yourTurn);
}

async function attack({ words, gm, faces, look, draw, phone }) {
  const weapons = await look(phone);
  faces.push(8, 5);
  await tap(phone, "+11");
  await button(phone, words.player.keep).click();
  await shows(gm, words.tracker.takes("Ogre", 8));
  faces.push(7, 4, 6);
  await tap(phone, words.player.swing(2));
  await button(phone, words.player.keep).waitFor();
  const choice = await look(phone);
  await tap(phone, words.player.spend);
  await button(gm, words.tracker.hitPointsOf("Ogre", 12)).waitFor();
  const hit = await look(phone);
  await draw("phone-fight", weapons, choice, hit);
  await draw("fight", await look(gm), hit);
  await tap(phone, words.player.done);
}

async function fall({ words, gm, look, draw, phone, ending }) {
  await tap(gm, words.tracker.nextTurn);
  await tap(gm, words.tracker.hitPointsOf("Maëlle"));
  await dialog(gm).getByLabel(words.party.hitPoints).fill("14");
  await tap(dialog(gm), words.party.setHp);
  await tap(gm, words.tracker.hitPointsOf("Maëlle", 14));
  await dialog(gm).getByLabel(words.player.howMuch).fill("17");
  await tap(dialog(gm), words.tracker.damage);
  for (const name of ["Brann", "Gob", "Sila", "Maëlle"]) {
    await tap(gm, words.tracker.nextTurn);
    await shows(gm.locator(".round"), name);
  }
  await shows(gm, words.tracker.isDying("Maëlle", -3));
  ending.push(await look(phone));
  await draw("dying", await look(gm), ending[0]);
  await phone.locator("button.big.spend").click();
  await hasPoints(phone, words.common.tokens(5, 8, 0));
  ending.push(await look(phone));
  await tap(gm, words.tracker.endFight);
}

async function gainLevel({ words, gm, look, draw, phone, ending }) {
  await tap(gm, words.party.levelParty);
  await shows(gm, words.party.refillPreview(5, 9));
  const preview = await look(gm);
  await tap(gm, words.party.levelEveryone);
  await hasPoints(phone, words.common.tokens(9, 9, 0));
  const recap = await openMenu(phone, words.common.recap);
  const { spent, rescued, lost } = words.record;
  await shows(recap, words.typeset([spent(3), rescued(1), lost(5)].join(" ")));
  ending.push(await look(phone));
  await draw("level", preview, ending[2]);
  await draw("phone-end", ...ending);
}

test.each(Object.keys(TYPED))("the guides' evening plays on the screens in %s", TIME, async (language) => {
  const start = await newEvening(language);
  await makeTable(start);
  const evening = { ...start, ...(await seatEveryone(start)) };
  for (const step of [springTrap, startFight, attack, fall, gainLevel]) await step(evening);
});
