// Sitting at a table and playing there, as a person would.
import { arranged, tokenOf, upload } from "./games.js";

/** The quickest pace that still waits for people between hands. */
const PACE = 1;

/** Options for a browser that plays without waiting for animations. */
export const CALM = { reducedMotion: "reduce" };

/** The rules of a short game. */
export const shortRules = (players, changes = {}) => ({
  players,
  teams: false,
  trip: 200,
  extension: "none",
  short_deck: true,
  go_after_remedy: false,
  safety_restarts: true,
  goal: 20000,
  ...changes,
});

/** The rules of the classic game. */
export const classicRules = (players, changes = {}) =>
  shortRules(players, { trip: 1000, short_deck: false, go_after_remedy: true, safety_restarts: false, goal: 5000, ...changes });

/** A record whose first seat wins in six moves, whatever the other does. */
export const RACE = arranged(shortRules(2, { goal: 0 }), {
  dealt: ["100 100 driving_ace extra_tank puncture_proof right_of_way", "25 25 25 25 25 25"],
  drawn: "repairs repairs repairs repairs repairs repairs gasoline",
});

/** Makes a table, and returns its id. */
export async function openTable(site, seats, rules, pace = PACE) {
  return (await site.server.api("/tables", { body: { seats, rules, pace } })).table;
}

/** A new browser that holds the next free seat, since a seat's token serves as a cookie. It is not yet at the table. */
export async function seat(site, t, table, name, options) {
  const { token } = await site.server.api(`/tables/${table}/seats`, { body: { name } });
  const page = await site.visit(t, null, options);
  await page.context().addCookies([{ name: "bornes_player", value: token, url: page.baseURL }]);
  return Object.assign(page, { token });
}

export async function goTo(page, table) {
  await page.goto(`/t/${table}`);
  await page.waitForSelector('#table[data-link="up"]');
}

/** One person at a new table against the computer. */
export async function playAlone(site, t, rules, options, pace = PACE) {
  const table = await openTable(site, ["human", ...Array(rules.players - 1).fill("easy")], rules, pace);
  const page = await seat(site, t, table, "Léa", options);
  await goTo(page, table);
  return { page, table };
}

/** Lets the computers at a page's table move at once. */
export async function hurry(site, page) {
  const path = new URL(page.url()).pathname.replace("/t/", "/tables/");
  await site.server.api(`${path}/commands`, { token: await tokenOf(page), body: { command: "settings", pace: PACE } });
}

/** One person in the first seat of a hand that is {@link arranged}. */
export async function playArranged(site, t, rules, hand, options = CALM) {
  const page = await site.visit(t, null, options);
  const table = await upload(page, arranged(rules, hand));
  await goTo(page, table);
  await hurry(site, page);
  return { page, table };
}

export const press = (page, name) => page.getByRole("button", { name }).click();

export const cardsOf = (page) => page.$$eval(".held-card", (cards) => cards.map((card) => card.dataset.card));

/** Waits until a screen reader has been told this. */
export const hears = (page, sentence) => page.locator("#voice p", { hasText: sentence }).first().waitFor({ state: "attached" });

/** Taps with a finger. A test is quick enough for two taps to count as a double tap, which the
 * table ignores, so a tap on the scenery comes between them. */
export async function tap(page, selector) {
  if (/^#held|question|data-(card|move|suggested)/.test(selector)) await page.touchscreen.tap(2, 60);
  await page.tap(selector);
}

export const versionOf = (page) => page.getAttribute("#table", "data-version");

/** Waits until the page has shown a later version than this. */
export const movedOn = (page, version) => page.waitForSelector(`#table:not([data-version="${version}"]):not([data-busy])`);

/** In the page: what there is to decide, if anything. */
export function whatToDecide() {
  const signs = { sheet: ".sheet", cover: "#cover:not([hidden]) button", question: ".question", card: "[data-discard]" };
  const idle = document.querySelector("body:not([inert]) #table:not([data-busy])");
  return idle && Object.keys(signs).find((kind) => document.querySelector(signs[kind]));
}

/** Waits until there is something to decide, and says what: `card`, `question`, `cover` or `sheet`. */
export const awaitTurn = async (page) => (await page.waitForFunction(whatToDecide)).jsonValue();

/** In the page: the selectors to press for the last card that can be played, or for a discard. */
export function nextMove() {
  const playable = [...document.querySelectorAll("[data-plays]")].at(-1);
  const card = playable ?? document.querySelector("[data-discard]:not([data-warning])") ?? document.querySelector("[data-discard]");
  const [target] = Object.keys(JSON.parse(playable?.dataset.attacks ?? "{}"));
  const then = playable ? [target && `[data-target="${target}"]`] : ["#discard", card?.dataset.warning && "#confirm [value=yes]"];
  const presses = card ? [`#${card.id}`, ...then.filter(Boolean)] : [".question button:first-child"];
  return { version: document.querySelector("#table").dataset.version, presses };
}

/** Makes one move with `press`, which is given a selector. */
export async function makeMove(page, press = (selector) => page.click(selector)) {
  const { version, presses } = await page.evaluate(nextMove);
  for (const selector of presses) await press(selector);
  await movedOn(page, version);
}

/** Plays to the score sheet. `inspect` is called before each decision. */
export async function playHand(page, { press, inspect } = {}) {
  for (let kind; (kind = await awaitTurn(page)) !== "sheet"; ) {
    await inspect?.(kind);
    await (kind === "cover" ? page.click("#cover button") : makeMove(page, press));
  }
}

export async function nextHand(page) {
  const version = await versionOf(page);
  await page.click("#ready");
  await movedOn(page, version);
}

/** Plays to the winner. */
export async function playGame(page) {
  for (await playHand(page); await page.$("#ready"); await playHand(page)) await nextHand(page);
}

/** People at a new table over plain HTTP, each in a browser of their own. */
export async function gather(site, t, names, rules, options = {}) {
  const table = await openTable(site, names.map(() => "human"), rules);
  const pages = [];
  for (const name of names) pages.push(await seat(site, t, table, name, { ...CALM, insecure: true, ...options }));
  for (const page of pages) await goTo(page, table);
  return { table, pages };
}

/** Waits until a page shows this version of the game, or a later one. */
export const caughtUp = (page, version) =>
  page.waitForFunction((version) => document.querySelector("#table:not([data-busy])")?.dataset.version >= version, version);

/** Plays to the score sheet with a page for each seat. `inspect` is given the page to move, and the version. */
export async function playTogether(site, table, pages, inspect) {
  for (let state; (state = await site.server.api(`/tables/${table}`)).turn !== null; ) {
    const page = pages[state.turn];
    await caughtUp(page, state.version);
    // A coup fourré is left to its clock, which a click on a busy machine could lose to.
    if (state.time_left !== null) {
      await caughtUp(page, state.version + 1);
    } else {
      await inspect?.(page, state.version);
      await makeMove(page);
    }
  }
}
