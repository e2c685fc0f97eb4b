// Sends a chosen file, and keeps the coach marking games until none is left.
import { withQuery } from "./address.js";
import { fieldsOf, inTurn, post } from "./forms.js";

/** The file that was chosen last, until it is taken. @type {File | undefined} */
let file;

/** @param {string} players the answers so far to "Which player were you?" */
function send(players) {
  void inTurn(async () => {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("upload"));
    if (!file) return;
    const outcome = await post(withQuery(input.dataset.address, { name: file.name, players }), file, null);
    if (outcome === "leaving") file = undefined;
    if (outcome === "shown") document.getElementById("which")?.focus();
    // Or choosing the same file again, once it is mended, would not count as a change.
    input.value = "";
  });
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.files?.[0])) return;
  file = target.files[0];
  send("");
});

document.addEventListener("click", ({ target }) => {
  const answer = target instanceof Element && target.closest("[data-players]");
  if (answer) send(answer.getAttribute("data-players") ?? "");
});

function markNext() {
  void inTurn(async () => {
    const form = document.getElementById("games");
    if (!(form instanceof HTMLFormElement && document.querySelector("[data-pending]"))) return;
    // A new page would take the question away.
    if (document.getElementById("which")) return;
    if ((await post(form.action, fieldsOf(form), null)) === "shown") markNext();
  });
}

markNext();
