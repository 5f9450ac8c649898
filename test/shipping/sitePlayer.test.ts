import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ALL_CONSTANTS, ALL_FUNCTIONS } from "../../runtime/catalog/catalog";
import { Lexer } from "../../runtime/lua/syntax/lexer";
import { LineMap } from "../../runtime/lua/syntax/lineMap";
import { buildBundle } from "../../scripts/bundles";
import { withoutDescriptions, withoutLuaComments } from "../../scripts/siteBundles";

const read = (name: string) => readFileSync(`dist/site/${name}`);

test("the player of a site is under 600 KB compressed, even with a sketch's sprites", () => {
  for (const parts of [["fullWorker.js"], ["leanWorker.js", "atlas.webp"]]) {
    const sizes = ["player.js", "player.css", "translations.json", ...parts].map(
      (name) => gzipSync(read(name)).length,
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(600_000);
  }
});

test("it has none of the editor's tools, and the notices of what it does have", () => {
  const code = String(read("player.js")) + String(read("fullWorker.js"));
  expect(
    ["Step back", "takeOver", "predictPath", "beginClip", "luaV_"].filter((name) => code.includes(name)),
  ).toEqual([]);
  const names = [...String(read("ThirdPartyNotices.txt")).matchAll(/^=+\n(\S+) \d/gm)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(["pixi.js", "fflate", "@exodus/bytes", "@mori2003/jsimgui"]));
  expect(names).not.toContain("fengari");
  expect(String(read("translations.json"))).toContain("全屏");
});

test("its catalog lacks only the descriptions", async () => {
  const { outputFiles } = await buildBundle({
    entryPoints: ["runtime/catalog/catalog.ts"],
    plugins: [withoutDescriptions],
    globalName: "catalog",
    write: false,
    sourcemap: false,
  });
  const stripped = new Function(
    `${outputFiles[0].text} return [catalog.ALL_FUNCTIONS, catalog.ALL_CONSTANTS]`,
  )();
  const facts = (entries) =>
    JSON.stringify(entries, (key, value) => (key === "en" || key === "zh" ? undefined : value), 1);
  expect(facts(stripped)).toBe(facts([ALL_FUNCTIONS, ALL_CONSTANTS]));
});

test("its Lua lacks only comments and indentation, and keeps its lines", () => {
  const paths = readdirSync("runtime/scripts", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".lua"),
  );
  for (const path of paths) {
    const source = readFileSync(`runtime/scripts/${path}`, "utf8");
    expect(tokensOf(withoutLuaComments(source)), path).toEqual(tokensOf(source));
  }
});

function tokensOf(source: string) {
  const errors = [];
  const lexer = new Lexer(source, { hasGoto: true, encoding: "text" }, errors);
  const lines = new LineMap(source);
  const tokens = [];
  for (lexer.advance(); lexer.token !== "<eof>"; lexer.advance())
    tokens.push(`${lines.lineOf(lexer.start)} ${source.slice(lexer.start, lexer.end)}`);
  return tokens.join("\n");
}
