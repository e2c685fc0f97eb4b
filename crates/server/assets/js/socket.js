// A page's socket, which connects again by itself for as long as the page is open.

/** The server sends something at least every ten seconds. */
const SILENCE_MS = 15_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * Follows `path`. After each connection the server sends everything afresh.
 * @param {string} path
 * @param {{onMessage: (text: string) => void, onConnected?: () => void, onLost?: () => void}} listener
 *   `onLost` is called after each failed attempt too.
 * @returns {() => void} drops the connection and makes a new one at once
 */
export function follow(path, { onMessage, onConnected, onLost }) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let retry = FIRST_RETRY_MS;

  /** @param {() => void} next @param {number} ms */
  function schedule(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function drop() {
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  }

  function lost() {
    drop();
    onLost?.();
    // Spread out, so that a restarted server is not met by every page at once.
    schedule(connect, retry * (0.5 + Math.random()));
    retry = Math.min(retry * 2, LONGEST_RETRY_MS);
  }

  function connect() {
    drop();
    let heard = false;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      schedule(lost, SILENCE_MS);
      if (!heard) onConnected?.();
      [heard, retry] = [true, FIRST_RETRY_MS];
      if (data) onMessage(data);
    };
    schedule(lost, SILENCE_MS);
  }

  // A phone that wakes may hold a socket that died while it slept.
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
  return connect;
}
