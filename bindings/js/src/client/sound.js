// The story's sounds and music. A browser plays none until the player has touched the page.

import { find } from "./dom.js";
import { addressOf } from "./face.js";
import { Store } from "./store.js";

const MUSIC_VOLUME = 0.5;

const preferences = new Store("");
const wanted = find("sound", HTMLInputElement);
const music = Object.assign(new Audio(), { loop: true, volume: MUSIC_VOLUME });
/** @type {Set<HTMLAudioElement>} */
const sounding = new Set();
/** @type {string | undefined} */
let tune;

/** @param {HTMLAudioElement} audio */
function start(audio) {
  // Its caption is there for whoever cannot hear it.
  audio.play().catch(() => sounding.delete(audio));
}

function settleMusic() {
  if (!tune || !wanted.checked || document.hidden) music.pause();
  else if (music.paused) start(music);
}

/** @param {string | null} name */
export function playMusic(name) {
  const address = name === null ? undefined : addressOf(name);
  if (address && address !== tune) music.src = address;
  tune = address;
  settleMusic();
}

/** @param {string} name */
export function playSound(name) {
  const address = addressOf(name);
  if (!address || !wanted.checked) return;
  const audio = new Audio(address);
  sounding.add(audio);
  audio.addEventListener("ended", () => sounding.delete(audio));
  start(audio);
}

wanted.checked = preferences.read("sound") !== false;
wanted.addEventListener("change", () => {
  preferences.write("sound", wanted.checked);
  sounding.forEach((audio) => audio.pause());
  sounding.clear();
  settleMusic();
});
for (const event of ["click", "keydown", "visibilitychange"]) document.addEventListener(event, settleMusic);
