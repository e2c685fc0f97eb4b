// Keeps the page on the browser's own date, which no server can know.
import { withQuery } from "./address.js";
import { inTurn, show } from "./forms.js";
import { ask } from "./transport.js";

const MINUTE_MS = 60_000;

function followDate() {
  void inTurn(async () => {
    const offset = -new Date().getTimezoneOffset();
    const today = new Date(Date.now() + offset * MINUTE_MS).toISOString().slice(0, 10);
    const shown = document.getElementById("daily")?.dataset;
    if (shown?.today === today && Number(shown.utcOffset) === offset) return;
    const answer = await ask(withQuery(location.href, { today, utc_offset: String(offset) }));
    if (answer.ok) show(answer.text, "#daily");
  });
}

followDate();
setInterval(followDate, MINUTE_MS);
document.addEventListener("visibilitychange", followDate);
