// Opens every page, dialog and question in both languages, with two and six cars, on three screens.
// It fails on anything cut, overlapping or inaccessible, and writes contact sheets.
//
//     npm run fit [-- WORD…]     only the tours, languages or numbers of cars named
//     npm run fit -- quick       French with six cars, which needs the most room, and no pictures
import { mkdir, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { close, launch } from "../support/browser.js";
import { assertAccessible } from "../support/harness.js";
import { Server } from "../support/server.js";
import { CALM } from "../support/table.js";
import { layoutFaults } from "./faults.js";
import { TOURS } from "./scenes.js";

const FOLDER = fileURLToPath(new URL("../../target/contact-sheets/", import.meta.url));

const SCREENS = [
  { name: "phone", width: 375, height: 548, text: 16, columns: 6 },
  { name: "large-text", width: 375, height: 548, text: 32, columns: 6 },
  { name: "laptop", width: 1280, height: 760, text: 16, columns: 3 },
];

/** A long page is shown down to this many screens. */
const MOST_SCREENS = 2;

const isQuick = process.argv.includes("quick");
const words = [...process.argv.slice(2), ...(isQuick ? ["fr", "6"] : [])];

function chosen(all) {
  const named = all.filter((each) => words.includes(String(each)));
  return named.length > 0 ? named : all;
}

const site = { server: await Server.start() };
const browser = await launch();
const faults = [];

/** Goes on a tour, and adds its pictures to each screen's list. */
async function photograph(tour, locale, cars, { pictures, seen }) {
  const page = await browser.newPage({ baseURL: site.server.url, locale, ...CALM });
  const tools = await page.context().newCDPSession(page);
  await page.goto("/rules");
  async function look(scene) {
    await page.evaluate(() => document.querySelector("#effects")?.replaceChildren());
    for (const [place, { name, width, height, text }] of SCREENS.entries()) {
      await page.setViewportSize({ width, height });
      await tools.send("Page.setFontSizes", { fontSizes: { standard: text } });
      const found = await page.evaluate(layoutFaults, { mayScroll: text > 16 });
      // What axe checks is the same on every screen. Each language and each number of cars has it once.
      if (place === 0 && (locale === "fr") === (cars === 6)) await assertAccessible(page).catch((fault) => found.push(...(fault.actual ?? [fault.message])));
      faults.push(...found.map((fault) => `${scene} (${locale}, ${cars} cars, ${name}): ${fault}`));
      if (isQuick) continue;
      // A screenshot of the full page would undo the size of the text.
      const whole = await page.evaluate(() => (document.querySelector("dialog[open]") ? innerHeight : document.documentElement.scrollHeight));
      await page.setViewportSize({ width, height: Math.min(whole, height * MOST_SCREENS) });
      const picture = await page.screenshot({ type: "jpeg" });
      pictures[place].push({ scene, bad: found.length > 0, data: picture.toString("base64") });
    }
  }
  await TOURS[tour]({ site, page, cars, look, seen }).catch((fault) => faults.push(`${tour} (${locale}, ${cars} cars) was cut short: ${fault.message}`));
  await close(page);
}

async function writeSheet(name, { width, columns }, pictures) {
  const page = await browser.newPage({ viewport: { width: 1980, height: 100 } });
  const figure = ({ scene, bad, data }) =>
    `<div style="color:${bad ? "red" : "black"}">${scene}<img style="display:block;width:100%;max-width:${width}px" src="data:image/jpeg;base64,${data}"></div>`;
  await page.setContent(`<body style="display:grid;grid-template-columns:repeat(${columns},1fr);gap:16px;font:bold 18px sans-serif">${pictures.map(figure).join("")}`);
  await page.screenshot({ path: `${FOLDER}${name}.png`, fullPage: true });
  await close(page);
}

try {
  if (!isQuick) await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER, { recursive: true });
  for (const locale of chosen(["en", "fr"])) {
    for (const cars of chosen([2, 6])) {
      const [pictures, seen] = [SCREENS.map(() => []), new Set()];
      for (const tour of chosen(Object.keys(TOURS))) await photograph(tour, locale, cars, { pictures, seen });
      for (const [place, screen] of SCREENS.entries()) {
        const each = screen.columns * 2;
        for (let first = 0; first < pictures[place].length; first += each) {
          await writeSheet(`${screen.name}-${locale}-${cars}-cars-${first / each + 1}`, screen, pictures[place].slice(first, first + each));
        }
      }
    }
  }
} finally {
  await Promise.all([browser.close(), site.server.stop()]);
  console.log([...faults, `${faults.length} faults.${isQuick ? "" : ` The contact sheets are in ${FOLDER}`}`].join("\n"));
}
process.exitCode = faults.length > 0 ? 1 : 0;
