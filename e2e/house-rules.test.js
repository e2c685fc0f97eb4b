// The Road trip, and the other house rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, playOn, tokenOf, upload } from "./support/games.js";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { CALM, awaitTurn, classicRules, goTo, hears, hurry, makeMove, openTable, playArranged, playHand, seat } from "./support/table.js";

const site = useSite();

const tile = (page, name) => page.getByRole("radio", { name, exact: true });
const forecastSays = (page, text) => page.locator("#forecast", { hasText: text }).waitFor();
const stateAt = async (page) => site.server.api(`/tables/${page.url().split("/").at(-1)}`, { token: await tokenOf(page) });

test("five cars are offered the Road trip, a child gets a head start, and someone arrives", async (t) => {
  const page = await site.visit(t, "/", { ...PHONE, ...CALM });
  assert.ok(await tile(page, "Classic").isChecked());
  await page.getByText("Players and rules").tap();
  await tile(page, "5").check();
  await forecastSays(page, /About \d+ minutes\. Someone nearly always arrives/);
  assert.ok(await tile(page, "Road trip").isChecked());
  await page.getByText("Head starts").tap();
  await page.getByRole("slider", { name: "Head start: You" }).fill("300");
  await page.locator(".play-summary", { hasText: "head start" }).waitFor();
  await assertAccessible(page);
  await assertFitsWidth(page);

  await page.getByRole("button", { name: "Deal the cards" }).tap();
  await page.waitForSelector('#table[data-link="up"]');
  const { rules } = await stateAt(page);
  assert.deepEqual([rules.tow, rules.reshuffles, rules.head_start], [3, 5, [300, 0, 0, 0, 0]]);
  assert.equal(await page.textContent("#heading"), "Race 1000 km");
  await page.keyboard.press("r");
  await page.getByRole("dialog").getByText("towed back on the road").waitFor();
  await page.keyboard.press("Escape");
  await hurry(site, page);
  await playHand(page);
  assert.match(await page.innerText(".sheet header"), /completes? the trip/);
  await page.getByRole("link", { name: "Review" }).tap();
  await page.waitForSelector("#chart");
});

test("a choice of rules is kept when more people come, and its forecast is honest", async (t) => {
  const page = await site.visit(t, "/", { locale: "fr" });
  await tile(page, "Famille").check();
  await page.locator(".play-summary", { hasText: "Famille" }).waitFor();
  await page.getByText("Joueurs et règles").click();
  await tile(page, "5").check();
  await forecastSays(page, /presque toujours.*avant/);
  assert.ok(await tile(page, "Famille").isChecked());
});

test("a lobby for three proposes the Road trip, and guests read its forecast", async (t) => {
  const host = await site.visit(t, "/");
  await host.getByRole("button", { name: "Play with friends" }).click();
  await host.getByLabel("Your name").fill("Léa");
  await tile(host.getByRole("dialog"), "3").check();
  await host.getByRole("button", { name: "Open a table" }).click();
  await host.waitForSelector("#lobby");
  assert.ok(await tile(host, "Road trip").isChecked());
  const guest = await site.visit(t, host.url());
  await forecastSays(guest, "Someone nearly always arrives");
  await tile(host, "Classic").check();
  await forecastSays(guest, "run out before anyone arrives");
});

test("who starts is drawn by lot", async (t) => {
  const page = await site.visit(t, "/rules");
  const dealers = new Set();
  for (let games = 0; dealers.size < 2; games++) {
    assert.ok(games < 40, "the same seat always deals");
    const { location } = (await page.request.post("/play", { form: {} })).headers();
    dealers.add((await site.server.api(location.replace("/t/", "/tables/"))).view.dealer);
  }
});

test("the tow is introduced on the first turn of someone's first Road trip, and not on their second", async (t) => {
  const page = await site.visit(t, "/", CALM);
  for (const isFirst of [true, false]) {
    // The same record would open the same table.
    const dealt = ["25 25 25 25 25 25", isFirst ? "50 50 50 50 50 50" : "75 75 75 75 75 75"];
    await goTo(page, await upload(page, arranged(classicRules(2, { tow: 3, rolling_start: true }), { dealt })));
    await awaitTurn(page);
    await makeMove(page, async (selector) => {
      await page.waitForFunction(() => document.title.startsWith("Your turn"));
      assert.equal(await page.locator("#tip:visible", { hasText: "the tow truck" }).count(), Number(isFirst));
      await page.click(selector);
    });
  }
});

test("a stuck car counts down to its tow, which is shown and told", async (t) => {
  const dealt = ["25 25 25 25 25 25", "50 50 50 50 50 50"];
  const { page } = await playArranged(site, t, classicRules(2, { tow: 2 }), { dealt, drawn: "75 75 75 75 75" }, PHONE);
  const countdown = page.locator(".lane[data-own] .tow");
  await page.evaluate(() => new MutationObserver(() => (window.towed ||= Boolean(document.querySelector("#effects .tow-truck")))).observe(document.querySelector("#effects"), { childList: true }));
  await hears(page, "stuck for 2 turns, the tow truck");
  for (const label of ["Tow in 2 turns", "Tow in 1 turn"]) {
    await awaitTurn(page);
    assert.equal(await countdown.getAttribute("title"), label);
    assert.match(await page.textContent(".lane[data-own] > p"), new RegExp(label));
    await makeMove(page);
  }
  await hears(page, "The tow truck is here! You are back on the road.");
  await page.waitForSelector('[data-plays="play 25"]');
  assert.deepEqual([await countdown.count(), await page.evaluate(() => window.towed)], [0, true]);
  await assertAccessible(page);
});

test("a reshuffle is told, the counter takes the played cards back, and the whole deal shows both piles", async (t) => {
  const table = await openTable(site, ["human", "easy"], classicRules(2, { trip: 2000, reshuffles: 1 }), 0);
  const page = await seat(site, t, table, "Léa", CALM);
  await playOn(site, table, page.token, { done: ({ view }) => view.draw_pile <= 9 });
  await goTo(page, table);
  await hurry(site, page);
  assert.equal(await page.innerText(".reshuffles"), "1");
  while ((await awaitTurn(page)) && (await page.$(".reshuffles"))) await makeMove(page);
  await hears(page, /shuffled into a new pile of \d+/);
  const { view } = await stateAt(page);
  const unseen = (await page.locator("#counter b").allTextContents()).reduce((sum, count) => sum + Number(count), 0);
  assert.equal(unseen, view.draw_pile + view.hand_sizes[1]);

  await playOn(site, table, page.token, { done: ({ hands }) => hands.length > 0 });
  await page.getByRole("button", { name: "The whole deal" }).click();
  await page.getByText("Drawn after reshuffle 1").waitFor();
});
