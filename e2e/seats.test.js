// A seat stays its player's, whatever happens to their browser.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { dealtUntil, finishTogether } from "./support/games.js";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { scan } from "./support/qr.js";
import { CALM, awaitTurn, cardsOf, classicRules, gather, goTo, hears, makeMove, openTable, playArranged, press, seat, shortRules } from "./support/table.js";

const site = useSite();

const ROLLING = { dealt: ["go 25 50 100 200 repairs", "75 75 75 75 75 75"], moves: ["play go", "discard 75"] };

// Side by side, so that the others run during the grace period of the first.
describe("real life", { concurrency: 2 }, () => {
  test("the host leaves on their turn, a computer stands in, and the seat is theirs again on return", async (t) => {
    const { table, pages: [lea, sam] } = await gather(site, t, ["Léa", "Sam"], classicRules(2), PHONE);
    await lea.goto("about:blank");
    await hears(sam, /Léa. is away/);
    const standIn = sam.locator("#prompt").getByRole("button", { name: "Let a computer stand in" });
    await standIn.waitFor();
    await assertAccessible(sam);
    await standIn.tap();
    await sam.waitForSelector("[data-discard]");

    await goTo(lea, table);
    await sam.waitForSelector(".mark", { state: "detached" });
    const { view, seats } = await site.server.api(`/tables/${table}`, { token: lea.token });
    assert.deepEqual([await cardsOf(lea), seats[0].stand_in], [view.hand, false]);
  });

  test("two tabs on one seat both work", async (t) => {
    const { page, table } = await playArranged(site, t, classicRules(2), ROLLING);
    const other = await page.context().newPage();
    await goTo(other, table);
    for (const [player, watcher, km] of [[page, other, 200], [other, page, 100]]) {
      await player.click(`[data-plays="play ${km}"]`);
      await hears(watcher, `You drive ${km}`);
      await awaitTurn(watcher);
    }
    await awaitTurn(other);
    assert.deepEqual(await cardsOf(page), await cardsOf(other));
  });

  test("a page whose network drops catches up by itself, and tells what it missed", async (t) => {
    const { page, table } = await playArranged(site, t, classicRules(2), ROLLING);
    const network = { up: true, sockets: [] };
    await page.routeWebSocket(/live/, (socket) => (network.up ? network.sockets.push(socket, socket.connectToServer()) : socket.close()));
    await goTo(page, table);
    network.up = false;
    for (const socket of network.sockets) await socket.close();
    await hears(page, "Connection lost");

    const other = await page.context().newPage();
    await goTo(other, table);
    await other.click('[data-plays="play 200"]');
    await hears(other, "Your turn");
    network.up = true;
    await hears(page, "You drive 200");
    await hears(page, "Your turn");
    assert.deepEqual(await cardsOf(page), await cardsOf(other));
    await makeMove(page);
  });

  test("no socket is tried while the server is down, and a complaint goes when it is back", async (t) => {
    const { page } = await playArranged(site, t, classicRules(2), ROLLING);
    let sockets = 0;
    page.on("websocket", () => sockets++);
    await page.route("**/api/**", (route) => route.abort());
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.click('[data-plays="play 200"]');
    await page.locator("#tip:visible", { hasText: "isn’t answering" }).waitFor();
    await hears(page, "Connection lost");
    assert.equal(sockets, 0);
    await page.unroute("**/api/**");
    await hears(page, "Connected again");
    assert.deepEqual([sockets, await page.isVisible("#tip")], [1, false]);
  });

  test("someone in a new browser and a latecomer ask for seats, and a player answers", async (t) => {
    const table = await openTable(site, ["human", "human", "easy"], classicRules(3));
    const [lea, sam] = [await seat(site, t, table, "Léa", CALM), await seat(site, t, table, "Sam", { ...PHONE, ...CALM })];
    await goTo(sam, table);
    await press(sam, "Settings");
    await sam.getByRole("button", { name: (await site.server.api(`/tables/${table}`)).code }).click();
    const link = await sam.inputValue("#table-link");
    assert.equal(await scan(sam), link);
    await assertAccessible(sam);
    await sam.reload();

    const phone = await site.visit(t, link, { ...PHONE, ...CALM });
    for (const answer of ["Refuse", "Let them in"]) {
      await press(phone, "Ask for a seat");
      await press(phone, /I am .Léa/);
      await hears(phone, "Waiting for a player to let you in");
      await hears(sam, /Someone asks for .Léa/);
      assert.deepEqual(await cardsOf(phone), []);
      await press(sam, answer);
      if (answer === "Refuse") await hears(phone, "did not let you in");
    }
    await phone.waitForSelector(".held-card");
    assert.deepEqual(await cardsOf(phone), (await site.server.api(`/tables/${table}`, { token: lea.token })).view.hand);
    await hears(sam, /Léa. is on a new device, let in by Sam/);

    const late = await site.visit(t, link, CALM);
    await press(late, "Ask for a seat");
    await press(late, "Play instead of Colette");
    await late.getByRole("alert").waitFor();
    await assertAccessible(late);
    await late.getByLabel("Your name").fill("<i>Noé");
    await press(late, "Play instead of Colette");
    await phone.locator(".banner", { hasText: "<i>Noé asks to play instead of the computer Colette." }).waitFor();
    await assertAccessible(phone);
    await press(phone, "Let them in");
    await late.waitForSelector('#table[data-role="in-company"] .held-card');
    await sam.waitForSelector(".banner", { state: "detached" });
  });

  test("a safety is kept secret from the page, and otherwise only the call is offered", async (t) => {
    const { table, tokens } = await dealtUntil(site, ([first, second]) => first.includes("speed_limit") && second.includes("right_of_way"));
    const page = await site.visit(t, null, { ...PHONE, ...CALM });
    await page.context().addCookies([{ name: "bornes_player", value: tokens[1], url: page.baseURL }]);
    await goTo(page, table);
    await press(page, "Keep a safety secret");
    for (const [now, next] of [["is ready", "stays secret"], ["stays secret", "is ready"]]) {
      await page.getByLabel(`Right of Way ${now}`).click();
      await page.getByRole("checkbox", { name: `Right of Way ${next}`, checked: next === "stays secret" }).waitFor();
    }
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    const { version } = await site.server.api(`/tables/${table}`);
    await site.server.api(`/tables/${table}/moves`, { token: tokens[0], body: { version, move: "play speed_limit 1" } });
    await page.waitForSelector(".question");
    assert.deepEqual(await page.locator(".question button").allTextContents(), ["Coup fourré!"]);
  });

  test("the phone vibrates as a turn comes, and the screen stays awake until the game is over", async (t) => {
    const table = await openTable(site, ["human", "human"], shortRules(2, { trip: 100, goal: 0, rolling_start: true, overshoot: true }), 0);
    const [lea, sam] = [await seat(site, t, table, "Léa", CALM), await seat(site, t, table, "Sam", CALM)];
    // A browser with no screen and no motor has neither to show, so its calls are noted.
    await sam.addInitScript(() => {
      window.calls = [];
      navigator.vibrate = () => window.calls.push("vibrate") > 0;
      navigator.wakeLock.request = async (kind) => (window.calls.push(kind), { release: () => window.calls.push("release") });
    });
    await goTo(sam, table);
    await sam.click("#road");
    const icon = () => sam.getAttribute("link[rel=icon]", "href");
    await sam.waitForFunction(() => window.calls.length > 0);
    assert.deepEqual([await sam.evaluate(() => window.calls), (await icon()).endsWith("favicon.svg")], [["screen"], true]);
    const { version, view } = await site.server.api(`/tables/${table}`, { token: lea.token });
    await site.server.api(`/tables/${table}/moves`, { token: lea.token, body: { version, move: view.legal.at(-1) } });
    await sam.waitForFunction(() => window.calls.includes("vibrate"));
    assert.match(await icon(), /your-turn.svg$/);
    await finishTogether(site, table, [lea.token, sam.token]);
    await sam.waitForFunction(() => window.calls.includes("release"));
  });
});
