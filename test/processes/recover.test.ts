import { once } from "node:events";
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { newTable, tableAt } from "../server/client.ts";
import {
  backUpNow,
  contents,
  copyOf,
  launch,
  MID_PLAY,
  newFolder,
  run,
  runAside,
  serve,
  serveArguments,
} from "../server/servers.ts";

const ROUND = { type: "nextRound" };
const facts = JSON.parse(readFileSync("test/fixtures/stored/format-1.json", "utf8"));

function formatOne(name) {
  const data = newFolder();
  copyFileSync("test/fixtures/stored/format-1.sqlite", join(data, name));
  return data;
}

describe("going back to a backup", () => {
  /** A backup at 3 entries, and a stopped server at 4. */
  async function backedUp() {
    const server = await serve();
    const table = await newTable(server);
    const backup = backUpNow(server.data);
    await table.play(ROUND);
    const recover = (...args) => run("recover", ...args, "--data", server.data);
    return { ...server, table, backup, recover };
  }

  async function entriesAfter({ data, table }, ...commands) {
    const server = await serve({ data });
    await tableAt(server, table).play(...commands);
    const { entries } = await tableAt(server, table).get("/view");
    await server.close();
    return entries;
  }

  test("done twice, it overwrites nothing, and what it set aside can be gone back to", async () => {
    const game = await backedUp();
    await game.close();
    const goBack = (to) => JSON.parse(game.recover(to, "--json").stdout).setAside;
    const first = goBack(basename(game.backup));
    expect(await entriesAfter(game, ROUND, ROUND)).toBe(5);
    const second = goBack("latest");
    expect(await entriesAfter(game)).toBe(3);
    goBack(basename(first));
    expect(await entriesAfter(game)).toBe(4);
    goBack(join(second, "tables.sqlite"));
    expect(await entriesAfter(game)).toBe(5);
  });

  test("without a choice, a stopped server or a sound backup, nothing changes", async () => {
    const { data, backup, recover, close } = await backedUp();
    expect(recover("latest").stderr).toMatch(/^A server is using .* stop it first.\n$/);
    await close();
    const before = [contents(data), readdirSync(data)];
    expect(recover().stdout).toContain(`  ${basename(backup)}  1 table, 3 entries, last played `);
    expect(recover("yesterday").stderr).toContain("There is no backup “yesterday”");
    writeFileSync(backup, readFileSync(backup).fill(0xaa, 4096 * 6, 4096 * 7));
    for (const bad of ["latest", "package.json"]) {
      expect(recover(bad)).toMatchObject({ status: 1, stderr: expect.stringContaining("is damaged, or not a backup") });
    }
    expect(recover("--lang", "fr").stdout).toContain(`  ${basename(backup)}  absente ou illisible`);
    expect([contents(data), readdirSync(data)]).toEqual(before);
  });

  test("it says what each table keeps and drops, counting play that went another way", async () => {
    const game = await backedUp();
    await newTable(game, "Wroat");
    await game.close();
    const { stdout } = game.recover("latest");
    expect(stdout).toMatch(
      /^“Wroat” keeps 0 entries and drops 3.\n“Sharn” keeps 3 entries and drops 1.\nThe database now/,
    );
    expect(await entriesAfter(game, { type: "newSession" }, ROUND)).toBe(5);
    const [aside] = /set-aside-[\w-]+/.exec(stdout);
    expect(game.recover(aside, "--lang", "fr").stdout).toContain("« Sharn » garde 4 entrées et en perd 2.");
  });

  test.each([
    ["\n", 4],
    ["y\n", 3],
  ])("at a terminal it asks before it drops anything: the answer %j leaves %i entries", async (answer, entries) => {
    const game = await backedUp();
    await game.close();
    const terminal = "NODE_OPTIONS=--import=data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true";
    const { child, output, exited } = launch(["recover", "latest", "--data", game.data], ["env", terminal]);
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toMatch(/drops 1.*Go on\?/s);
    child.stdin.end(answer);
    await exited;
    expect(await entriesAfter(game)).toBe(entries);
  });

  test("what is sound in a damaged database comes back, though no backup has it", async () => {
    const game = await backedUp();
    await game.close();
    const file = join(game.data, "tables.sqlite");
    // The page of the tokens.
    writeFileSync(file, readFileSync(file).fill(0xaa, 4096 * 5, 4096 * 6));
    expect(run(...serveArguments(game.data)).stderr).toContain("is damaged");
    const { stdout } = game.recover("latest");
    expect(stdout).toContain("“Sharn” keeps 3 entries and drops 1.");
    const [aside] = /set-aside-[\w-]+/.exec(stdout);
    expect(JSON.parse(game.recover(aside, "--table", "Sharn", "--json").stdout)).toMatchObject({ entries: 4, lost: 0 });
  });

  test("one deleted table comes back beside the others, while the server runs", async () => {
    const game = await backedUp();
    await game.table.call("DELETE", "");
    const { stdout } = await runAside("recover", "latest", "--table", "sharn", "--json", "--data", game.data);
    expect((await tableAt(game, JSON.parse(stdout)).get("/view")).entries).toBe(3);
  });
});

test("listing and exporting read format 1 without changing it", () => {
  const data = formatOne("tables.sqlite");
  const before = contents(data);
  expect(run("tables", "--data", data).stdout).toContain("Été à Sharn");
  expect(JSON.parse(run("export", facts.table, "--data", data).stdout).entries).toHaveLength(facts.view.entries);
  expect(contents(data)).toEqual(before);
});

test("a backup in format 1 can be gone back to", async () => {
  const data = newFolder();
  expect(run("recover", join(formatOne("old.sqlite"), "old.sqlite"), "--data", data).status).toBe(0);
  const server = await serve({ data });
  const { body } = await tableAt(server, facts).call("POST", "/gm", server.hostKey);
  expect(await tableAt(server, body).get("/view")).toMatchObject(facts.view);
});

describe.runIf(process.platform === "linux")("a read-only folder", () => {
  /** Root can write anywhere, unless it gives that up. */
  async function runBound(...args) {
    const { child, output } = launch(args, process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : []);
    await once(child, "close");
    return output;
  }

  test.each([
    ["stopped", async (server) => copyOf((await server.close()) ?? server.data)],
    ["copied in mid-play", async (server) => copyOf(server.data)],
    ["copied in mid-play without its -shm file", async (server) => copyOf(server.data), "tables.sqlite-shm"],
  ])("one that was %s can be listed, exported and recovered from", async (_how, folderOf, missing?) => {
    const server = await serve({ limits: MID_PLAY });
    await newTable(server);
    const data = await folderOf(server);
    if (missing) rmSync(join(data, missing));
    for (const name of readdirSync(data)) chmodSync(join(data, name), 0o400);
    chmodSync(data, 0o500);
    onTestFinished(() => chmodSync(data, 0o700));
    expect((await runBound("tables", "--data", data)).stdout).toContain("Sharn");
    expect(JSON.parse((await runBound("export", "Sharn", "--data", data)).stdout).entries).toHaveLength(3);
    expect((await runBound("recover", data, "--data", newFolder())).stdout).toContain("now holds 1 table, 3 entries");
  });
});
