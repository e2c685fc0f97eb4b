// Sends forms, which are answered with the page as it should now be, with an address to
// go to, or with a sentence that says why not. `src/answer.rs` is the other half.
//
// A form with `data-live="ADDRESS"` is also sent there whenever one of its controls changes.
import { showAddress } from "./address.js";
import { morph } from "./morph.js";
import { ask } from "./transport.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** The names of controls whose changes have not been sent: no answer may undo them. */
const unsent = new Set();

// Someone may have typed before this script had loaded.
for (const box of main.querySelectorAll("input")) if (box.type === "text" && box.value !== box.defaultValue) unsent.add(box.name);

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

/** @param {string} [only] a name */
function resetControls(only) {
  for (const control of main.querySelectorAll("input, select")) {
    const name = control.getAttribute("name");
    if (unsent.has(name) || (only && name !== only)) continue;
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
    } else if (control instanceof HTMLInputElement) {
      control.checked = control.defaultChecked;
      if (control.value !== control.defaultValue && control.hasAttribute("value")) control.value = control.defaultValue;
    }
  }
}

/** Shows a new version of this page, if it has the element `needed`. @param {string} html */
export function show(html, needed = "*") {
  const model = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  if (!model?.querySelector(needed)) return;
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

/** Clears a complaint that nothing answered, now that something has. */
export function clearSilence() {
  document.querySelector("#problem[data-unanswered]")?.remove();
}

/** @param {string | undefined} message @param {HTMLFormElement | null} form @param {string} [field] */
export function showProblem(message, form, field) {
  const problem = Object.assign(document.createElement("p"), { id: "problem", className: "notice problem" });
  problem.setAttribute("role", "alert");
  problem.toggleAttribute("data-unanswered", message === undefined);
  problem.textContent = message ?? document.body.dataset.offline ?? "";
  (form?.closest("dialog")?.querySelector(".dialog-body") ?? document.body).append(problem);
  const control = field && form?.elements.namedItem(field);
  if (control instanceof HTMLElement) control.setAttribute("aria-invalid", "true");
}

/**
 * Posts `body`, and does what the answer says.
 * @param {string} address
 * @param {URLSearchParams | File} body
 * @param {HTMLFormElement | null} form where to show a refusal
 * @returns {Promise<"shown" | "leaving" | "refused">}
 */
export async function post(address, body, form) {
  const answer = await ask(address, body);
  clearProblem();
  if (!answer.ok) {
    showProblem(answer.message, form, answer.field);
    return "refused";
  }
  if (answer.goTo) {
    location.assign(answer.goTo);
    return "leaving";
  }
  if (answer.address) showAddress(answer.address);
  if (answer.text) show(answer.text);
  form?.dispatchEvent(new Event("accepted", { bubbles: true }));
  return "shown";
}

main.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  unsent.add(target.name);
  main.querySelector(`[data-value-of="${target.name}"]`)?.replaceChildren(target.value);
  if (target.hasAttribute("aria-invalid")) clearProblem();
});

/** @param {HTMLInputElement | HTMLSelectElement} control */
function sendChange(control) {
  const { form, name } = control;
  const address = form?.dataset.live;
  if (!address) return;
  void inTurn(async () => {
    const fields = fieldsOf(form);
    fields.set("changed", name);
    unsent.delete(name);
    const outcome = await post(address, fields, form);
    if (outcome !== "refused") return;
    // What was typed stays to be corrected, but a choice that was refused has not been made.
    if (!control.matches("[type=text], [type=number], [data-draft] *")) resetControls(control.name);
  });
}

main.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) sendChange(target);
});

/** Forms on their way, which a second tap must not send again. */
const sending = new Set();

main.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  // A dialog that is only a part of a live form has sent its changes already.
  const part = /** @type {HTMLDialogElement | null} */ (form.querySelector("dialog[open]"));
  if (part && form.dataset.live && !submitter?.getAttribute("name")) return part.close();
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
addEventListener("online", clearSilence);
