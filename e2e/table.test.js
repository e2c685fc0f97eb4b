// One person at the table, against the computer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { CALM, awaitTurn, makeMove, movedOn, playAlone, playHand, shortRules, versionOf } from "./support/table.js";

const site = useSite();

const said = (page) => page.locator("#voice p").allTextContents();

/** Plays on, hand after hand, until it is the player's turn and the page has this. */
async function playUntil(page, selector) {
  for (;;) {
    const kind = await awaitTurn(page);
    if (kind === "card" && (await page.$(selector))) return;
    if (kind !== "sheet") await makeMove(page);
    else await nextHand(page);
  }
}

async function nextHand(page) {
  const version = await versionOf(page);
  await page.click("#ready");
  await movedOn(page, version);
}

test("one click deals, on at most 150 KB from this server alone", async (t) => {
  const page = await site.visit(t, "/healthz", CALM);
  const answers = [];
  page.on("requestfinished", (request) => answers.push(request.sizes().then((sizes) => ({ url: request.url(), ...sizes }))));
  await page.goto("/");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForSelector('#table[data-link="up"] .held-card');
  const loaded = await Promise.all(answers);
  const bytes = loaded.reduce((sum, answer) => sum + Math.max(0, answer.responseBodySize) + answer.responseHeadersSize, 0);
  t.diagnostic(`${bytes} bytes in ${loaded.length} answers`);
  assert.ok(loaded.some(({ url }) => url.endsWith("/table.js")));
  assert.ok(loaded.every(({ url }) => url.startsWith(site.server.url)));
  assert.ok(bytes <= 150_000, `${bytes} bytes`);
});

test("a whole game by clicks, to the winner and a rematch", async (t) => {
  const { page, table } = await playAlone(site, t, shortRules(2, { goal: 2000, extension: "wager" }), CALM);
  for (await playHand(page); await page.$("#ready"); await playHand(page)) await nextHand(page);

  const { winner, totals, hands } = await site.server.api(`/tables/${table}`);
  assert.equal(await page.textContent("#sheet-title"), ["You win the game!", "Gaston wins the game!"][winner]);
  assert.deepEqual((await page.locator(".sheet .race b").allTextContents()).map(Number), totals);
  assert.deepEqual((await page.locator(".sheet tfoot td").allTextContents()).map(Number), hands.at(-1).map((row) => row.total));
  await assertAccessible(page);

  await page.getByRole("button", { name: "The whole deal" }).click();
  await page.waitForSelector("#deal-dialog .spread");
  const { deck } = (await site.server.api(`/tables/${table}/record`)).hands.at(-1);
  const faces = await page.$$eval("#deal-dialog [data-fetched] > .spread use", (all) => all.map((use) => use.getAttribute("href")));
  assert.deepEqual(faces, deck.slice(12).map((card) => `#face-${card}`));
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Play again" }).click();
  await page.waitForURL((url) => !url.pathname.endsWith(table));
  assert.match(await page.textContent("#heading"), /Hand 1/);
});

/** Fails if the page scrolls, or if anything that can be pressed is small, off the screen or covered. */
async function assertFitsThumbs(page) {
  const faults = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const offered = [...document.querySelectorAll("main :is(button, a)")].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("[inert]"),
    );
    const bad = offered.filter((each) => {
      const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
      const reached = document.elementFromPoint(left + width / 2, top + height / 2);
      return Math.min(width, height) < 43.9 || Math.min(left, top) < 0 || right > innerWidth || bottom > innerHeight || !each.contains(reached);
    });
    return [scrollWidth, scrollHeight, ...bad.map((each) => each.outerHTML.slice(0, 120))];
  });
  assert.deepEqual(faults, Object.values(page.viewportSize()));
}

for (const players of [2, 6]) {
  test(`a hand for ${players} on a phone, upright and sideways`, async (t) => {
    const { page } = await playAlone(site, t, shortRules(players), { ...PHONE, ...CALM, locale: "fr", insecure: true });
    const bothWays = async () => {
      for (const [width, height] of [[640, 360], [360, 640]]) {
        await page.setViewportSize({ width, height });
        await assertFitsThumbs(page);
      }
    };
    await awaitTurn(page);
    await bothWays();
    await assertAccessible(page);
    const press = async (selector) => {
      if (!selector.includes("#confirm")) await assertFitsThumbs(page);
      await page.tap(selector);
    };
    await playHand(page, { press });
    await bothWays();
    await assertAccessible(page);
  });
}

test("a hand by keyboard alone in French keeps the focus and tells each move once", async (t) => {
  const { page, table } = await playAlone(site, t, shortRules(3), { ...CALM, locale: "fr" });
  const isFocused = (selector) => page.$eval(selector, (element) => element === document.activeElement);
  const assertFocusKept = async () => assert.ok(await page.$("main :focus"), "the focus is lost");
  await page.keyboard.press("t");
  assert.match((await said(page)).at(-1), /^Vous.*Gaston.*Colette.*Vos cartes/s);

  const press = async (selector) => {
    if (selector === "#discard") return page.keyboard.press("d");
    for (let presses = 0; !(await isFocused(selector)); presses++) {
      assert.ok(presses < 40, `the keyboard cannot reach ${selector}`);
      const among = selector.startsWith("#held") ? ".held-card:focus" : ".target:focus";
      await page.keyboard.press((await page.$(among)) ? "ArrowRight" : "Tab");
    }
    await page.keyboard.press("Enter");
  };
  await page.keyboard.press("Tab");
  await playHand(page, { press, inspect: assertFocusKept });
  assert.ok(await isFocused("#sheet-title"));

  const moves = (await page.locator("#history li").allTextContents()).reverse();
  assert.equal(moves.length, (await site.server.api(`/tables/${table}`)).view.history.length);
  assert.deepEqual((await said(page)).filter((sentence) => moves.includes(sentence)), moves);

  const version = await versionOf(page);
  await page.keyboard.press("n");
  await movedOn(page, version);
  await assertFocusKept();
});

test("a mis-tap costs nothing", async (t) => {
  const { page } = await playAlone(site, t, shortRules(2, { trip: 100 }), CALM);
  await page.keyboard.press("o");
  await page.getByLabel("Tap twice to play").check();
  await page.getByLabel("Keyboard shortcuts").uncheck();
  await page.reload();
  await page.keyboard.press("o");
  assert.equal(await page.locator("dialog[open]").count(), 0);

  const moves = [];
  page.on("request", (request) => request.url().endsWith("/moves") && moves.push(request.postDataJSON().move));
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Tap twice to play").uncheck();
  await page.keyboard.press("Escape");
  await playUntil(page, "[data-warning]");
  moves.length = 0;
  await page.click("#discard");
  await page.click("[data-warning]");
  await assertAccessible(page);
  await page.getByRole("button", { name: "Think again" }).click();
  await page.waitForSelector("[data-pending]", { state: "detached" });
  assert.deepEqual(moves, []);

  await playUntil(page, "[data-plays]");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Tap twice to play").check();
  await page.keyboard.press("Escape");
  moves.length = 0;
  const [card, version] = [await page.$("[data-plays]"), await versionOf(page)];
  const play = await card.getAttribute("data-plays");
  await card.click();
  assert.deepEqual(moves, []);
  await card.dblclick();
  await movedOn(page, version);
  assert.deepEqual(moves, [play]);
});

test("a card lifts before the server answers, and a refusal puts it back with the reason", async (t) => {
  const { page } = await playAlone(site, t, shortRules(2), CALM);
  await playUntil(page, "[data-plays]");
  const held = new Promise((resolve) => page.route("**/moves", resolve, { times: 1 }));
  await page.click("[data-plays]");
  await page.waitForSelector("[data-pending]");
  await (await held).abort();
  await page.waitForSelector("[data-pending]", { state: "detached" });
  assert.match(await page.innerText("#tip"), /isn’t answering/);
  await assertAccessible(page);
  await makeMove(page);
});

test("the computer waits after each move for someone who asks it to", async (t) => {
  const { page } = await playAlone(site, t, shortRules(3, { trip: 1000 }), CALM);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Wait for me").click();
  await page.waitForSelector("#pace input:checked");
  await page.keyboard.press("Escape");
  await page.click("#discard");
  await page.click(".held-card:not([data-warning])");
  await page.waitForSelector("#next");
  assert.equal(await page.locator("#history li").count(), 2);
  await page.click("#next");
  await page.waitForSelector("#history li:nth-child(3)", { state: "attached" });
});

test("every dialog is accessible, and the counter counts what has not been seen", async (t) => {
  const { page } = await playAlone(site, t, shortRules(2, { trip: 1000 }), CALM);
  await makeMove(page);
  await awaitTurn(page);
  await page.keyboard.press("o");
  await page.locator("[data-setting=counter]").check();
  for (const key of ["u", "l", "s", "r", "?", null]) {
    await page.waitForSelector("dialog[open]");
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    if (key) await page.keyboard.press(key);
  }
  const unseen = (await page.locator("#counter b").allTextContents()).reduce((sum, count) => sum + Number(count), 0);
  const shown = await page.locator(".held-card, #history .card").count();
  assert.equal(unseen + shown, 101);
});
