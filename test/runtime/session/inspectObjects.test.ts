import { describe, expect, it } from "vitest";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { PROJECT, straightRun } from "./harness";
import { BY_CLASS, inspected, marked } from "./inspectionHarness";

const GAME = {
  "main.lua": `
local dart = Class(bullet) -- dart
function dart:init(x, speed)
    bullet.init(self, "rice", "red", x, 100, speed, 90)
    self.plan = { turns = { 10, 20 }, ["two words"] = true, [{}] = 1, ["end"] = 0, ["名\\""] = 2 }
    self.friend = player
    task.New(self, function() -- task
        while true do
            self.beats = (self.beats or 0) + 1
            task.Wait(5) -- wait
        end
    end)
end
function dart:del(...) print("del") end
function dart:kill() print("kill") end

tinted = Class(object, { [".render"] = true })

local function volley()
    for i = 1, 3 do
        New(dart, 20 * i, 1) -- fire
    end
end

function main()
    New(tinted).layer = 2.5
    task.Wait(2)
    volley() -- first
    task.Wait(1)
    volley() -- second
end`,
};

const textOf = (rows: { name: string; text: string }[], name: string) =>
  rows.find((row) => row.name === name)?.text;

describe.each(["compiled", "fengari"] as const)("on the %s engine", (engine) => {
  it("tells an object's class, the stack that spawned it, and where its task waits", async () => {
    const { ask, objectsOf, report } = await inspected(GAME, 4, { engine });
    const dart = await report("dart");
    expect(dart.classes).toEqual([
      { name: "dart", position: marked(GAME, "dart") },
      { name: "bullet" },
      { name: "object" },
    ]);
    expect(dart).toMatchObject({
      bornAt: 3,
      groupName: "GROUP_ENEMY_BULLET",
      picture: { name: expect.stringContaining("rice") },
    });
    expect(dart.spawnStack).toMatchObject([
      { ...marked(GAME, "fire"), what: "function 'volley'" },
      marked(GAME, "first"),
    ]);
    expect(dart.tasks).toMatchObject([
      { start: marked(GAME, "task"), stack: [marked(GAME, "wait")], framesLeft: 4 },
    ]);
    expect([textOf(dart.properties, "y"), textOf(dart.properties, "class")]).toEqual(["102", "class dart"]);

    const later = await ask.inspect((await objectsOf("dart"))[3].serial, []);
    expect(later.object?.spawnStack).toMatchObject([marked(GAME, "fire"), marked(GAME, "second")]);
  });

  it("suspends an object, in replays too, until it is resumed", async () => {
    const { ask, session, step, report, stateHash } = await inspected(GAME, 4, { engine });
    const state = async () => {
      const { properties, members } = await report("dart");
      return [textOf(properties, "y"), textOf(properties, "timer"), textOf(members, "beats")];
    };
    const { serial } = await report("dart");
    await ask.edit(serial, "suspend(true)");
    await step(20);
    expect(await state()).toEqual(["102", "2", "1"]);
    await ask.edit(serial, "suspend(false)");
    await step(4);
    expect(await state()).toEqual(["106", "6", "2"]);

    const hash = await stateHash();
    await session.relax({});
    await session.goTo(28);
    expect(await stateHash()).toBe(hash);
  });
});

it("opens nested tables on demand, and can edit through the path of any plain key", async () => {
  const { ask, report } = await inspected(GAME, 4);
  const plan = async (open: string[]) =>
    (await report("dart", open)).members.find(({ name }) => name === "plan")?.children ?? [];
  expect(await plan([])).toEqual([]);

  const { serial, members, properties } = await report("dart");
  const rows = await plan(["self.plan", "self.plan.turns"]);
  expect(rows.find(({ name }) => name === "turns")?.children).toMatchObject([
    { path: "self.plan.turns[1]", text: "10" },
    { text: "20" },
  ]);
  const editable = rows.filter(({ isEditable }) => isEditable);
  expect(editable).toHaveLength(rows.length - 1);
  for (const { path } of editable) await ask.edit(serial, `${path} = 7`);
  expect((await plan(["self.plan"])).map(({ text }) => text).sort()).toEqual(["1", "7", "7", "7", "7"]);

  expect(members.find(({ name }) => name === "friend")).toMatchObject({ text: "player_class #2", serial: 2 });
  expect(properties.find(({ name }) => name === "dx")?.isEditable).toBe(false);
});

it("deletes and kills through the class's callbacks, a suspended object too", async () => {
  const { ask, step, objectsOf, seen } = await inspected(GAME, 4);
  const [first, second] = await objectsOf("dart");
  await ask.edit(first.serial, "suspend(true)");
  await ask.edit(first.serial, "lstg.Del(self)");
  await ask.edit(second.serial, "lstg.Kill(self)");
  await step();
  expect(seen.output).toBe("del\nkill\n");
  expect(await objectsOf("dart")).toHaveLength(4);
  expect((await ask.inspect(first.serial, [])).object).toBeUndefined();
});

it("changes nothing by looking", async () => {
  const { ask, step, folder, seen, stateHash } = await inspected(GAME, 1);
  for (let frame = 1; frame < 8; frame++, await step()) {
    ask.profileLive(frame % 2 === 0);
    for (let serial = 0; serial < 10; serial++)
      await ask.inspect(serial, ["self.task", "self.task[1]", "self.plan"]);
    await ask.setFocus({ isAlwaysShown: true, selection: 4, showsPath: true });
    await Promise.all([ask.branches(BY_CLASS), ask.listResources(), ask.predictPath(), ask.profile()]);
  }
  const straight = straightRun(folder, Array(8).fill(NO_INPUT));
  expect([await stateHash(), seen.picture, seen.output]).toEqual([
    straight.stateHash,
    straight.picture,
    straight.output,
  ]);
});

describe("the outline", () => {
  it("groups, counts and filters", async () => {
    const { ask } = await inspected(GAME, 4);
    const counts = async (grouping: "class" | "group" | "layer", filter: string) =>
      Object.fromEntries((await ask.branches({ grouping, filter })).map(({ name, count }) => [name, count]));
    expect(await counts("class", "")).toMatchObject({ dart: 6, tinted: 1, player_class: 1, stage_class: 1 });
    expect(await counts("group", "DART")).toEqual({ GROUP_ENEMY_BULLET: 6 });
    expect(await counts("layer", "main.lua")).toEqual({ LAYER_ENEMY_BULLET: 6, "2.5": 1 });
    expect(await counts("class", `enemy main.lua:${marked(GAME, "fire").line}`)).toEqual({ dart: 6 });
    expect(await counts("class", "#5")).toEqual({ dart: 1 });
    expect(await ask.locateObject(BY_CLASS, 5)).toEqual({ branch: "dart", index: 1 });
  });

  it("needs no replay for a frame of the history, and replays for one beyond it", async () => {
    for (const [historyBytes, framesRun] of [
      [2 ** 24, 20],
      [0, 23],
    ]) {
      const { session, objectsOf } = await inspected(GAME, 20, { historyBytes });
      await session.goTo(3);
      expect((await objectsOf("dart")).map(({ x, y }) => [x, y])).toEqual([
        [20, 101],
        [40, 101],
        [60, 101],
      ]);
      expect(session.timeline.framesRun).toBe(framesRun);
    }
  });

  it("pages through 30,000 objects", async () => {
    const { ask } = await inspected(
      { "main.lua": "dot = Class() function main() for i = 1, 30000 do New(dot).x = i / 1000 end end" },
      1,
    );
    expect(await ask.branches({ grouping: "class", filter: "dot" })).toMatchObject([{ count: 30_000 }]);
    expect(await ask.objectsOfBranch(BY_CLASS, "dot", 29_999, 200)).toMatchObject([{ x: 30 }]);
  });
});

describe("a project with a framework of its own", () => {
  const FRAMEWORK = {
    "config.json": "{}",
    "lib/Ltask.lua": `
task = {}
function task.New(owner, f) owner.task = { coroutine.create(f) } end
function task.Wait(frames) for _ = 1, frames do coroutine.yield() end end`,
    "mod/card.lua": `
local volley = Class()
function volley:init() end
volley[1], volley.default_function = volley.init, 126
fire(volley) -- card`,
    "shots.lua": `
local M = Class()
function M:init() end
return M`,
    "main.lua": `
local all = {}
local function nothing() end
function Class(base)
    all[#all + 1] = { is_class = true, base = base, init = base and base.init or nothing }
    return all[#all]
end
require("lib.Ltask")
straight = Class()
_editor_class = { ["符卡"] = Class(straight) }
lib = { laser = Class() }
local hidden = Class(straight) -- hidden
hidden.init = function(self)
    task.New(self, function()
        task.Wait(10) -- wait
    end)
    coroutine.resume(self.task[1])
end
local captured = Class()
function later() return captured end
require("shots")
for _, class in ipairs(all) do
    class[1], class.default_function = class.init, 4 + 8 + 16 + 32 + 64
    lstg.New(class)
end
function fire(class) lstg.New(class) end
require("mod.card")
all = nil
lstg.New({ nothing, is_class = true, base = straight })
GameInit, FrameFunc, RenderFunc = nothing, nothing, nothing`,
  };

  it("has its classes named wherever it keeps them, and its tasks found", async () => {
    const { ask, objectsOf, report } = await inspected(FRAMEWORK, 1, { settings: PROJECT });
    expect((await ask.branches(BY_CLASS)).map(({ name }) => name).sort()).toEqual([
      "captured",
      "hidden",
      "lib.laser",
      "shots",
      "straight",
      "unnamed straight",
      "volley",
      "符卡",
    ]);
    expect(await objectsOf("volley")).toMatchObject([{ spawn: marked(FRAMEWORK, "card") }]);
    expect(await report("hidden")).toMatchObject({
      bornAt: 0,
      classes: [{ position: marked(FRAMEWORK, "hidden") }, { name: "straight" }],
      tasks: [{ stack: [marked(FRAMEWORK, "wait")] }],
    });
  });
});

it("sets apart the properties that an object does not use", async () => {
  const source = "dot = Class() function main() local it = New(dot) it.maxvx, it.ag = 3, 0.5 end";
  const { properties } = await (await inspected({ "main.lua": source }, 1)).report("dot");
  const named = (...names: string[]) => names.map((name) => properties.find((row) => row.name === name));
  expect(named("maxv", "maxvy")).toMatchObject(Array(2).fill({ text: "math.huge", isUnused: true }));
  expect(named("maxvx", "ag", "vx", "nopause", "omega").map(({ isUnused }) => isUnused ?? false)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

it("gives a preview the colour that the image or the object is drawn in", async () => {
  const source = `
    plain, own, thlib = Class(), Class(), Class()
    own[".render"] = true
    function main()
        SetImageState("white", "add+alpha", Color(255, 10, 20, 30))
        New(plain).img = "white"
        local a, b = New(own), New(thlib)
        a.img, a._color = "white", Color(255, 1, 2, 3)
        b.img, b._blend, b._r, b._g, b._b = "white", "mul+add", 4, 5, 6
        RenderFunc = function() end
    end`;
  const { report, ask } = await inspected({ "main.lua": source }, 1);
  const shared = { channels: [10, 20, 30], isAdded: true };
  expect((await ask.listResources()).find(({ name }) => name === "white").picture.tint).toEqual(shared);
  expect((await report("plain")).picture.tint).toEqual(shared);
  expect((await report("own")).picture.tint).toEqual({ channels: [1, 2, 3], isAdded: false });
  expect((await report("thlib")).picture.tint).toEqual({ channels: [4, 5, 6], isAdded: false });
});
