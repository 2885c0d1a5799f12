// Elements are only ever made here, from text nodes, so that no story or player can write markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, children = []) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) element.append(child);
  return element;
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 * @param {() => void} onClick
 */
export function button(className, children, onClick) {
  const element = make("button", className, children);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} action
 */
export function onClickOutside(dialog, action) {
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) action();
  });
}
