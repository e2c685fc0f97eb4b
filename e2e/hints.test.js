// The coach at the table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { CALM, classicRules, gather, hears, playArranged, shortRules } from "./support/table.js";

const site = useSite();

/** The player is rolling, and their 100 wins the game. */
const oneCardFromWinning = (t, options) =>
  playArranged(
    site,
    t,
    classicRules(2, { trip: 100, goal: 0 }),
    { dealt: ["go 25 100 repairs gasoline gasoline", "go 25 25 25 50 50"], drawn: "repairs 75 repairs", moves: ["play go", "play go"] },
    options,
  );

test("a hint points at the best move and says why, in French too", async (t) => {
  for (const [locale, button, sentence] of [["en", "Hint", /Play 100.km\. It wins the game/], ["fr", "Conseil", /100.km.*gagner la partie/]]) {
    const { page } = await oneCardFromWinning(t, { ...PHONE, ...CALM, locale });
    await page.getByRole("button", { name: button }).tap();
    await hears(page, sentence);
    assert.match(await page.innerText("#tip"), sentence);
    assert.equal(await page.getAttribute("[data-suggested]", "data-card"), "100");
    if (locale === "fr") await assertAccessible(page);
  }
});

test("a hint to discard leaves one press to make", async (t) => {
  const dealt = ["25 50 100 repairs repairs repairs", "75 75 75 75 75 75"];
  const { page } = await playArranged(site, t, classicRules(2), { dealt, drawn: "repairs" });
  await page.keyboard.press("h");
  const card = await page.getAttribute(".held-card[data-suggested]", "data-card");
  await page.click("#discard[data-suggested]");
  await page.waitForSelector(`#history [data-own][data-kind=discard][data-card="${card}"]`, { state: "attached" });
  await page.waitForSelector("[data-suggested]", { state: "detached" });
});

test("the tutor speaks up before a costly mistake, and not before a good move", async (t) => {
  const { page, table } = await oneCardFromWinning(t, CALM);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Tutor").check();
  await page.keyboard.press("Escape");
  await page.click("#discard");
  await page.click(".held-card[data-card=repairs]");
  await page.getByRole("alertdialog").getByText(/Discard Repairs\? It costs \d+ chances in 100.*Better: Play 100/).waitFor();
  await page.getByRole("button", { name: "Think again" }).click();
  await page.waitForSelector("[data-pending]", { state: "detached" });
  await page.click('[data-plays="play 100"]');
  await page.waitForSelector(".sheet");
  assert.deepEqual((await site.server.api(`/tables/${table}/record`)).hands[0].moves, ["play go", "play go", "play 100"]);
});

test("with friends there are hints and a card counter only once the host allows them, and never for a spectator", async (t) => {
  const { table, pages: [lea, sam] } = await gather(site, t, ["Léa", "Sam"], shortRules(2));
  const watcher = await site.visit(t, `/t/${table}`);
  const statuses = (page) =>
    page.evaluate(() => Promise.all(["hint", "tutor?move=pass"].map(async (path) => (await fetch(`${location.pathname}/${path}`)).status)));
  assert.equal(await lea.getByRole("button", { name: "Hint" }).count(), 0);
  assert.deepEqual(await statuses(lea), [422, 422]);
  const counted = (page) => page.locator("#counter li, #tool-u").count();
  assert.deepEqual([await counted(lea), await counted(sam), await counted(watcher)], [0, 0, 0]);

  await lea.getByRole("button", { name: "Settings" }).click();
  await lea.getByLabel("Allow hints").click();
  await hears(sam, "Hints allowed");
  assert.equal(await counted(sam), 20);
  await sam.getByRole("button", { name: "Hint" }).click();
  await hears(sam, "Ask for a hint when it is your turn");
  assert.deepEqual([await statuses(lea), await statuses(watcher)], [[200, 200], [401, 401]]);
});
