// Changes part of a page into new markup in place.

/**
 * Makes the inside of `parent` like that of `model`, keeping every node that can be kept, and with
 * it focus, a screen reader's place and running animations. An element with `data-own-text` keeps
 * what a script put in it.
 * @param {Element} parent
 * @param {ParentNode} model which is used up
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
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? `${node.nodeName}#${node.id || node.getAttribute("data-index")}.${node.classList[0]}` : node.nodeName;
}

/** @param {Node} node @param {Node} model */
function update(node, model) {
  if (node.isEqualNode(model)) return;
  if (!(node instanceof Element && model instanceof Element)) {
    node.nodeValue = model.nodeValue;
    return;
  }
  const names = new Set([...node.getAttributeNames(), ...model.getAttributeNames()]);
  // Whether a fold or a dialog is open is for the reader to say.
  names.delete("open");
  for (const name of names) {
    const value = model.getAttribute(name);
    if (value === null) node.removeAttribute(name);
    else if (value !== node.getAttribute(name)) node.setAttribute(name, value);
  }
  if (!node.hasAttribute("data-own-text")) morph(node, model);
}
