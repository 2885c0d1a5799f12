// The story so far. New turns are appended, and old ones are never redrawn.

/** @import { Entry, Mark, Run } from "./types.js" */
import { find, make } from "./dom.js";
import { blocks, links } from "./prose.js";
import { playSound } from "./sound.js";
import { isTouch } from "./taps.js";

const log = find("log", HTMLElement);
const goOn = find("go-on", HTMLButtonElement);
/** @type {(() => HTMLElement | null | typeof PAUSE)[]} What is yet to be shown. Each gives any new place to read from. */
let waiting = [];
const PAUSE = Symbol("pause");

export function isPaused() {
  return !goOn.hidden;
}

/**
 * @param {Entry[]} entries
 * @param {boolean} isFresh
 * @returns {HTMLElement | null} Where to read from, unless that is the start of the story.
 */
export function showEntries(entries, isFresh) {
  if (isFresh) [waiting, log.textContent] = [[], ""];
  // A player who has gone on has no more use for a pause.
  while (waiting.length > 0 && entries.length > 0) showMore();
  for (const entry of entries) {
    // After a reload, nothing is played or read aloud again.
    const isLive = entry === entries.at(-1);
    waiting.push(...stages(entry, isFresh ? entries.length === 1 : true, isLive));
  }
  return entries.length > 0 ? showMore() : null;
}

/** Shows what is waiting, as far as its next pause. */
export function showMore() {
  let start = null;
  for (let stage = waiting.shift(); stage; stage = waiting.shift()) {
    const outcome = stage();
    if (outcome === PAUSE) break;
    start = outcome ?? start;
  }
  goOn.hidden = waiting.length === 0;
  log.classList.toggle("paused", isPaused());
  return start === log.firstElementChild ? null : start;
}

/**
 * @param {Entry} entry
 * @param {boolean} isNew Whether its pauses and sounds are to happen.
 * @param {boolean} isLive
 * @returns {typeof waiting}
 */
function stages(entry, isNew, isLive) {
  const turn = make("div", "turn", echoes(entry));
  if (!isLive) turn.setAttribute("aria-live", "off");
  /** @type {typeof waiting} */
  const all = [() => log.appendChild(turn)];
  /** @type {Run[]} */
  let runs = [];
  let startsAfresh = false;
  const flush = () => {
    const [made, isStart] = [blocks(runs), startsAfresh];
    if (made.length > 0) [runs, startsAfresh] = [[], false];
    all.push(() => {
      // The Tab key goes back only as far as the latest room.
      if (made.some((it) => it.matches("h2"))) log.querySelectorAll('.link[tabindex="0"]').forEach((it) => it.setAttribute("tabindex", "-1"));
      turn.append(...made);
      return isStart ? (made[0] ?? null) : null;
    });
  };
  for (const run of entry.runs) {
    const { screen, sound } = run;
    if (screen === "clear" || (screen === "pause" && isNew)) {
      flush();
      startsAfresh = true;
      all.push(screen === "pause" ? () => PAUSE : clear);
    } else if (sound && isNew) all.push(() => (playSound(sound), null));
    else runs.push(run);
  }
  flush();
  return all;
}

/** What was on the screen is still in the transcript. */
function clear() {
  for (const shown of log.querySelectorAll(".turn:not(:last-child):not([hidden]), .turn:last-child > *")) shown.setAttribute("hidden", "");
  find("cover", HTMLElement).hidden = true;
  return null;
}

/** @param {(run: Run, isTouch: boolean) => void} follow */
export function onLink(follow) {
  /** @param {Event} event */
  const runOf = ({ target }) => (target instanceof Element ? links.get(target.closest(".link") ?? target) : undefined);
  log.addEventListener("click", (event) => {
    const run = runOf(event);
    if (run && getSelection()?.isCollapsed) follow(run, isTouch(event));
  });
  log.addEventListener("keydown", (event) => {
    const run = runOf(event);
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
