import { expect, test } from "vitest";
import { printed } from "./runSketch";

const after = (frames: number, setUp: string, values: string, keys?: string) =>
  printed(`function main() ${setUp} task.Wait(${frames}) print(${values}) end`, { frames: frames + 1, keys });

test.each([
  ["Right@1-10", "40 -176"],
  ["Up@1-10,Shift@1-10", "0 -156"],
  ["Left@1-10,Right@1-10", "0 -176"],
  ["Left@1-100,Down@1-100", "-180 -212"],
])("the player answers %s", (keys, position) => {
  expect(after(100, "", "player.x, player.y", keys)).toEqual([position]);
});

test("a locked player ignores the keys", () => {
  expect(after(9, "player.lock = true", "player.x, GetnObj()", "Left@1-9,Z@1-9")).toEqual(["0 3"]);
});

test("KeyIsPressed is true for one frame", () => {
  const source = `
    function main()
      while true do print(KeyIsDown("spell"), KeyIsPressed("spell")) task.Wait() end
    end`;
  expect(printed(source, { frames: 3, keys: "X@2-3" })).toEqual(["false false", "true true", "true false"]);
});

test("a bullet that passes close is grazed once, and one far off is not", () => {
  const setUp = `
    player.on_graze = function(_, other) print("graze", other.x) end
    for _, x in ipairs({ 10, 40 }) do New(bullet, "ball", "red", x, -100, 2, -90) end`;
  expect(after(70, setUp, "player.graze, player.hits, player.a")).toEqual(["graze 10", "1 0 2"]);
});

test("a hit protects the player for 120 frames", () => {
  const setUp = `
    player.on_hit = function() print("hit", stage.timer) end
    New(bullet, "ball", "red", player.x, player.y)`;
  expect(after(130, setUp, "player.hits")).toEqual(["hit 0", "hit 120", "2"]);
});

test("shots wear an enemy down and kill it", () => {
  const source = `
    local target = Class(enemy, { kill = function(self) print("killed", self.hp) end })
    function main() New(target, "moth", 0, 0, 7) end`;
  expect(printed(source, { frames: 60, keys: "Z@1-60" })).toEqual(["killed 0"]);
});

test("bullets fly, run their tasks, and go at the bounds or when cleared", () => {
  const source = `
    function main()
      local fast, slow = New(bullet, "rice", 14, 0, 0, 50, 0), New(bullet, "orb", "white", 0, 0, 1, 90)
      task.New(slow, function() task.Wait(2) bullet.restyle(slow, "dot", 0) end)
      task.Wait(1)
      print(fast.img, fast.x, slow.img, slow.y, slow.a)
      task.Wait(5)
      print(IsValid(fast), slow.img, slow.a)
      bullet.clear()
      task.Wait(1)
      print(IsValid(slow))
    end`;
  expect(printed(source, { frames: 30 })).toEqual([
    "rice_orange 50 orb_white 1 7",
    "false dot_pink 2",
    "false",
  ]);
});
