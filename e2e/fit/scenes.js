// Every page, dialog and question. A tour goes through some of them, and calls `look` at each.
import { close } from "../support/browser.js";
import { clubOf } from "../support/club.js";
import { arranged, dealtUntil, finishTogether, playOn, playedGame, tokenOf, upload } from "../support/games.js";
import { PUZZLES, raced, solve } from "../support/practice.js";
import { awaitTurn, classicRules, goTo, hurry, openTable } from "../support/table.js";

const LONG_NAME = "Marie-Bernadette-Apollinaire-de-la-Roche";
const RIVALS = ["flat_tire accident 25 25 25 25", "speed_limit 50 50 50 50 50", "75 75 75 75 75 75", "100 100 100 100 100 100", "go go go go go go"];

/** Opens each dialog of the page that has something in it, and has not been seen on these tours. */
async function dialogs({ page, look, seen }, place) {
  for (const id of await page.$$eval("dialog:not(#confirm, :has([data-fetched]))", (all) => all.map(({ id }) => id))) {
    const kind = id === "preferences" ? id : `${place}: ${id.replace(/-[^-]*\d.*/, "")}`;
    if (seen.has(kind)) continue;
    seen.add(kind);
    await openDialog(page, id);
    await look(kind);
    await page.$$eval("dialog[open]", (open) => open.forEach((dialog) => dialog.close()));
  }
}

/** A dialog inside another shows only while that one is open. */
const openDialog = (page, id) => page.$eval(`dialog[id="${id}"]`, (dialog) => [dialog.parentElement.closest("dialog"), dialog].forEach((each) => each?.showModal()));

const unfold = (page) => page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));

/** Sits down at a hand in which these moves were made, and each later seat has discarded. */
async function resume({ site, page, cars }, changes, own, moves) {
  const dealt = [own, ...RIVALS.slice(0, cars - 1)];
  await goTo(page, await upload(page, arranged(classicRules(cars, changes), { dealt, drawn: "out_of_gas repairs repairs repairs repairs repairs", moves })));
  await hurry(site, page);
  await awaitTurn(page);
}

export const TOURS = {
  async start(tour) {
    const { page, cars, look } = tour;
    await page.request.post("/", { form: { players: cars, preset: "classic", proposed: "classic", changed: "players", seat1: "human", name0: LONG_NAME } });
    await page.goto("/");
    await look("start");
    await dialogs(tour, "start");
    await unfold(page);
    await look("start, unfolded");
    await page.goto(`/rules?preset=road_trip&players=${cars}`);
    await look("rules");
    await page.goto("/nowhere");
    await look("error");
  },

  async lobby(tour) {
    const { page, cars, look } = tour;
    await page.goto((await page.request.post("/friends", { form: { host: LONG_NAME, players: cars } })).headers().location);
    await look("lobby");
    await dialogs(tour, "lobby");
    await page.context().clearCookies();
    await page.reload();
    await look("lobby, for a guest");
  },

  async table(tour) {
    const { page, cars, look } = tour;
    const others = ["play speed_limit 0", "discard 75", "discard 100", "play go"].slice(0, cars - 2);
    await resume(tour, { tow: 3, reshuffles: 5, head_start: [0, 900, 300, 450, 600, 0].slice(0, cars) }, "go speed_limit end_of_limit gasoline driving_ace spare_tire", ["play go", "play flat_tire 0", ...others]);
    await page.waitForSelector("#tip .tow-truck");
    await look("the tow is introduced");
    await page.keyboard.press("Escape");
    await look("table");
    await dialogs(tour, "table");
    await page.click(".held-card[data-card=gasoline]");
    await look("a card that cannot be played");
  },

  async questions(tour) {
    const { page, look } = tour;
    await resume(tour, { trip: 200, extension: "wager" }, "go 200 speed_limit driving_ace extra_tank spare_tire", ["play go", "play accident 0"]);
    await look("coup fourré");
    await page.click("[data-move=coup]");
    await page.waitForSelector("[data-plays]");
    await page.click("#discard");
    await page.click(".held-card[data-card=extra_tank]");
    await look("are you sure?");
    await page.keyboard.press("Escape");
    await page.waitForSelector("[data-pending]", { state: "detached" });
    await page.click('[data-plays="play 200"]');
    await page.waitForSelector("[data-move=extend]");
    await look("extension");
    await page.click("[data-move=finish]");
    await page.waitForSelector(".sheet");
    await look("score sheet");
    await page.click("[data-opens=deal-dialog]");
    await page.waitForSelector("#deal-dialog .spread");
    await look("the whole deal");
    await page.keyboard.press("Escape");
    await openDialog(page, "scores-dialog");
    await look("scores after a hand");
  },

  async company({ site, page, cars, look }) {
    const form = { players: cars, preset: "classic", seat1: "human", name0: LONG_NAME.toUpperCase(), name1: LONG_NAME.toUpperCase() };
    const shared = (await page.request.post("/play", { form })).headers().location.split("/").at(-1);
    await goTo(page, shared);
    await hurry(site, page);
    await page.waitForSelector("#cover button");
    await look("a shared screen");
    await page.keyboard.press("o");
    await page.click("[data-opens=link-dialog]");
    await page.waitForSelector("#private-link");
    await look("a private link");
    await page.context().clearCookies();
    const table = await openTable(site, ["human", "human", ...Array(cars - 2).fill("easy")], classicRules(cars));
    for (const name of ["Léa", "Sam"]) await site.server.api(`/tables/${table}/seats`, { body: { name } });
    await goTo(page, table);
    await look("a television");
  },

  async seats({ site, page, cars, look }) {
    const api = (path, body, token) => site.server.api(`/tables/${path}`, { body, token });
    const become = (value) => page.context().addCookies([{ name: "bornes_player", value, url: site.server.url }]);
    const rules = classicRules(cars, { trip: 100, goal: 0, rolling_start: true, overshoot: true });
    const table = await openTable(site, ["human", "human", ...Array(cars - 2).fill("easy")], rules);
    const tokens = [];
    for (const name of [LONG_NAME, "Sam"]) tokens.push((await api(`${table}/seats`, { name })).token);
    await goTo(page, table);
    await page.click(".ask-seat");
    await look("asking for a seat");
    await page.click("#seat-dialog [name=seat]");
    await page.waitForSelector(".banner");
    await look("waiting to be let in");
    await become(tokens[1]);
    await goTo(page, table);
    await look("letting someone in");
    await page.click("[name=turn_away]");
    await page.keyboard.press("o");
    await page.click("#invite");
    await page.waitForSelector("#table-link");
    await look("the invitation, during play");
    await become(tokens[0]);
    const made = await page.request.post(`/t/${table}/link`);
    await become(tokens[1]);
    await page.goto("/rules");
    await page.goto(`/t/${table}${/#seat=\w+/.exec(await made.text())}`);
    await page.waitForSelector("#take-seat");
    await look("a friend's private link");

    await finishTogether(site, table, tokens);
    const { rematch } = await api(`${table}/commands`, { command: "rematch" }, tokens[0]);
    await page.goto("/");
    await page.waitForSelector(".banner");
    await look("a rematch, on another page");
    await goTo(page, table);
    await look("a rematch, on the sheet");
    await become(tokens[0]);
    await page.goto(`/t/${rematch}`);
    await look("a rematch that waits");

    const secret = await dealtUntil(site, ([own]) => own.includes("puncture_proof"));
    await become(secret.tokens[0]);
    await goTo(page, secret.table);
    await page.click("#tool-k");
    await page.click("#secret-puncture_proof input");
    await page.waitForSelector("#secret[data-kept]");
    await look("a secret safety");
    await page.keyboard.press("Escape");
    await look("the table, with a secret");
  },

  async afterwards({ site, page, cars, look }) {
    const rules = classicRules(cars, { trip: 200, goal: 500 });
    const { table } = await playedGame(site, page, { rules, levels: Array(cars - 1).fill("easy"), name: LONG_NAME });
    await page.goto(`/t/${table}`);
    await look("the end of a game");
    const record = await site.server.api(`/tables/${table}/record`);
    await page.context().clearCookies({ name: "bornes_player" });
    await page.goto(`/games/${table}/same-cards`);
    await look("same cards");
    const again = (await page.request.post(page.url(), { form: { name: LONG_NAME.toUpperCase() } })).headers().location.split("/").at(-1);
    const token = await tokenOf(page);
    await site.server.api(`/tables/${again}/commands`, { token, body: { command: "settings", pace: 0 } });
    await playOn(site, again, token);
    await page.reload();
    await look("same cards, once played");
    await page.goto("/games");
    const nameless = { ...record, seats: [], hands: record.hands.slice(0, 1), rules: { ...record.rules, goal: 600 } };
    await page.setInputFiles("#upload", { name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(nameless)) });
    await page.waitForSelector("#which");
    await look("which player were you");
    await page.goto(`/games/${again}?step=9&face_up`);
    await page.waitForSelector("#chart");
    await look("review");
    await page.goto("/games");
    await page.waitForSelector("#habits");
    await look("my games");
    await page.locator("[data-opens^=delete]").first().click();
    await look("deleting a game");
  },

  async club(tour) {
    const { site, page, cars, look } = tour;
    const others = [];
    for (const name of ["Ben", "Chloé", "Papi Jean-Jacques", "Zoé", "Sam"].slice(0, cars - 1)) {
      const other = await page.context().browser().newPage({ baseURL: site.server.url });
      await other.request.get("/rules");
      others.push([other, name]);
    }
    await page.goto(await clubOf(site, [[page, LONG_NAME], ...others], LONG_NAME));
    for (const player of [page, others[0][0]]) await raced(site, player, "2026-09-09");
    await Promise.all(others.map(([other]) => close(other)));
    await look("club");
    await dialogs(tour, "club");
    const club = page.url();
    await page.goto("/daily?day=2026-09-09");
    await look("a daily result, in a club");
    await page.goto(club);
    await page.context().clearCookies();
    await page.reload();
    await look("club, for a visitor");
  },

  async practice({ site, page, cars, look }) {
    await page.goto("/daily");
    await look("the daily deal");
    const fits = ({ view }) => view.sides.length === Math.min(cars, 3);
    await page.goto(`/puzzles?puzzle=${PUZZLES.find((puzzle) => fits(puzzle) && puzzle.theme === "attack").id}`);
    await look("a puzzle");
    await solve(page, "trap");
    await unfold(page);
    await look("a puzzle's solution");
    await page.goto("/puzzles?theme=extend");
    await look("a puzzle with a question");
    for (let day = 1; day <= 6; day++) await raced(site, page, `2026-09-0${day}`, (legal) => legal.find((move) => !/ \d$/.test(move)));
    await page.goto("/games");
    await page.waitForSelector("#habits");
    await look("the rating and the habits");
    await openDialog(page, "delete-all");
    await look("deleting everything");
  },

  async alone(tour) {
    const { page, cars, look } = tour;
    for (const step of [10, 19]) {
      await page.goto(`/learn?step=${step}`);
      await look(`lesson, step ${step}`);
    }
    const hands = JSON.stringify([{ sides: Array.from({ length: cars }, (_, side) => [String(1000 - 100 * side), side ? 0 : 15, side ? 0 : 1]) }]);
    const fields = new URLSearchParams({ players: cars, trip: 1000, goal: 5000, name0: LONG_NAME, hands: hands.replace(/\["[5-8]00"/g, '["100"') });
    await page.evaluate((text) => localStorage.setItem("bornes.score-pad.v1", text), fields.toString());
    await page.goto("/score-pad");
    await page.waitForSelector("#sheet");
    await look("score pad");
    await dialogs(tour, "score pad");
  },
};
