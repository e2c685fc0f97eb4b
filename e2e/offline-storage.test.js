// The offline app's games: two tabs, storage that fails, and carrying them elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playedGame } from "./support/games.js";
import { useSite } from "./support/harness.js";
import { bring, download, open, play, shown, visitApp } from "./support/offline.js";
import { awaitTurn, cardsOf, makeMove, versionOf } from "./support/table.js";

const site = useSite();

/** Sends a move from a page's own worker, whatever the page shows. */
const send = (page, version, move) =>
  page.evaluate(async (body) => {
    const { ask } = await import(new URL("transport.js", document.querySelector("script[src]").src));
    return ask(location.href.replace(/\/t\/(\w+)/, "/api/tables/$1/moves"), JSON.stringify(body));
  }, { version, move });

async function devtools(page, method, parameters) {
  const session = await page.context().newCDPSession(page);
  await session.send(method, { origin: new URL(page.url()).origin, ...parameters });
}

test("two tabs cannot fork a game", async (t) => {
  const { page } = await visitApp(site, t);
  await play(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (let round = 0; round < 3; round++) {
    await Promise.all([page, other].map(awaitTurn));
    const [version, cards] = [Number(await versionOf(page)), await cardsOf(page)];
    const moves = (await page.$(".question")) ? ["coup", "pass"] : [cards[0], cards.at(-1)].map((card) => `discard ${card}`);
    const answers = await Promise.all([send(page, version, moves[0]), send(other, version, moves[1])]);
    assert.deepEqual(answers.map(({ ok }) => ok).sort(), [false, true]);
    for (const tab of [page, other]) await tab.waitForSelector(`#table:not([data-version="${version}"])`);
  }
  await Promise.all([page, other].map(awaitTurn));
  assert.equal(await versionOf(other), await versionOf(page));
  assert.deepEqual((await cardsOf(other)).sort(), (await cardsOf(page)).sort());
});

test("a full device says so, shows no move that it has not stored, and plays on once there is room", async (t) => {
  const { page } = await visitApp(site, t, {
    // Chromium remembers for a while how much room there was.
    prepare: ({ files, page }) => devtools(page, "Storage.overrideQuotaForOrigin", { origin: new URL(files.url).origin, quotaSize: 1 }),
  });
  await page.click("#play .primary");
  assert.match(await page.textContent("#problem"), /no room left/);
  await devtools(page, "Storage.overrideQuotaForOrigin", {});
  await play(page);

  const version = await versionOf(page);
  // What a browser does when the quota is passed at the very end.
  await page.workers()[0].evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  const move = (await page.$(".question")) ? "coup" : `discard ${(await cardsOf(page))[0]}`;
  assert.equal((await send(page, Number(version), move)).ok, false);
  assert.equal(await versionOf(page), version);
  await page.reload();
  await awaitTurn(page);
  assert.equal(await versionOf(page), version);
  await makeMove(page);
});

test("a game whose storage was cleared says so, and a new one can be played", async (t) => {
  const { page } = await visitApp(site, t);
  await play(page);
  await devtools(page, "Storage.clearDataForOrigin", { storageTypes: "indexeddb" });
  await page.keyboard.press("h");
  await page.getByText("browser’s data was cleared").first().waitFor({ state: "attached" });
  await page.reload();
  await page.click(".dead-end a");
  await play(page);
});

test("where storage is refused, Play says why and the rules can still be read", async (t) => {
  // What a browser does to a site whose data is blocked.
  const refusal = 'IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError"); };';
  const prepare = ({ files }) => {
    const read = files.read;
    files.read = async (name) => (name.endsWith("/worker.js") ? refusal + (await read(name)) : read(name));
  };
  const { page } = await visitApp(site, t, { prepare });
  await page.click("#play .primary");
  assert.match(await page.textContent("#problem"), /doesn’t let Bornes save games/);
  await open(page, "/rules");
  assert.match(await page.title(), /Rules/);
});

test("one file carries every game from a server to the app, and back", async (t) => {
  const atServer = await site.visit(t, "/");
  await playedGame(site, atServer, { rules: "family", levels: ["hard"], name: "Zoé <b>" });
  await atServer.goto("/games");
  const first = await download(atServer, "#export");

  const { page } = await visitApp(site, t);
  await play(page);
  await makeMove(page);
  await awaitTurn(page);
  const cards = (await cardsOf(page)).sort();
  await open(page, "/games");
  await bring(page, `\ufeff${first.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.waitForSelector("main:has(#imported):not(:has([data-pending]))");
  assert.equal(await page.textContent("#imported"), "One game was added.");
  await shown(page);
  const both = await download(page, "#export");
  assert.deepEqual(JSON.parse(both).at(-1), JSON.parse(first)[0]);

  await bring(atServer, both);
  assert.equal(await atServer.textContent("#imported"), "One game was added. One was here already.");
  await atServer.click('#games a[href^="/t/"]');
  await awaitTurn(atServer);
  assert.deepEqual((await cardsOf(atServer)).sort(), cards);
});
