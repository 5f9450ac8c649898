import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { beforeAll, expect, test } from "vitest";
import * as oniguruma from "vscode-oniguruma";
import * as textmate from "vscode-textmate";
import manifest from "../../package.json";

const [{ scopeName, path }] = manifest.contributes.grammars;

/** As much of the editor's Lua grammar as the injection has to get along with. */
const HOST = {
  scopeName: "source.lua",
  patterns: [
    { name: "comment.line.lua", begin: "--", end: "$" },
    { name: "string.quoted.lua", begin: '"', end: '"' },
    { name: "variable.other.lua", match: "\\b[a-zA-Z_]\\w*" },
  ],
};

let grammar;

beforeAll(async () => {
  await oniguruma.loadWASM(
    readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")),
  );
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) => (scope === scopeName ? JSON.parse(readFileSync(path, "utf8")) : HOST),
    getInjections: (scope) => (scope === HOST.scopeName ? [scopeName] : []),
  });
  grammar = await registry.loadGrammar(HOST.scopeName);
});

test.each([
  ["self.x = other.timer + self.xp + myself.x", { x: "variable.property", timer: "variable.property" }],
  ["function fairy:frame() end", { frame: "function.callback" }],
  ['classes["a"].colli = function() t.colli = 1 end', { colli: "function.callback" }],
  ["function RenderFunc() end", { RenderFunc: "function.callback" }],
  ["lstg.RenderRect()", { lstg: "class", RenderRect: "function" }],
  ["lstg.sin(sin(1))", { lstg: "class", sin: "function" }],
  ["print(lstg.var)", { lstg: "class" }],
  ["task.New(x .. Dist(a, b), New)", { Dist: "function" }],
  ['print("self.x") -- Render(self.y)', {}],
])("marks %j", (line, expected) => {
  const marked = grammar.tokenizeLine(line, null).tokens.flatMap(({ startIndex, endIndex, scopes }) => {
    const kind = /^support\.(.*)\.luastg$/.exec(scopes.at(-1))?.[1];
    return kind ? [[line.slice(startIndex, endIndex), kind]] : [];
  });
  expect(marked).toEqual(Object.entries(expected));
});
