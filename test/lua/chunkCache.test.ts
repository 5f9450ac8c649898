import { expect, it } from "vitest";
import { ChunkCache } from "../../runtime/lua/chunkCache";
import { openLua, VARIANTS } from "./harness";

it("lets engines share a chunk's tree, and nothing else", () => {
  const chunkCache = new ChunkCache();
  const source = "local n = 0 local function count() n = n + 1 return n end count() return count()";
  for (const variant of VARIANTS) expect(openLua(variant, { chunkCache }).run(source)).toEqual([2]);
  expect(openLua("compiled", { chunkCache }).run("return 'changed'")).toEqual(["changed"]);
});

it("parses again for another dialect, or after much else has been loaded", () => {
  const cache = new ChunkCache();
  const source = "goto last ::last::";
  const parsed = cache.parse(source, "@a.lua", true);
  expect(cache.parse(source, "@a.lua", true)).toBe(parsed);
  for (let i = 0; i < 9; i++) cache.parse(" ".repeat(1 << 20), `@${i}.lua`, true);
  expect(cache.parse(source, "@a.lua", true)).not.toBe(parsed);
  expect(cache.parse(source, "@a.lua", false).errors).not.toEqual([]);
});
