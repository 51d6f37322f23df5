import { fdatasync, fstatSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { holdFolder } from "../../src/server/storage/hold.ts";
import { newFolder } from "./servers.ts";

vi.mock("node:fs", async (original) => ({ ...(await original<object>()), fdatasync: vi.fn() }));

test("the count of commits is synced after each burst, and no commit waits for that", async () => {
  const data = newFolder();
  const { store, close } = holdFolder(data);
  onTestFinished(close);
  const { calls } = vi.mocked(fdatasync).mock;
  for (const burst of [1, 2]) {
    for (const name of ["Sharn", "Wroat"]) store.create(name, {}, 0);
    expect(calls).toHaveLength(burst - 1);
    await expect.poll(() => calls.length).toBe(burst);
  }
  expect(fstatSync(calls[0][0]).ino).toBe(statSync(join(data, "tables.sqlite-count")).ino);
});
