// What passes between the page and the Rust side. `node scripts/generate-types.js` makes it from the Rust types.

import type { Reply, Request } from "../generated-client.js";

export * from "../generated-client.js";

/** A key and its text, or null to remove it. */
export type Write = Reply["writes"][number];

export interface Engine {
  /** Gives null if it no longer has the game. */
  ask(request: Request): Promise<Reply | null>;
}
