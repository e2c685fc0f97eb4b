// The daily deal, the puzzles, the rating and the habits, on a server and in the offline app.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { bring, download, installed, open, shown, visitApp } from "./support/offline.js";
import { raced, solve } from "./support/practice.js";
import { CALM, awaitTurn, cardsOf, hurry, playGame } from "./support/table.js";

const site = useSite();

async function at(page, instant, path) {
  await page.clock.setFixedTime(instant);
  await page.goto(path);
}

const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

test("a daily race begun before midnight is that day's, and its result can be copied", async (t) => {
  const page = await site.visit(t, "/", { ...PHONE, ...CALM, timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });
  await at(page, "2027-03-01T10:58:00Z", "/daily");
  await sees(page, "#date", "1 March 2027");
  await assertAccessible(page);
  await page.getByRole("button", { name: "Start the race" }).dblclick();
  await awaitTurn(page);
  await hurry(site, page);
  await playGame(page);
  await page.clock.setFixedTime("2027-03-01T11:04:00Z");
  await page.getByRole("link", { name: "See your result" }).click();
  await page.waitForSelector("#daily[data-today='2027-03-02']");
  await sees(page, "#result", "The expert, with your cards");
  await sees(page, "#streak", "Streak: 1 day");
  await assertAccessible(page);
  await assertFitsWidth(page);
  await page.getByRole("button", { name: "Copy" }).click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Bornes, 1 March 2027\n[🟩🟨🟥]{5}\n\d+ good choices/u);

  await page.getByRole("link", { name: "2 March 2027: Not played" }).click();
  await sees(page, "#race", "Start the race");
  await page.getByRole("link", { name: "February 2027" }).click();
  await sees(page, "#invitation", "not in your streak");
});

test("a puzzle is answered by keyboard, is explained, and stays answered after a reload", async (t) => {
  const page = await site.visit(t, "/puzzles?theme=coup", PHONE);
  await assertAccessible(page);
  const first = await solve(page, "trap");
  assert.equal((await page.textContent(":focus")).trim(), "There was a better move.");
  assert.ok((await page.locator("#solution .card").count()) > 0);
  await assertAccessible(page);
  await assertFitsWidth(page);
  await page.reload();
  await page.getByRole("link", { name: "Next puzzle" }).click();
  const second = await solve(page, "best");
  assert.deepEqual([second.theme, second.id === first.id], ["coup", false]);
  await sees(page, "#standing", "1 solved out of");
});

test("a habit leads to its example and its puzzles, and everything can be deleted", async (t) => {
  const page = await site.visit(t, "/rules");
  const neverAttacks = (legal) => legal.find((move) => !/^play \w+ \d$/.test(move));
  for (let day = 1; day <= 8; day++) await raced(site, page, `2027-03-0${day}`, neverAttacks);
  await page.goto("/games");
  const habit = page.locator(".habit", { hasText: /You pass up good attacks\. It has cost you about one game in \d+/ });
  const [example, puzzles] = await Promise.all([habit.locator("a.small").first(), habit.locator("a.button")].map((link) => link.getAttribute("href")));
  await assertAccessible(page);
  await page.goto(example);
  await sees(page, "#comment", "Better: Play");
  await page.goto(puzzles);
  await sees(page, "#themes [aria-current]", "Whom to attack");
  await page.getByRole("link", { name: "From your own games" }).click();
  await page.locator("[name=move]").first().click();
  await sees(page, "#solution", "In your game, you chose");

  await page.goto("/games");
  await page.getByRole("button", { name: "Delete everything" }).click();
  await page.click("[name=delete_all]");
  await page.waitForSelector("#no-games");
  await at(page, "2027-03-08T12:00:00Z", "/daily");
  await page.waitForSelector("#daily[data-today='2027-03-08']");
  await sees(page, "#streak", "No streak yet");
});

test("with no network, the offline app has the same deal and the puzzles, and an export carries both", async (t) => {
  const server = await site.visit(t, "/daily", CALM);
  await raced(site, server, "2026-03-01");
  await server.goto("/daily?day=2026-03-02");
  await server.click("#race");
  await awaitTurn(server);

  const { files, page } = await visitApp(site, t, { locale: "fr-FR" });
  await installed(page);
  await files.stop();
  await open(page, "/daily&day=2026-03-02");
  await page.getByRole("button", { name: "Prendre le départ" }).click();
  await awaitTurn(page);
  assert.deepEqual(await cardsOf(page), await cardsOf(server));
  await open(page, "/puzzles");
  await solve(page, "best");

  await open(page, "/games");
  await bring(page, await (await server.request.get("/games/export")).text());
  await page.waitForSelector("#points");
  await open(page, "/daily&day=2026-03-01");
  await sees(page, "#result", "L’expert, avec vos cartes");

  await open(page, "/games");
  await shown(page);
  const phone = await site.visit(t, "/games");
  await bring(phone, await download(page, "#export"));
  await sees(phone, "#imported", "Your daily results and puzzles came too.");
  await phone.goto("/puzzles");
  await sees(phone, "#standing", "1 solved out of");
});
