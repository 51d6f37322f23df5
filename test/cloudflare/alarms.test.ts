import { expect, test } from "vitest";
import { newTable } from "../server/client.ts";
import { WEBHOOK } from "../support/discord-api/stand-in.ts";
import { serve } from "./workerd.ts";

test("a request for a seat leaves the GM's screen once its phone has stopped asking", async () => {
  const table = await newTable(await serve());
  await table.seat("kael");
  const gm = await table.watch();
  await table.call("POST", "/requests", gm.access.invitation, { character: "kael", token: "a".repeat(32) });
  await expect.poll(() => gm.access.requests).toHaveLength(1);
  await expect.poll(() => gm.access.requests, { timeout: 45_000 }).toEqual([]);
});

test("an alarm posts to Discord, and tries again after a failure", async () => {
  const [posts, statuses] = [[], [204, 500]];
  const fetch = async (address, { body }) => {
    const [{ content }, status = 204] = [JSON.parse(body), statuses.shift()];
    if (status === 204) posts.push([new URL(address).host, content]);
    return new Response(null, { status });
  };
  const table = await newTable(await serve({ fetch }));
  await table.call("POST", "/channel", table.token, { address: WEBHOOK, language: "en" });
  await expect.poll(() => posts).toHaveLength(1);
  await table.play({ type: "boost", character: "kael" });
  await expect
    .poll(() => posts.slice(1), { timeout: 30_000 })
    .toEqual([["discord.com", expect.stringContaining("Kael")]]);
  expect(statuses).toEqual([]);
});
