import { describe, expect, test } from "vitest";
import type { Files } from "../../support/files";
import { bootGame, createGame, ENGINE_NAMES, failureOf } from "./harness";

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const boot = (main: string, options = {}) => bootGame(engine, { "main.lua": main }, options);
  const bootFailure = (files: Files, options = {}) => failureOf(() => bootGame(engine, files, options));

  describe("boot", () => {
    test("runs the scripts and callbacks in order", () => {
      const callbacks = ["GameInit", "FrameFunc", "RenderFunc", "GameExit"];
      const files = {
        launch: "print('launch', unpack(lstg.args, 2))",
        "launch.lua": "print('unused')",
        "core.lua": callbacks.map((name) => `function ${name}() print('${name}') end`).join("\n"),
        "main.lua": "print('unused')",
      };
      const { game, step, printed } = bootGame(engine, files, {
        evalSource: "print('eval')",
        args: ["a b", "弹"],
      });
      step();
      game.close();
      game.close();
      expect(printed).toEqual(["eval", "launch\ta b\t弹", ...callbacks]);
    });

    test("applies config.json and then its includes", () => {
      const { game, step, printed } = bootGame(engine, {
        "config.json": JSON.stringify({
          include: [{ path: "user.json" }, { path: "none.json", optional: true }],
          file_system: { resources: [{ path: "scripts/" }] },
          graphics_system: { width: 800, height: 600 },
          window: { title: "弹幕" },
        }),
        "user.json": '\ufeff{"graphics_system": {"height": 450}, "timing": {"frame_rate": 30}}',
        launch: "lstg.SetFPS(10)",
        "scripts/main.lua": "print(lstg.GetFPS())",
      });
      expect(step().drawList).toMatchObject({ width: 800, height: 450 });
      expect([game.title, game.frameRate, printed]).toEqual(["弹幕", 30, ["30"]]);
    });

    test("warns of resources that it cannot read", () => {
      const resources = [{ path: "../shared" }, { path: "../../data.zip", type: "archive" }];
      const { logged } = bootGame(engine, {
        "config.json": JSON.stringify({ file_system: { resources } }),
        "main.lua": "",
      });
      expect(logged).toEqual([expect.stringContaining("../shared"), expect.stringContaining("data.zip")]);
    });

    test("SetResolution works in launch alone, and ChangeVideoMode later", () => {
      const { step } = bootGame(engine, {
        launch: "lstg.SetResolution(320, 200)",
        "main.lua":
          "lstg.SetResolution(1, 1) function FrameFunc() if lstg.GetKeyState(65) then lstg.ChangeVideoMode(100, 50) end end",
      });
      expect([step().drawList.width, step({ keys: [65] }).drawList.width]).toEqual([320, 100]);
    });

    test.each([
      ['{\n"a": 1\n"b": 2}', 3, "invalid JSON: comma expected"],
      ["", 1, "invalid JSON: value expected"],
      ["[]", 1, "the file must be an object"],
      ['{"graphics_system":\n{"width": "wide"}}', 2, "graphics_system.width must be a positive whole number"],
      ['{"file_system": {"resources": [\n{}]}}', 2, 'file_system.resources[0] needs "path"'],
      ['{"include": [{"path": "a.json"}]}', 1, "include[0] names a.json, which does not exist"],
    ])("names the line of a fault in %j", (config, line, message) => {
      expect(bootFailure({ "config.json": config })).toMatchObject({
        message: `config.json:${line}: ${message}`,
        position: { file: "config.json", line },
      });
    });

    test("tries the next entry script when one fails", () => {
      const { printed, logged } = bootGame(engine, {
        "core.lua": "error('no')",
        "src/main.lua": "print('yes')",
      });
      expect([printed, logged]).toEqual([["yes"], ["error: core.lua:1: no"]]);
      expect(bootFailure({ "core.lua": "error('first')", "main.lua": "error('second')" }).message).toMatch(
        "first",
      );
      expect(bootFailure({}).message).toMatch("none of core.lua, main.lua, src/main.lua");
    });
  });

  describe("failures", () => {
    test.each([
      ["a syntax error", { "main.lua": "\nlocal = 1" }, "main.lua", 2],
      [
        "a syntax error in a loaded file",
        { "main.lua": "lstg.DoFile('a/b.lua')", "a/b.lua": "\n\n(" },
        "a/b.lua",
        3,
      ],
      ["a bad argument to the engine's Lua", { "main.lua": "\nlstg.SetV(nil, 1, 1)" }, "main.lua", 2],
      [
        "a callback",
        { "main.lua": "lstg.New({ is_class = true, function(self)\nself.dx = 1 end })" },
        "main.lua",
        2,
      ],
    ])("blames the line of %s", (_, files, file, line) => {
      expect(bootFailure(files).position).toEqual({ file, line });
    });

    test("ends an endless loop, and gives each step its own time", () => {
      let now = 0;
      const main =
        "function FrameFunc()\nwhile lstg.GetKeyState(65) do pcall(type, 1) end for i = 1, 1e4 do end end";
      const { step } = boot(main, { now: () => (now += 10), cpuTime: () => now });
      now += 60_000;
      step();
      const start = now;
      expect(failureOf(() => step({ keys: [65] })).position).toEqual({ file: "main.lua", line: 2 });
      expect(now - start).toBeGreaterThan(4000);
      expect(now - start).toBeLessThan(5000);
    });

    test("ends a loop that takes memory without end, and gives each step its own share", () => {
      const main = `function FrameFunc()
        for i = 1, lstg.GetKeyState(65) and math.huge or 6 do local text = ("x"):rep(1e8) end end`;
      const { step } = boot(main);
      step();
      step();
      const { message, position } = failureOf(() => step({ keys: [65] }));
      expect(message).toContain("not enough memory");
      expect(position).toEqual({ file: "main.lua", line: 2 });
    });

    test("lets a slow load go on for as long as it comes to new files", () => {
      let now = 0;
      const work = "print() for i = 1, 1e6 do end";
      const main = (name: string) => `for i = 1, 3 do lstg.DoFile(${name} .. ".lua") end`;
      const load = (name: string) =>
        bootGame(
          engine,
          { "main.lua": main(name), "1.lua": work, "2.lua": work, "3.lua": work },
          { now: () => now, cpuTime: () => now, print: () => (now += 3000) },
        );
      load("i");
      expect(failureOf(() => load("1")).message).toContain("endless loop");
    });

    test("still calls GameExit", () => {
      const { game, printed } = createGame(engine, {
        "main.lua": "function GameExit() print('bye') end error()",
      });
      failureOf(() => game.boot());
      game.close();
      expect(printed).toEqual(["bye"]);
    });

    test("reports an inert function once", () => {
      const { game, logged } = boot("lstg.SetFog() lstg.SetVsync(true) lstg.SetVsync(false)");
      expect([game.unsupported, logged]).toEqual([
        ["lstg.SetVsync"],
        ["warning: lstg.SetVsync does nothing here."],
      ]);
    });
  });

  describe("steps", () => {
    test("a true result quits after drawing, and os.exit at once", () => {
      const render = "function RenderFunc() print('drawn') end";
      const quitting = boot(`${render} function FrameFunc() return 0 end`);
      expect([quitting.step().quit, quitting.printed]).toEqual([true, ["drawn"]]);
      const exiting = boot(`${render} function FrameFunc() pcall(os.exit) end`);
      expect([exiting.step().quit, exiting.printed]).toEqual([true, []]);
    });

    test("changes of focus are announced, and EventFunc may fail", () => {
      const { step, printed, logged } = boot(`function EventFunc(...) print(...) error("ignored") end
        function FocusLoseFunc() print("lost") end function FocusGainFunc() print("gained") end`);
      for (const focused of [true, false, false, true]) step({ focused });
      expect(printed).toEqual(["1\tfalse", "lost", "1\ttrue", "gained"]);
      expect(logged).toHaveLength(2);
    });

    test("scripts see the keyboard and mouse", () => {
      const { step, printed } = boot(`local Mouse = lstg.Input.Mouse
        function FrameFunc()
          print(lstg.GetKeyState(90), lstg.GetLastKey(), lstg.GetMouseState(2), Mouse.GetKeyState(Mouse.Left))
          print(lstg.GetMouseWheelDelta(), Mouse.GetWheelDelta(), select(2, Mouse.GetPosition(true)), lstg.GetMousePosition())
        end`);
      step({ keys: [90, 2], mouseX: 10, mouseY: 80, wheel: -1 });
      step({ keys: [90, 1] });
      expect(printed.slice(0, 3)).toEqual([
        "true\t90\ttrue\tfalse",
        "-120\t-1\t80\t10\t400",
        "true\t0\tfalse\ttrue",
      ]);
    });

    test("clocks count frames", () => {
      const { step, printed } = boot(
        "local start = os.time() lstg.SetFPS(2) function FrameFunc() print(os.clock(), os.time() - start) end",
      );
      step();
      step();
      expect(printed).toEqual(["0.5\t0", "1\t1"]);
    });
  });

  describe("determinism", () => {
    const hashAfter = (change: string) =>
      boot(
        `local r, o = lstg.Rand(), lstg.New({ is_class = true, default_function = 126 }) ${change}`,
      ).game.stateHash();

    test("the seed decides the generators and the date", () => {
      const main = "print(lstg.Rand():Int(0, 1e9)) print(math.random()) print(os.time())";
      const [first, again, other] = [1, 1, 2].map((seed) => boot(main, { seed }).printed);
      expect(again).toEqual(first);
      expect(other.filter((line) => first.includes(line))).toEqual([]);
    });

    test("the hash shows any divergence", () => {
      const changes = [
        "",
        "o.x = 1e-300",
        "o.y = 1e-300",
        "o.hide = true",
        "o.hp = 1",
        "o.hp = 2",
        "score = 1",
        "r:Sign()",
        "lstg.Del(o)",
      ];
      expect(new Set(changes.map(hashAfter)).size).toBe(changes.length);
    });

    test("the hash ignores the order of members and the bits of NaN", () => {
      expect(hashAfter("o.p = 1 o.q = 2 o.x = 0/0")).toBe(hashAfter("o.q = 2 o.p = 1 o.x = -(0/0)"));
    });
  });
});
