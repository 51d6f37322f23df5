import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newTable, request, tableAt } from "./client.ts";
import { launch, newFolder, run, serve, serveApart, serveArguments } from "./servers.ts";

test.each(["SIGINT", "SIGTERM"])("%s closes cleanly, leaving one whole file, and nothing is logged", async (signal) => {
  const server = await serveApart(newFolder());
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const table = await newTable(server);
  const gm = await table.watch();
  await table.call("GET", "/view", "wrong");
  server.child.kill(signal);
  expect([await server.exited, await gm.closed]).toEqual([[0, null], 1001]);
  expect(readdirSync(server.data)).toEqual(["server.lock", "tables.sqlite", "tables.sqlite-count", "withdrawn"]);
  expect(server.output).toEqual({
    stdout: `${JSON.stringify({ url: server.url, hostKey: server.hostKey })}\n`,
    stderr: "",
  });
  expect(await tableAt(await serve({ data: server.data }), table).get("/view")).toEqual(gm.view);
});

test("it prints the GM's link, and says when phones cannot connect", async () => {
  const { output } = launch([...serveArguments(newFolder()), "--lang", "fr"]);
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain("Seule cette machine peut se connecter");
  const [, url, hostKey] = /Le lien du MD.*\n {2}(.+)\/#\/host\/(.+)/.exec(output.stdout);
  expect((await request({ url }, "GET", "/api/tables", hostKey)).body).toEqual({ tables: [] });
});

test("behind a proxy, it prints the public address", async () => {
  const { output } = launch([...serveArguments(newFolder()), "--public-url", "https://table.example/sharn"]);
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain("at:\n  https://table.example/sharn/\n");
  expect(output.stdout).toContain("https://table.example/sharn/#/host/");
});

test("what stops it from starting gets one sentence, and leaves the folder free", async () => {
  const data = newFolder();
  const { port } = new URL((await serve()).url);
  const refusals = [
    [["--port", port], `Port ${port} is already in use`],
    [["--port", "http"], "A port is a whole number"],
    [["--public-url", "table.example"], "The public URL must look like"],
    [["--data", join("package.json", "data")], "part of that path is a file"],
    ...(process.platform === "linux" ? [[["--data", "/proc/none/data"], "Cannot use the data folder"]] : []),
  ];
  for (const [args, cause] of refusals) {
    const { status, stderr } = run(...serveArguments(data), ...args);
    expect([status, stderr.split("\n")]).toEqual([1, [expect.stringContaining(cause), ""]]);
  }
  await expect(serve({ data, port: Number(port) })).rejects.toMatchObject({ code: "port-in-use" });
  await serve({ data });
});
