// Sends forms to the server, which answers with the page as it should now be, with an address to
// go to, or with a sentence that says why not. `src/pages/answer.rs` is the other half.
//
// A form with `data-live="ADDRESS"` is also sent there whenever one of its controls changes, or a
// plain button with a name is pressed.
import { morph } from "./morph.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** The names of controls whose changes the server has not been sent: no answer may undo them. */
const unsent = new Set();

/** Requests go one at a time, each reading its form as the one before left it. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} job */
export function inTurn(job) {
  queue = queue.then(job).catch(reportError);
  return queue;
}

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

function resetControls() {
  for (const control of main.querySelectorAll("input, select")) {
    if (unsent.has(control.getAttribute("name"))) continue;
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
    } else if (control instanceof HTMLInputElement) {
      control.checked = control.defaultChecked;
      if (control.value !== control.defaultValue && control.hasAttribute("value")) control.value = control.defaultValue;
    }
  }
}

/** Shows a new version of this page. @param {string} html */
export function show(html) {
  const model = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  if (!model) return;
  const lineage = [];
  for (let element = document.activeElement; element; element = element.parentElement) lineage.push(element);
  morph(main, model);
  resetControls();
  if (!lineage[0]?.isConnected) focusNear(lineage);
}

/** Puts the focus as close as it can to an element that has gone.
 * @param {Element[]} lineage that element, then its ancestors */
function focusNear(lineage) {
  for (const ancestor of lineage.filter((element) => element.isConnected)) {
    const controls = /** @type {NodeListOf<HTMLElement>} */ (ancestor.querySelectorAll("a[href], button, input, select, summary"));
    for (const control of controls) {
      control.focus({ preventScroll: true });
      if (document.activeElement === control) return;
    }
  }
}

export function clearProblem() {
  document.getElementById("problem")?.remove();
  for (const control of main.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
}

/** @param {string | undefined} message @param {HTMLFormElement | null} form @param {string} [field] */
export function showProblem(message, form, field) {
  const problem = Object.assign(document.createElement("p"), { id: "problem", className: "notice problem" });
  problem.setAttribute("role", "alert");
  problem.textContent = message ?? document.body.dataset.offline ?? "";
  (form?.closest("dialog")?.querySelector(".dialog-body") ?? document.body).append(problem);
  const control = field && form?.elements.namedItem(field);
  if (control instanceof HTMLElement) control.setAttribute("aria-invalid", "true");
}

/**
 * Posts `body`, and does what the answer says.
 * @param {string} address
 * @param {BodyInit} body
 * @param {HTMLFormElement | null} form where to show a refusal
 * @returns {Promise<"shown" | "leaving" | "refused">}
 */
export async function post(address, body, form) {
  const response = await fetch(address, { method: "POST", body }).catch(() => null);
  const text = await response?.text().catch(() => null);
  clearProblem();
  if (!response?.ok || typeof text !== "string") {
    const refusal = text?.startsWith("{") ? JSON.parse(text) : {};
    showProblem(refusal.message, form, refusal.field);
    return "refused";
  }
  const elsewhere = response.headers.get("Location");
  if (elsewhere) {
    location.assign(elsewhere);
    return "leaving";
  }
  const here = response.headers.get("Content-Location");
  if (here) history.replaceState(history.state, "", here);
  if (text) show(text);
  document.dispatchEvent(new Event("accepted"));
  return "shown";
}

main.addEventListener("input", ({ target }) => {
  if (target instanceof Element) unsent.add(target.getAttribute("name"));
});

/** @param {HTMLInputElement | HTMLSelectElement | HTMLButtonElement} control */
function sendChange(control) {
  const { form, name, value } = control;
  const address = form?.dataset.live;
  if (!address) return;
  void inTurn(async () => {
    const fields = fieldsOf(form);
    fields.set("changed", name);
    if (control instanceof HTMLButtonElement) fields.set(name, value);
    unsent.delete(name);
    const outcome = await post(address, fields, form);
    // Text stays to be corrected, but a choice that was refused has not been made.
    if (outcome === "refused" && !control.matches("[type=text], [type=number]")) resetControls();
  });
}

main.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) sendChange(target);
});

main.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button[type=button][name]");
  if (button instanceof HTMLButtonElement) sendChange(button);
});

/** Forms on their way, which a second tap must not send again. */
const sending = new Set();

main.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  if (sending.has(form)) return;
  sending.add(form);
  const pressed = submitter instanceof HTMLButtonElement && { name: submitter.name, value: submitter.value };
  void inTurn(async () => {
    const fields = fieldsOf(form);
    if (pressed && pressed.name) fields.set(pressed.name, pressed.value);
    for (const name of fields.keys()) unsent.delete(name);
    const outcome = await post(form.action, fields, form);
    if (outcome !== "leaving") sending.delete(form);
    if (outcome === "shown") {
      for (const dialog of main.querySelectorAll("dialog")) dialog.close();
      /** @type {HTMLElement | null} */ (main.querySelector("[data-focus]"))?.focus();
    } else if (outcome === "refused") {
      /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid]"))?.focus();
    }
  });
});

// A closed dialog takes its refusal with it.
main.addEventListener("close", clearProblem, true);

// The Back button may bring back a page that lists games as they no longer are.
addEventListener("pageshow", (event) => event.persisted && location.reload());
