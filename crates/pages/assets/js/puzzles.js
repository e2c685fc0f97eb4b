// Sends answers, and has the coach look for puzzles in the reader's latest games meanwhile.
import "./forms.js";
import { ask } from "./transport.js";

async function markGames() {
  const address = document.querySelector("[data-pending]")?.getAttribute("data-pending");
  while (address) {
    const answer = await ask(address, new URLSearchParams({ mark: "" }));
    if (!answer.ok || !answer.text) return;
  }
}

void markGames();
