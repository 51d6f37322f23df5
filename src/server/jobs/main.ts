import { pipeline } from "node:stream/promises";
import { exportTable } from "../../host/export.ts";
import { fail, failureOf } from "../../host/failure.ts";
import { checkedRows } from "../../host/restore.ts";
import { explained, StartError } from "../start-error.ts";
import { backUp, rotateBackups } from "../storage/backups.ts";
import { folderError, openToRead } from "../storage/folder.ts";
import { FolderStore } from "../storage/store.ts";
import type { Job, JobFailure, JobOutcome } from "./jobs.ts";

// The program that does one job: `main.js FOLDER JOB`. It tells its parent the outcome, writes its output, and ends.

/** The outcome goes first: the parent reads the output only once it has it. */
async function answer(outcome: JobOutcome, output: Iterable<string> | AsyncIterable<string> = []): Promise<void> {
  await new Promise((sent) => process.send?.(outcome, sent));
  await pipeline(output, process.stdout);
}

function check(folder: string, backUpAt: number | undefined): string[] {
  using database = openToRead(folder, { thorough: true });
  const store = new FolderStore(database);
  // Asked again, since a table that is deleted meanwhile also loses rows.
  const isDamaged = (id: string): boolean => store.find(id)?.isWhole() === false && store.find(id) !== undefined;
  const damaged = store.summaries().flatMap(({ table }) => (isDamaged(table) ? table : []));
  if (backUpAt === undefined) return damaged;
  backUp(database, folder, new Date(backUpAt));
  // The older backups hold what a damaged table is mended from.
  if (damaged.length === 0) rotateBackups(folder);
  return damaged;
}

async function perform(folder: string, job: Job): Promise<void> {
  if (job.type === "check") return answer({ ok: true, damaged: check(folder, job.backUpAt) });
  if (job.type === "restore") return answer({ ok: true }, checkedRows(process.stdin));
  using store = new FolderStore(openToRead(folder));
  const { bytes, pieces } = exportTable(store.find(job.table) ?? fail("unauthorized"), job.asked);
  await answer({ ok: true, bytes }, pieces);
}

function failed(folder: string, error: unknown): JobFailure {
  const { code, cause: thrown } = failureOf(error);
  const cause = explained(thrown);
  const known = cause instanceof StartError ? cause : folderError(folder, cause);
  if (known.code === "unusable-folder") return { code, cause: cause?.toString() };
  return { code, cause: { code: known.code, subject: known.subject } };
}

const [folder = "", job = ""] = process.argv.slice(2);
// With the server gone, there is nobody left to tell.
process.stdout.on("error", () => process.exit(1));
process.on("disconnect", () => process.exit(1)).channel?.unref();
await perform(folder, JSON.parse(job)).catch((error) => process.send?.({ ok: false, ...failed(folder, error) }));
