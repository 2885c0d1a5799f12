// Shows someone who has not played before what to type for their first line.

/** @import { Scene } from "./types.js" */
import { button, find, make } from "./dom.js";
import { label } from "./face.js";
import { Store } from "./store.js";

const preferences = new Store("");
const area = find("welcome", HTMLElement);

/**
 * @param {Scene} scene
 * @param {(line: string) => void} play
 * @returns {string | undefined} A line to suggest in the prompt too, since the opening may be long.
 */
export function showWelcome({ examples, query }, play) {
  if (examples.length === 0 && !area.hidden) preferences.write("has_played", true);
  const wasHidden = area.hidden;
  area.hidden = examples.length === 0 || query !== null || preferences.read("has_played") === true;
  if (area.hidden) return undefined;
  const lines = examples.map((line) => button("", [line], () => play(line)));
  if (wasHidden) area.replaceChildren(make("p", "", [label("welcome")]), ...lines);
  return examples[0];
}
