import { availableParallelism, cpus, totalmem } from "node:os";

const PARTS: Readonly<Record<string, () => Promise<{ run(): Promise<void> }>>> = {
  peers: () => import("./parts/peers.ts"),
  engine: () => import("./parts/engine.ts"),
  crowd: () => import("./parts/crowd.ts"),
  length: () => import("./parts/length.ts"),
  limits: () => import("./parts/limits.ts"),
  fight: () => import("./parts/fight.ts"),
  screens: () => import("./parts/screens.ts"),
  startup: () => import("./parts/startup.ts"),
  features: () => import("./parts/features.ts"),
  discord: () => import("./parts/discord.ts"),
  site: () => import("./parts/site.ts"),
};

/** A step that never reaches a screen would otherwise be waited for without end. */
const PART_MS = 900_000;

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}`);
  process.exit(1);
}

// The peers check more, and run slower, outside production.
process.env.NODE_ENV = "production";
process.on("SIGINT", () => process.exit(130));

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), ${memory}, Node ${process.versions.node}\n`);
for (const [name, load] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`## ${name}\n`);
  const limit = setTimeout(() => {
    throw new Error(`"${name}" took more than ${PART_MS / 1000} s`);
  }, PART_MS);
  await (await load()).run();
  clearTimeout(limit);
}
