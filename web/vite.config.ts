import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { olderBrowsers, TARGET } from "../scripts/browsers.ts";
import { LANGUAGES } from "../src/i18n/language.ts";

/**
 * Each request costs a slow phone about as much as 10 kB of script, so the screens come in a few large parts. A part
 * takes along whatever it imports that no earlier one has.
 */
const PARTS = [
  { name: "index", tags: ["$initial" as const] },
  ...LANGUAGES.flatMap((code) => [
    { name: `first-${code}`, test: `i18n/${code}/first` },
    { name: `words-${code}`, test: `i18n/${code}/screens.ts` },
  ]),
  // What the TV shares with the players.
  { name: "casts", test: "web/fight/cast-card" },
  { name: "parts", test: "web/parts/" },
  { name: "player", test: /web\/(player|fight|table|post)\// },
  { name: "gm", test: "gm/gm-screen" },
];

/** Writes a `.gz` beside each file, so that the server never compresses while phones wait. */
function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "" }, bundle) {
      for (const name of Object.keys(bundle)) {
        writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
      }
    },
  };
}

/** Asks Chromium to compile each script as it arrives, on another thread, and not function by function during a tap. */
function compileAhead(): Plugin {
  return {
    name: "compile-ahead",
    generateBundle: {
      // The comment counts only on the first line, where Vite puts a line of its own.
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

export default defineConfig({
  logLevel: "warn",
  root: import.meta.dirname,
  base: "./",
  plugins: [olderBrowsers("assets/"), compileAhead(), precompress()],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    target: TARGET,
    // A phone fetches only the emblems that it shows.
    assetsInlineLimit: (file) => (file.includes("/emblems/") ? false : undefined),
    rolldownOptions: { output: { codeSplitting: { groups: PARTS } } },
    license: { fileName: "licenses.md" },
  },
});
