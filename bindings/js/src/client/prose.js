// Makes elements of a reply's runs.

/** @import { Run } from "./types.js" */
import { make } from "./dom.js";
import { addressOf } from "./face.js";

/** The styles that lay out whole lines. */
const FRAMES = ["centred", "centered", "boxed", "fixed"];

/** @type {WeakMap<EventTarget, Run>} What each link stands for. */
export const links = new WeakMap();

/**
 * A paragraph or a heading for each line that is not blank. Lines that share a frame go in one block.
 * @param {Run[]} runs
 */
export function blocks(runs) {
  const lines = splitLines(runs);
  /** @type {HTMLElement[]} */
  const made = [];
  let open = "";
  lines.forEach(({ runs: line, frame: around }, at) => {
    const frame = line.length > 0 ? frameOf(line) : around;
    const isNew = frame !== open;
    open = frame;
    if (line.length === 0) return;
    const isHeading = line.every((run) => run.styles?.includes("heading"));
    const parts = line.map((run) => styled(isHeading ? { text: run.text, named_styles: run.named_styles ?? [] } : run, frame));
    const block = make(isHeading ? "h2" : "p", "", parts);
    if (isHeading && block.textContent === document.title) block.classList.add("title");
    // The map is drawn, but a screen reader is better served by the list.
    if (line.every((run) => run.lists_map)) block.classList.add("unseen");
    const outer = frame && isNew ? make("div", `frame ${frame}`, [block]) : block;
    if (lines[at - 1]?.runs.length === 0) outer.classList.add("apart");
    if (frame && !isNew) made.at(-1)?.append(block);
    else made.push(outer);
  });
  return made;
}

/**
 * The classes of the styles that all of a line has, if any of them is a frame.
 * @param {Run[]} line
 */
function frameOf(line) {
  const shared = (line[0]?.named_styles ?? []).filter((name) => line.every((run) => run.named_styles?.includes(name)));
  return shared.some((name) => FRAMES.includes(name)) ? shared.map(classOf).join(" ") : "";
}

/** @param {string} name */
function classOf(name) {
  return `style-${name}`;
}

/** @param {Run[]} runs A blank line has the frame that it lies within. */
function splitLines(runs) {
  /** @type {{ runs: Run[], frame: string }[]} */
  const lines = [{ runs: [], frame: "" }];
  for (const run of runs) {
    run.text.split("\n").forEach((text, at, all) => {
      if (at > 0) lines.push({ runs: [], frame: at + 1 < all.length ? frameOf([run]) : "" });
      if (text) lines.at(-1)?.runs.push({ ...run, text });
    });
  }
  return lines;
}

/**
 * @param {Run} run
 * @param {string} frame The classes that its block has already.
 */
function styled(run, frame) {
  const { text, styles = [], named_styles = [], command, picture } = run;
  const classes = [...styles, ...named_styles.map(classOf).filter((name) => !frame.split(" ").includes(name))];
  const isLink = command !== undefined || styles.includes("thing") || styles.includes("exit");
  const address = picture && addressOf(picture);
  const content = address ? Object.assign(make("img", "picture"), { alt: text, src: address }) : text;
  if (!isLink) return classes.length === 0 ? content : make("span", classes.join(" "), [content]);
  const link = make("span", [...classes, "link"].join(" "), [content]);
  link.setAttribute("role", "link");
  link.tabIndex = 0;
  links.set(link, run);
  return link;
}
