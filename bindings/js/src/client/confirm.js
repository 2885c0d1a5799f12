// Asks before something replaces the game. A sandboxed frame may forbid the browser's own `confirm`.

import { find } from "./dom.js";
import { label } from "./face.js";

/** Longer than a double click, whose second half must not be the answer. */
const PAUSE_MS = 600;

const dialog = find("confirm", HTMLDialogElement);
const [yes, no] = [find("confirm-yes", HTMLButtonElement), find("confirm-no", HTMLButtonElement)];
yes.addEventListener("click", ({ detail }) => detail <= 1 && dialog.close("yes"));
no.addEventListener("click", ({ detail }) => detail <= 1 && dialog.close());

/**
 * @param {string} question The ids of labels.
 * @param {string} agreement
 * @returns {Promise<boolean>}
 */
export async function isConfirmed(question, agreement) {
  find("confirm-question", HTMLElement).textContent = label(question);
  yes.textContent = label(agreement);
  yes.disabled = true;
  const pause = setTimeout(() => (yes.disabled = false), PAUSE_MS);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  clearTimeout(pause);
  return dialog.returnValue === "yes";
}
