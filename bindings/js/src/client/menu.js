// The menu, and the preferences that it sets for every story.

/** @import { Game } from "./game.js" */
import { isConfirmed } from "./confirm.js";
import { button, find, make, onClickOutside } from "./dom.js";
import { label } from "./face.js";
import { exportSave, exportTranscript, importFile } from "./files.js";
import { dismiss } from "./notices.js";
import { Store } from "./store.js";
import { hush, speak } from "./voice.js";

const menu = find("menu", HTMLDialogElement);
const speaking = find("speak", HTMLInputElement);
const theme = find("theme", HTMLSelectElement);
const size = find("size", HTMLSelectElement);
const preferences = new Store("");
let latest = "";

/**
 * @param {string} spoken The latest reply, which is read aloud if the player wants that.
 * @param {boolean} interrupts
 */
export function announce(spoken, interrupts = true) {
  latest = spoken;
  if (speaking.checked) speak(spoken, interrupts);
}

export function setUpPreferences() {
  const applyTheme = () => (document.documentElement.dataset["theme"] = theme.value);
  speaking.checked = preferences.read("speak") === true;
  theme.value = String(preferences.read("theme") ?? "auto");
  applyTheme();
  theme.addEventListener("change", () => preferences.write("theme", applyTheme()));
  const applySize = () => (document.documentElement.dataset["size"] = size.value);
  size.value = String(preferences.read("size") ?? "normal");
  applySize();
  size.addEventListener("change", () => preferences.write("size", applySize()));
  speaking.addEventListener("change", () => {
    preferences.write("speak", speaking.checked);
    hush();
    dismiss("no_voice");
    announce(latest);
  });
  addEventListener("pagehide", hush);
}

/** @param {Game} game */
async function showSaves(game) {
  const saves = /** @type {[string, string][] | undefined} */ (await game.ask({ list: null })) ?? [];
  const rows = saves.map(([slot, description]) => {
    const exporter = button("", [label("export")], () => exportSave(game, slot));
    exporter.setAttribute("aria-label", `${label("export")} ${slot}`);
    return make("li", "", [make("span", "", [description]), exporter]);
  });
  find("saves", HTMLElement).replaceChildren(...rows);
  find("saved", HTMLElement).hidden = rows.length === 0;
}

/**
 * @param {Game} game
 * @param {() => void} onClose
 */
export function setUpMenu(game, onClose) {
  /** @type {(id: string, action: () => void) => void} */
  const onClick = (id, action) => find(id, HTMLButtonElement).addEventListener("click", action);
  const close = () => {
    menu.close();
    onClose();
  };
  const picker = find("import-file", HTMLInputElement);

  onClick("open-menu", () => {
    menu.showModal();
    showSaves(game);
  });
  onClick("close-menu", close);
  onClick("export-save", () => exportSave(game, null));
  onClick("export-transcript", () => exportTranscript(game));
  onClick("import", () => picker.click());
  onClick("new-game", async () => {
    menu.close();
    if (await isConfirmed("new_game_sure", "new_game")) game.restart();
    onClose();
  });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    close();
    if (file) await importFile(game, file);
    picker.value = "";
    onClose();
  });
  onClickOutside(menu, close);
  menu.addEventListener("cancel", (event) => {
    if (event.target !== menu) return;
    event.preventDefault();
    close();
  });
}
