// My games, and bringing one in.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { arranged, playedGame, tokenOf } from "./support/games.js";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { CALM, classicRules } from "./support/table.js";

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
  await page.locator("#rating").getByText(/Give or take \d+, from your last 4 games/).waitFor();
  assert.equal(await page.locator(".trend rect").count(), 4);

  const wins = (some) => some.filter(({ winner }) => winner === 0).length;
  const results = (await page.locator(".results li").allTextContents()).slice(0, 3);
  assert.deepEqual(results, [`Easy won ${wins(games.slice(0, 2))} of 2`, "Medium not played yet", `Hard won ${wins(games.slice(2))} of 2`]);
  assert.equal(await page.getByRole("link", { name: "Resume" }).count(), 1);
  await assertAccessible(page);
  await assertFitsWidth(page);
});

test("the uploader is asked who they were, once; they resume in their own seat, and a second upload opens the first", async (t) => {
  const page = await site.visit(t, "/games", { ...PHONE, ...CALM });
  const seats = [{ name: "Ann", level: null }, { name: "<b>Bob", level: null }];
  const named = (moves) => JSON.stringify({ ...arranged(classicRules(2, { trip: 100 }), { dealt: ["go 100 25 25 25 25", "go 50 50 50 50 50"], moves }), seats });
  const file = named(["play go", "discard go", "play 100"]);
  await choose(page, "game.json", file);
  await page.getByRole("heading", { name: "Which player were you?" }).waitFor();
  await assertAccessible(page);
  await assertFitsWidth(page);
  await page.getByRole("button", { name: "<b>Bob" }).tap();
  await page.waitForSelector("#chart");
  const review = page.url().split("?")[0];
  assert.match(await page.innerText("#luck"), /You .*Ann /s);
  assert.match(await page.innerText("#answer"), /you/);
  assert.deepEqual((await site.server.api(`/tables/${review.split("/").at(-1)}`, { token: await tokenOf(page) })).you, [1]);

  for (const [content, isSame] of [[file, true], [named(["play go", "play go", "play 100"]), false]]) {
    await page.goto("/games");
    await choose(page, "again.json", content);
    await page.waitForSelector("#chart");
    assert.equal(page.url().startsWith(review), isSame);
    assert.equal(await page.inputValue("#seat"), "1");
  }
  await page.goto("/games");
  assert.equal(await page.locator(".game").count(), 2);
});

test("records with no names are asked about one by one, until they are nobody's", async (t) => {
  const page = await site.visit(t, "/games", CALM);
  const records = ["25", "50", "75"].map((card) => ({ ...arranged({}, { dealt: [card] }), rules: "classic" }));
  await choose(page, "games.json", JSON.stringify(records));
  await page.getByText("Game 1 of 3").waitFor();
  await page.getByRole("button", { name: "Player 2" }).click();
  await page.getByText("Game 2 of 3").waitFor();
  await page.getByRole("button", { name: "None of them" }).click();
  await page.locator(".game").nth(2).waitFor();
  assert.equal(await page.locator(".game > div > .outline", { hasText: "You" }).count(), 1);
});

test("the download of an unfinished game keeps its levels, and the page says what it leaves out", async (t) => {
  const [page, other] = [await site.visit(t, "/rules", CALM), await site.visit(t, "/games", CALM)];
  const { table } = await playedGame(site, page, { rules: classicRules(2), levels: ["hard"], done: ({ hands }) => hands.length === 1 });
  await page.goto("/games");
  assert.match(await page.innerText("#left-out"), /leaves out any hand in play/);
  await choose(other, "game.json", JSON.stringify(await site.server.api(`/tables/${table}/record`)));
  await other.waitForSelector("#chart");
  const { seats } = await site.server.api(`/tables/${/games\/(\w+)/.exec(other.url())[1]}`);
  assert.deepEqual([seats[0].name, seats[1].level], ["Léa", "hard"]);
});
