import { existsSync } from "node:fs";
import { defineConfig } from "vitest/config";

const WORKERD = `${import.meta.dirname}/test/cloudflare/workerd.ts`;

/**
 * The tests are over before much of V8's optimising has paid for itself, and on two cores the compiler's thread takes
 * its time from the other worker. Only Node 20 knows the second flag.
 */
const LESS_OPTIMISING = [
  "--no-turbo-inlining",
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=2000000"] : []),
];

/** Each worker loads the source once, and not for every file. So no test may mock a module. */
const SHARED_WORKERS = { isolate: false, execArgv: LESS_OPTIMISING };

/** On a disk, the servers' tests spend a fifth of their time waiting for commits to be synced. */
const FOLDERS_IN_MEMORY = existsSync("/dev/shm") ? { TMPDIR: "/dev/shm" } : {};

export default defineConfig({
  test: {
    // Vitest would leave a core free, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "node",
          include: ["{src,web,test}/**/*.test.ts"],
          exclude: ["test/{browser,cloudflare,package,processes}/**"],
          env: FOLDERS_IN_MEMORY,
          ...SHARED_WORKERS,
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "processes",
          include: ["test/processes/*.test.ts"],
          ...SHARED_WORKERS,
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          ...SHARED_WORKERS,
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
      {
        // The server's own tests of access and secrecy run here again, with workerd in the place of Node.
        resolve: { alias: [{ find: /^\.\.?\/(server\/)?servers\.ts$/, replacement: WORKERD }] },
        test: {
          name: "cloudflare",
          include: ["test/cloudflare/*.test.ts", "test/server/{access,secrecy}.test.ts"],
          // Several files mostly wait for workerd's own timers.
          maxWorkers: 4,
          globalSetup: "test/cloudflare/build.ts",
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
      { test: { name: "package", include: ["test/package/**/*.test.ts"], testTimeout: 600_000, hookTimeout: 120_000 } },
    ],
  },
});
