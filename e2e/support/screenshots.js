// Takes the pictures in docs/images, of the real server in a real browser.
import { fileURLToPath } from "node:url";
import { launch } from "./browser.js";
import { arranged, playedGame, upload } from "./games.js";
import { Server } from "./server.js";
import { CALM, classicRules, goTo } from "./table.js";

/**
 * A hand in which these moves are made, each written `SEAT MOVE`. It is then the first seat's turn,
 * and each seat is left with its cards of `held`.
 */
function staged(rules, story, held) {
  const turns = story.split(",").map((turn) => turn.trim().split(" "));
  const cards = held.map((left, seat) => [...turns.filter(([by]) => Number(by) === seat).map(([, , card]) => card), ...left.split(" ")]);
  const dealt = cards.map((own) => own.splice(0, 6).join(" "));
  const drawn = [...turns, [0]].map(([by]) => cards[by].shift()).join(" ");
  return arranged(rules, { dealt, drawn, moves: turns.map(([, ...move]) => move.join(" ")) });
}

const THREE_CARS = staged(
  classicRules(3, { trip: 700 }),
  `0 play go, 1 play go, 2 play go, 0 play 200, 1 play 100, 2 play 75, 0 play 100, 1 play 200, 2 play right_of_way, 2 play 200,
   0 play extra_tank, 0 play 100, 1 play 75, 2 play speed_limit 1, 0 play flat_tire 2, 1 play 50, 2 discard gasoline,
   0 play 75, 1 play 25, 2 discard 25`,
  ["50 75 200 accident spare_tire go driving_ace", "25 25 25 50 50 50", "100 100 100 go go go"],
);

const TWO_TEAMS = staged(
  classicRules(4, { teams: true }),
  `0 play go, 1 play go, 2 play 200, 3 play 100, 0 play puncture_proof, 0 play 100, 1 play 200, 2 play 100, 3 play 100,
   0 play 200, 1 play 75, 2 play accident 1, 3 discard 25`,
  ["25 75 100 stop gasoline go right_of_way", "25 25 25 50 50 50", "100 100 100 go go go", "75 75 75 50 50 50"],
);

const site = { server: await Server.start() };
const browser = await launch();

async function photograph(name, options, prepare) {
  const page = await browser.newPage({ baseURL: site.server.url, locale: "en-GB", ...CALM, ...options });
  await page.goto("/rules");
  await prepare(page);
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)) });
}

/** Games are played until one is won with ups and downs, and has a mistake well into a hand. */
async function review(page) {
  const mistake = page.locator("#mistakes a", { hasText: /move [2-9]\d of/ }).first();
  do {
    const { table, winner } = await playedGame(site, page, { rules: "classic" });
    if (winner !== 0) continue;
    await page.goto(`/games/${table}`);
    await page.waitForSelector("#chart");
    // Playing out can clear a mistake.
    await page.waitForSelector("[data-playing-out]", { state: "detached", timeout: 300_000 });
  } while ((await page.locator(".marker").count()) < 5 || (await mistake.count()) === 0);
  await mistake.click();
  await page.waitForSelector(".judgement[data-mistake]");
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
}

try {
  const phone = { viewport: { width: 375, height: 760 }, deviceScaleFactor: 1.6, locale: "fr", colorScheme: "dark" };
  await photograph("table", { viewport: { width: 1280, height: 800 } }, async (page) => goTo(page, await upload(page, THREE_CARS)));
  await photograph("phone", phone, async (page) => goTo(page, await upload(page, TWO_TEAMS)));
  await photograph("review", { viewport: { width: 1280, height: 930 } }, review);
} finally {
  await Promise.all([browser.close(), site.server.stop()]);
}
