import { expect, it } from "vitest";
import { measureMemory } from "../../../runtime/state/reachability";
import { openLua, outputOfLuajit } from "./harness";

const MB = 2 ** 20;

/** What a script that keeps its values in a waiting coroutine's `t` is taken to hold. */
function estimateOf(source: string) {
  const { run, script } = openLua("compiled");
  run(inCoroutine(source));
  return measureMemory(script);
}

function inCoroutine(source: string) {
  return `holder = coroutine.create(function() local t = {} ${source} coroutine.yield() return t end)
    assert(coroutine.resume(holder))`;
}

it.each([
  ["a list of tables", "for i = 1, 5e4 do t[i] = {i, i} end"],
  ["a linked list", "for i = 1, 5e4 do t = {next = t} end"],
  ["a chain of functions", "for i = 1, 5e4 do local last = t t = function() return last end end"],
  ["a set", "for i = 1, 5e4 do t[{}] = true end"],
  ["a dictionary", "for i = 1, 5e4 do t['key' .. i] = i end"],
  ["lists of numbers", "for i = 1, 20 do t[i] = {} for j = 1, 3e4 do t[i][j] = j + 0.5 end end"],
  ["lines", "for i = 1, 3e4 do table.insert(t, ('%90d'):format(i)) end"],
  ["long strings", "for i = 1, 20 do t[i] = ('x'):rep(1e6) .. i end"],
  ["tables that hold long strings", "for i = 1, 20 do t[i] = {data = ('x'):rep(1e6) .. i} end"],
  ["one long string, many times", "local s = ('x'):rep(1e7) for i = 1, 5e3 do t[i] = {s} end"],
  ["C data", "for i = 1, 20 do t[i] = require('ffi').new('char[1000000]') end"],
  [
    "coroutines",
    "for i = 1, 2e4 do t[i] = coroutine.create(function() coroutine.yield() end) coroutine.resume(t[i]) end",
  ],
])("weighs %s within a factor of three of LuaJIT", (_, source) => {
  const count = "for i = 1, 20 do collectgarbage() end print(collectgarbage('count') * 1024)";
  const ratio = estimateOf(source) / Number(outputOfLuajit(`${inCoroutine(source)} ${count}`));
  expect(ratio).toBeGreaterThan(1 / 3);
  expect(ratio).toBeLessThan(3);
});

it("does not count what has been let go", () => {
  // It makes about 30 MB.
  const source = "for i = 1, 12 do t = {('x'):rep(1e6) .. i} for j = 2, 2e4 do t[j] = {} end end t = nil";
  expect(estimateOf(source)).toBeLessThan(10 * MB);
});
