import { defineConfig, type UserConfig } from "vite";

const build = { ssr: true, target: "node20", emptyOutDir: false };

/** Built first, into an emptied dist/. Its dependencies stay outside, for a user's own bundler to share. */
const LIBRARY: UserConfig = {
  build: { ...build, emptyOutDir: true, rolldownOptions: { input: { index: "src/index.ts" } } },
};

/** Bundled with its libraries, so that the command starts without loading a hundred modules. */
const COMMAND: UserConfig = {
  // One is native, one carries a script, and fixes to those that face the network must reach an install.
  ssr: { noExternal: true, external: ["libsql", "open", "ws", "hono", "@hono/node-server"] },
  build: {
    ...build,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: {
        "cli/main": "src/cli/main.ts",
        "server/index": "src/server/index.ts",
        "server/job": "src/server/jobs/main.ts",
      },
      output: { chunkFileNames: "chunks/[name]-[hash].js" },
    },
  },
};

export default defineConfig(({ mode }) => (mode === "library" ? LIBRARY : COMMAND));
