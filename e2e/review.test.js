// Going over a game with the coach.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, playedGame, upload } from "./support/games.js";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { CALM, cardsOf, classicRules, goTo, playArranged } from "./support/table.js";

const site = useSite();

const RACE = classicRules(2, { trip: 100, goal: 0 });

/** The first player throws away the card that wins, and then loses. */
const BLUNDER = {
  dealt: ["go 25 100 repairs gasoline gasoline", "go 100 25 25 50 50"],
  drawn: "repairs 75 repairs",
  moves: ["play go", "play go", "discard 100", "play 100"],
};

const placeIs = (page, text) => page.locator("#place", { hasText: text }).waitFor();

test("a blunder tops the list, leads to its position, and can be played again", async (t) => {
  const page = await site.visit(t, null, { ...PHONE, ...CALM });
  await page.goto(`/games/${await upload(page, arranged(RACE, BLUNDER))}`);
  const worst = page.locator("#mistakes a").first();
  assert.match(await worst.innerText(), /Discard 100.km\? It costs \d+ chances.*Better: Play 100.km\. It wins the game/);
  assert.match(await page.innerText("#rough"), /rough/);
  await worst.tap();
  await placeIs(page, "Hand 1, move 3 of 4");
  assert.match(await page.innerText(".judgement[data-mistake]"), /Better: Play 100/);
  await page.getByText("The chance of winning after each move").tap();
  assert.match(await page.locator("#options tr").first().innerText(), /Play 100.km\s+100%/);
  await assertAccessible(page);
  await assertFitsWidth(page);

  await page.getByRole("button", { name: "Try again from here" }).tap();
  await page.waitForSelector('#table[data-link="up"]');
  assert.deepEqual(await cardsOf(page), ["25", "100", "repairs", "repairs", "repairs", "gasoline", "gasoline"]);
  await page.tap('[data-plays="play 100"]');
  await page.getByRole("heading", { name: "You win the game!" }).waitFor();
});

test("the review is one tap from the score sheet, at the hand just played", async (t) => {
  const { page } = await playArranged(site, t, classicRules(2, { trip: 100 }), BLUNDER, { ...CALM, locale: "fr" });
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.waitForSelector("#chart");
  await placeIs(page, "Manche 1, coup 1 sur 4");
  assert.match(await page.innerText("#luck"), /La chance.*vous.*Vous avez.*Pilote.2.? a /s);
  await page.getByRole("link", { name: "Retour à la table" }).click();
  await page.waitForSelector("#ready");
});

test("a whole game has its chart, turning points, and luck and skill for each side", async (t) => {
  const page = await site.visit(t, "/rules", CALM);
  const { table, hands } = await playedGame(site, page, { rules: "classic" });
  await page.goto(`/games/${table}`);
  await page.waitForSelector("#chart");
  assert.equal(await page.locator("#rough").count(), 0);
  assert.match(await page.innerText("#answer"), /^(Luck|Skill|A bit of both): [^.]* this game for you[^.]*\.$/);
  const [own, other] = await page.locator("#luck li p").allInnerTexts();
  assert.match(own, /^You (played|made|missed)/);
  assert.match(other, /^Gaston (played|made|missed)/);
  assert.doesNotMatch(own + other + (await page.innerText("#answer")), /\d/);
  await assertAccessible(page);

  await page.getByRole("button", { name: "Next move" }).click();
  await placeIs(page, "Hand 1, move 2 of");
  assert.equal(await page.locator("#position .spread").count(), 1);
  await page.getByLabel("All cards face up").check();
  await page.locator("#position .spread").nth(1).waitFor();
  await page.getByRole("slider").press("End");
  await placeIs(page, `End of hand ${hands.length}`);
  const chance = async () => Number(/(\d+)%/.exec(await page.innerText("#comment"))[1]);
  const ours = await chance();
  assert.ok(ours === 0 || ours === 100);

  await page.getByLabel("Seen by").selectOption("Gaston");
  await page.locator("#comment", { hasText: "Chance of winning for Gaston" }).waitFor();
  assert.equal(await chance(), 100 - ours);

  assert.doesNotMatch(page.url(), /form_key/);

  // A friend who is sent the link finds the report made, at the same place.
  const friend = await site.visit(t, page.url(), { javaScriptEnabled: false });
  assert.match(await friend.innerText("#luck"), /Léa/);
  assert.equal(await friend.innerText("#place"), `End of hand ${hands.length}`);
});

test("the listed mistakes are played out in the background, and a position has one chance", async (t) => {
  const page = await site.visit(t, null, CALM);
  const table = await upload(page, arranged(RACE, BLUNDER));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/play-out", (route) => released.then(() => route.continue()));
  await page.goto(`/games/${table}`);
  await page.waitForSelector("[data-playing-out]");
  await page.getByText("The chance of winning after each move").click();
  for (const move of [2, 3, 4]) {
    await page.getByRole("button", { name: "Next move" }).click();
    await placeIs(page, `Hand 1, move ${move} of`);
    assert.equal(/\d+%/.exec(await page.innerText("#chance"))[0], await page.locator("#options td").first().innerText());
  }
  release();
  await page.waitForSelector("#played-out");
  await placeIs(page, "Hand 1, move 4 of");
  assert.equal(await page.locator("[data-playing-out]").count(), 0);
});

test("a stand-in's blunder is not the player's, nor is what a computer did before Try again", async (t) => {
  const page = await site.visit(t, null, CALM);
  const record = arranged(RACE, BLUNDER);
  record.hands[0].stand_in = [2];
  await page.goto(`/games/${await upload(page, record)}?step=2`);
  await page.locator("#luck").getByText("One move by a stand-in is left out.").waitFor();
  assert.doesNotMatch(await page.innerText("#mistakes"), /Discard 100/);
  assert.equal(await page.innerText(".judgement"), "A stand-in made this move.");

  const retry = await page.request.post(page.url().replace(/\?.*/, "/retry"), { form: { step: 3, seat: 1 } });
  await goTo(page, retry.headers().location.split("/").at(-1));
  await page.click('[data-plays="play 100"]');
  await page.getByRole("heading", { name: "You win the game!" }).waitFor();
  assert.equal(await page.getByRole("link", { name: "Dare a friend" }).count(), 0);
  const table = page.url().split("/").at(-1);
  assert.equal((await page.request.get(`/games/${table}/same-cards`)).status(), 404);
  assert.deepEqual((await site.server.api(`/tables/${table}/record`)).hands[0].stand_in, [1]);
});

test("a turning point on the chart leads to its move", async (t) => {
  const page = await site.visit(t, null, CALM);
  await page.goto(`/games/${await upload(page, arranged(RACE, BLUNDER))}?step=4`);
  const first = page.locator("#turning-points a").first();
  const place = await first.locator(".hint").innerText();
  const { x, y, width, height } = await page.locator("[data-marks]").first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await placeIs(page, place);
  assert.equal(await page.inputValue("#step"), await first.getAttribute("data-goes-to"));
});

test("stepping quickly changes the address no faster than WebKit allows, and ends on the right one", async (t) => {
  const page = await site.visit(t, null, CALM);
  await page.goto(`/games/${await upload(page, arranged(RACE, BLUNDER))}`);
  await page.waitForSelector("#chart");
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.changes = [];
    history.replaceState = (...details) => window.changes.push(performance.now()) && replace(...details);
  });
  for (let press = 0; press < 30; press++) await page.getByRole("slider").press(press % 2 ? "End" : "Home");
  await page.getByRole("slider").press("ArrowLeft");
  await page.waitForURL(/step=3/);
  const gaps = await page.evaluate(() => window.changes.slice(1).map((at, index) => at - window.changes[index]));
  assert.ok(gaps.length > 0 && gaps.every((gap) => gap > 100), String(gaps));
});
