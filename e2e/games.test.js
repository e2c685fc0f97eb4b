// My games, and passing one on.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { playOn, playedGame, tokenOf } from "./support/games.js";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { CALM, cardsOf, classicRules } from "./support/table.js";

const site = useSite();

const SHORT = classicRules(2, { trip: 200, goal: 500 });

const choose = (page, name, content) => page.setInputFiles("#upload", { name, mimeType: "application/json", buffer: Buffer.from(content) });

test("a game is downloaded, deleted, and uploaded again; a bad file is refused with its reason", async (t) => {
  const page = await site.visit(t, "/games", { ...PHONE, ...CALM });
  await page.getByText("No games yet").waitFor();
  await assertAccessible(page);
  const { table, totals } = await playedGame(site, page, { rules: SHORT });
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download the record" }).tap()]);
  const text = await readFile(await download.path(), "utf8");
  assert.deepEqual(JSON.parse(text), await site.server.api(`/tables/${table}/record`));

  await page.getByRole("button", { name: "Delete this game" }).tap();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Delete", exact: true }).tap();
  await page.getByText("No games yet").waitFor();
  assert.equal((await page.request.get(`/games/${table}`)).status(), 404);

  const illegal = JSON.parse(text);
  illegal.hands[0].moves[0] = "play 200";
  for (const [content, reason] of [[JSON.stringify(illegal), /hand 1, move 1/i], [text.slice(0, 300), /cut|ends/], [" ".repeat(5 << 20), /large|big|long/]]) {
    await choose(page, "<game>.json", content);
    await page.getByRole("alert").getByText(reason).waitFor();
  }
  await choose(page, "edited.json", `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`);
  await page.waitForSelector("#chart");
  assert.deepEqual((await page.locator("#scores tr:last-child b").allTextContents()).slice(1).map(Number), totals);
});

test("results are kept for each level, and the coach says whether play is improving", async (t) => {
  const page = await site.visit(t, "/games", { ...PHONE, ...CALM });
  const games = [];
  const play = async (level) => games.push(await playedGame(site, page, { rules: SHORT, levels: [level] }));
  for (const level of ["easy", "easy", "hard"]) await play(level);
  await playedGame(site, page, { rules: SHORT, done: () => true });
  await page.reload();
  await page.getByText("Finish one more game").waitFor();
  await play("hard");
  await page.reload();
  await page.locator("#trend").getByText(/Lately each choice has cost you \d+\.\d\d%/).waitFor();
  assert.equal(await page.locator(".trend rect").count(), 4);

  const wins = (some) => some.filter(({ winner }) => winner === 0).length;
  const results = (await page.locator(".results li").allTextContents()).slice(0, 3);
  assert.deepEqual(results, [`Easy won ${wins(games.slice(0, 2))} of 2`, "Medium not played yet", `Hard won ${wins(games.slice(2))} of 2`]);
  assert.equal(await page.getByRole("link", { name: "Resume" }).count(), 1);
  await assertAccessible(page);
  await assertFitsWidth(page);
});

test("a friend plays the same cards, and the two results are compared", async (t) => {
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
  await sam.getByLabel("Your name").fill("Sam");
  await sam.getByRole("button", { name: "Take the wheel" }).tap();
  await sam.waitForSelector("#table");
  const decks = async (table) => (await site.server.api(`/tables/${table}/record`)).hands.map(({ deck }) => deck);
  const [table, token, dealt] = [sam.url().split("/").at(-1), await tokenOf(sam), await decks(first.table)];
  assert.deepEqual((await cardsOf(sam)).sort(), dealt[0].filter((_, place) => place <= 12 && place % 2 === 0).sort());

  await site.server.api(`/tables/${table}/commands`, { token, body: { command: "settings", pace: 0 } });
  const second = await playOn(site, table, token);
  const shared = Math.min(dealt.length, second.hands.length);
  assert.deepEqual((await decks(table)).slice(0, shared), dealt.slice(0, shared));
  await sam.getByRole("link", { name: "Compare" }).tap();
  await sam.waitForSelector("#chart");
  assert.deepEqual(await sam.locator(".attempt-score").allTextContents(), [first, second].map(({ totals }) => totals.join(" – ")));
  await assertAccessible(sam);
  await assertFitsWidth(sam);
});
