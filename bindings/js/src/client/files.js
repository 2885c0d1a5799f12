// Saves and transcripts as files, in the terminal's formats.

/** @import { Game } from "./game.js" */
import { isConfirmed } from "./confirm.js";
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

/**
 * @param {Game} game
 * @param {string | null} saved The slot of a save or a kept game, or null for the game as it is.
 */
export async function exportSave(game, saved) {
  const save = await game.ask({ export: saved });
  if (typeof save === "string") download(`save-${saved ?? slot()}.json`, "application/json", save);
}

/** @param {Game} game */
export async function exportTranscript(game) {
  const transcript = await game.ask({ transcript: null });
  if (typeof transcript === "string") download(`transcript-${slot()}.txt`, "text/plain", transcript);
}

/** @param {File} file It may have been through Notepad, which writes UTF-16 after a byte-order mark. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

/**
 * Restores a save, or plays a transcript again.
 * @param {Game} game
 * @param {File} file
 */
export async function importFile(game, file) {
  const text = file.size > MOST_BYTES ? "" : await textOf(file).catch(() => "");
  const outcome = await game.ask({ import: { text, is_sure: false } });
  if (outcome === "unknown") notify("bad_import");
  if (outcome === "unsure" && (await isConfirmed("import_sure", "import_yes"))) {
    await game.ask({ import: { text, is_sure: true } });
  }
}
