// The active query: its options as buttons, and its clock. After an ending, what the player can still do.

/** @import { PageMove as Move, Query, Scene } from "./types.js" */
import { LONGEST_DELAY_MS } from "./clock.js";
import { button, find, make } from "./dom.js";
import { label } from "./face.js";

const area = find("question", HTMLElement);
/** What is on show. An invalid answer leaves it, and so does not put off the clock. */
let shown = "";
let clock = 0;

/**
 * @param {Scene} scene
 * @param {boolean} isFresh
 * @param {(move: Move, query?: number) => void} answer
 */
export function showQuestion({ query, time_limit, after_ending }, isFresh, answer) {
  const wanted = JSON.stringify([query, after_ending]);
  if (wanted === shown && !isFresh) return;
  shown = wanted;
  clearTimeout(clock);
  area.replaceChildren();
  if (after_ending.length > 0) {
    const commands = after_ending.map((input) => button("option", [make("span", "", [input])], () => answer({ input })));
    area.append(optionGroup("ending", commands));
  }
  if (!query) return;
  if (query.options.length > 0) area.append(options(query, (move) => answer(move, query.id)));
  if (query.interruptible && query.type !== "yes_no") {
    area.append(button("cancel", [label("cancel")], () => answer({ cancel: true }, query.id)));
  }
  if (query.timeout_ms !== null) {
    const bar = make("div", "");
    area.append(make("div", "time-limit", [time_limit ?? "", bar]));
    bar.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { duration: query.timeout_ms, fill: "forwards" });
    clock = window.setTimeout(() => answer({ timeout: true }, query.id), Math.min(query.timeout_ms, LONGEST_DELAY_MS));
  }
}

/**
 * @param {Query} query
 * @param {(move: Move) => void} answer
 */
function options(query, answer) {
  /** @param {number} index */
  const option = (index) => {
    const words = query.options[index] ?? "";
    const number = query.numbered && query.type !== "yes_no" ? [make("span", "number", [`${index + 1}`]), " "] : [];
    const name = make("span", "", withHint(words, query.candidates?.[index]?.hint_position ?? undefined));
    return button("option", [...number, name], () => answer({ choose: { index, label: words } }));
  };
  const items = query.groups
    ? query.groups.flatMap((group) => [make("h3", "", [group.heading]), ...group.options.map(option)])
    : query.options.map((_, index) => option(index));
  return optionGroup(query.type, items);
}

/**
 * @param {string} kind
 * @param {HTMLElement[]} items
 */
function optionGroup(kind, items) {
  const group = make("div", `options ${kind}`, items);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", label("options"));
  return group;
}

/**
 * Sets the hint apart, with any bracket around it.
 * @param {string} words
 * @param {number} [position] In characters.
 */
function withHint(words, position) {
  if (position === undefined) return [words];
  const letters = [...words];
  const start = letters[position] === " " ? position + 1 : position;
  return [letters.slice(0, start).join(""), make("span", "hint", [letters.slice(start).join("")])];
}
