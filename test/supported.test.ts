import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST } from "../scripts/browsers.ts";
import { tooNewInScripts, tooNewInStyles } from "./support/too-new.ts";

const HARMLESS = [
  "moveBefore", // Preact tests for it first.
  "Symbol.dispose", // Signals only use it as a key.
  "Error.captureStackTrace", // The workbook's libraries test for it first.
  "captureStackTrace",
  "vibrate", // The alerts test for it first.
  "popover", // A dialog tests for the next two first.
  "showPopover",
  "checkVisibility",
  "fallback", // Valibot's own field.
  "content-visibility", // Without it, a browser only draws more.
  "contain-intrinsic-height",
  "-webkit-tap-highlight-color", // A browser that lacks it has no highlight to hide.
  "forced-color-adjust", // Safari lacks it, and has no forced colours to adjust.
];

const read = (path) => readFileSync(path, "utf8");

function built(folder, ending) {
  const files = readdirSync(folder).filter((name) => name.endsWith(ending));
  expect(files).not.toEqual([]);
  return files.map((name) => read(join(folder, name)));
}

test.each(["dist/web/assets", "dist/site"])("%s uses nothing that the oldest browsers lack", (folder) => {
  const found = [...tooNewInScripts(built(folder, ".js")), ...tooNewInStyles(built(folder, ".css").join(""))];
  expect(found.filter((name) => !HARMLESS.includes(name))).toEqual([]);
});

test.each([
  "/(?<=a)b/.test(text)",
  "RegExp(`(?<!a)b`)",
  'RegExp("[a]", "v")',
  "Object.groupBy(list, key)",
  "Promise.withResolvers()",
  "Array.fromAsync(list)",
  "URL.parse(text)",
  "AbortSignal.any(signals)",
  "set.isSubsetOf(other)",
  "text.toWellFormed()",
  "element.showPopover()",
  "new Intl.Segmenter()",
  'new DecompressionStream("gzip")',
  "requestIdleCallback(work)",
])("that check catches %s", (script) => {
  expect(tooNewInScripts([script])).not.toEqual([]);
});

test.each(["a{color:light-dark(red,blue)}", "a{field-sizing:content}", "a:user-invalid{top:0}", "@starting-style{}"])(
  "that check catches %s",
  (styles) => {
    expect(tooNewInStyles(styles)).not.toEqual([]);
  },
);

test.each(["README.md", "README.fr.md"])("%s states the oldest browsers", (page) => {
  const text = read(page).replace(/\s+/g, " ");
  for (const name of [`iOS ${OLDEST.safari}`, `Edge ${OLDEST.chrome}`, `Firefox ${OLDEST.firefox}`]) {
    expect(text).toContain(name);
  }
});

test("every Node that `engines` admits is one that the build and the tests admit", () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  const admits = (range, [major, minor]) =>
    range.split("||").some((part) => {
      const [first, second = 0] = part.match(/\d+/g)?.map(Number) ?? [0];
      return major === first ? minor >= second : major > first && !part.includes("^");
    });
  const { engines } = JSON.parse(read("package.json"));
  const versions = Array.from({ length: 12 * 30 }, (_, index) => [18 + Math.floor(index / 30), index % 30]);
  const ours = versions.filter((version) => admits(engines.node, version));
  expect(ours).toContainEqual([20, 19]);
  const stricter = Object.entries(packages).filter(
    ([, { engines: own, optional }]) => !optional && own?.node && !ours.every((version) => admits(own.node, version)),
  );
  expect(stricter.map(([name]) => name)).toEqual([]);
});
