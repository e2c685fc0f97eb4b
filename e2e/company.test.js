// Several people at one table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { finishTogether, tokenOf } from "./support/games.js";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { CALM, awaitTurn, cardsOf, caughtUp, gather, hears, hurry, playHand, playTogether, press, shortRules } from "./support/table.js";

const site = useSite();

const stateOf = (table, token) => site.server.api(`/tables/${table}`, { token });

test("four browsers play a partnership hand, through a reload and a server restart", async (t) => {
  const names = ["<b>é</b>", "ليلى", "🚗 Zoé", "Sam"];
  const { table, pages } = await gather(site, t, names, shortRules(4, { teams: true, trip: 300 }));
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
  const mishaps = [(page) => page.reload(), () => site.server.restart(), (page) => page.reload(), () => site.server.restart()];
  await playTogether(site, table, pages, async (page, version) => {
    if (mishaps.length === 0) return;
    await mishaps.shift()(page);
    await assertSameCards(version);
  });
  assert.deepEqual(mishaps, []);

  const { totals } = await stateOf(table);
  for (const page of [...pages, watcher]) {
    await page.waitForSelector("#sheet-title");
    assert.deepEqual((await page.locator(".sheet .race b").allTextContents()).map(Number), totals);
  }
  for (const page of pages.slice(1)) await page.click("#ready");
  await pages[1].getByText("Waiting for \u2068<b>é</b>\u2069.").first().waitFor();
  await assertAccessible(pages[1]);
  await pages[0].click("#ready");
  await watcher.waitForSelector('#table[data-hand="2"]');
});

test("people see each other react, take a break, come back and lose the connection", async (t) => {
  const { pages } = await gather(site, t, ["Léa", "Sam"], shortRules(2, { trip: 1000 }), PHONE);
  const [lea, sam] = pages;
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
  await lea.reload();
  await lea.waitForSelector('#table[data-link="up"]');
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

test("two people called Sam are told apart, and a tap out of turn says whose turn it is", async (t) => {
  const { pages } = await gather(site, t, ["Sam", "sam", "Léa"], shortRules(3));
  assert.deepEqual(await pages[2].locator(".driver bdi").allTextContents(), ["Sam (1)", "sam (2)", "You"]);
  await pages[2].locator(".held-card").first().click();
  assert.match(await pages[2].innerText("#tip"), /^Not yet: it is Sam \(1\)’s turn\./);
});

const SPRINT = { trip: 100, goal: 0, rolling_start: true, overshoot: true };

test("a rematch waits for everyone, on whatever page they are, and a television follows", async (t) => {
  const { table, pages } = await gather(site, t, ["Léa", "Sam", "Noé"], shortRules(3, SPRINT));
  const [lea, sam, noe] = pages;
  const television = await site.visit(t, `/t/${table}`, CALM);
  await finishTogether(site, table, pages.map((page) => page.token));
  await noe.goto("/rules");
  await press(sam, "Play again");
  await sam.getByText(/Waiting for .Léa. and .Noé/).waitFor();
  await assertAccessible(sam);
  await hears(lea, "Sam wants a rematch.");
  await assertAccessible(lea);
  await noe.getByText("Sam wants a rematch.").waitFor();
  await assertAccessible(noe);
  await lea.getByRole("link", { name: "Join the rematch" }).click();
  const { rematch } = await stateOf(table);
  assert.equal((await stateOf(rematch)).status, "waiting");
  await noe.getByRole("link", { name: "Join the rematch" }).click();
  for (const page of [...pages, television]) await page.waitForSelector(`#links[data-probe$="${rematch}"]`, { state: "attached" });
  for (const page of pages) assert.ok((await cardsOf(page)).length >= 6);
  assert.deepEqual(await cardsOf(television), []);
});

test("a rematch is declined from the score sheet or from any other page", async (t) => {
  const { table, pages } = await gather(site, t, ["Léa", "Sam", "Max"], shortRules(3, SPRINT), PHONE);
  const [lea, sam, max] = pages;
  await finishTogether(site, table, pages.map((page) => page.token));
  await max.goto("/games");
  await press(sam, "Play again");
  await press(lea, "No thanks");
  await hears(lea, "You have said no to the rematch.");
  await press(max, "No thanks");
  await max.waitForSelector(".banner", { state: "detached" });
  await sam.getByText("Léa is not playing again. Max is not playing again.").waitFor();
  await press(sam, "Start the game");
  await sam.waitForSelector(".held-card");
});

test("a shared device covers the cards and names the next player", async (t) => {
  const page = await site.visit(t, "/", { ...PHONE, ...CALM });
  await page.getByText("Players and rules").tap();
  await page.getByRole("combobox", { name: "Player 2" }).selectOption("human");
  await page.getByLabel("You: Name").fill("Léa");
  await page.getByLabel("Player 2: Name").fill("Sam");
  await page.getByText("Change the rules one by one").tap();
  await page.getByLabel("Length of the trip").fill("200");
  await page.getByRole("button", { name: "Deal the cards" }).tap();
  await page.waitForSelector("#cover button");
  const table = page.url().split("/").at(-1);
  await hurry(site, page);
  await site.server.api(`/tables/${table}/commands`, { token: await tokenOf(page), body: { command: "settings", hints: true } });
  await page.waitForSelector("#tool-h", { state: "attached" });
  await assertAccessible(page);

  // Neither the read-out, the hint nor the prompt tells what is under the cover.
  await page.getByRole("button", { name: "Read out the table" }).tap();
  assert.doesNotMatch(await page.innerText("#table"), /Your cards|Pick a card|Nothing to play/);
  assert.equal(await page.isVisible("#tool-h"), false);

  let uncovered = null;
  const inspect = async (kind) => {
    const { turn } = await stateOf(table);
    assert.notEqual(kind, "question", "a coup fourré is called without asking");
    assert.equal(kind === "cover", turn !== uncovered, "the cover lies between two people's turns, and only then");
    if (kind !== "cover") return;
    assert.match(await page.innerText("#cover"), [/Léa/, /Sam/][turn]);
    assert.equal(await page.locator(".held-card:visible").count(), 0);
    assert.doesNotMatch((await page.locator("#voice p").allTextContents()).slice(-2).join(), /You draw/);
    uncovered = turn;
  };
  await playHand(page, { inspect });
});
