// Says who has left and who is back, but not of someone who only reloads their page.
import { toast } from "./voice.js";

const BRIEF_MS = 3000;

/** The timer of each seat whose absence has yet to be told. @type {Map<string | undefined, number>} */
const untold = new Map();

/** @param {HTMLElement} news */
export function tellPresence({ dataset: { presence, of }, textContent }) {
  clearTimeout(untold.get(of));
  const wasBrief = untold.delete(of);
  const tell = () => {
    untold.delete(of);
    toast(textContent ?? "");
  };
  if (presence === "away") untold.set(of, setTimeout(tell, BRIEF_MS));
  else if (presence !== "here" || !wasBrief) tell();
}
