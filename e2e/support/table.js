// Sitting at a table and playing there, as a person would.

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

/** Makes a table, and returns its id. */
export async function openTable(site, seats, rules, pace = PACE) {
  return (await site.server.api("/tables", { body: { seats, rules, pace } })).table;
}

/** A new browser that holds the next free seat, since a seat's token serves as a cookie. It is not yet at the table. */
export async function seat(site, t, table, name, options) {
  const { token } = await site.server.api(`/tables/${table}/seats`, { body: { name } });
  const page = await site.visit(t, "/healthz", options);
  await page.context().addCookies([{ name: "bornes_player", value: token, url: new URL(page.url()).origin }]);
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

export const versionOf = (page) => page.getAttribute("#table", "data-version");

/** Waits until the page has shown a later version than this. */
export const movedOn = (page, version) => page.waitForSelector(`#table:not([data-version="${version}"]):not([data-busy])`);

/** Waits until there is something to decide, and says what: `card`, `question`, `cover` or `sheet`. */
export async function awaitTurn(page) {
  const found = await page.waitForFunction(() => {
    const signs = { sheet: ".sheet", cover: "#cover:not([hidden]) button", question: ".question", card: "[data-discard]" };
    const idle = document.querySelector("#table:not([data-busy])");
    return idle && Object.keys(signs).find((kind) => document.querySelector(signs[kind]));
  });
  return found.jsonValue();
}

/** Makes one move with `press`, which is given a selector: the last card that can be played, or a discard. */
export async function makeMove(page, press = (selector) => page.click(selector)) {
  const { version, presses } = await page.evaluate(() => {
    const playable = [...document.querySelectorAll("[data-plays]")].at(-1);
    const card = playable ?? document.querySelector("[data-discard]:not([data-warning])") ?? document.querySelector("[data-discard]");
    const [attack, another] = playable?.dataset.plays.split(",") ?? [];
    const then = playable ? [another && `[data-target="${attack.split(" ")[2]}"]`] : ["#discard", card?.dataset.warning && "#confirm [value=yes]"];
    const presses = card ? [`#${card.id}`, ...then.filter(Boolean)] : [".question button:first-child"];
    return { version: document.querySelector("#table").dataset.version, presses };
  });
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
