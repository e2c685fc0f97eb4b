// A club with one game behind it.
import { tokenOf } from "./games.js";

const RULES = { trip: 200, goal: 0, rolling_start: true, overshoot: true, tow: 3 };

/** Plays a short race in which the second has a head start. `people` are pages with names. Returns the table. */
export async function finishedTogether(site, people) {
  const rules = { ...RULES, teams: false, head_start: people.map((_, seat) => (seat === 1 ? 50 : 0)) };
  const { table } = await site.server.api("/tables", { body: { seats: people.map(() => "human"), rules, pace: 0 } });
  const tokens = [];
  for (const [page, name] of people) {
    await page.request.post(`/t/${table}/lobby`, { form: { do: "sit", sit: name } });
    tokens.push(await tokenOf(page));
  }
  for (let state = await site.server.api(`/tables/${table}`); state.status !== "over"; ) {
    const token = tokens[state.turn];
    const { version, view } = await site.server.api(`/tables/${table}`, { token });
    await site.server.api(`/tables/${table}/moves`, { token, body: { version, move: view.legal[0] } });
    state = await site.server.api(`/tables/${table}`);
  }
  return table;
}

/** The path of a club that the first of these people founded. */
export async function clubOf(site, people, name = "Les Martin") {
  const table = await finishedTogether(site, people);
  const answer = await people[0][0].request.post(`/t/${table}/club`, { form: { club_name: name } });
  return answer.headers().location;
}
