import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ABSENT_X_CLASSES, ABSENT_X_FUNCTIONS } from "../../../../runtime/catalog/flavours/x/absent";
import { X_NATIVE_AREAS } from "../../../../runtime/catalog/flavours/x/native";
import { KEYBOARD_CODES, MOUSE_CODES } from "../../../../runtime/catalog/lstg/keys";
import { bootGame, ENGINE_NAMES, failureOf, picture, quad } from "../harness";

// An installation of LuaSTG-x runs its own src/main.lua. The orders here are those of Cocos2d-x 4.0's source.

const START = `
  local director = cc.Director:getInstance()
  director:setOpenGLView(cc.GLViewImpl:createWithRect("game", { width = 400, height = 300 }))
  lstg.FrameInit()
  local function named(name, class)
    return (class or cc.Scene):create():registerScriptHandler(function(event) print(name .. " " .. event) end)
  end
  local function everyFrame(update) director:runWithScene(cc.Scene:create():scheduleUpdateWithPriorityLua(update, 0)) end `;

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  function boot(code: string, files = {}) {
    const run = bootGame(engine, { "src/main.lua": START + code, ...files }, { flavour: "x" });
    /** What one step prints. */
    const next = (input = {}) => {
      run.printed.length = 0;
      run.step(input);
      return run.printed.join(", ");
    };
    return { ...run, next };
  }

  test("the director goes back down its stack of scenes, and can end the game", () => {
    const { next, step } = boot(`
      local scenes = {}
      for level = 1, 4 do scenes[level] = cc.Scene:create():setTag(level) director:pushScene(scenes[level]) end
      local moves = { director.endToLua, error, director.popToRootScene, function() director:popToSceneStackLevel(3) end }
      for level, scene in ipairs(scenes) do
        scene:scheduleUpdateWithPriorityLua(function() print(director:getRunningScene():getTag()) moves[level](director) end, 0)
      end`);
    expect([next(), next(), next()]).toEqual(["", "4", "3"]);
    expect(step().quit).toBe(true);
  });

  test("the scheduler scales time, and drops an update that is unscheduled", () => {
    const { next } = boot(`
      local scheduler = director:getScheduler():setTimeScale(3)
      everyFrame(function(seconds)
        print(scheduler:getTimeScale(), ("%.2f"):format(seconds))
        director:getRunningScene():unscheduleUpdate()
      end)`);
    expect([next(), next(), next()]).toEqual(["", "3\t0.05", ""]);
  });

  test("packs are loaded, searched, cached and unloaded, and work in the background reports in the next update", () => {
    const { next, printed } = boot(
      `local packs, files = lstg.ResourceMgr:getInstance(), cc.FileUtils:getInstance()
      local pack = packs:loadResourcePack("a.zip")
      packs:loadResourcePack("b.zip")
      print(pack:getPath(), packs:getResourcePack("a.zip") == pack, #packs:getResourcePacks(), packs:isResourcePackLoaded("b.zip"))
      print(pack:isFileOrDirectoryExist("a.txt"), pack:isFileOrDirectoryExist("b.txt"), packs:isFileOrDirectoryExist("b.txt"))
      print(pack:cacheFile("a.txt"), pack:cacheFile("none"), packs:cacheLocalFile("res/a.png"), packs:cacheLocalFile("none"))
      pack:removeFileCache("a.txt") pack:clearFileCache() packs:removeLocalFileCache("res/a.png") packs:clearLocalFileCache()
      print(packs:extractFile("a.txt", "copy.txt"), io.open("copy.txt"):read("*a"), packs:extractFile("none", "x"))
      pack:cacheFileAsync("a.txt", function() print("packed") end)
      packs:cacheLocalFileAsync("res/a.png", function() print("loose") end)
      files:listFilesRecursivelyAsync("res", function(paths) print(unpack(paths)) end)
      director:getTextureCache():addImageAsync("a.png", function(texture) print(texture:getPixelsHigh()) end)
      print(packs:unloadResourcePack("a.zip"), packs:unloadResourcePack("a.zip"), packs:isFileOrDirectoryExist("a.txt"))
      print(#packs:unloadAllResourcePacks():getResourcePacks(), packs:isFileOrDirectoryExist("b.txt"))
      everyFrame(function() end)`,
      {
        "a.zip": zipSync({ "a.txt": Buffer.from("text") }),
        "b.zip": zipSync({ "b.txt": new Uint8Array(1) }),
        "res/a.png": picture(4, 2),
      },
    );
    expect(printed.map((line) => line.replaceAll("\t", " "))).toEqual([
      "a.zip true 2 true",
      "true false true",
      "true false true false",
      "true text false",
      "true false false",
      "0 false",
    ]);
    expect(next()).toBe("packed, loose, Z:/game/res/a.png, 2");
  });

  test("scenes change after the update, and the game ends with the last", () => {
    const { next, step } = boot(`
      local first, second, third = named("a"):addChild(named("child", cc.Node)), named("b"), named("c")
      first:scheduleUpdateWithPriorityLua(function()
        print("a update")
        if director:getTotalFrames() == 1 then director:pushScene(second) else director:popScene() end
      end, 0)
      second:scheduleUpdateWithPriorityLua(function() director:replaceScene(third) end, 0)
      third:scheduleUpdateWithPriorityLua(function() director:popScene() end, 0)
      director:runWithScene(first)`);
    const entering = "child enter, a enter, child enterTransitionFinish, a enterTransitionFinish";
    expect(next()).toBe(entering);
    expect(next()).toBe(
      "a update, child exitTransitionStart, a exitTransitionStart, child exit, a exit, b enter, b enterTransitionFinish",
    );
    expect(next()).toBe("b exitTransitionStart, b exit, b cleanup, c enter, c enterTransitionFinish");
    expect(next()).toBe(`c exitTransitionStart, c exit, c cleanup, ${entering}`);
    expect(step().quit).toBe(true);
  });

  test("updates go by priority, then timers from the newest, between the director's events", () => {
    const { next } = boot(`
      function FrameFunc() print("not the engine's to call") end
      local scene, scheduler = cc.Scene:create(), director:getScheduler()
      for _, priority in ipairs { 5, -1, 0 } do
        scene:addChild(cc.Node:create():scheduleUpdateWithPriorityLua(function() print(priority) end, priority))
      end
      local once
      once = scheduler:scheduleScriptFunc(function() print("once") scheduler:unscheduleScriptEntry(once) end, 0, false)
      scheduler:scheduleScriptFunc(function(seconds) print(seconds) end, 0.5, false)
      director:getEventDispatcher():addCustomEventListener("director_after_update", function() print("after") end)
      cc.FileUtils:getInstance():listFilesAsync("src", function(files) print(files[3]) end)
      director:setAnimationInterval(0.25):runWithScene(scene)`);
    expect([next(), next(), next(), next()]).toEqual([
      "Z:/game/src/main.lua, after",
      "-1, 0, 5, once, after",
      "-1, 0, 5, 0.5, after",
      "-1, 0, 5, after",
    ]);
  });

  test("keys and the mouse have Cocos2d-x's codes", () => {
    const { next } = boot(`
      local listener = cc.EventListenerKeyboard:create()
      listener:registerScriptHandler(function(key) print("down " .. key) end, 38)
      listener:registerScriptHandler(function(key) print("up " .. key) end, 39)
      director:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1)
      everyFrame(function() print(lstg.GetKeyState(149), lstg.GetLastKey(), lstg.GetMouseState(2), lstg.GetMousePosition()) end)`);
    const { Z, Shift, Enter } = KEYBOARD_CODES;
    expect(next({ keys: [Shift] })).toBe("down 12");
    expect(next({ keys: [Z], mouseX: 10, mouseY: 20 })).toBe("up 12, down 149, true\t149\tfalse\t10\t20");
    expect(next({ keys: [MOUSE_CODES.Right, Enter], mouseX: 0, mouseY: 0 })).toBe(
      "up 149, down 164, false\t164\ttrue\t0\t0",
    );
  });

  test("an update draws at the design resolution, with resources from a pack and the layer's own programs", () => {
    const pack = zipSync({ "art/": new Uint8Array(), "art/sheet.png": picture(32, 16) });
    const { step } = boot(
      `director:getOpenGLView():setDesignResolutionSize(200, 100, 2)
      lstg.ResourceMgr:getInstance():loadResourcePack(cc.FileUtils:getInstance():fullPathForFilename("art.zip"))
      local sprite = lstg.ResSprite:create("s", lstg.ResTexture:create("t", "art/sheet.png"), 0, 0, 16, 8, 0, 0, 0)
      local program = lstg.CreateShaderProgramFromPath("own.vert", "own.frag")
      sprite:setRenderMode(lstg.RenderMode:create("mul+alpha", 0, 4, 5, program)):setColor(lstg.Color(0x80FF0000))
      sprite:getSprite():setAnchorPoint({ x = 0, y = 0 })
      lstg.SetGlobalImageScale(3)
      everyFrame(function() lstg.BeginScene() sprite:render(10, 20, 0, 2, 1) lstg.EndScene() end)`,
      { "res/art.zip": pack, "src/own.vert": "// vertex", "src/own.frag": "// fragment" },
    );
    step();
    const { drawList } = step();
    expect(drawList).toMatchObject({ width: 200, height: 100, quadCount: 1 });
    expect(drawList.commands.at(-1)).toMatchObject({
      blend: { custom: { program: { fragment: "// fragment" } } },
    });
    expect(quad(drawList)).toMatchObject({
      xy: [10, 28, 42, 28, 42, 20, 10, 20],
      rgba: Array(4).fill("ff000080"),
    });
  });

  test("an error in a callback names its line", () => {
    const { step } = boot(`require "scene"(everyFrame)`, {
      "src/scene.lua": "return function(run)\nrun(function() error('late') end) end",
    });
    step();
    expect(failureOf(step).position).toEqual({ file: "src/scene.lua", line: 2 });
  });

  test("what does nothing says so once", () => {
    const { logged } = boot(
      `for _ = 1, 2 do director:setDisplayStats(true):setDisplayStats(false) profiler.tic("a") end`,
    );
    expect(logged).toEqual(
      ["cc.Director:setDisplayStats", "profiler.tic"].map((name) => `warning: ${name} does nothing here.`),
    );
  });
});

test("every function in the catalog is bound, and none of them is listed as absent", () => {
  const names = Object.values(X_NATIVE_AREAS).flatMap((entries) =>
    Object.keys(entries).map((name) => name.replace(":", ".")),
  );
  const lookUps = names.map(
    (name) =>
      `if type(${name.replace(/^lstg.StopWatch/, "lstg.StopWatch()")}) ~= "function" then print("${name}") end`,
  );
  expect(bootGame("compiled", { "src/main.lua": lookUps.join("\n") }, { flavour: "x" }).printed).toEqual([]);
  expect(names.filter((name) => ABSENT_X_FUNCTIONS.includes(name))).toEqual([]);
});

test("docs/reference/flavours.md lists what is absent", () => {
  const page = readFileSync(new URL("../../../../docs/reference/flavours.md", import.meta.url), "utf8");
  const listed = [...page.matchAll(/^- \*\*`([\w.]+)`:\*\* (.*(?:\n {2}\S.*)*)/gm)].flatMap(
    ([, owner, names]) => names.match(/\w+/g).map((name) => `${owner}.${name}`),
  );
  expect(listed.sort()).toEqual([...ABSENT_X_CLASSES, ...ABSENT_X_FUNCTIONS].sort());
});
