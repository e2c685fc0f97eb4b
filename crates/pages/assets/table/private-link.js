// A private link, which gives someone's seat to this device once the person has said yes.
//
// Its secret is after the `#`, where no log and no link preview sees it. It stays there until the
// matter is settled, so that neither a reload nor a lost answer loses it.
import { showAddress } from "../js/address.js";
import { ask } from "../js/transport.js";
import { byId, hit, one, parse } from "./dom.js";
import { PATIENCE_MS, request } from "./request.js";
import { complain } from "./voice.js";

const RETRY_MS = 2000;

const links = byId("links").dataset;
const dialog = /** @type {HTMLDialogElement} */ (byId("claim-dialog"));

function secretAsJson() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("seat");
  return secret && JSON.stringify({ secret });
}

const forget = () => showAddress(location.pathname + location.search);

async function offer() {
  const body = secretAsJson();
  if (!body) return;
  const answer = await ask(links.linkOffer ?? "", body, PATIENCE_MS);
  if (!answer.ok) {
    setTimeout(offer, RETRY_MS);
  } else if (!answer.goTo) {
    one("[data-fetched]", dialog)?.replaceChildren(parse(answer.text));
    if (!dialog.open) dialog.showModal();
  } else if (answer.goTo === location.pathname) {
    forget();
    dialog.close();
  } else {
    location.replace(answer.goTo);
  }
}

dialog.addEventListener("click", (event) => {
  const body = hit(event, "#take-seat") && secretAsJson();
  if (body) request(links.claim, body).then(() => location.reload(), (/** @type {Error} */ refusal) => complain(refusal.message));
});
dialog.addEventListener("close", forget);
addEventListener("hashchange", offer);
void offer();
