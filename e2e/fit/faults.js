// What is wrong with a page's layout as it stands. It runs in the page, so it imports nothing.

/** Text that is cut, out of its box or under something else, and cars and cards that are in the way. */
export function layoutFaults({ mayScroll }) {
  const SLACK = 1.5;
  const found = new Set();
  const scope = [...document.querySelectorAll("dialog[open], .sheet")].at(-1) ?? document.querySelector(".banner") ?? document.body;
  const shows = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".visually-hidden, .skip-link");
  const parts = (selector) => [...scope.querySelectorAll(selector)].filter(shows);
  const box = (element) => element.getBoundingClientRect();
  const across = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = (one, other) => Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  const overlap = (one, other) => across(one, other) > SLACK && down(one, other) > SLACK;
  const wider = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const taller = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

  /** What shows of a line of text, or nothing if none does. */
  function inSight(line, element, words) {
    let [seen, scrollsAcross, scrollsDown] = [line, false, false];
    for (let outer = element; outer !== scope.parentElement; outer = outer.parentElement) {
      const { overflowX, overflowY, textOverflow } = getComputedStyle(outer);
      if (overflowX === "visible" && overflowY === "visible") continue;
      const edge = box(outer);
      scrollsAcross ||= outer.matches(".scrolls");
      scrollsDown ||= overflowY === "auto";
      // The moves that do not fit are put out of sight, and only a person's name may end in an ellipsis.
      if (outer.closest("#recent") && !overlap(seen, edge)) return null;
      const mayCut = textOverflow === "ellipsis" && outer.matches("bdi");
      if ((wider(seen, edge) && !scrollsAcross && !mayCut) || (taller(seen, edge) && !scrollsDown)) found.add(`cut: ${words}`);
      if (!overlap(seen, edge)) return null;
      seen = { left: Math.max(seen.left, edge.left), right: Math.min(seen.right, edge.right), top: Math.max(seen.top, edge.top), bottom: Math.min(seen.bottom, edge.bottom) };
    }
    return seen;
  }

  const lines = [];
  for (const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const [element, words] = [texts.currentNode.parentElement, texts.currentNode.data.trim().slice(0, 40)];
    if (!words || element.closest("svg, select, noscript, #effects, #tip, #toast, #problem") || !shows(element)) continue;
    const range = document.createRange();
    // Only a long word may be broken over two lines.
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/(?<![\p{L}\d])[\p{L}\d]{2,8}(?![\p{L}\d])/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (pieces.some(({ top }) => top > pieces[0].top + pieces[0].height / 2)) found.add(`broken in two: ${word}`);
    }
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = inSight({ left, right, top: top + height * 0.2, bottom: bottom - height * 0.2 }, element, words);
      if (!line) continue;
      const holder = element.closest("button, .button, td, th, .tile, .attempt, .panel, .lane, .question, dialog");
      if (holder && !holder.matches(".stock-pile, dialog") && (wider(line, box(holder)) || taller(line, box(holder)))) found.add(`out of its box: ${words}`);
      lines.push({ line, words, element, node: texts.currentNode });
    }
  }
  for (const [place, { line, words, node }] of lines.entries()) {
    for (const other of lines.slice(place + 1)) if (node !== other.node && overlap(line, other.line)) found.add(`overlap: ${words} / ${other.words}`);
  }

  for (const car of parts(".lane .paint, .race .paint")) {
    const row = car.closest("li");
    if (box(car).height > box(row).height + SLACK) found.add("a car is larger than its lane");
    for (const { line, words, element } of lines) if (row.contains(element) && overlap(line, box(car))) found.add(`under a car: ${words}`);
  }
  const [stones, track] = [parts(".stones")[0], parts(".track")[0]];
  if (stones && Math.abs(parseFloat(getComputedStyle(stones).left) - parseFloat(getComputedStyle(track).left)) > SLACK) found.add("the milestones are not beside the road");
  const cards = parts(".held-card .card").map(box);
  if (cards.some((card, place) => cards[place + 1] && across(card, cards[place + 1]) > card.width * 0.08 && down(card, cards[place + 1]) > SLACK)) found.add("a card covers its neighbour's name");
  for (const question of parts(".question, .guide")) {
    if (parts(".lane, .held-card .card").some((part) => overlap(box(part), box(question)))) found.add("a question covers a lane or a card");
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) found.add(`the page is ${scrollWidth} px wide`);
  if (!mayScroll && document.querySelector("#table") && scrollHeight > innerHeight) found.add(`the table is ${scrollHeight} px high`);
  return [...found];
}
