// Several people at one table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { CALM, awaitTurn, goTo, makeMove, openTable, playHand, seat, shortRules } from "./support/table.js";

const site = useSite();

const cardsOf = (page) => page.$$eval(".held-card", (cards) => cards.map((card) => card.dataset.card));
const stateOf = (table, token) => site.server.api(`/tables/${table}`, { token });

async function gather(t, names, rules, options = {}) {
  const table = await openTable(site, names.map(() => "human"), rules);
  const pages = [];
  for (const name of names) pages.push(await seat(site, t, table, name, { ...CALM, insecure: true, ...options }));
  for (const page of pages) await goTo(page, table);
  return { table, pages };
}

/** Waits until a page shows this version of the game, or a later one. */
const caughtUp = (page, version) =>
  page.waitForFunction((version) => document.querySelector("#table:not([data-busy])")?.dataset.version >= version, version);

test("four browsers play a partnership hand, through a reload and a server restart", async (t) => {
  const names = ["<b>é</b>", "ليلى", "🚗 Zoé", "Sam"];
  const { table, pages } = await gather(t, names, shortRules(4, { teams: true, trip: 500 }));
  const watcher = await site.visit(t, `/t/${table}`, CALM);
  const shown = await watcher.locator(".driver bdi").allTextContents();
  assert.deepEqual(shown, ["<b>é</b>", "🚗 Zoé", "ليلى"].map((name) => `\u2068${name}\u2069`).concat("Sam"));
  assert.equal(await watcher.locator(".held-card").count(), 0);
  await assertAccessible(watcher);

  const assertSameCards = async (version) => {
    for (const page of pages) {
      await caughtUp(page, version);
      assert.deepEqual(await cardsOf(page), (await stateOf(table, page.token)).view.hand);
    }
  };
  // No trip of 500 km is over in three moves, so both mishaps happen.
  for (let made = 0, state; (state = await stateOf(table)).turn !== null; made++) {
    const page = pages[state.turn];
    await caughtUp(page, state.version);
    // A coup fourré is on a clock, so it is answered before anything else.
    if (made < 4 && !(await page.$(".question"))) {
      if (made % 2 === 0) await page.reload();
      else await site.server.restart();
      await assertSameCards(state.version);
    }
    await makeMove(page);
  }

  const { totals } = await stateOf(table);
  for (const page of [...pages, watcher]) {
    await page.waitForSelector(".sheet");
    assert.deepEqual((await page.locator(".sheet .race b").allTextContents()).map(Number), totals);
  }
  for (const page of pages.slice(1)) await page.click("#ready");
  await pages[1].getByText("Waiting for \u2068<b>é</b>\u2069.").first().waitFor();
  await assertAccessible(pages[1]);
  await pages[0].click("#ready");
  await watcher.waitForSelector('#table[data-hand="2"]');
});

test("people see each other react, take a break, come back and lose the connection", async (t) => {
  const { pages } = await gather(t, ["Léa", "Sam"], shortRules(2, { trip: 1000 }), PHONE);
  const [lea, sam] = pages;
  const hears = (page, sentence) => page.locator("#voice p", { hasText: sentence }).first().waitFor({ state: "attached" });
  await lea.getByRole("button", { name: "React" }).tap();
  await assertAccessible(lea);
  await lea.getByRole("button", { name: "Well played!" }).tap();
  await hears(sam, /Léa.*Well played!/);

  await lea.getByRole("button", { name: "Settings" }).tap();
  await lea.getByRole("button", { name: "60 s" }).tap();
  await sam.waitForSelector(".clock");
  await lea.getByRole("button", { name: "Take a break" }).tap();
  await lea.keyboard.press("Escape");
  await hears(sam, /A computer is standing in for .Léa/);
  await awaitTurn(sam);
  await assertAccessible(lea);
  await lea.getByRole("button", { name: "Take my seat back" }).tap();
  await sam.waitForSelector(".mark", { state: "detached" });

  await site.server.kill();
  await hears(sam, "Connection lost");
  await assertAccessible(sam);
  await site.server.restart();
  await hears(sam, "Connected again");
  await lea.close();
  await hears(sam, /Léa. is away/);
});

test("a private link moves a seat to another device, once", async (t) => {
  const { pages } = await gather(t, ["Léa", "Sam"], shortRules(2));
  await pages[0].getByRole("button", { name: "Settings" }).click();
  await pages[0].getByRole("button", { name: "Play on another device" }).click();
  const link = await pages[0].inputValue("#private-link");
  await assertAccessible(pages[0]);

  const phone = await site.visit(t, link, { ...PHONE, ...CALM });
  await awaitTurn(phone);
  assert.deepEqual(await cardsOf(phone), await cardsOf(pages[0]));
  await makeMove(phone);

  const stranger = await site.visit(t, link, CALM);
  assert.match(await stranger.locator("#tip:visible").innerText(), /link/);
  assert.deepEqual(await cardsOf(stranger), []);
});

test("a shared device covers the cards and names the next player", async (t) => {
  const table = await openTable(site, ["human", "human"], shortRules(2));
  const page = await site.visit(t, `/t/${table}`, { ...PHONE, ...CALM });
  for (const [verb, name] of [["sit", "Léa"], ["add", "Sam"]]) {
    await page.evaluate((fields) => fetch(`${location.pathname}/lobby`, { method: "POST", body: new URLSearchParams(fields) }).then(() => {}), { do: verb, [verb]: name });
  }
  await page.waitForSelector("#cover button");
  await assertAccessible(page);

  let uncovered = null;
  const inspect = async (kind) => {
    const { turn } = await stateOf(table);
    assert.equal(kind === "cover", turn !== uncovered, "the cover lies between two people's turns, and only then");
    if (kind !== "cover") return;
    assert.match(await page.innerText("#cover"), [/Léa/, /Sam/][turn]);
    assert.equal(await page.locator(".held-card:visible").count(), 0);
    uncovered = turn;
  };
  await playHand(page, { inspect });
  assert.doesNotMatch(await page.innerText("#voice"), /You draw/);
});
