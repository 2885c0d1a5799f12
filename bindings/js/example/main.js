// The picture follows the story's state, and the story follows what is done to the picture.

/** @import { Turn } from "prithee" */
import { Story } from "prithee";

/** @type {(id: string) => HTMLInputElement} */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

const story = await Story.fromUrls(new URL("lighthouse.story", import.meta.url));
const game = story.start({ functions: { ship_name: () => "the Marigold" } });

/** @type {(turn: Turn) => void} */
function show(turn) {
  part("log").append(`${turn.text}\n\n`);
  part("log").scrollTop = part("log").scrollHeight;
}

/** @type {(name: string, draw: (value: any) => void) => void} */
function bind(name, draw) {
  draw(game.get(name));
  game.watch(name, draw);
}

/** @type {(id: string, act: () => Turn) => void} */
function onPress(id, act) {
  const press = () => game.lastTurn.status.ending || show(act());
  part(id).addEventListener("click", press);
  part(id).addEventListener("keydown", ({ key }) => (key === "Enter" || key === " ") && press());
}

bind("lamp.lit", (isLit) => {
  part("beam").style.opacity = isLit ? "0.35" : "0";
  part("lamp").style.fill = isLit ? "#ffe9a0" : "#665";
});
bind("ship_miles", (miles) => (part("ship").style.translate = `${miles * 42}px`));
bind("fog", (fog) => {
  part("fog").style.opacity = String(fog / 11);
  part("weather").value = fog;
});
game.on("horn", ({ seconds }) => {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  part("picture").animate({ translate: ["-2px", "2px"] }, { duration: 100, iterations: seconds * 10 });
});

onPress("lamp", () => game.try(game.get("lamp.on") ? "switch_off" : "switch_on", "lamp"));
onPress("lever", () => game.try("pull", "lever"));
part("weather").addEventListener("input", () => game.set("fog", part("weather").valueAsNumber));
part("prompt").addEventListener("submit", (event) => {
  event.preventDefault();
  part("log").append(`> ${part("line").value}\n`);
  show(game.input(part("line").value));
  part("line").value = "";
});
show(game.lastTurn);
