import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync("syntaxes/story.tmLanguage.json", "utf8")),
}).loadGrammar("source.story");

/**
 * The innermost scope at the first character of the last `word` in the last line.
 * @param {string} source
 * @param {string} word
 */
function scopeOf(source, word) {
  assert(grammar);
  let [stack, scope] = [textmate.INITIAL, ""];
  for (const line of source.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    scope = tokens.find((token) => token.endIndex > line.lastIndexOf(word))?.scopes.at(-1) ?? "";
    stack = ruleStack;
  }
  return scope;
}

test("words are coloured by where they stand", () => {
  for (const [source, word, scope] of /** @type {const} */ ([
    ["  thing théière is fixed", "théière", "entity.name"],
    ["thing first", "first", "entity.name"],
    ["  first take lamp", "first", "keyword"],
    ["  if lit: refuse", "refuse", "keyword"],
    ["  move coin#2 to box", "#", "source"],
    ["  wait # why", "why", "comment"],
    ['  "One # line\n  and {the lamp}"', "and", "string"],
    ['  "A {if x = "}" and y}b"', "and", "keyword"],
    ['  "She says “hi” there"', "there", "string"],
    ['  | "Wet, she says.\n  award 5', "5", "constant.numeric"],
  ])) {
    assert(scopeOf(source, word).startsWith(scope), `${source}: ${scopeOf(source, word)}`);
  }
});

test("no shipped story leaves a string open", () => {
  for (const folder of ["../../stories", "../../crates/library/modules"]) {
    for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(".story"))) {
      assert.match(scopeOf(`${readFileSync(`${folder}/${file}`, "utf8")}\nroom end`, "room"), /^storage/, file);
    }
  }
});
