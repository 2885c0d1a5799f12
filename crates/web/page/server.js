// The engine of a served page, and the watch on the story's files.

/** @import { Draft, Engine } from "./types.js" */
import { showFace } from "./face.js";
import { dismiss, notify } from "./notices.js";

const POLL_MS = 400;
const NO_GAME = 409;
const UNCHANGED = 204;

export class Disconnected extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const response = await fetch(path, options).catch(() => null);
  if (!response) {
    notify("disconnected");
    throw new Disconnected();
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
    try {
      const response = await request(`/draft/${seen.revision}`);
      if (response.status !== UNCHANGED) {
        /** @type {Draft} */
        const draft = await response.json();
        showFace(draft.face);
        if (draft.errors) notify("errors", draft.errors);
        else dismiss("errors");
        if (draft.build !== seen.build) await onBuild();
        seen = draft;
      }
    } catch (error) {
      if (!(error instanceof Disconnected)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
