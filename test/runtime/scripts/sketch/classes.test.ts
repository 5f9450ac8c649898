import { expect, test } from "vitest";
import { printed, runSketch } from "./runSketch";

test("the file runs, then main starts as a task on stage", () => {
  const source = `
    function main() print("main", task.GetSelf() == stage, stage.timer) end
    print("file", IsValid(stage), player.x, player.y)`;
  expect(printed(source)).toEqual(["file true 0 -176", "main true 0"]);
});

test("a class inherits what its base has, and define wins", () => {
  const source = `
    local base = Class(object, { speed = 3 })
    function base:init(name) print("init", name) end
    function base:del(why) print("base del", why) end
    local child = Class(base, { del = function(self, why) print("child del") base.del(self, why) end })
    function main()
      Del(New(child, "c"), "done")
      print(child.speed, child.base == base, Class().base == object)
    end`;
  expect(printed(source)).toEqual(["init c", "child del", "base del done", "3 true true"]);
});

test("registration tells the engine which callbacks to skip", () => {
  const source = `
    local plain, busy = Class(object), Class(object, { frame = print, render = print })
    function main() print(plain.default_function, busy.default_function) end`;
  expect(printed(source)).toEqual([`${2 + 4 + 8 + 16 + 32 + 64} ${2 + 4 + 32 + 64}`]);
});

test("a late class works once it is registered, and a failed New leaves no object", () => {
  const source = `
    function main()
      local before, late = GetnObj(), Class(object, { init = function() print("made") end })
      print((pcall(New, late)))
      task.Wait(1)
      print(GetnObj() - before)
      InitAllClass()
      New(late)
    end`;
  expect(printed(source, { frames: 2 })).toEqual(["false", "0", "made"]);
});

test("ran follows the seed", () => {
  expect(printed(`print(ran:Int(1, 100))`, { seed: 12345 })).toEqual(["48"]);
});

test("a sketch's resources win over ours, and it outlives ResetPool", () => {
  const source = `
    LoadImage("player", "sketch_atlas", 0, 0, 6, 8)
    print(GetImageSize("player"))
    ResetPool()
    function main() print(IsValid(stage), IsValid(player)) end`;
  expect(printed(source, { frames: 3 })).toEqual(["6 8", "true false"]);
});

test.each([
  ["local c = Class(object)\nNew(c)", /not registered yet.*InitAllClass\(\)/],
  ["function main()\nNew(Class(bullet)) end", /not registered yet/],
  ["\nClass(5)", /bad argument #1 to 'Class' \(class expected, got number\)/],
  ["\ntask.Wait(1)", /only works inside a task/],
  ["\ntask.MoveTo(0, 0, 1)", /only works inside a task/],
  ["\ntask.New(stage)", /bad argument #2 to 'New' \(function expected, got nil\)/],
  ["function main()\ntask.Wait('soon') end", /number expected, got string/],
  ["function main()\ntask.MoveTo(1, nil, 5) end", /point 1 of the move needs two numbers/],
  ["function main()\ntask.MoveTo(1, 2) end", /needs a number of frames/],
  ["function main()\nNew(bullet, 'rise', 'red') end", /unknown bullet style 'rise' \(use one of dot, /],
  ["function main()\nNew(bullet, 'rice', 'rde') end", /unknown colour 'rde' \(use one of red, /],
  ["function main()\nNew(bullet, 'rice', 0/0) end", /unknown colour/],
  ["function main()\nNew(bullet, 'rice', 'red', {}) end", /number expected, got table/],
  ["function main()\nNew(enemy, 'bat') end", /unknown enemy style 'bat'/],
  ["\nKeyIsDown('Z')", /left, right, up, down, slow, shoot/],
  ["\nBurst(player)", /a burst needs numbers/],
  ["function main() task.Wait(1)\nboss.x = 1 end", /attempt to index global 'boss' \(a nil value\)$/],
  ["function main() task.New(New(bullet, 'dot', 1), function()\nerror('inner') end) end", /: inner$/],
  ["function main()\nerror({}) end", /error object is a table/],
])("blames the user's line: %j", (source, message) => {
  const { error } = runSketch(source, { frames: 3 });
  expect(error).toEqual({ file: "sketch.lua", line: 2, message: expect.stringMatching(message) });
  expect(error?.message).not.toContain("lstg.core");
});
