import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { start } from "../client.js";
import { PRITHEE, ROOT, TOUR, gameFor } from "./support.js";

test("the client answers a query, keeps overlapping requests in order, and throws errors", async (context) => {
  const game = await gameFor(context);
  const { query } = await game.input("take ball");
  assert.ok(query);
  await assert.rejects(game.choose(query, 5), /no option 5/);
  const [chosen, dropped] = await Promise.all([game.choose(query, 1), game.input("drop it")]);
  assert.match(chosen.text, /take the blue ball/);
  assert.match(dropped.text, /blue ball/);
  await game.close();
  await assert.rejects(game.input("look"), /has stopped/);
});

test("the client says when there is no command to run", async () => {
  await assert.rejects(start(TOUR, [], join(ROOT, "no-such-command")), /ENOENT/);
});

test("the client says why a story cannot be played", async () => {
  await assert.rejects(start(join(ROOT, "absent.story"), [], PRITHEE), /cannot read .*absent\.story/);
});

test("the client plays by itself", () => {
  const options = { input: "read menu\n2\n", env: { ...process.env, PRITHEE } };
  const said = execFileSync(process.execPath, [join(ROOT, "protocol/client.js"), TOUR], options).toString();
  assert.match(said, /Tour.*Soup.*Bread.*Stale/s);
});
