// Keeps the score pad's form in the browser, and brings it back.
import { fieldsOf, inTurn, post } from "./forms.js";

const KEY = "bornes.score-pad.v1";
const form = /** @type {HTMLFormElement} */ (document.getElementById("pad"));
let restoring = false;

/** @returns {URLSearchParams | null} */
function stored() {
  try {
    const text = localStorage.getItem(KEY);
    return text === null ? null : new URLSearchParams(text);
  } catch {
    return null;
  }
}

/** @param {URLSearchParams} fields */
function store(fields) {
  try {
    localStorage.setItem(KEY, fields.toString());
  } catch {
    // Without storage the pad still works, until the page is left.
  }
}

async function restore() {
  const fields = stored();
  if (!fields) return;
  restoring = true;
  await post(form.action, fields, form);
  restoring = false;
}

// Only what the server has accepted is kept, so the pad always opens again.
document.addEventListener("accepted", () => restoring || store(fieldsOf(form)));

// A draft is not checked until it is scored, so it is kept as it is typed.
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.hasAttribute("data-draft"))) return;
  const fields = stored() ?? fieldsOf(form);
  fields.set(target.name, target.value);
  store(fields);
});

addEventListener("storage", ({ key }) => key === KEY && inTurn(restore));
void inTurn(restore);
