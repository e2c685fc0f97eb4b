// Keeps a club's page up to date, and goes to the table when someone starts a game with this person.
import { showAddress } from "./address.js";
import { clearSilence, inTurn, show } from "./forms.js";
import { ask } from "./transport.js";

/** Asking is also what tells the others that this person is here. */
const EVERY_MS = 2000;
const PATIENCE_MS = 8000;

const club = /** @type {HTMLElement} */ (document.getElementById("club"));
const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));
const tableOnArrival = club.dataset.table;

async function refresh() {
  if (document.hidden) return;
  const answer = await ask(club.dataset.again ?? "", undefined, PATIENCE_MS);
  const problem = answer.ok ? "" : (answer.message ?? connection.dataset.lost ?? "");
  if (connection.textContent !== problem) connection.textContent = problem;
  if (!answer.ok) return;
  clearSilence();
  if (answer.address) showAddress(answer.address);
  show(answer.text, "#club");
}

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  await inTurn(refresh);
  if (club.dataset.table && club.dataset.table !== tableOnArrival) break;
}
location.assign(club.dataset.table);
