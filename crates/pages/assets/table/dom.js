// Small helpers for finding elements.

/** An element that the page always has. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement[]} */
export const all = (selector, root = document) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement | null} */
export const one = (selector, root = document) => root.querySelector(selector);

/** The nearest such element at or above an event's target.
 * @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const hit = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** Whether a person could press it now. @param {HTMLElement} element */
export const isOffered = (element) => element.getClientRects().length > 0 && !element.closest("[inert]");

/** @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits until what has changed so far has been drawn. A tab that is put away draws nothing. @returns {Promise<void>} */
export const nextFrame = () => Promise.race([new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))), pause(250)]);

/** A pause for a flourish, which a tap or a key cuts short. @param {number} ms @returns {Promise<void>} */
export function unlessSkipped(ms) {
  const over = new AbortController();
  const skipped = new Promise((resolve) => {
    for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, resolve, { signal: over.signal });
  });
  return Promise.race([pause(ms), skipped]).then(() => over.abort());
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
