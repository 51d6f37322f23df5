import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "node",
          include: ["{src,web,test}/**/*.test.ts"],
          exclude: ["test/{browser,package}/**"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 60_000,
          // Each file drives a browser, which is enough to keep a small machine busy.
          fileParallelism: false,
          expect: { poll: { timeout: 10_000 } },
        },
      },
      { test: { name: "package", include: ["test/package/**/*.test.ts"], testTimeout: 600_000 } },
    ],
  },
});
