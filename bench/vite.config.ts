import { defineConfig } from "vite";

// Built, and not run through a loader, whose thread would be counted in each server's time and memory.
export default defineConfig({
  resolve: { alias: { "discord-stand-in": `${import.meta.dirname}/../test/support/discord-api/api.ts` } },
  build: {
    ssr: true,
    target: "node20",
    rolldownOptions: {
      input: ["main.ts", "support/probe.ts", "servers/boardgame.ts", "servers/colyseus.ts", "servers/ceiling.ts"],
      output: {
        chunkFileNames: "[name]-[hash].js",
        // boardgame.io has no exports map, and Node imports no folder.
        paths: (id) => id.replace(/^boardgame\.io\/(\w+)$/, "boardgame.io/dist/cjs/$1.js"),
      },
    },
  },
});
