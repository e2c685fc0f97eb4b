// One person at the table, against the computer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, upload } from "./support/games.js";
import { assertAccessible, useSite } from "./support/harness.js";
import { CALM, awaitTurn, classicRules, goTo, hears, hurry, makeMove, playAlone, playArranged, playGame } from "./support/table.js";

const site = useSite();

/** The player is rolling and 100 km from the finish; the computers can only discard. */
const nearlyThere = (t, players = 2) =>
  playArranged(site, t, classicRules(players, { trip: 100 }), {
    dealt: ["go 25 100 200 repairs driving_ace", "50 50 50 50 50 50", "75 75 75 75 75 75"].slice(0, players),
    moves: ["play go", "discard 50", "discard 75"].slice(0, players),
  });

const card = (id) => `.held-card[data-card="${id}"]`;

/** The moves that a page sends from now on. */
async function movesSent(page) {
  const moves = [];
  await page.exposeFunction("noteMove", (json) => moves.push(JSON.parse(json).move));
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (json) {
      window.noteMove(json);
      send.call(this, json);
    };
  });
  return moves;
}

test("one click deals, on at most 150 KB from this server alone", async (t) => {
  const page = await site.visit(t, null, CALM);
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

test("a whole game by clicks, from the start page to 5000 points and a rematch", async (t) => {
  const page = await site.visit(t, "/", CALM);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForSelector("#table");
  await hurry(site, page);
  await playGame(page);
  const table = page.url().split("/").at(-1);

  const { winner, totals, hands } = await site.server.api(`/tables/${table}`);
  assert.ok(totals[winner] >= 5000);
  assert.equal(await page.textContent("#sheet-title"), ["You win the game!", "Gaston wins the game!"][winner]);
  assert.deepEqual((await page.locator(".sheet .race b").allTextContents()).map(Number), totals);
  assert.deepEqual((await page.locator(".sheet tfoot td").allTextContents()).map(Number), hands.at(-1).map((row) => row.total));
  assert.equal(await page.getAttribute('.podium [data-rank="1"] .paint', "data-side"), String(winner));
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

test("throwing away a safety or the card that finishes asks first", async (t) => {
  const { page } = await nearlyThere(t);
  const moves = await movesSent(page);
  for (const [id, warning] of [["driving_ace", /is a safety/], ["100", /exactly what you need/]]) {
    await page.click("#discard");
    await page.click(card(id));
    assert.match(await page.getByRole("alertdialog").innerText(), warning);
    if (id === "100") await assertAccessible(page);
    await page.getByRole("button", { name: "Think again" }).click();
    await page.waitForSelector("[data-pending]", { state: "detached" });
  }
  await page.click("#discard");
  await page.click(card("100"));
  await page.getByRole("button", { name: "Do it anyway" }).click();
  await hears(page, "You discard");
  assert.deepEqual(moves, ["discard 100"]);
});

test("a tap that may have been meant to play a card asks before it discards it", async (t) => {
  const { page } = await nearlyThere(t);
  const moves = await movesSent(page);
  await page.click("#discard");
  await page.click(card("25"));
  assert.match(await page.getByRole("alertdialog").innerText(), /You could play 25.km/);
  await page.getByRole("button", { name: "Think again" }).click();
  await page.waitForSelector("[data-pending]", { state: "detached" });
  assert.deepEqual(moves, []);
});

test("alone, a move can be taken back before it is sent", async (t) => {
  const page = await site.visit(t, null, CALM);
  const dealt = ["go 25 50 100 200 repairs", "75 75 75 75 75 75"];
  await page.clock.install();
  await goTo(page, await upload(page, arranged(classicRules(2), { dealt, moves: ["play go", "discard 75"] })));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  const moves = await movesSent(page);
  await page.click(card("50"));
  await page.getByRole("button", { name: "Take back" }).click();
  await hears(page, "Move taken back");
  await page.click(card("200"));
  await page.clock.runFor(500);
  assert.deepEqual(moves, []);
  await page.clock.resume();
  await hears(page, "You drive 200");
  assert.deepEqual(moves, ["play 200"]);
});

test("a card is dragged to a rival, to the road or to the discards, and stays if it is brought back", async (t) => {
  const dealt = ["25 speed_limit repairs go right_of_way driving_ace", "50 50 50 50 50 50", "75 75 75 75 75 75"];
  const { page } = await playArranged(site, t, classicRules(3), { dealt, drawn: "gasoline 100 100 gasoline gasoline 100 100" });
  const moves = await movesSent(page);
  const dropped = async (id, place, heard) => {
    await page.waitForSelector(`#table:not([data-busy]) ${card(id)}[data-discard]`);
    await page.dragAndDrop(card(id), place);
    await hears(page, heard);
  };
  await page.hover(card("go"));
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.hover(card("go"));
  await page.mouse.up();
  await dropped("speed_limit", '.lane[data-side="2"]', "You give Colette");
  await dropped("driving_ace", '.lane[data-side="0"]', "You play a safety");
  await dropped("repairs", "#discards", "You discard");
  assert.deepEqual(moves, ["play speed_limit 2", "play driving_ace", "discard repairs"]);
});

test("a computer remarks on an attack until remarks are turned off, and the tab says whose turn it is", async (t) => {
  const dealt = ["go speed_limit stop 25 25 25", "go 50 50 50 50 50"];
  for (const remarks of [true, false]) {
    const { page } = await playArranged(site, t, classicRules(2), { dealt, moves: ["play go", "play go"] });
    await page.keyboard.press("o");
    await page.getByLabel("Remarks").setChecked(remarks);
    await page.getByRole("button", { name: "Slow" }).click();
    await page.getByRole("button", { name: "Slow", pressed: true }).waitFor();
    await page.keyboard.press("Escape");
    assert.match(await page.title(), /^Your turn/);
    await page.evaluate(() => new MutationObserver(() => (window.waited ||= !document.title.startsWith("Your turn"))).observe(document.querySelector("title"), { childList: true }));
    await page.click(card("stop"));
    await hears(page, /Gaston (plays|discards|gives)/);
    assert.ok(await page.evaluate(() => window.waited), "the title never changed");
    assert.equal(await page.locator("#voice p", { hasText: "By my moustache!" }).count(), Number(remarks));
  }
});

test("a setting makes a play take a second tap, and a double tap plays one card", async (t) => {
  const { page } = await nearlyThere(t);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Tap twice to play").check();
  await page.reload();
  const moves = await movesSent(page);
  await page.click(card("25"));
  await hears(page, "Tap it again");
  assert.deepEqual(moves, []);
  await page.dblclick(card("25"));
  await hears(page, "Gaston discards");
  assert.deepEqual(moves, ["play 25"]);
});

test("with nothing to play, a tapped card says how to discard it", async (t) => {
  const { page } = await playArranged(site, t, classicRules(2), { dealt: ["25 25 100 100 200 200", "50 50 50 50 50 50"], moves: [] });
  await page.click(card("100"));
  assert.equal(await page.innerText("#tip"), "Your car is stopped. Play a Go first. To get rid of it, press Discard.");
});

test("a card that can't be played says why, and the counter marks it if it never can", async (t) => {
  const { page } = await nearlyThere(t);
  const marked = () => page.$$eval(".held-card", (cards) => cards.filter((each) => getComputedStyle(each, "::after").content !== "none").map((each) => each.dataset.card));
  await page.click(card("200"));
  assert.match(await page.innerText("#tip"), /100.km/);
  assert.deepEqual(await marked(), []);
  await page.keyboard.press("o");
  await page.locator("[data-setting=counter]").check();
  assert.deepEqual(await marked(), ["200"]);
});

test("a card lifts before the server answers, and a refusal puts it back with the reason", async (t) => {
  const { page } = await nearlyThere(t);
  // The move is lost on its way up the feed, and so it is posted.
  await page.routeWebSocket(/live/, (socket) => socket.connectToServer() && socket.onMessage(() => {}));
  await page.reload();
  await page.waitForSelector('#table[data-link="up"]');
  const held = new Promise((resolve) => page.route("**/moves", resolve, { times: 1 }));
  await page.click("[data-plays]");
  await page.waitForSelector("[data-pending]");
  await (await held).abort();
  await page.waitForSelector("[data-pending]", { state: "detached" });
  assert.match(await page.innerText("#tip"), /isn’t answering/);
  await assertAccessible(page);
  await makeMove(page);
});

test("the computer waits after each move for someone who asks it to, in later games too", async (t) => {
  const { page } = await nearlyThere(t, 3);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Wait for me").click();
  await page.waitForSelector("#pace input:checked");
  await page.keyboard.press("Escape");
  await page.click(card("25"));
  await page.waitForSelector("#next");
  assert.equal(await page.locator("#history li").count(), 5);
  await page.click("#next");
  await hears(page, "Colette discards");

  await page.goto("/");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForSelector("#pace input:checked", { state: "attached" });
});

test("moves make a sound until it is muted", async (t) => {
  const { page } = await nearlyThere(t);
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await page.click(card("25"));
  await page.waitForFunction(() => window.notes > 0);
  await page.getByRole("button", { name: "Sound" }).click();
  const notes = await page.evaluate(() => window.notes);
  await hears(page, "Your turn");
  await page.click(card("driving_ace"));
  await hears(page, "You play a safety");
  assert.equal(await page.evaluate(() => window.notes), notes);
});

test("a page that has followed the moves shows what a reloaded one does", async (t) => {
  const { page } = await playAlone(site, t, classicRules(3), CALM);
  for (let moves = 0; moves < 6; moves++) {
    await awaitTurn(page);
    await makeMove(page);
  }
  await awaitTurn(page);
  const shown = () => page.$$eval("#recent, #counter, #scores, #history, #spoken, .lane .plate", (parts) => parts.map((part) => part.innerHTML));
  const followed = await shown();
  await page.reload();
  assert.deepEqual(followed, await shown());
});
