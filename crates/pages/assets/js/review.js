// Steps through a game under review. Each position comes ready drawn.
import { showAddress, withQuery } from "./address.js";
import { clearProblem, fieldsOf, inTurn, post, showProblem } from "./forms.js";
import { morph } from "./morph.js";
import { ask } from "./transport.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("stepper"));
const slider = /** @type {HTMLInputElement} */ (document.getElementById("step"));
const position = /** @type {HTMLElement} */ (document.getElementById("position"));
const page = form.dataset.page ?? "";
let drawing = false;
let playingOut = false;

/** Draws the position that the controls ask for, skipping any that were passed meanwhile. */
async function draw() {
  if (drawing) return;
  drawing = true;
  for (let shown = "", wanted; (wanted = fieldsOf(form).toString()) !== shown; shown = wanted) {
    const coached = document.getElementById("chart") ? "&coached" : "";
    const answer = await ask(withQuery(form.dataset.position, new URLSearchParams(wanted + coached)));
    if (!answer.ok) {
      showProblem(answer.message, form);
      break;
    }
    clearProblem();
    morph(position, new DOMParser().parseFromString(answer.text, "text/html").body);
  }
  drawing = false;
  slider.setAttribute("aria-valuetext", document.getElementById("place")?.textContent ?? "");
  const view = fieldsOf(form);
  // The address is for sharing, and the key is only for sending the form once.
  view.delete("form_key");
  showAddress(withQuery(page, view) + location.hash);
}

/** @param {number} step */
function goTo(step) {
  slider.valueAsNumber = step;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {string} button @returns {number} */
function stepOf(button) {
  const [step, starts] = [slider.valueAsNumber, (form.dataset.starts ?? "").split(" ").map(Number)];
  if (button === "previous-hand") return Math.max(0, ...starts.filter((start) => start < step));
  if (button === "next-hand") return starts.find((start) => start > step) ?? Number(slider.max);
  return step + (button === "next" ? 1 : -1);
}

/** The step under a tap on the chart: a turning point's, if one is close.
 * @param {Element} chart @param {MouseEvent} tap */
function stepUnder(chart, { clientX, clientY }) {
  for (const marker of chart.querySelectorAll("[data-marks]")) {
    const { x, y, width, height } = marker.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    if (distance <= width) return Number(marker.getAttribute("data-marks"));
  }
  const { left, width } = chart.getBoundingClientRect();
  return Math.round(((clientX - left) / width) * Number(slider.max));
}

function moveCursor() {
  document.getElementById("cursor")?.setAttribute("x", `${(100 * slider.valueAsNumber) / Number(slider.max)}%`);
}

/** Fetches the whole page with the coach's report, which may take the coach a moment. */
function report() {
  void inTurn(async () => {
    if ((await post(page, fieldsOf(form), form)) !== "shown") return;
    moveCursor();
    void playOut();
    await draw();
  });
}

/** Has the coach play out the mistakes that it lists, and then shows what it found. */
async function playOut() {
  if (playingOut || !document.querySelector("[data-playing-out]")) return;
  playingOut = true;
  let answer;
  do answer = await ask(form.dataset.playOut ?? "", fieldsOf(form));
  while (answer.ok && answer.text);
  playingOut = false;
  // The list is still good as it stands, so a failure is not worth an alarm.
  if (answer.ok) report();
  else document.querySelector("[data-playing-out]")?.remove();
}

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const [button, chart, link] = ["[data-steps]", "#chart", "[data-goes-to]"].map((selector) =>
    /** @type {Element} */ (event.target).closest(selector),
  );
  if (button) goTo(stepOf(button.getAttribute("data-steps") ?? ""));
  if (chart) goTo(stepUnder(chart, event));
  if (link) {
    event.preventDefault();
    goTo(Number(link.getAttribute("data-goes-to")));
    slider.focus({ preventScroll: true });
    position.scrollIntoView({ block: "nearest" });
  }
});

form.addEventListener("input", ({ target }) => {
  moveCursor();
  if (target instanceof HTMLSelectElement) report();
  else void draw();
});

// A link that carries its sender's name is drawn again when the name changes.
document.addEventListener("accepted", ({ target }) => target instanceof Element && target.matches("[data-redraws]") && report());

if (document.querySelector("[data-pending]")) report();
else void playOut();
