import { expect, it, onTestFinished, vi } from "vitest";
import { ChunkCache } from "../../../runtime/lua/chunkCache";
import { openLua, VARIANTS } from "./harness";

it("lets engines share a chunk, and none of its values", () => {
  const chunkCache = new ChunkCache();
  const source = "local n = 0 local function count() n = n + 1 return n end count() return count()";
  for (const variant of VARIANTS) expect(openLua(variant, { chunkCache }).run(source)).toEqual([2]);
  expect(openLua("compiled", { chunkCache }).run("return 'changed'")).toEqual(["changed"]);
});

it("compiles only the chunks that have changed", () => {
  const chunkCache = new ChunkCache();
  const compiled: string[] = [];
  const construct = (target, args) => (compiled.push(args.at(-1)), new target(...args));
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  onTestFinished(() => void vi.unstubAllGlobals());
  const compiledBy = (...chunks: string[]) => {
    const { run } = openLua("compiled", { chunkCache });
    chunks.forEach((source, i) => run(source, `@${i}.lua`));
    return compiled.splice(0).flatMap((source) => source.match(/mark\d/) ?? []);
  };
  const library = "function greet() return 'mark1' end";
  expect(compiledBy(library, "greet('mark2')")).toEqual(["mark2", "mark1"]);
  expect(compiledBy(library, "greet('mark2')")).toEqual([]);
  expect(compiledBy(library, "greet('mark3')")).toEqual(["mark3"]);
});

it("keeps no guess about the library, and no line, from a run that went otherwise", () => {
  const chunkCache = new ChunkCache();
  const library = "function round(x)\n  return math.floor(x + 0.5) + 0\nend";
  const after = (source: string) => {
    const { run } = openLua("compiled", { chunkCache });
    run(library, "@library.lua");
    return run(source);
  };
  expect(after("return round(-1.2), coroutine.wrap(round)(-1.2)")).toEqual([-1, -1]);
  expect(after("math.floor = math.abs return round(-2)")).toEqual([1.5]);
  expect(after("math.floor = nil return pcall(round, 1)")).toEqual([
    false,
    "library.lua:2: attempt to call field 'floor' (a nil value)",
  ]);
  const message = "library.lua:2: attempt to perform arithmetic on local 'x' (a nil value)";
  expect(after("return select(2, coroutine.resume(coroutine.create(round)))")).toEqual([message]);
});

it("parses again for another dialect, or after much else has been loaded", () => {
  const cache = new ChunkCache();
  const source = "goto last ::last::";
  const parsed = cache.parse(source, "@a.lua", true);
  expect(cache.parse(source, "@a.lua", true)).toBe(parsed);
  for (let i = 0; i < 17; i++) cache.parse(" ".repeat(1 << 20), `@${i}.lua`, true);
  expect(cache.parse(source, "@a.lua", true)).not.toBe(parsed);
  expect(cache.parse(source, "@a.lua", false).errors).not.toEqual([]);
});
