// Nothing that a browser is sent depends on cards that its player cannot see.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arranged, upload } from "./support/games.js";
import { useSite } from "./support/harness.js";
import { classicRules } from "./support/table.js";

const site = useSite();

const RULES = classicRules(4, { teams: true, trip: 200 });
const OWN = "go 25 100 stop repairs extra_tank";

/** A finished hand, then one in which the player is to move, with the others holding these cards. */
function record(second, third, fourth, laterDraws) {
  const finished = arranged(RULES, {
    dealt: ["go 25 25 25 25 25", "50 50 50 50 50 50", "200 75 75 75 75 75", "100 100 100 100 100 100"],
    moves: ["play go", "discard 50", "play 200"],
  });
  // The deal has moved on, so the player is dealt to last.
  const inPlay = arranged(RULES, {
    dealt: [`go ${second}`, `50 ${third}`, `75 ${fourth}`, OWN],
    drawn: `${laterDraws.slice(0, 3).join(" ")} spare_tire ${laterDraws.slice(3).join(" ")}`,
    moves: ["play go", "discard 50", "discard 75"],
  });
  return { ...finished, hands: [...finished.hands, ...inPlay.hands] };
}

const firstMessage = (path) =>
  new Promise((resolve) => (new WebSocket(`ws://${location.host}${path}`).onmessage = ({ data }) => resolve(data)));

/** Every answer that a page can get about a table, with the table's id and the forms' random keys left out. */
async function everythingSent(page, table) {
  const text = async (answer) => `${(await answer).status()} ${await (await answer).text()}`;
  const sent = { report: await text(page.request.post(`/games/${table}`, { form: { face_up: "on", step: 999 } })) };
  const paths = ["/t/ID", "/t/ID/hint", "/t/ID/tutor?move=discard+go", "/t/ID/deals/1", "/t/ID/deals/2", "/games/ID?hand=2", "/games/ID/same-cards"];
  for (const path of [...paths, "/games/ID/position?step=999&seat=1&face_up&coached", "/api/tables/ID/record"]) {
    sent[path] = await text(page.request.get(path.replace("ID", table)));
  }
  sent.socket = await page.evaluate(firstMessage, `/t/${table}/live`);
  return JSON.parse(JSON.stringify(sent).replaceAll(table, "ID").replace(/(form_key\\" value=\\")\w{64}/g, "$1"));
}

test("redealing the unseen cards changes no page, message, hint or review, for a player or a spectator", async (t) => {
  const [player, spectator] = [await site.visit(t, "/rules"), await site.visit(t, "/rules")];
  const tables = [
    await upload(player, record("right_of_way 200 200 200 200", "accident accident accident go go", "25 25 25 25 25", ["go", "go", "go", "stop"])),
    await upload(player, record("repairs repairs 25 25 50", "driving_ace 100 100 100 75", "flat_tire stop stop gasoline go", ["50", "200", "75", "100"])),
  ];
  for (const page of [player, spectator]) {
    const [one, other] = [await everythingSent(page, tables[0]), await everythingSent(page, tables[1])];
    assert.deepEqual(one, other);
    assert.match(one.report, /^200 .*id="chart"/s);
    assert.match(one["/t/ID/deals/2"], /^404/);
    assert.equal(one.socket.includes("held-extra_tank"), page === player);
  }

  // A retry from past the end starts at the end of the finished hand, and is dealt afresh.
  const retry = async () => {
    const { location } = (await spectator.request.post(`/games/${tables[0]}/retry`, { form: { step: 999, seat: 1 } })).headers();
    return site.server.api(location.replace("/t/", "/tables/"));
  };
  const { turn, hands } = await retry();
  assert.deepEqual([turn, hands.length], [null, 1]);
});
