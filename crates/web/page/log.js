// The story so far. New turns are appended, and old ones are never redrawn.

/** @import { Entry, Mark, Run } from "./types.js" */
import { find, make } from "./dom.js";
import { isTouch } from "./taps.js";

const log = find("log", HTMLElement);
/** @type {WeakMap<EventTarget, Run>} */
const links = new WeakMap();

/**
 * @param {Entry[]} entries
 * @param {boolean} isFresh
 * @returns {HTMLElement | null} The latest turn, unless it is the first.
 */
export function showEntries(entries, isFresh) {
  if (isFresh) log.replaceChildren();
  for (const entry of entries) {
    const turn = make("div", "turn", [...echoes(entry), ...blocks(entry.runs)]);
    // A screen reader should not read the whole game again after a reload.
    if (entry !== entries.at(-1)) turn.setAttribute("aria-live", "off");
    // The Tab key goes back only as far as the latest room.
    if (turn.querySelector("h2")) log.querySelectorAll('.link[tabindex="0"]').forEach((it) => it.setAttribute("tabindex", "-1"));
    log.append(turn);
  }
  const latest = log.lastElementChild;
  return latest instanceof HTMLElement && latest !== log.firstElementChild ? latest : null;
}

/** @param {(run: Run, isTouch: boolean) => void} follow */
export function onLink(follow) {
  log.addEventListener("click", (event) => {
    const run = event.target && links.get(event.target);
    if (run && getSelection()?.isCollapsed) follow(run, isTouch(event));
  });
  log.addEventListener("keydown", (event) => {
    const run = event.target && links.get(event.target);
    if (!run || event.key !== "Enter") return;
    event.preventDefault();
    follow(run, false);
  });
}

/**
 * What was typed, and any other line that has a word at fault.
 * @param {Entry} entry
 */
function echoes({ typed, marks }) {
  const lines = new Set([typed, ...marks.map((mark) => mark.line)].filter((line) => line !== null));
  return [...lines].map((line) => make("p", "typed", underline(line, marks.filter((mark) => mark.line === line))));
}

/**
 * @param {string} line
 * @param {Mark[]} marks
 */
function underline(line, marks) {
  const letters = [...line];
  const parts = [];
  let done = 0;
  for (const { kind, position, length } of marks.toSorted((a, b) => a.position - b.position)) {
    if (position < done) continue;
    parts.push(letters.slice(done, position).join(""));
    done = position + length;
    parts.push(make("mark", kind, [letters.slice(position, done).join("")]));
  }
  return [...parts, letters.slice(done).join("")];
}

/**
 * A paragraph or a heading for each line that is not blank.
 * @param {Run[]} runs
 */
function blocks(runs) {
  const lines = splitLines(runs);
  return lines.flatMap((line, at) => {
    if (line.length === 0) return [];
    const isHeading = line.every((run) => run.styles?.includes("heading"));
    const block = isHeading ? make("h2", "", line.map((run) => run.text)) : make("p", "", line.map(styled));
    if (lines[at - 1]?.length === 0) block.classList.add("apart");
    if (isHeading && block.textContent === document.title) block.classList.add("title");
    return [block];
  });
}

/** @param {Run[]} runs */
function splitLines(runs) {
  /** @type {Run[][]} */
  const lines = [[]];
  for (const run of runs) {
    run.text.split("\n").forEach((text, at) => {
      if (at > 0) lines.push([]);
      if (text) lines.at(-1)?.push({ ...run, text });
    });
  }
  return lines;
}

/** @param {Run} run */
function styled(run) {
  const { text, styles = [], command } = run;
  const isLink = command !== undefined || styles.includes("thing") || styles.includes("exit");
  if (!isLink) return styles.length === 0 ? text : make("span", styles.join(" "), [text]);
  const link = make("span", [...styles, "link"].join(" "), [text]);
  link.setAttribute("role", "link");
  link.tabIndex = 0;
  links.set(link, run);
  return link;
}
