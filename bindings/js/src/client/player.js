// The player, which joins the parts of the page to a game. A document has one.

/** @import { Contents, Engine, Entry, PageMove as Move, Run, Scene } from "./types.js" */
/** @import { Unpack } from "./wasm.js" */
import { Completer } from "./completion.js";
import { button, find, make } from "./dom.js";
import { label, showFace } from "./face.js";
import { Game } from "./game.js";
import { isPaused, onLink, showEntries, showMore } from "./log.js";
import { MapPane } from "./map.js";
import { announce, setUpMenu, setUpPreferences } from "./menu.js";
import { dismiss, notify } from "./notices.js";
import { Prompt } from "./prompt.js";
import { showQuestion } from "./question.js";
import { revealLatest, showNew } from "./scrolling.js";
import { serverEngine, watchStory } from "./server.js";
import { Sheet } from "./sheet.js";
import { playMusic } from "./sound.js";
import { Store } from "./store.js";
import { ignoreDoubleTaps } from "./taps.js";
import { wasmEngine } from "./wasm.js";
import { showWelcome } from "./welcome.js";

const completer = new Completer();
/** @type {Game} */
let game;
/** @type {Prompt} */
let prompt;
/** @type {Sheet} */
let sheet;
/** @type {MapPane} */
let map;
/** Shows what waits for the end of a reply's pauses. */
let finishReply = () => {};

/** @type {(contents: Contents, unpack: Unpack) => void} */
export function playPublished(contents, unpack) {
  const store = new Store(contents.identity);
  // Before it had an IFID, a story was known by its title.
  if (!store.read("history")) store.write("history", new Store(contents.face.title).read("history"));
  setUp(contents, wasmEngine(unpack));
  prompt.focus();
  game.resume();
}

/** @param {Contents} contents */
export function playServed(contents) {
  setUp(contents, serverEngine());
  prompt.focus();
  watchStory(() => game.resume()).catch(fail);
}

/** @type {(contents: Contents, engine: Engine) => void} The focus is left to the page around the frame. */
export function playFramed(contents, engine) {
  setUp(contents, engine);
  game.resume();
}

/** @type {(contents: Contents, engine: Engine) => void} */
function setUp({ face, identity, published_as }, engine) {
  showFace(face);
  setUpPreferences();
  notify("loading");
  game = new Game(engine, published_as, { show, busy, fail });
  prompt = new Prompt(new Store(identity), completer, (input) => game.play({ input }));
  sheet = new Sheet(game, completer, act);
  map = new MapPane(
    () => game.ask({ map: null }),
    ({ line, place }) => act({ meant: { line: line ?? "", ids: [place.id] } }),
  );
  onLink(follow);
  addEventListener("keydown", endPause, true);
  find("go-on", HTMLElement).addEventListener("click", () => {
    reveal(showMore, true);
    prompt.focus();
  });
  ignoreDoubleTaps(find("main", HTMLElement));
  addEventListener("resize", () => document.activeElement?.id === "line" && revealLatest());
  setUpMenu(game, () => prompt.focus());
}

/**
 * Plays a move that was clicked, or that the clock made.
 * @param {Move} move
 * @param {number} [query]
 */
async function act(move, query) {
  if (!("timeout" in move)) prompt.focus();
  const line = await game.play(move, query);
  if (typeof line === "string" && query === undefined) prompt.remember(line);
}

/**
 * A click on a name finishes a command that is waiting for one, picks an option, or else is a command.
 * A finger is only offered what can be done with a thing, where a mouse examines it too.
 * @param {Run} run
 * @param {boolean} isTouch
 */
async function follow({ text, styles = [], thing, topic, exit, command }, isTouch) {
  const { query } = game;
  const index = query?.candidates?.findIndex((candidate) => candidate.id === thing) ?? -1;
  const extend = { line: prompt.begun, id: thing ?? topic ?? exit ?? "", name: text };
  // Any words at all would answer a question of free text, so there the player has the last say.
  if (query?.type === "free_text" && !command) return prompt.continueFrom(`${extend.line} ${text}`);
  const extended = extend.line && extend.id && !command && (await game.ask({ extend }));
  if (typeof extended === "string" && extended) prompt.continueFrom(extended);
  else if (query && index >= 0) act({ choose: { index, label: query.options[index] ?? "" } }, query.id);
  else if (command || styles.includes("exit") || query?.type === "disambiguation") act({ input: command ?? text });
  else if (topic) act({ topic: text });
  else if (!thing) act({ examine: text });
  else if (!isTouch || !(await sheet.offer(thing, text))) {
    await act({ thing: { id: thing, name: text } });
    if (!isTouch && !game.query) sheet.offer(thing, text);
  }
}

/**
 * @param {Entry[]} entries
 * @param {Scene} scene
 * @param {boolean} isFresh
 */
function show(entries, scene, isFresh) {
  const latest = entries.at(-1);
  const isAskedFor = isFresh || (latest !== undefined && !latest.is_timed);
  if (isAskedFor) {
    dismiss("loading", "quit", "bad_import", "failed");
    sheet.close();
    if (document.activeElement?.closest("#tools")) prompt.focus();
  }
  find("room", HTMLElement).textContent = scene.room;
  find("figures", HTMLElement).replaceChildren(...scene.figures.map((figure) => make("span", "", [figure])));
  showExits(scene.suggestions.exits);
  prompt.lead = scene.prompt;
  completer.update(entries, scene.suggestions, isFresh);
  finishReply = () => {
    showQuestion(scene, isFresh, act);
    const example = showWelcome(scene, (input) => act({ input }));
    prompt.placeholder = example ? `${label("try")} ${example}` : label(scene.query ? "placeholder_answer" : "placeholder");
    playMusic(scene.music);
    map.update(scene.has_map, !isFresh && (latest?.runs.some((run) => run.lists_map) ?? false));
  };
  if (latest) reveal(() => showEntries(entries, isFresh), isAskedFor);
  else if (!isPaused()) finishReply();
  if (latest?.quit && !isFresh) notify("quit");
  if (latest) announce(latest.spoken, isAskedFor);
}

/**
 * @param {() => HTMLElement | null} add
 * @param {boolean} isAskedFor
 */
function reveal(add, isAskedFor) {
  const addAll = () => {
    const start = add();
    game.clock.hold(isPaused());
    if (!isPaused()) finishReply();
    return start;
  };
  showNew(addAll, isAskedFor);
}

/** @param {KeyboardEvent} event Any key that would be typed goes on from a pause instead. */
function endPause(event) {
  const isTyped = (event.key === "Enter" || [...event.key].length === 1) && !event.ctrlKey && !event.metaKey && !event.altKey;
  const isElsewhere = document.querySelector("dialog[open]") || (event.target instanceof Element && event.target.closest("header"));
  // A line that was pasted or dictated meanwhile is played, and the rest of the reply is shown above it.
  const isSent = event.key === "Enter" && find("line", HTMLInputElement).value.trim() !== "";
  if (!isPaused() || !isTyped || isElsewhere || isSent) return;
  event.preventDefault();
  event.stopPropagation();
  reveal(showMore, true);
}

/** @param {string[]} exits Buttons that have not changed stay, since one may have the focus. */
function showExits(exits) {
  const row = find("exits", HTMLElement);
  if ([...row.children].map((it) => it.textContent).join() === exits.join()) return;
  row.replaceChildren(...exits.map((input) => button("", [input], () => act({ input }))));
}

/** @param {boolean} isBusy */
function busy(isBusy) {
  if (!isBusy && game.isLosing) notify("no_storage");
  else if (!isBusy) dismiss("no_storage");
  find("log", HTMLElement).setAttribute("aria-busy", String(isBusy));
}

/** @param {unknown} error */
function fail(error) {
  dismiss("loading");
  notify("failed", String(error));
}
