// Draws the picture that a chat shows with a table's link: the start page's poster, with no words
// that would need translating.
import { fileURLToPath } from "node:url";
import { launch } from "./browser.js";
import { Server } from "./server.js";

const path = fileURLToPath(new URL("../../crates/pages/assets/icons/preview.png", import.meta.url));
const [server, browser] = [await Server.start(), await launch()];
try {
  const page = await browser.newPage({ viewport: { width: 400, height: 210 }, deviceScaleFactor: 3, bypassCSP: true, reducedMotion: "reduce" });
  await page.goto(server.url);
  const content = `
    .poster { position: fixed; inset: 0; z-index: 9; height: 100vh; margin: 0; border-radius: 0; }
    .poster :is(p, button) { display: none; }
    .poster h1 { position: relative; z-index: 1; margin: -6px 0 0 4px; font-size: 54px; }
    .poster-fan { translate: -14px 0; }`;
  await page.addStyleTag({ content });
  await page.screenshot({ path });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
