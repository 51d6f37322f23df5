import type { Browser } from "playwright-core";
import { fight, paste, points } from "../scenes/gm.ts";
import { openings } from "../scenes/openings.ts";
import { player } from "../scenes/player.ts";
import type { Stage } from "../scenes/table.ts";
import { launch, Screen } from "../support/browser.ts";
import { printTable, Timings } from "../support/figures.ts";
import { type ServerProcess, startOurs } from "../support/process.ts";

type Scene = (stage: Stage) => Promise<void>;

const SCENES: Readonly<Record<string, Scene>> = { openings, points, player, fight, paste };
/** A pattern, such as `fight` or `(points|player) usual`. */
const ASKED = new RegExp(process.env.BENCH_SCENES ?? "");

async function play(browser: Browser, server: ServerProcess, name: string, scene: Scene): Promise<void> {
  const sizes = ["Usual", "Large"].filter((size) => ASKED.test(`${name} ${size.toLowerCase()}`));
  const columns: string[][][] = [];
  for (const size of sizes) {
    const times = new Timings();
    await scene({ server, large: size === "Large", screen: (device) => Screen.on(browser, device, times) });
    columns.push(times.rows());
  }
  const cells = (what: string): string[] =>
    columns.flatMap((rows) => rows.find(([other]) => other === what)?.slice(1) ?? ["", ""]);
  const rows = columns[0]?.map(([what = ""]) => [what, ...cells(what)]);
  if (rows) printTable([`\`${name}\`, CPU slowed 4×`, ...sizes.flatMap((size) => [size, "Slowest"])], rows);
}

export async function run(): Promise<void> {
  const [browser, server] = [await launch(), await startOurs()];
  for (const [name, scene] of Object.entries(SCENES)) await play(browser, server, name, scene);
  await Promise.all([browser.close(), server.stop()]);
}
