// Saves and transcripts as files, in the terminal's formats.

/** @import { Game } from "./game.js" */
import { make } from "./dom.js";
import { notify } from "./notices.js";

/** The engine's limit on a save. */
const MOST_BYTES = 32 * 2 ** 20;
/** Time for the browser to start the download. */
const DOWNLOAD_MS = 60_000;

/** The title, as the name of a save's slot. */
function slot() {
  const words = document.title.toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return [...words.join("-")].slice(0, 40).join("");
}

/** @type {(name: string, type: string, text: string) => void} */
function download(name, type, text) {
  const link = make("a", "");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** @param {Game} game */
export function exportSave(game) {
  download(`save-${slot()}.json`, "application/json", game.save);
}

/** @param {Game} game */
export function exportTranscript(game) {
  download(`transcript-${slot()}.txt`, "text/plain", game.transcript);
}

/**
 * Restores a save, or plays a transcript's commands from the start.
 * @param {Game} game
 * @param {File} file
 */
export async function importFile(game, file) {
  const text = file.size > MOST_BYTES ? "" : await file.text().catch(() => "");
  const commands = text.split(/\r?\n/).filter((line) => line.startsWith("> ")).map((line) => line.slice(2));
  if (commands.length > 0) await game.restart(commands);
  else if (text.trimStart().startsWith("{")) await game.play({ restore: text });
  else notify("bad_import");
}
