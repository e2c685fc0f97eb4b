// Keeps the lobby up to date, and goes to the table when the game starts.
import { inTurn, show } from "./forms.js";
import { follow } from "./socket.js";

const lobby = /** @type {HTMLElement} */ (document.getElementById("lobby"));
const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));
let refreshing = false;

/** However many changes come while one fetch waits its turn, that fetch shows them all. */
function refresh() {
  if (refreshing) return;
  refreshing = true;
  void inTurn(async () => {
    refreshing = false;
    const response = await fetch(location.pathname).catch(() => null);
    const html = (await response?.text().catch(() => null)) ?? "";
    if (response?.status === 404) location.reload();
    else if (html.includes('id="lobby"')) show(html);
  });
}

follow(lobby.dataset.socket ?? "", {
  onMessage: (news) => (news === "started" ? location.reload() : refresh()),
  onConnected: () => (connection.textContent = ""),
  onLost() {
    if (!connection.textContent) connection.textContent = connection.dataset.lost ?? "";
    // The table may be gone, which a socket cannot tell.
    refresh();
  },
});
