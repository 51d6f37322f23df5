import { defineConfig } from "vite";

// The Node side is bundled so that the command starts without resolving a hundred small modules.
export default defineConfig({
  build: {
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        index: "src/index.ts",
        "cli/main": "src/cli/main.ts",
        "server/index": "src/server/index.ts",
        "server/job": "src/server/jobs/main.ts",
      },
      output: { chunkFileNames: "chunks/[name]-[hash].js" },
    },
  },
});
