import { expect, test } from "vitest";
import { printed, runSketch } from "../sketch/runSketch";

const PRELUDE = `
  local logic = require("lstg.logic")
  local sensor, controller, actuator = logic.sensor, logic.controller, logic.actuator
  local thing = New(enemy, "wisp", 0, 100)
  local bricks = logic.bricks(thing)
  local function wire(name, sense, act)
    bricks:link(bricks:add(name, sense), bricks:add(name .. "?", controller("and")), bricks:add(name .. "!", act))
  end
  local function watch(brick, frames, each)
    local marks = ""
    for frame = 1, frames do
      if each then each(frame) end
      task.Wait(1)
      marks = marks .. (brick.fired and "x" or ".")
    end
    print(marks)
  end
`.replaceAll("\n", " ");

const run = (body: string, keys?: string) =>
  printed(`${PRELUDE} function main() ${body} end`, { frames: 10, keys, engine: "compiled" });

test.each([
  ["always()", "", "x......."],
  ["always({ pulse = true })", "", "xxxxxxxx"],
  ["always({ pulse = 3 })", "", "x..x..x."],
  ["always({ invert = true, pulse = true })", "", "........"],
  ["delay({ frames = 2, pulse = true })", "", "..xxxxxx"],
  ["delay({ frames = 2, duration = 3, pulse = true })", "", "..xxx..."],
  ["delay({ frames = 2, loop = true })", "", "..x..x.."],
  ["key({ key = 'Q' })", "", ".x....x."],
  ["key({ key = 'Q', invert = true })", "", "x...x..x"],
  ["collision({ group = GROUP_PLAYER, pulse = true })", "player.y = 30 * frame - 20", "...x...."],
  ["near({ target = player, distance = 30, pulse = true })", "player.y = 30 * frame - 20", "..xxx..."],
  [
    "near({ group = GROUP_PLAYER, distance = 30, reset = 60, pulse = true })",
    "player.y = 30 * frame - 20",
    "..xxxx..",
  ],
  ["property({ name = 'k', equals = 3 })", "thing.k = frame", "..x....."],
  ["property({ name = 'k', min = 3, max = 5, pulse = true })", "thing.k = frame", "..xxx..."],
  ["property({ name = 'k', changed = true })", "thing.k = min(frame, 3)", ".xx....."],
  ["property({ name = 'k' })", "thing.k = frame > 4", "....x..."],
  [
    "message({ subject = 'go' })",
    "logic.send(frame < 5 and 'go' or 'stop', nil, frame == 2 and player or nil)",
    "x.xx....",
  ],
])("sensor.%s fires", (sensor, each, marks) => {
  const body = `watch(bricks:add("s", sensor.${sensor}), 8, function(frame) ${each} end)`;
  expect(run(body, "Q@2-4,Q@7")).toEqual([marks]);
});

test.each([
  [`"and"`, "...x"],
  [`"or"`, ".xxx"],
  [`"xor"`, ".xx."],
  [`"nand"`, "xxx."],
  [`"nor"`, "x..."],
  [`function(object, sensors) return object == thing and sensors.b.positive end`, "..xx"],
])("controller(%s) keeps a motion going", (rule, marks) => {
  const body = `
    bricks:add("gate", controller(${rule}))
    for _, name in ipairs({ "a", "b" }) do bricks:link(bricks:add(name, sensor.key({ key = name:upper() })), "gate") end
    bricks:link("gate", bricks:add("move", actuator.motion({ dx = 1 })))
    watch(bricks:find("move"), 4)`;
  expect(run(body, "A@2,B@3-4,A@4")).toEqual([marks]);
});

test.each([
  ["motion({ dx = 2, dy = -1, turn = 5 })", "thing.x, thing.y, int(thing.rot + 0.5)", "6 97 15"],
  ["motion({ speed = 100, target = player })", "thing.y", "-176"],
  ["motion({ vx = 2 })", "thing.x", "4"],
  ["property({ name = 'k', add = 2 })", "thing.k", "2"],
  ["property({ name = 'hide', toggle = true })", "thing.hide", "true"],
  ["property({ name = 'img', set = 'moth' })", "thing.img", "moth"],
  ["spawn({ class = bullet, args = { 'dot', 1 }, dx = 5 })", "ObjTable()[GetnObj()].x, GetnObj()", "5 5"],
  ["pattern({ column = require('lstg.columns').matrix({ { 's_n', nil, 7 } }) })", "GetnObj()", "11"],
  ["delete()", "IsValid(thing), bricks:find('s')", "false nil"],
  ["kill()", "IsValid(thing)", "false"],
])("actuator.%s acts", (actuator, values, expected) => {
  expect(run(`wire("s", sensor.always(), actuator.${actuator}) task.Wait(3) print(${values})`)).toEqual([
    expected,
  ]);
});

test("a message from an actuator arrives in the next frame, with its body", () => {
  const body = `
    wire("s", sensor.always(), actuator.message({ subject = "hi", body = 7, to = player }))
    local other = logic.bricks(player)
    other:link(other:add("mail", sensor.message()), other:add("read", controller(function(_, sensors)
      if sensors.mail.positive then print(stage.timer, sensors.mail.messages[1].body) end
    end)))`;
  expect(run(body)).toEqual(["1 7"]);
});

test("a suspended object's sensors stop, clocks and all", () => {
  const body = `
    watch(bricks:add("s", sensor.delay({ frames = 2, pulse = true })), 8, function(frame)
      if frame == 2 or frame == 7 then bricks:suspend() elseif frame == 4 then bricks:resume() end
    end)`;
  expect(run(body)).toEqual(["....xx.."]);
});

test("removing a brick takes its links, and stops what it drove", () => {
  const body = `
    wire("s", sensor.always(), actuator.motion({ dx = 1 }))
    task.Wait(2)
    print(bricks:remove("s").kind, bricks:remove("s"), bricks:find("s"), #bricks:find("s?").inputs)
    task.Wait(2)
    print(thing.x)`;
  expect(run(body)).toEqual(["always nil nil 0", "2"]);
});

test("every sensor runs before any actuator", () => {
  const body = `
    wire("write", sensor.always(), actuator.property({ name = "k", set = true }))
    watch(bricks:add("read", sensor.property({ name = "k" })), 3)`;
  expect(run(body)).toEqual([".x."]);
});

test.each([
  [`sensor.near({ distnace = 3 })`, /near sensor: unknown option 'distnace' \(it takes distance, group, /],
  [`sensor.delay({})`, /delay sensor: frames must be a number, got nil/],
  [`sensor.key({ key = "Zed" })`, /'Zed' is not a key/],
  [`actuator.spawn({ class = "bullet" })`, /spawn actuator: class must be a table, got string/],
  [`controller("not")`, /unknown controller 'not'/],
  [`bricks:add("a", sensor.always()) bricks:add("a", actuator.kill())`, /already has a brick called 'a'/],
  [`bricks:link("a", "b")`, /no brick called 'a'/],
  [
    `bricks:link(bricks:add("a", sensor.always()), bricks:add("b", actuator.kill()))`,
    /cannot link the sensor 'a' to the actuator 'b'/,
  ],
  [`logic.bricks({})`, /game object expected/],
])("refuses %s", (body, message) => {
  const { error } = runSketch(`${PRELUDE}\n${body}\nlocal _`);
  expect(error).toEqual({ file: "sketch.lua", line: 2, message: expect.stringMatching(message) });
  expect(error?.message).toMatch(/^sketch.lua:2: /);
});
