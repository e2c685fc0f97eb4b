// On a shared device, hides the cards until the person whose turn it is asks for them.
import { byId, one } from "./dom.js";
import { refocus } from "./focus.js";

/** @type {string | undefined} */
let lifted;

export function drawCover() {
  const key = one("[data-cover]")?.dataset.cover;
  if (key !== lifted) lifted = undefined;
  byId("held").hidden = key !== lifted;
  byId("cover").hidden = key === lifted;
}

export function uncover() {
  lifted = one("[data-cover]")?.dataset.cover;
  drawCover();
  refocus();
}
