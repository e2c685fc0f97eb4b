// Daring friends to play the same deals.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, playOn, playedGame, tokenOf } from "./support/games.js";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { bring, open, shown, visitApp } from "./support/offline.js";
import { CALM, awaitTurn, cardsOf, classicRules } from "./support/table.js";

const site = useSite();

const SHORT = classicRules(2, { trip: 200, goal: 1500 });

const attempts = (page) => page.locator(".attempt b").allTextContents();
const decks = async (table) => (await site.server.api(`/tables/${table}/record`)).hands.map(({ deck }) => deck);

/** Takes the challenge up from its page, and gives the new table's id. */
async function accept(page, name, button = "Take the wheel") {
  if (name) await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: button }).click();
  await page.waitForSelector("#table");
  return page.url().split("/").at(-1);
}

async function finish(page, table, how) {
  const token = await tokenOf(page);
  await site.server.api(`/tables/${table}/commands`, { token, body: { command: "settings", pace: 0 } });
  return playOn(site, table, token, how);
}

const remove = (page, table) => page.request.post("/games", { form: { delete: table } });

test("a friend plays the same cards, and both see every hand of both games", async (t) => {
  const lea = await site.visit(t, "/rules", CALM);
  const first = await playedGame(site, lea, { rules: SHORT, levels: ["hard"] });
  await lea.goto(`/t/${first.table}`);
  await lea.getByRole("link", { name: "Dare a friend" }).click();
  await lea.waitForSelector("#chart");
  await lea.getByLabel("Your name, as they will see it").fill("Léa B.");
  await Promise.all([lea.waitForResponse("**/sign"), lea.keyboard.press("Tab")]);

  const sam = await site.visit(t, await lea.inputValue("#challenge"), { ...PHONE, ...CALM });
  await sam.getByText(/Léa B\..* played this game against the computer \(Hard\)/).waitFor();
  await assertAccessible(sam);
  const [table, dealt] = [await accept(sam, "Sam"), await decks(first.table)];
  assert.deepEqual((await cardsOf(sam)).sort(), dealt[0].filter((_, place) => place <= 12 && place % 2 === 0).sort());
  const second = await finish(sam, table, { choose: (legal) => legal.at(-1) });
  const [shared, longest] = [Math.min, Math.max].map((pick) => pick(dealt.length, second.hands.length));
  assert.deepEqual((await decks(table)).slice(0, shared), dealt.slice(0, shared));

  await sam.getByRole("link", { name: "Compare" }).tap();
  await lea.goto("/games");
  await lea.getByRole("link", { name: "Compare" }).click();
  for (const page of [sam, lea]) {
    await page.waitForSelector(".attempt-verdict");
    assert.deepEqual((await page.locator(".attempt-score").allTextContents()).sort(), [first, second].map(({ totals }) => totals.join(" – ")).sort());
    assert.equal(await page.locator("#comparison tbody tr").count(), longest > 1 ? longest : 0);
  }
  await assertAccessible(sam);
  await assertFitsWidth(sam);
});

test("only a first try counts, whoever deletes their game", async (t) => {
  const ann = await site.visit(t, "/rules", CALM);
  const { table: sent } = await playedGame(site, ann, { rules: SHORT, name: "Ann" });
  const link = `/games/${sent}/same-cards`;
  await ann.goto(link);
  await ann.getByText("Nobody else has played them yet.").waitFor();
  await finish(ann, await accept(ann, null, "Play again, for fun"));

  const sam = await site.visit(t, link, CALM);
  const twoTabs = await Promise.all([1, 2].map(() => sam.request.post(link, { form: { name: "Sam" } })));
  const [first, ...others] = new Set(twoTabs.map((answer) => answer.headers().location.split("/").at(-1)));
  assert.deepEqual(others, []);
  await sam.reload();
  await sam.getByRole("link", { name: "Go on with your try" }).waitFor();
  const { totals } = await finish(sam, first);
  await remove(sam, first);
  await sam.goto(link);
  await finish(sam, await accept(sam, null, "Play again, for fun"));
  await sam.goto("/games");
  assert.match(await sam.innerText(".game"), /Second try/);
  assert.doesNotMatch(await sam.innerText("#results"), /won \d/);

  const eve = await site.visit(t, link, CALM);
  const last = await accept(eve, "Eve");
  await remove(ann, sent);
  await ann.goto(link);
  assert.deepEqual((await attempts(ann)).sort(), ["Ann (you)", "Eve", "Sam"]);
  assert.ok((await ann.locator(".attempt", { hasText: "Sam" }).innerText()).includes(totals.join(" – ")));
  assert.match(await ann.locator(".attempt").last().innerText(), /Eve\s+Not finished/);
  // It goes with the last of its games.
  await remove(eve, last);
  assert.equal((await ann.request.get(link)).status(), 404);
});

/** The first player wins a race of 100 km with their second card. */
const DEAL = { dealt: ["go 100 25 repairs gasoline gasoline", "25 25 25 50 50 50"], drawn: "75 75 75 75 75 75 75 75" };

/** Ann's game, as her export would have it. */
function annsExport(rules, hand) {
  const seats = [{ name: "Ann", level: null }, { name: "Gaston", level: "easy" }];
  return JSON.stringify([{ ...arranged(rules, hand), seats, saved: { table: "a".repeat(16), you: [0], at: 0, origin: { kind: "new" } } }]);
}

test("in a single race that both lose, whoever got further did better", async (t) => {
  const ann = await site.visit(t, "/games", CALM);
  const dealt = ["go 25 25 repairs gasoline gasoline", "go 100 repairs repairs repairs repairs"];
  await bring(ann, annsExport(classicRules(2, { trip: 100, goal: 0 }), { dealt, moves: ["play go", "play go", "play 25", "play 100"] }));
  await ann.getByRole("link", { name: "Review" }).click();
  const sam = await site.visit(t, await ann.inputValue("#challenge"), CALM);
  await finish(sam, await accept(sam, "Sam"), { choose: (legal) => legal.at(-1) });
  await ann.reload();
  assert.match(await ann.innerText("#comparison"), /25.km – 100.km.*Sam\s+0.km – .*The better drive: Ann!/s);
});

test("in the offline app the link carries the deals there, and the result back", async (t) => {
  const { page: ann } = await visitApp(site, t);
  await open(ann, "/games");
  const moves = ["play go", "discard 25", "play 25", "discard 25", "play 75"];
  await bring(ann, annsExport(classicRules(2, { trip: 100, goal: 0 }), { ...DEAL, moves }));
  await ann.getByRole("link", { name: "Review" }).click();
  const link = await ann.inputValue("#challenge");

  const sam = await site.visit(t, null, CALM);
  await sam.goto(link);
  await shown(sam);
  await accept(sam, "Sam");
  for (const card of ["go", "100"]) {
    await awaitTurn(sam);
    await sam.click(`[data-plays="play ${card}"]`);
  }
  await sam.getByRole("link", { name: "Compare" }).click();
  const back = await sam.inputValue("#challenge");

  for (const address of [back, link]) {
    await ann.goto(address);
    await ann.waitForSelector(".attempt-verdict");
    assert.deepEqual(await attempts(ann), ["Ann (you)", "Sam"]);
  }
  await sam.goto(link);
  await sam.getByRole("button", { name: "Play again, for fun" }).waitFor();
});
