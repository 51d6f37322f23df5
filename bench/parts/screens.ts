import type { Browser } from "playwright-core";
import { seatLink } from "../../src/protocol/links.ts";
import type { Ticket } from "../../src/protocol/messages.ts";
import { campaignOf, restore } from "../campaign.ts";
import { playerTicket } from "../contenders/ours.ts";
import { commandFor, newId, seatOf } from "../script.ts";
import { launch, slowPhone, timeToAnswer, timeToOpen } from "../support/browser.ts";
import { figure, median, printTable } from "../support/figures.ts";
import { ask } from "../support/http.ts";
import { type ServerProcess, startOurs } from "../support/process.ts";
import { newFolder } from "../support/product.ts";

const VISITS = 5;
const ROLLS_A_VISIT = 4;
const THROW = ".dock .throw";
const KEEP = ".dock .keep";

type Note = (what: string, milliseconds: number) => void;

async function playerVisit(browser: Browser, server: ServerProcess, gm: Ticket, note: Note): Promise<void> {
  const { table, token } = await playerTicket(server, gm, seatOf(1));
  const asGm = (command: object): Promise<unknown> => ask(server, `tables/${table}/commands`, gm.token, command);
  const page = await slowPhone(browser);
  note("A player's first screen", await timeToOpen(page, seatLink(`${server.url}/`, table, token), THROW));
  for (let count = 0; count < ROLLS_A_VISIT; count++) {
    const roll = newId();
    await asGm(commandFor({ move: "call", stage: "called", roll, player: 1, sender: 0 }));
    await page.locator(".awaits-roll").waitFor();
    note(
      `Tap the d20, see it and the advice: ${count === 0 ? "a page's first roll" : "later rolls"}`,
      await timeToAnswer(page, THROW, KEEP),
    );
    const choice = count % 2 === 0 ? ".dock button:last-of-type" : KEEP;
    note("Tap Spend or Keep, see the total", await timeToAnswer(page, choice, ".awaits-reveal"));
    await asGm({ type: "reveal", roll });
  }
  await page.close();
}

export async function run(): Promise<void> {
  const times = new Map<string, number[]>();
  const note: Note = (what, milliseconds) => times.set(what, [...(times.get(what) ?? []), milliseconds]);
  const data = newFolder();
  const gm = restore(campaignOf(10_000), data);
  const [server, browser] = await Promise.all([startOurs(data), launch()]);
  for (let visit = 0; visit < VISITS; visit++) await playerVisit(browser, server, gm, note);
  await Promise.all([browser.close(), server.stop()]);
  const rows = [...times].map(([what, all]) => [what, figure(median(all), "ms"), figure(Math.max(...all), "ms")]);
  printTable(["CPU slowed 4×", "Median", "Slowest"], rows);
}
