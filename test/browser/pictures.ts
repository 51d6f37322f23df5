import { writeFileSync } from "node:fs";
import { device } from "./browser.ts";

const STYLE = `
  body { margin: 0; background: #262949 }
  main { display: flex; align-items: center; gap: 20px; padding: 20px; width: max-content }
  img { border-radius: 14px; box-shadow: 0 2px 12px #0008 }`;

/** What this page shows once it has drawn the last tap. */
export async function shot(page) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(700);
  return page.screenshot({ animations: "disabled" });
}

/** Writes these shots side by side in docs/images, as WebP, which is a fraction of the size of PNG. */
export async function savePicture(name, shots) {
  const page = await device({ viewport: { width: 2000, height: 900 } });
  const images = shots.map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(`<style>${STYLE}</style><main>${images.join("")}</main>`);
  const clip = { ...(await page.locator("main").boundingBox()), scale: 1 };
  const chromium = await page.context().newCDPSession(page);
  const { data } = await chromium.send("Page.captureScreenshot", { format: "webp", quality: 70, clip });
  writeFileSync(`docs/images/${name}.webp`, data, "base64");
  await page.close();
}
