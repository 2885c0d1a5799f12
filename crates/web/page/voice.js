// Reads replies aloud, through the browser's speech synthesis.

import { notify } from "./notices.js";

export function hush() {
  window.speechSynthesis?.cancel();
}

/** @param {string} text It cuts short whatever is being read. */
export function speak(text) {
  if (!window.speechSynthesis) return notify("no_voice");
  hush();
  const language = document.documentElement.lang;
  // A voice that is not local sends the text to a server.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
  const voice = voices.find((candidate) => candidate.default) ?? voices[0];
  // Some browsers give up on a long utterance, and some take one with tags for SSML.
  for (const line of text.replace(/[<>]/g, " ").split("\n").filter((line) => line.trim())) {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = language;
    if (voice) utterance.voice = voice;
    utterance.addEventListener("error", ({ error }) => {
      if (/unavailable|failed/.test(error)) notify("no_voice");
    });
    speechSynthesis.speak(utterance);
  }
}
