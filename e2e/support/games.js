// Games played through the API, for the pages that look back on them.

/** The token of the player behind a page, which has been to the site. */
export async function tokenOf(page) {
  return (await page.context().cookies()).find(({ name }) => name === "bornes_player").value;
}

/** Plays a seat's first legal move, or with `worst` its last, until `done`. The table's pace must be 0. */
export async function playOn(site, table, token, { done = (state) => state.status === "over", worst = false } = {}) {
  let state = await site.server.api(`/tables/${table}`, { token });
  while (!done(state)) {
    const move = state.view.legal.at(worst ? -1 : 0);
    if (move) await site.server.api(`/tables/${table}/moves`, { token, body: { version: state.version, move } });
    state = await site.server.api(`/tables/${table}`, { token });
  }
  return state;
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
