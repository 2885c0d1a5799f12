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
    ["  dialogue haggling", "haggling", "entity.name"],
    ['    sticky choice "Goodbye."', "sticky", "keyword"],
    ['    choice lied "Never."', "lied", "entity.name"],
    ['    choice "Enough.": divert farewell', "divert", "keyword"],
    ["use weather", "use", "storage"],
    ['use "../weather"', "use", "storage"],
    ["private var wetness = 0", "private", "storage"],
    ["private table fares(place)", "fares", "entity.name"],
    ["values heat: cold, warm", "heat", "entity.name"],
    ["record debt(lender)", "record", "storage"],
    ["unit time", "unit", "storage"],
    ["table ledger of debt", "of", "keyword"],
    ["  table oak_table", "table ", "source"],
    ['  clock "am", "pm"', "clock", "keyword"],
    ["  clock = 3", "clock", "source"],
    ["var seen: map of thing to number", "map", "storage"],
    ["var f: function(thing) gives text", "function", "storage"],
    ["  say weather::stop", "weather", "entity.name.namespace"],
    ["  say weather::stop", "stop", "source"],
    ["  say first c in purse order by c.worth descending", "first", "keyword"],
    ["  say first c in purse order by c.worth descending", "order", "keyword"],
    ["  say first c in purse order by c.worth descending", "descending", "keyword"],
    ["  say first + order", "first", "source"],
    ["  say [c.worth for c in purse]", "for", "keyword"],
    ["  now plan = action take lamp", "action", "keyword"],
    ["  if action is lit", "action", "source"],
    ['  grammar "set <level: oven::heat>"', "heat", "variable.parameter"],
  ])) {
    assert(scopeOf(source, word).startsWith(scope), `${source}: ${scopeOf(source, word)}`);
  }
});

test("an amount is coloured with its signs and its unit", () => {
  for (const [source, word, scope] of /** @type {const} */ ([
    ["  say 0.25", ".", "constant.numeric"],
    ["  say $1.50", "$", "constant.numeric"],
    ["  say 3 €", "€", "constant.numeric"],
    ["  say 20°C", "C", "constant.numeric"],
    ["  say 2.5kg", "kg", "constant.numeric"],
    ["  say 9:30 pm", ":", "constant.numeric"],
    ["  say 9:30 pm", "pm", "constant.numeric"],
    ["  say 5 ft 11 in", "in", "constant.numeric"],
    ['  "{2 kg if heavy else 1 g}"', "kg", "constant.numeric"],
    ["  if 3 in scores", "in", "keyword"],
    ["  if 3 divides n", "divides", "source"],
    ["  try pay 3 quietly", "quietly", "keyword"],
    ["  say 2nd", "2", "source"],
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
