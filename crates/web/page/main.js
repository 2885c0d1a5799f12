// Starts the JavaScript package's player, with the engine that this page has.

/** @import { Contents } from "prithee/client/types.js" */
import { engineOfFrame } from "prithee/client/frame.js";
import { playFramed, playPublished, playServed } from "prithee/client/player.js";
import { unpack, unpackEngine } from "./packing.js";

/** @type {Contents} */
const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
const [{ packed }, framed] = [contents, engineOfFrame()];
if (packed) playPublished(contents, () => ({ engine: unpackEngine(packed.engine), story: unpack(packed.story) }));
else if (framed) playFramed(contents, framed);
else playServed(contents);
