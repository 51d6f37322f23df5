import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { newFolder, run } from "../server/servers.ts";
import { button, device, PHONE, shows } from "./browser.ts";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * A static host with the site under each of these paths. As real ones do, it lets browsers cache for ten minutes,
 * adds a folder's slash, and redirects index.html to its folder.
 */
export async function host(...paths) {
  const root = newFolder();
  for (const path of paths) expect(run("static", join(root, path)).status).toBe(0);
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const file = join(root, decodeURIComponent(path), path.endsWith("/") ? "index.html" : "");
    if (!existsSync(file)) return response.writeHead(404).end();
    if (statSync(file).isDirectory()) return response.writeHead(302, { location: `${path}/` }).end();
    if (path.endsWith("/index.html")) return response.writeHead(302, { location: "./" }).end();
    const headers = { "content-type": TYPES[extname(file)] ?? "text/plain", "cache-control": "max-age=600" };
    response.writeHead(200, headers).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);
  return { root, stop, url: `http://127.0.0.1:${server.address().port}` };
}

/** Turns the site in this folder into a later version, whose script has another name and says which it is. */
export function release(folder, version) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const old = /site-[\w-]+\.js/.exec(read("index.html"))[0];
  const script = `site-${version}.js`;
  return {
    script: () =>
      writeFileSync(join(folder, script), `${read(old)};document.documentElement.dataset.version="${version}"`),
    page: () => writeFileSync(join(folder, "index.html"), read("index.html").replace(old, script)),
    worker: () =>
      writeFileSync(
        join(folder, "worker.js"),
        read("worker.js")
          .replaceAll(old, script)
          .replace(/"version":"\w+"/, `"version":"${version}"`),
      ),
  };
}

export function readyOffline(page) {
  return shows(page, "Ready to play offline.");
}

export async function startCharacter(page, name = "Kael", level = 8) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Level", { exact: true }).fill(String(level));
  await button(page, "Start playing").click();
}

export function spend(page) {
  return button(page, /^Spend (a point|anyway)/).click();
}

/** A phone's first visit, to an address that lacks its last slash. */
export async function visit(options = {}) {
  const site = await host("games/eberron");
  const page = await device(PHONE, options);
  const address = `${site.url}/games/eberron/`;
  await page.goto(address.slice(0, -1));
  return { site, page, address };
}
