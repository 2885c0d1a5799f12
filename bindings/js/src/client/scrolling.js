// Which part of the story is in view, and the cue that there is more below.

import { find } from "./dom.js";

const scroller = find("scroller", HTMLElement);
const more = find("more", HTMLButtonElement);
/** How much of the window a page keeps in view, and how near the end counts as there. */
const OVERLAP = 0.15;
const SLACK_PX = 24;

/** @type {HTMLElement | null} The first turn that the player may not have read. */
let unread = null;

function isAtEnd() {
  return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < SLACK_PX;
}

function cue() {
  more.hidden = isAtEnd();
}

/** @param {number} pages Down, or up if it is negative. */
export function turnPage(pages) {
  scroller.scrollTop += pages * scroller.clientHeight * (1 - OVERLAP);
  cue();
}

/**
 * Adds to the story, and shows what is new. An event that comes by itself does not pull a reader away from their place.
 * @param {() => HTMLElement | null} add Gives the turn to read next, or null for the start of the story.
 * @param {boolean} isAskedFor
 */
export function showNew(add, isAskedFor) {
  const isFollowing = isAskedFor || isAtEnd();
  const latest = add();
  if (!isFollowing) return cue();
  unread = latest;
  revealLatest();
}

/** Scrolls as far as it can without hiding the start of the latest turn. */
export function revealLatest() {
  scroller.scrollTop = unread ? unread.offsetTop - 12 : 0;
  cue();
}

scroller.addEventListener("scroll", cue);
more.addEventListener("click", () => turnPage(1));
// A notice, a row of buttons or a phone's keyboard takes the lower part of the window.
let height = scroller.clientHeight;
new ResizeObserver(() => {
  const lost = height - scroller.clientHeight;
  height = scroller.clientHeight;
  const latest = unread ? unread.offsetTop - 12 : 0;
  if (lost > 0 && scroller.scrollTop < latest) scroller.scrollTop = Math.min(latest, scroller.scrollTop + lost);
  cue();
}).observe(scroller);
// A picture takes its room once it has loaded.
scroller.addEventListener("load", revealLatest, true);
