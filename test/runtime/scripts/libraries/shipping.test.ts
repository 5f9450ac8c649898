import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyLibrary, differingFiles, LIBRARIES } from "../../../../host/authoring/copyLibrary";
import { temporaryFolder } from "../../../support/temporaryFolder";
import { runPath } from "../sketch/runSketch";

test("a project can require a library, and its own copy wins", async () => {
  const main = `
    print(debug.getinfo(require("lstg.logic").update).short_src)
    function FrameFunc() end`;
  const root = temporaryFolder({ "main.lua": main });
  expect(runPath(root).lines).toEqual(["[C]"]);
  await copyLibrary(root, "lstg.logic");
  expect(runPath(root).lines).toEqual(["lstg/logic.lua"]);
  expect(differingFiles(root, "lstg.logic")).toEqual([]);
  appendFileSync(join(root, "lstg/logic/mail.lua"), "-- mine");
  expect(differingFiles(root, "lstg.logic")).toEqual(["lstg/logic/mail.lua"]);
});

test("a copy of columns runs on LuaJIT, with any task library", async () => {
  const main = `
    lstg, task = {}, { Wait = function(n) for _ = 1, n do coroutine.yield() end end }
    function task.New(owner, f) owner[#owner + 1] = coroutine.create(f) end
    local columns, master = require("lstg.columns"), {}
    local record = columns.output({ spawn = function(c, age) io.write(frame, ",", c.x, ",", age, " ") end })
    columns.matrix({ { "s_n", nil, 3 }, { "s_dt", nil, 1.5 }, { "x", 0, columns.cell.range(1, 5) }, output = record }):spark(master)
    for i = 0, 5 do frame = i for _, each in ipairs(master) do coroutine.resume(each) end end
    print(select(2, pcall(function() columns.parameter({ s_n = "x" }):spark() end)))`;
  const cwd = temporaryFolder({ "main.lua": main });
  await copyLibrary(cwd, "lstg.columns");
  const output = execFileSync("luajit", ["main.lua"], { cwd, encoding: "utf8" });
  expect(output.trim()).toBe("0,1,0 2,3,0.5 3,5,0 main.lua:8: the column: s_n must be a number, got string");
});

test("each library says what it is for", () => {
  expect(LIBRARIES.map(({ module }) => module)).toEqual(
    expect.arrayContaining(["lstg.columns", "lstg.logic"]),
  );
  for (const { summary } of LIBRARIES) expect(summary).toMatch(/^[A-Z].*\.$/);
});

test.each([
  ["examples/columns", 1200, undefined, 300],
  ["examples/bricks.lua", 900, "Z@1-900", 40],
  ["examples/level", 20, undefined, 3],
])("%s runs", (path, frames, keys, leastPeak) => {
  const { error, unsupported, peakObjects } = runPath(path, { frames, keys });
  expect({ error, unsupported }).toEqual({ error: null, unsupported: [] });
  expect(peakObjects).toBeGreaterThan(leastPeak);
});

test.each(["examples/columns", "examples/bricks.lua", "examples/level"])(
  "%s is the same on fengari",
  (path) => {
    const { stateHash } = runPath(path, { frames: 5 });
    expect(runPath(path, { frames: 5, engine: "fengari" })).toMatchObject({ error: null, stateHash });
  },
);
