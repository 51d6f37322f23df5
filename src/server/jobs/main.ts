import { CAMPAIGN_BYTES, readCampaign } from "../../table/campaign.ts";
import { accepted, Rejected, reject } from "../failure.ts";
import { readText } from "../read-text.ts";
import { backUp } from "../storage/backups.ts";
import { openToRead, openToWrite } from "../storage/folder.ts";
import { Store, using } from "../storage/store.ts";
import { exportTable, restoreTable } from "../storage/transfer.ts";
import type { Done, Job, Outcome } from "./job.ts";

// The program that does one job: `main.js FOLDER JOB`. It tells its parent the outcome, and ends.

async function perform(folder: string, job: Job): Promise<Done & { readonly file?: string }> {
  if (job.type === "backup") {
    backUp(folder);
    return {};
  }
  if (job.type === "restore") {
    const restored = accepted(readCampaign(await readText(process.stdin, CAMPAIGN_BYTES)));
    return { ticket: await using(new Store(openToWrite(folder)), (store) => restoreTable(store, restored)) };
  }
  const file = await using(new Store(openToRead(folder)), (store) =>
    exportTable(store.find(job.table) ?? reject("unauthorized"), job.asked),
  );
  return { bytes: Buffer.byteLength(file), file };
}

function failed(error: unknown): Outcome {
  if (!(error instanceof Rejected)) return { ok: false, code: "internal", cause: String(error) };
  return { ok: false, code: error.code, problem: error.problem, cause: error.cause?.toString() };
}

/** The outcome goes first: the parent reads the file only once it has it. */
function finish(outcome: Outcome, file = ""): void {
  process.send?.(outcome, () => {
    process.stdin.destroy();
    process.stdout.write(file);
  });
}

const [folder = "", job = ""] = process.argv.slice(2);
// With the server gone, there is nobody left to tell.
process.stdout.on("error", () => process.exit(1));
try {
  const { file, ...done } = await perform(folder, JSON.parse(job));
  finish({ ok: true, ...done }, file);
} catch (error) {
  finish(failed(error));
}
