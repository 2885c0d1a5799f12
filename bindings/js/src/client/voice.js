// Reads replies aloud, through the browser's speech synthesis.

import { notify } from "./notices.js";

/** Some browsers speak but never list a voice, so the wait for the list has an end. */
const PATIENCE_MS = 3000;

/** @type {string | null} What is to be read once the browser has listed its voices. */
let waiting = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let patience;
let hasWaited = false;

window.speechSynthesis?.addEventListener("voiceschanged", speakWaiting);

export function hush() {
  waiting = null;
  window.speechSynthesis?.cancel();
}

/**
 * @param {string} text
 * @param {boolean} interrupts Whether it cuts short whatever is being read.
 */
export function speak(text, interrupts) {
  if (!window.speechSynthesis) return notify("no_voice");
  if (interrupts) hush();
  waiting = waiting === null ? text : `${waiting}\n${text}`;
  patience ??= setTimeout(() => {
    hasWaited = true;
    speakWaiting();
  }, PATIENCE_MS);
  speakWaiting();
}

function speakWaiting() {
  if (waiting === null) return;
  const voices = speechSynthesis.getVoices();
  if (voices.length === 0 && !hasWaited) return;
  const language = document.documentElement.lang;
  const voice = bestVoice(voices, language);
  // Some browsers give up on a long utterance, and some take one with tags for SSML.
  for (const line of waiting.replace(/[<>]/g, " ").split("\n").filter((line) => line.trim())) {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = language;
    if (voice) utterance.voice = voice;
    utterance.addEventListener("error", ({ error }) => {
      if (/unavailable|failed/.test(error)) notify("no_voice");
    });
    speechSynthesis.speak(utterance);
  }
  waiting = null;
}

/**
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 */
function bestVoice(voices, language) {
  // Android writes `en_GB`.
  const subtags = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/);
  const [wanted, region] = subtags(language);
  // A voice that is not local sends the text to a server.
  const fitting = voices.filter((voice) => voice.localService && subtags(voice.lang)[0] === wanted);
  const regional = fitting.filter((voice) => region && subtags(voice.lang)[1] === region);
  const best = regional.length > 0 ? regional : fitting;
  return best.find((voice) => voice.default) ?? best[0];
}
