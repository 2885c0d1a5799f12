// The engine of a served page, and the watch on the story's files.

/** @import { Draft, Engine } from "./types.js" */
import { showFace } from "./face.js";
import { dismiss, notify } from "./notices.js";

const POLL_MS = 400;
const NO_GAME = 409;
const UNCHANGED = 204;

function rest() {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/**
 * Waits for a server that has stopped, so that no line typed meanwhile is lost.
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  let response;
  while (!(response = await fetch(path, options).catch(() => null))) {
    notify("disconnected");
    await rest();
  }
  dismiss("disconnected");
  if (response.ok || response.status === NO_GAME) return response;
  throw new Error(await response.text());
}

/** @returns {Engine} */
export function serverEngine() {
  const path = `/play/${crypto.randomUUID()}`;
  return {
    async ask(body) {
      const headers = { "Content-Type": "application/json" };
      const response = await request(path, { method: "POST", headers, body: JSON.stringify(body) });
      return response.status === NO_GAME ? null : response.json();
    },
  };
}

/** @param {() => Promise<unknown>} onBuild Called for the story as it is, and for each later version that compiles. */
export async function watchStory(onBuild) {
  let seen = { revision: "", build: "" };
  for (;;) {
    const response = await request(`/draft/${seen.revision}`);
    if (response.status !== UNCHANGED) {
      /** @type {Draft} */
      const draft = await response.json();
      showFace(draft.face);
      if (draft.errors) notify("errors", draft.errors);
      else dismiss("errors");
      if (draft.warnings.length > 0 && !draft.errors) notify("warnings", draft.warnings.join("\n\n"), true);
      else dismiss("warnings");
      if (draft.build !== seen.build) await onBuild();
      seen = draft;
    }
    await rest();
  }
}
