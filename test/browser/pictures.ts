import { writeFileSync } from "node:fs";
import { device } from "./browser.ts";

/** Whether the tests that play the manual's scenes also remake its pictures. */
export const DRAWING = Boolean(process.env.PICTURES);

/** Taking pictures makes a test several times slower. */
export const TIME = DRAWING ? { timeout: 600_000 } : {};

/** The space around each shot, in pixels. */
export const GAP = 20;

const STYLE = `
  body { margin: 0; background: #262949 }
  main { display: flex; align-items: center; gap: ${GAP}px; padding: ${GAP}px; width: max-content }
  img { border-radius: 14px; box-shadow: 0 2px 12px #0008 }`;

/** What this page shows once it has drawn the last tap. */
export async function shot(page) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(700);
  return page.screenshot({ animations: "disabled" });
}

/** Lays these shots side by side on a blank page, with `overlay` above them, and returns that as one image. */
export async function sideBySide(page, shots, { scale = 1, overlay = "", ...encoding }) {
  const images = shots.map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(`<style>${STYLE}</style><main>${images.join("")}</main>${overlay}`);
  const clip = { ...(await page.locator("main").boundingBox()), scale };
  const chromium = await page.context().newCDPSession(page);
  const { data } = await chromium.send("Page.captureScreenshot", { ...encoding, clip });
  await chromium.detach();
  return Buffer.from(data, "base64");
}

export function blankPage() {
  return device({ viewport: { width: 2000, height: 900 } });
}

/** Writes these shots side by side in docs/images, as WebP, which is a fraction of the size of PNG. */
export async function savePicture(name, shots) {
  const page = await blankPage();
  writeFileSync(`docs/images/${name}.webp`, await sideBySide(page, shots, { format: "webp", quality: 70 }));
  await page.close();
}
