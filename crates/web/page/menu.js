// The menu, and the preferences that it sets for every story.

/** @import { Game } from "./game.js" */
import { find } from "./dom.js";
import { label } from "./face.js";
import { exportSave, exportTranscript, importFile } from "./files.js";
import { dismiss } from "./notices.js";
import { Store } from "./store.js";
import { hush, speak } from "./voice.js";

const menu = find("menu", HTMLDialogElement);
const speaking = find("speak", HTMLInputElement);
const theme = find("theme", HTMLSelectElement);
const preferences = new Store("");
let latest = "";

/** @param {string} spoken The latest reply, which is read aloud if the player wants that. */
export function announce(spoken) {
  latest = spoken;
  if (speaking.checked) speak(spoken);
}

export function setUpPreferences() {
  const applyTheme = () => (document.documentElement.dataset["theme"] = theme.value);
  speaking.checked = preferences.read("speak") === true;
  theme.value = String(preferences.read("theme") ?? "auto");
  applyTheme();
  theme.addEventListener("change", () => preferences.write("theme", applyTheme()));
  speaking.addEventListener("change", () => {
    preferences.write("speak", speaking.checked);
    hush();
    dismiss("no_voice");
    announce(latest);
  });
  addEventListener("pagehide", hush);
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
  const newGame = find("new-game", HTMLButtonElement);
  let isSure = false;

  onClick("open-menu", () => {
    isSure = false;
    newGame.textContent = label("new_game");
    menu.showModal();
  });
  onClick("close-menu", close);
  onClick("export-save", () => exportSave(game));
  onClick("export-transcript", () => exportTranscript(game));
  onClick("import", () => picker.click());
  // It asks by changing its label, since a sandboxed frame may forbid `confirm`.
  onClick("new-game", () => {
    newGame.textContent = label("new_game_sure");
    if (isSure) {
      close();
      game.restart();
    }
    isSure = true;
  });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    close();
    if (file) await importFile(game, file);
    picker.value = "";
  });
  menu.addEventListener("cancel", (event) => {
    if (event.target !== menu) return;
    event.preventDefault();
    close();
  });
}
