// Games played through the API, for the pages that look back on them.

/** The token of the player behind a page, which has been to the site. */
export async function tokenOf(page) {
  return (await page.context().cookies()).find(({ name }) => name === "bornes_player").value;
}

/** Plays a seat's first legal move, or what `choose` picks, until `done`. The table's pace must be 0. */
export async function playOn(site, table, token, { done = (state) => state.status === "over", choose = (legal) => legal[0] } = {}) {
  let state = await site.server.api(`/tables/${table}`, { token });
  while (!done(state)) {
    const move = choose(state.view.legal);
    if (move) await site.server.api(`/tables/${table}/moves`, { token, body: { version: state.version, move } });
    state = await site.server.api(`/tables/${table}`, { token });
  }
  return state;
}

/** Plays everyone's first legal move, to the end of the game. */
export async function finishTogether(site, table, tokens) {
  for (let turn = 0; ; turn++) {
    const token = tokens[turn % tokens.length];
    const { status, version, view } = await site.server.api(`/tables/${table}`, { token });
    if (status === "over") return;
    if (view.legal[0]) await site.server.api(`/tables/${table}/moves`, { token, body: { version, move: view.legal[0] } });
  }
}

/** Makes tables of two people with no clocks until their hands fit, since deals in company cannot be chosen. */
export async function dealtUntil(site, fits) {
  for (;;) {
    const { table } = await site.server.api("/tables", { body: { seats: ["human", "human"], pace: 0 } });
    const tokens = [];
    for (const name of ["Léa", "Sam"]) tokens.push((await site.server.api(`/tables/${table}/seats`, { body: { name } })).token);
    const states = await Promise.all(tokens.map((token) => site.server.api(`/tables/${table}`, { token })));
    if (fits(states.map(({ view }) => view.hand))) return { table, tokens };
  }
}

/** Gives the player behind a page a game against computers, played until `done`. Returns its state. */
export async function playedGame(site, page, { rules, levels = ["easy"], name = "Léa", ...how }) {
  const { table } = await site.server.api("/tables", { body: { seats: ["human", ...levels], rules, pace: 0, start: "host" } });
  const seated = await page.request.post(`/t/${table}/lobby`, { form: { do: "sit", sit: name } });
  if (!seated.ok()) throw new Error(await seated.text());
  const token = await tokenOf(page);
  await site.server.api(`/tables/${table}/commands`, { token, body: { command: "start" } });
  return playOn(site, table, token, how);
}

const COPIES = {
  ...{ 25: 10, 50: 10, 75: 10, 100: 12, 200: 4 },
  ...{ accident: 3, out_of_gas: 3, flat_tire: 3, speed_limit: 4, stop: 5 },
  ...{ repairs: 6, gasoline: 6, spare_tire: 6, end_of_limit: 6, go: 14 },
  ...{ driving_ace: 1, extra_tank: 1, puncture_proof: 1, right_of_way: 1 },
};

/**
 * The record of one arranged hand with the full deck. `dealt` has each seat's six cards and `drawn`
 * the top of the draw pile, as words; the other cards follow in card order.
 */
export function arranged(rules, { dealt, drawn = "", moves = [] }) {
  const words = (text) => text.split(" ").filter(Boolean);
  const top = [...words(dealt[0]).flatMap((_, round) => dealt.map((held) => words(held)[round])), ...words(drawn)];
  const rest = Object.entries(COPIES).flatMap(([card, copies]) => Array(copies - top.filter((each) => each === card).length).fill(card));
  const format = ["rolling_start", "overshoot", "head_start", "tow", "reshuffles"].some((option) => option in rules) ? 2 : 1;
  return { format, rules: { ...rules, short_deck: false }, hands: [{ deck: [...top, ...rest], moves }] };
}

/** Gives the player behind a page the first seat of a recorded game. Returns the table's id. */
export async function upload(page, record) {
  const answer = await page.request.post("/games/upload?players=0,", { data: record });
  if (!answer.ok()) throw new Error(await answer.text());
  return answer.headers().location.split("/").at(-1);
}
