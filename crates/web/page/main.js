// Starts the engine, and joins the parts of the page to the game.

/** @import { Contents, Entry, Move, Run, Scene } from "./types.js" */
import { Completer } from "./completion.js";
import { button, find, make } from "./dom.js";
import { label, showFace } from "./face.js";
import { Game } from "./game.js";
import { onLink, revealLatest, showEntries } from "./log.js";
import { announce, setUpMenu, setUpPreferences } from "./menu.js";
import { dismiss, notify } from "./notices.js";
import { Prompt } from "./prompt.js";
import { showQuestion } from "./question.js";
import { Disconnected, serverEngine, watchStory } from "./server.js";
import { Store } from "./store.js";
import { wasmEngine } from "./wasm.js";

/** @type {Contents} */
const { face, identity, published_as, packed } = JSON.parse(find("contents", HTMLScriptElement).text);
showFace(face);
setUpPreferences();
notify("loading");

const engine = packed ? wasmEngine(packed) : serverEngine();
const store = new Store(identity);
// Before it had an IFID, a story was known by its title.
if (packed && !store.read("history")) store.write("history", new Store(face.title).read("history"));
const completer = new Completer();
const game = new Game(engine, published_as, { show, busy, fail });
const prompt = new Prompt(store, completer, (input) => game.play({ input }));

/**
 * Plays a move that was clicked, or that the clock made.
 * @param {Move} move
 * @param {number} [query]
 */
function act(move, query) {
  game.play(move, query);
  prompt.focus();
}

/**
 * A click on a name finishes a command that has been begun, picks an option, or else is a command.
 * @param {Run} run
 */
function follow({ text, styles = [], thing, topic, command }) {
  const { query } = game;
  const index = query?.candidates?.findIndex((candidate) => candidate.id === thing) ?? -1;
  // Any words at all would answer a question of free text, so there the player has the last say.
  if (query?.type === "free_text" || (prompt.isBegun && !command)) prompt.extend(text);
  else if (query && index >= 0) act({ choose: { index, label: query.options[index] ?? "" } }, query.id);
  else if (command || styles.includes("exit") || query?.type === "disambiguation") act({ input: command ?? text });
  else if (topic) act({ topic: text });
  else act(thing ? { thing: { id: thing, name: text } } : { examine: text });
}

/**
 * @param {Entry[]} entries
 * @param {Scene} scene
 * @param {boolean} isFresh
 */
function show(entries, scene, isFresh) {
  dismiss("loading", "quit", "bad_import", "failed");
  showEntries(entries, isFresh);
  showQuestion(scene, isFresh, act);
  find("room", HTMLElement).textContent = scene.room;
  find("figures", HTMLElement).replaceChildren(...scene.figures.map((figure) => make("span", "", [figure])));
  const exits = scene.suggestions.exits.map((exit) => button("", [exit], () => follow({ text: exit, styles: ["exit"] })));
  find("exits", HTMLElement).replaceChildren(...exits);
  prompt.placeholder = label(scene.query ? "placeholder_answer" : "placeholder");
  completer.update(entries, scene.suggestions, isFresh);
  if (entries.at(-1)?.quit && !isFresh) notify("quit");
  announce(entries.at(-1)?.spoken ?? "");
}

/** @param {boolean} isBusy */
function busy(isBusy) {
  if (!isBusy) {
    if (game.isLosing) notify("no_storage");
    else dismiss("no_storage");
    revealLatest();
  }
  find("log", HTMLElement).setAttribute("aria-busy", String(isBusy));
}

/** @param {unknown} error */
function fail(error) {
  dismiss("loading");
  if (!(error instanceof Disconnected)) notify("failed", String(error));
}

onLink(follow);
// A notice, or a phone's keyboard, takes the lower part of the window.
new ResizeObserver(revealLatest).observe(find("notices", HTMLElement));
addEventListener("resize", () => document.activeElement?.id === "line" && revealLatest());
setUpMenu(game, () => prompt.focus());
prompt.focus();
if (packed) game.resume();
else watchStory(() => game.resume()).catch(fail);
