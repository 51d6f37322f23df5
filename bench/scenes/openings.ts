import type { Device } from "../support/browser.ts";
import { fightTable, pointsTable, ROUNDS, type Stage } from "./table.ts";

/** Each screen, from an empty cache. */
export async function openings(stage: Stage): Promise<void> {
  const [points, fight] = [await pointsTable(stage), await fightTable(stage)];
  const page = (name: string): string => `${stage.server.url}/#/${name}`;
  type Opening = [what: string, device: Device, address: string, selector: string];
  const atTable: Opening[] = [
    ["Open a player's screen", "phone", points.links.player, ".dock .throw"],
    ["Open it in a fight", "phone", fight.links.player, ".weapon"],
    ["Open the GM's screen", "tablet", points.links.gm, ".hero"],
    ["Open the GM's fight", "tablet", fight.links.gm, ".combatant"],
    ["Open the TV in a fight", "tv", fight.links.tv, ".tv-party"],
  ];
  const others: Opening[] = [
    ["For comparison, open a bare icon", "phone", `${stage.server.url}/icon.svg`, "svg"],
    ["Open the home page", "phone", page(""), ".welcome"],
    ["Open the sample", "phone", page("sample"), ".dock .keep"],
    ["Open the odds", "phone", page("odds"), ".figures"],
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [what, device, address, selector] of stage.large ? atTable : [...others, ...atTable]) {
      const screen = await stage.screen(device);
      await screen.open(what, address, selector);
      if (address === page("sample")) await screen.until("See the sample's GM too", ".hero");
      await screen.close();
    }
  }
}
