import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { battle } from "./battle.ts";
import { shows } from "./browser.ts";
import { card, evening, KAEL, LONGSWORD, MIRA } from "./evening.ts";

const NAMES = ["Bartholomew d’Cannith-Vadalis", "Sila", "Brann", "Maëlle", "Orin", "Zoé", "Kael", "Mira"];
const SCREENS = [
  [1280, 720],
  [1280, 1024],
  [1920, 1080],
];

/** What spills out of the screen, out of its card, or from a call onto the party. */
function spilled(tv) {
  return tv.evaluate(() => {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const partyTop = document.querySelector(".tv-party").getBoundingClientRect().top;
    const spills = (element) => {
      const inner = element.getBoundingClientRect();
      const outer = element.parentElement.closest(".card")?.getBoundingClientRect() ?? screen;
      const cut = element.matches(".tv-name") && element.scrollWidth > element.clientWidth;
      const overlaps = element.matches(".tv-call p") && inner.bottom > partyTop;
      return (
        cut ||
        overlaps ||
        (inner.width > 1 && (inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom))
      );
    };
    return [...document.querySelectorAll("main *")].filter(spills).map((element) => element.outerHTML.slice(0, 80));
  });
}

test.each([1, 3, 8])("the TV keeps %i characters and their rolls within the screen, in French", async (count) => {
  const party = NAMES.slice(0, count).map((name, index) => ({ character: `c${index}`, name, level: 20, hp: 100 }));
  const table = await evening(party);
  await table.send({ type: "setSettings", settings: { judge: "table" } });
  const foes = ["ogre", "troll", "goule", "vampire"];
  for (const foe of foes) await table.send({ type: "addFoes", foe, name: foe, count: 3, ac: 12 });
  await table.send({ type: "setOrder", order: [...party.map(({ character }) => character), ...foes] });
  await table.send({ type: "nextRound" });
  const tv = await table.tv({ locale: "fr-FR" });
  const fits = async () => {
    for (const [width, height] of SCREENS) {
      await tv.setViewportSize({ width, height });
      await expect.poll(() => spilled(tv), { message: `${width}x${height}` }).toEqual([]);
    }
  };
  const swing = { ...LONGSWORD, damage: "2d6+12+8d6", further: [7, 7], character: "c0", own: true, foe: "ogre-1" };
  table.faces.push(19, 6, 6, 6, 15);
  await table.send({ type: "openRoll", roll: "first", ...swing, rollNow: true });
  await table.send({ type: "boost", roll: "first" });
  await shows(tv, "Coup critique");
  await fits();
  for (const number of [2, 3])
    await table.send({ type: "openRoll", roll: `s${number}`, ...swing, swing: number, d20: 9 });
  await shows(tv, "Total 16");
  await fits();
  await table.send({ type: "callRoll", group: "g", check: "listen", modifier: 10, target: 25, public: true });
  for (const { character } of party) await table.send({ type: "roll", roll: `g-${character}`, d20: 12 });
  for (const { character } of party.slice(1, 2)) await table.send({ type: "boost", roll: `g-${character}` });
  for (const { character } of party.slice(2)) await table.send({ type: "keep", roll: `g-${character}` });
  await table.send({ type: "revealAll" });
  await shows(count > 1 ? tv.locator(".tv-call") : tv, "Échec");
  await fits();
});

test.each(["light", "dark"])("the TV shows the order, damage and the dying, in the %s theme", async (colorScheme) => {
  const table = await battle();
  const tv = await table.tv({ colorScheme });
  await table.send({ type: "addFoes", foe: "lurker", name: "Lurker", hidden: true, initiative: 15 });
  await table.send({ type: "setHp", character: "orin", hp: -8 });
  await table.send({ type: "openRoll", roll: "r", character: "brann", label: "Longsword", foe: "skeleton-1", d20: 15 });
  await table.send({ type: "keep", roll: "r" });
  table.faces.push(5);
  await table.send({ type: "revealAll" });
  await shows(card(tv, "Longsword"), "8 damage");
  await shows(tv, "19% to live unaided");
  const order = await tv.locator(".tv-order li").allTextContents();
  expect(order).toEqual(["Sila", "Brann", "Vampire", "Skeleton×5", "Maëlle", "Orin"]);
  await audit(tv, "the TV");
});

test("a name on the stage is at least as large as on the party's cards", async () => {
  const table = await evening([KAEL, MIRA]);
  const tv = await table.tv();
  const sizeIn = (part) =>
    tv
      .locator(part)
      .getByText("Kael")
      .evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize));
  await table.send({ type: "callRoll", group: "g", check: "reflex" });
  expect(await sizeIn(".tv-call")).toBeGreaterThanOrEqual(await sizeIn(".tv-party"));
  await table.send({ type: "boost", roll: "g-kael" });
  expect(await sizeIn(".tv-solo")).toBeGreaterThanOrEqual(await sizeIn(".tv-party"));
});

test("a call shows how each total was reached, and clears the totals of those whom it does not ask", async () => {
  const table = await evening(["Ana", "Bo", "Cy"].map((name) => ({ character: name.toLowerCase(), name, level: 3 })));
  const tv = await table.tv();
  const play = async (group, characters, d20) => {
    const { rolls } = await table.send({ type: "callRoll", group, characters, check: "will", modifier: 7, target: 15 });
    for (const { id } of rolls.filter((roll) => roll.group === group)) {
      await table.send({ type: "roll", roll: id, d20 });
      await table.send({ type: "keep", roll: id });
    }
    await table.send({ type: "revealAll" });
  };
  const totals = () => tv.locator(".tv-party .result").allTextContents();
  await play("all", ["ana", "bo", "cy"], 6);
  await expect.poll(totals).toEqual(["13", "13", "13"]);
  await shows(tv.locator(".tv-call"), "6 + 7");
  await play("two", ["ana", "bo"], 9);
  await expect.poll(totals).toEqual(["16", "16"]);
});
