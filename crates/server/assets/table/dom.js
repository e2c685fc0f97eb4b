// Small helpers for finding and changing elements.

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

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * Makes the inside of `parent` like that of `model`, keeping every node that can be kept, and with
 * it focus, a screen reader's place and running animations.
 * @param {Element} parent @param {ParentNode} model
 */
export function morph(parent, model) {
  const wanted = [...model.childNodes];
  const keys = new Set(wanted.map(keyOf));
  for (const node of [...parent.childNodes]) if (!keys.has(keyOf(node))) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (next && keyOf(next) === keyOf(node)) {
      update(next, node);
      next = next.nextSibling;
    } else {
      parent.insertBefore(node, next);
    }
  }
  while (next) {
    const extra = next;
    next = next.nextSibling;
    extra.remove();
  }
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? `${node.nodeName}#${node.id}.${node.classList[0]}` : node.nodeName);

/** @param {Node} node @param {Node} model */
function update(node, model) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  if (node instanceof HTMLInputElement) node.checked = model.hasAttribute("checked");
  morph(node, model);
}
