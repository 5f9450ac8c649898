import { expect, test } from "vitest";
import { bootGame, createGame, failureOf } from "../harness";

const printing = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, `print("${path}")`]));

test.each([
  ["plus", ["launch", "core.lua"], ["launch", "core.lua"]],
  ["explus", ["launch.lua", "main.lua", "src/main.lua"], ["main.lua"]],
  ["sub", ["launch.lua", "main.lua", "src/main.lua"], ["launch.lua", "main.lua"]],
  ["x", ["launch", "core.lua", "src/main.lua"], ["src/main.lua"]],
] as const)("%s boots from %j", (flavour, files, expected) => {
  expect(bootGame("compiled", printing(...files), { flavour }).printed).toEqual(expected);
});

test.each([
  ["core.lua", "without the script launch"],
  ["launch", "none of core.lua"],
])("Plus does not start with %s alone", (file, message) => {
  const boot = () => bootGame("compiled", printing(file, "main.lua"), { flavour: "plus" });
  expect(failureOf(boot).message).toMatch(message);
});

test.each([
  ["plus", "GameInit FocusLoseFunc FrameFunc RenderFunc"],
  ["explus", "GameInit FocusLoseFunc FrameFunc RenderFunc GameExit"],
  ["sub", "GameInit EventFunc FocusLoseFunc FrameFunc RenderFunc GameExit"],
  ["x", "FocusLoseFunc FrameFunc RenderFunc"],
] as const)("%s calls %s", (flavour, expected) => {
  const main = `for name in ("GameInit EventFunc FocusLoseFunc FrameFunc RenderFunc GameExit"):gmatch("%S+") do
    _G[name] = function() print(name) end end`;
  const { game, step, printed } = createGame(
    "compiled",
    { launch: "", "core.lua": main, "src/main.lua": main },
    { flavour },
  );
  game.boot();
  step({ focused: false });
  game.close();
  expect(printed.join(" ")).toBe(expected);
});

test.each([
  ["plus", 30],
  ["explus", 30],
  ["sub", 60],
] as const)("after SetFPS(30) in launch, %s runs at %d", (flavour, rate) => {
  const files = { launch: "lstg.SetFPS(30)", "core.lua": "" };
  expect(bootGame("compiled", files, { flavour }).game.frameRate).toBe(rate);
});

test.each([
  ["plus", 30],
  ["explus", 20],
  ["sub", 20],
] as const)("after SetFPS(30) in GameInit and SetFPS(20) in a frame, %s runs at %d", (flavour, rate) => {
  const core = "function GameInit() lstg.SetFPS(30) end function FrameFunc() lstg.SetFPS(20) end";
  const { game, step } = bootGame("compiled", { launch: "", "core.lua": core }, { flavour });
  step();
  expect(game.frameRate).toBe(rate);
});

test("ExPlus's input bus carries a local device's keys to its slots", () => {
  const main = `local device = lstg.CreateInputDevice(false)
    lstg.AddInputAlias(device, 4, 90)
    lstg.BindInput(device, 1, 1 + 4, 0)
    function FrameFunc() print(lstg.GetVKeyStateEx(0, 4), lstg.GetVKeyStateEx(1, 4), lstg.GetVKeyStateEx(2, 4)) end`;
  const { step, printed } = bootGame("compiled", { "core.lua": main }, { flavour: "explus" });
  step({ keys: [90] });
  step();
  expect(printed).toEqual(["true\tfalse\ttrue", "false\tfalse\tfalse"]);
});

test("PostEffectCapture and PostEffectApply draw through a shader", () => {
  const main = `lstg.LoadFX("fx", "none.fx")
    function RenderFunc() lstg.BeginScene() lstg.PostEffectCapture() lstg.PostEffectApply("fx", "") lstg.EndScene() end`;
  const { step } = bootGame(
    "compiled",
    { launch: "", "core.lua": main },
    { flavour: "plus", missingAssets: "placeholder" },
  );
  expect(step().drawList.commands.map(({ kind }) => kind)).toEqual(["target", "clear", "target", "effect"]);
});

test("GetLastChar gives what a key types, for one frame", () => {
  const files = { launch: "", "core.lua": "function FrameFunc() print(lstg.GetLastChar() .. '.') end" };
  const { step, printed } = bootGame("compiled", files, { flavour: "plus" });
  for (const keys of [[65], [65], [16], [16, 50], [37]]) step({ keys });
  expect(printed.join("")).toBe("a...@..");
});
