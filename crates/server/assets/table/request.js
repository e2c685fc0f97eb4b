// Requests to the server.

const PATIENCE_MS = 15_000;

/**
 * The answer, or an error whose message can be shown to the player.
 * @param {string} url @param {string} method @param {string} [body] JSON
 */
export async function request(url, method = "GET", body = undefined) {
  const headers = body ? { "Content-Type": "application/json" } : undefined;
  const response = await fetch(url, { method, headers, body, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.message ?? document.body.dataset.offline);
}
