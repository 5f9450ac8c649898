import { expect, test } from "vitest";
import { printed } from "./runSketch";

test("waits are whole frames, and only _Wait can be none", () => {
  const source = `
    function main()
      for _, frames in ipairs({ 0, 2.9, -4, 3 }) do task.Wait(frames) print(stage.timer) end
      task.Wait() print(stage.timer)
      task._Wait(0) task._Wait(0.5) print(stage.timer)
      task._Wait(2) print(stage.timer)
      task.Until(13.5) task.Until(2) print(stage.timer)
      task.Wait(INFINITE) print("never")
    end`;
  expect(printed(source, { frames: 20 })).toEqual(["1", "3", "4", "7", "8", "8", "10", "13"]);
});

test("tasks run oldest first, including those added meanwhile, on any table", () => {
  const source = `
    local owner = {}
    task.New(owner, function() print("a") task.New(owner, function() print("c") task.Wait() print("c2") end) end)
    task.New(owner, function() print("b") task.Do(owner) task.Wait() print("b2") end)
    task.Do(owner) print(#owner.task) task.Do(owner) print(#owner.task)`;
  expect(printed(source)).toEqual(["a", "b", "c", "2", "b2", "c2", "0"]);
});

test("Clear ends tasks at once, and can spare its caller", () => {
  const source = `
    for _, keep in ipairs({ true, false }) do
      local owner = {}
      task.New(owner, function()
        task.Clear(owner, keep)
        task.New(owner, function() print("new") end)
        task.Wait() print("kept")
      end)
      task.New(owner, function() print("cleared") end)
      task.Do(owner) task.Do(owner)
    end`;
  expect(printed(source)).toEqual(["new", "kept", "new"]);
});

test("GetSelf follows nested owners and taskself", () => {
  const source = `
    function main()
      local proxy = { taskself = player }
      task.New(proxy, function() print(task.GetSelf() == player) end)
      task.Do(proxy)
      print(task.GetSelf() == stage)
    end`;
  expect(printed(source)).toEqual(["true", "true"]);
});

test("Wait yields once a frame in a coroutine of the user's own", () => {
  const source = `
    function main()
      local step = coroutine.wrap(function() task.Wait(2) return "end" end)
      print((step()), (step()), (step()))
    end`;
  expect(printed(source)).toEqual(["nil nil end"]);
});

test.each([
  ["MoveTo(26, 4, 4)", "14,16 18,12 22,8 26,4"],
  ["MoveTo(26, 20, 4, MOVE_ACCEL)", "11,20 14,20 19,20 26,20"],
  ["MoveTo(26, 20, 4, MOVE_DECEL)", "17,20 22,20 25,20 26,20"],
  ["MoveTo(26, 20, 4.9, MOVE_ACC_DEC)", "12,20 18,20 24,20 26,20"],
  ["MoveTo(0, 0, 0)", "0,0"],
  ["MoveToEx(8, -4, 2)", "14,18 18,16"],
  ["BezierMoveTo(2, MOVE_NORMAL, 10, 60, 50, 60)", "20,50 50,60"],
  ["BezierMoveToEx(2, MOVE_NORMAL, 0, 40, 40, 40)", "20,50 50,60"],
  // Halfway along a span, a Catmull-Rom spline weighs its four points -1, 9, 9, -1 sixteenths.
  ["CRMoveTo(4, MOVE_NORMAL, 26, 36, 42, 20)", "18,30 26,36 34,30 42,20"],
  ["CRMoveToEx(4, MOVE_NORMAL, 16, 16, 32, 0)", "18,30 26,36 34,30 42,20"],
  ["Basis2MoveTo(4, MOVE_NORMAL, 10, 36, 26, 36, 26, 20)", "12,32 18,36 24,32 26,20"],
  ["Basis2MoveToEX(2, MOVE_NORMAL, 8, 8)", "14,24 18,28"],
  ["MoveToPlayer(1, -99, 99, -99, 99, 5, 5, 7, 7, MOVE_NORMAL, MOVE_TOWARDS_PLAYER)", "5,13"],
  ["MoveToPlayer(1, 8, 99, 15, 99, 5, 5, 7, 7, MOVE_NORMAL, MOVE_TOWARDS_PLAYER)", "15,27"],
])("task.%s from 10,20", (move, path) => {
  const source = `
    local mover, moving = { x = 10, y = 20 }, true
    task.New(mover, function() task.${move} moving = false end)
    task.Do(mover)
    while moving do print(mover.x .. "," .. mover.y) task.Do(mover) end`;
  expect(printed(source).join(" ")).toBe(path);
});
