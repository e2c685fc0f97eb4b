// The lesson: the same table, stepped through an arranged hand.
import "./controls.js";
import { byId, one, pause } from "./dom.js";
import { takeCards } from "./hand.js";
import { request } from "./request.js";
import { receive, version } from "./updates.js";
import { complain } from "./voice.js";

const THINKING_MS = 700;
const RETRY_MS = 3000;

/** @param {string} move @param {number} step */
async function advance(move, step) {
  const response = await request(`/learn/steps/${step}?${new URLSearchParams({ move })}`);
  void receive(await response.json());
}

async function teach() {
  if (!one("[data-teacher]")) return;
  await pause(THINKING_MS);
  await advance("", version()).catch((/** @type {Error} */ fault) => {
    complain(fault.message);
    setTimeout(teach, RETRY_MS);
  });
}

takeCards({ move: advance });
byId("table").addEventListener("shown", () => {
  history.replaceState(history.state, "", `?step=${version()}`);
  void teach();
});
void teach();
