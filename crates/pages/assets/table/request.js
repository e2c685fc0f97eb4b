// What the table asks for.
import { ask } from "../js/transport.js";
import { clearComplaint } from "./voice.js";

export const PATIENCE_MS = 15_000;

/**
 * The answer's text, or an error whose message can be shown to the player.
 * @param {string | undefined} address @param {URLSearchParams | string} [body] a string is JSON
 */
export async function request(address, body) {
  const answer = await ask(address ?? "", body, PATIENCE_MS);
  if (!answer.ok) throw new Error(answer.message ?? document.body.dataset.offline);
  clearComplaint();
  return answer.text;
}
