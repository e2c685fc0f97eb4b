// How a page reaches its games: here, a server over HTTP and a WebSocket. No other script talks to
// the outside, so a site that keeps its games elsewhere replaces only this file.

/**
 * `goTo` is a page to open next, and `address` a new address for this one. A refusal without a
 * `message` means that nothing answered; its `field` names the control at fault.
 * @typedef {{ok: true, text: string, goTo?: string, address?: string} | {ok: false, message?: string, field?: string}} Answer
 */

/** The server sends something at least every ten seconds. */
const SILENCE_MS = 15_000;
const PROBE_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * Gets `address`, or posts to it.
 * @param {string} address
 * @param {URLSearchParams | File | string} [body] a string is JSON
 * @param {number} [patience] the milliseconds after which to give up
 * @returns {Promise<Answer>}
 */
export async function ask(address, body, patience) {
  try {
    const response = await fetch(address, {
      method: body === undefined ? "GET" : "POST",
      headers: typeof body === "string" ? { "Content-Type": "application/json" } : undefined,
      body,
      signal: patience ? AbortSignal.timeout(patience) : undefined,
    });
    if (!response.ok) return { ...(await response.json()), ok: false };
    const header = (/** @type {string} */ name) => response.headers.get(name) ?? undefined;
    return { ok: true, text: await response.text(), goTo: header("Location"), address: header("Content-Location") };
  } catch {
    return { ok: false };
  }
}

/**
 * Follows a table for as long as the page is open. After each connection everything is sent afresh.
 * @param {{feed?: string, probe?: string}} addresses `probe` answers for as long as the table exists
 * @param {{onMessage: (text: string) => void, onConnected?: () => void, onRefused?: () => void, onLost?: () => void, onGone?: () => void}} listener
 *   `onLost` is called after each failed attempt too.
 * @returns {{reconnect: () => void, send: (move: string) => boolean}} `reconnect` drops the connection and
 *   makes a new one at once. `send` says whether it could try; a move that is not made calls `onRefused`.
 */
export function follow({ feed = "", probe = "" }, { onMessage, onConnected, onRefused, onLost, onGone }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let retry = FIRST_RETRY_MS;
  let attempts = 0;

  /** @param {() => void} next @param {number} ms */
  function schedule(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function drop() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  }

  function lost() {
    drop();
    onLost?.();
    // Spread out, so that a restarted server is not met by every page at once.
    schedule(reconnect, retry * (0.5 + Math.random()));
    retry = Math.min(retry * 2, LONGEST_RETRY_MS);
  }

  function connect() {
    let [heard, begun] = [false, ""];
    const unpack = unpacker();
    socket = new WebSocket(new URL(`${feed}?packed`, location.href).href.replace("http", "ws"));
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      schedule(lost, SILENCE_MS);
      if (!heard) onConnected?.();
      [heard, retry] = [true, FIRST_RETRY_MS];
      if (data === "refused") onRefused?.();
      else if (data.endsWith("\r")) begun += data.slice(0, -1);
      else if (data) {
        const whole = begun + data;
        begun = "";
        onMessage(unpack(whole));
      }
    };
    schedule(lost, SILENCE_MS);
  }

  /** Firefox holds a socket back for up to a minute after failed ones, so none is tried in vain. */
  async function reconnect() {
    drop();
    const attempt = ++attempts;
    const response = await fetch(probe, { method: "HEAD", signal: AbortSignal.timeout(PROBE_MS) }).catch(() => null);
    if (attempt !== attempts) return;
    if (response?.ok) connect();
    else if (response?.status === 404) onGone?.();
    else lost();
  }

  // A phone that wakes may hold a socket that died while it slept.
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  connect();
  return {
    reconnect,
    send(move) {
      const isOpen = navigator.onLine && socket?.readyState === WebSocket.OPEN;
      if (isOpen) socket?.send(move);
      return isOpen;
    },
  };
}

/** Undoes the server's `packing.rs` for one connection. A message that starts in plain text is left as it is. */
function unpacker() {
  const slots = new Map();
  /** @param {string} _ @param {string} slot @param {string} piece @param {string} [known] */
  const expand = (_, slot, piece, known) => (known ? slots.get(known) : slots.set(slot, piece) && piece);
  return (/** @type {string} */ data) => (/^[ -~]/.test(data) ? data : data.replace(/\t(.)([^\n]*)\n|(.)/g, expand));
}
