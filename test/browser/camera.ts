import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder } from "../server/servers.ts";
import { blankPage, GAP, sideBySide } from "./pictures.ts";

/** About the width at which a README is shown. */
const SCALE = 0.75;
const FRAME_MS = 80;
const FINGER_MS = 400;
const FINGER =
  "width: 44px; height: 44px; margin: -22px; border: 3px solid #fff; border-radius: 50%; background: #fff6";

/** Stops a page's timers and animations, so that the film is the same however slowly its frames are taken. */
async function stopTime(page) {
  await page.clock.install();
  await page.reload();
  await page.locator("header .light.live").waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

async function advance(page, milliseconds) {
  await page.evaluate((by) => {
    for (const animation of document.getAnimations()) animation.currentTime += by;
  }, milliseconds);
  await page.clock.runFor(milliseconds);
}

/** Films pages of one height side by side, frame by frame. */
export async function camera(pages) {
  for (const page of pages) await stopTime(page);
  const [folder, blank, frames] = [newFolder(), await blankPage(), []];

  /** Takes one frame, which stays for this long. */
  const hold = async (milliseconds, overlay = "") => {
    const shots = await Promise.all(pages.map((page) => page.screenshot()));
    const file = join(folder, `${frames.length}.png`);
    writeFileSync(file, await sideBySide(blank, shots, { format: "png", scale: SCALE, overlay }));
    frames.push(["-d", String(milliseconds), file]);
    await Promise.all(pages.map((page) => advance(page, milliseconds)));
  };

  return {
    hold,
    async run(milliseconds) {
      for (let filmed = 0; filmed < milliseconds; filmed += FRAME_MS) await hold(FRAME_MS);
    },
    /** Shows a fingertip on the button that is about to be tapped. */
    async point(button) {
      const { x, y, width, height } = await button.boundingBox();
      const before = pages.slice(0, pages.indexOf(button.page()));
      const left = before.reduce((sum, page) => sum + page.viewportSize().width + GAP, GAP) + x + width * 0.8;
      const top = GAP + y + height / 2;
      await hold(FINGER_MS, `<div style="position: absolute; left: ${left}px; top: ${top}px; ${FINGER}"></div>`);
    },
    /** Writes an animated WebP in docs/images, with libwebp's `img2webp`. */
    save(name) {
      // The encoder skips small changes, so a slow fade leaves a ghost until the next key frame.
      const options = ["-kmin", "5", "-kmax", "8", "-lossy", "-q", "70", "-m", "5"];
      execFileSync("img2webp", [...options, ...frames.flat(), "-o", `docs/images/${name}.webp`], { stdio: "pipe" });
    },
  };
}
