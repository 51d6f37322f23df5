import { test } from "vitest";
import { ticketTo } from "../../src/cli/browser.ts";
import { hostLink } from "../../src/protocol/links.ts";
import { newTable } from "../server/client.ts";
import { serve } from "../server/servers.ts";
import { device, LAPTOP, shows } from "./browser.ts";

test("the address that `serve` gives the browser opens the host's tables", async () => {
  const server = await serve();
  await newTable(server, "Sharn by night");
  const page = await device(LAPTOP);
  await page.goto(await ticketTo(hostLink(`${server.url}/`, server.hostKey)));
  await shows(page, "Sharn by night");
});
