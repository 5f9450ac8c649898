import { join } from "node:path";
import { expect, test } from "vitest";
import { locateGame } from "../../../../host/project/locateGame";
import type { Files } from "../../../support/files";
import { temporaryFolder } from "../../../support/temporaryFolder";
import { bootGame, failureOf, picture } from "../harness";

const MOD = {
  "root.lua": `Include "stages\\\\all.lua"`,
  "stages/all.lua": `
    Include "~/shot.lua" Include "stages/shot.lua"
    local title, first = stage.New("title", true, true), stage.New("first")
    function title:frame() if KeyIsPressed("shoot") then stage.Set("none", "first") end end
    function title:del() scoredata.visits = (scoredata.visits or 0) + 1 print("visit " .. scoredata.visits) end
    function first:init()
      task.New(self, function() local o = shot() task.Wait(2) print(o.x, o.y) stage.QuitGame() end)
    end
    function first:render() SetViewMode("world") end`,
  "stages/shot.lua": `
    print("loaded")
    LoadImageGroupFromFile("cell", "sheet.png", false, 2, 1)
    shot = xclass()
    function shot:init() self.img, self.vx, self.acceleration = "cell2", 3, { g = 1 } end`,
  "sheet.png": picture(32, 16),
};
const LAYER = { "src/main.lua": "require('cocos.init')", "src/core_x/__init__.lua": "" };
const INSTALLED = {
  ...LAYER,
  ...Object.fromEntries(Object.entries(MOD).map(([path, text]) => [`mod/mine/${path}`, text])),
};
const AS_MOD = { flavour: "x", sketch: "root.lua" } as const;

test.each([
  ["by itself", "compiled", MOD, AS_MOD],
  ["in an installation", "fengari", INSTALLED, { flavour: "x", mod: "mine" }],
] as const)("a mod runs its stages %s", (_, engine, files, settings) => {
  const { game, step, printed } = bootGame(engine, files, settings);
  step();
  step({ keys: [90] });
  const frames = [step(), step(), step()];
  expect(printed).toEqual(["loaded", "visit 1", "6\t-1"]);
  expect(frames.map(({ quit }) => quit)).toEqual([false, false, true]);
  expect(frames[1].drawList.commands).toMatchObject([
    { kind: "view", viewport: { left: 256, right: 1024, top: 32, bottom: 928 } },
    { kind: "quads", quadCount: 1 },
  ]);

  const again = bootGame("compiled", files, { ...settings, saves: game.saves });
  again.step({ keys: [90] });
  expect(again.printed).toEqual(["loaded", "visit 2"]);
});

test("THlib gets the installation's own tasks, and the objects' metatable", () => {
  const files = {
    ...LAYER,
    "src/core/task.lua": `task = { New = function(self, body) self.task = { coroutine.create(body) } end }`,
    "data/THlib.lua": "",
    "mod/mine/root.lua": `local first = stage.New("first", true)
      task.New(first, print)
      RegisterClasses()
      print(coroutine.status(first.task[1]), ObjTable().mt == getmetatable(New(object)))`,
  };
  expect(bootGame("compiled", files, { flavour: "x", mod: "mine" }).printed).toEqual(["suspended\ttrue"]);
});

test("any file of a mod leads to it", () => {
  const locate = (files: Files, path: string) => locateGame(join(temporaryFolder(files), path));
  expect(locate(MOD, "stages/shot.lua")).toMatchObject({ sketch: "root.lua" });
  expect(locate(INSTALLED, "mod/mine/stages/shot.lua")).toMatchObject({ mod: "mine" });
});

test("a mod for a rewritten layer runs with its installation", () => {
  const folder = temporaryFolder({ ...LAYER, "mod/own/root.lua": "return require('menu'):createScene()" });
  expect(locateGame(join(folder, "mod/own/root.lua"))).toMatchObject({ mod: undefined, sketch: undefined });
});

test("listeners take over the frame, by priority", () => {
  const root = `
    stage.New("only", true).frame = function() print("frame") end
    local events = lstg.eventDispatcher
    events:addListener("onFrameFunc", function() print("late") events:removeListenerByTag("once") end, 2, "once")
    events:addListener("onFrameFunc", function() DoFrame() end, 0)`;
  const { step, printed } = bootGame("compiled", { "root.lua": root }, AS_MOD);
  step();
  step();
  expect(printed).toEqual(["frame", "late", "frame"]);
});

test("a root.lua without stages is a sketch", () => {
  const files = { "root.lua": `Include "more.lua"`, "more.lua": "print(IsValid(player), IsValid(stage))" };
  expect(bootGame("compiled", files, AS_MOD).printed).toEqual(["true\ttrue"]);
});

test.each([
  ["stage.New('a', true) cc.Sprite:create()", /^root.lua:1: cc.Sprite.create is not here/],
  ["stage.New('a', true) cc.size(1, 1)", /^root.lua:1: cc.size is not here/],
  ["stage.New('a')", /no stage is the entrance/],
  ["stage.New('a', true) stage.Set('none', 'b')", /^root.lua:1: there is no stage called 'b'/],
])("%s is an error", (root, message) => {
  expect(failureOf(() => bootGame("compiled", { "root.lua": root }, AS_MOD)).message).toMatch(message);
});
