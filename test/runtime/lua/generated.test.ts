import { expect, it } from "vitest";
import { comparePrograms } from "./generator/compare";
import { VARIANTS } from "./harness";

const BATCH_SIZE = 200;
/** For a long run, such as `LUA_PROGRAMS=100000`. */
const PROGRAMS = Number(process.env.LUA_PROGRAMS ?? 400);

const firstSeeds = Array.from({ length: Math.ceil(PROGRAMS / BATCH_SIZE) }, (_, i) => i * BATCH_SIZE);

it.each(firstSeeds)("runs the generated programs from seed %i as LuaJIT does", (firstSeed) => {
  expect(comparePrograms(firstSeed, BATCH_SIZE, VARIANTS)).toEqual([]);
});

it("runs them alike as long scripts, which are compiled without fast paths", () => {
  expect(comparePrograms(0, 60, ["compiled", "debuggable"], 1 << 17)).toEqual([]);
});
