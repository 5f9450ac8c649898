// Prints the CPU milliseconds of a game's start, to its first frame, and of its mean frame after that.

import { readFileSync } from "node:fs";
import { Game } from "../../runtime/engine/game";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import type { ProjectFiles } from "../../runtime/files/projectFiles";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";

const FRAMES = 3000;
const mode = process.argv[2];

/** It makes the calls that THlib makes in each frame, and moves 500 objects. */
const MAIN = Buffer.from(`local ImGui, speed = imgui.ImGui, 1
  local class = { is_class = true, function() end, function() end, function(o) o.rot = o.rot + speed end,
    function() end, function() end, function() end }
  for i = 1, 500 do lstg.New(class) end
  function FrameFunc()
    imgui.backend.NewFrame()
    lstg.ObjFrame() lstg.UpdateXY() lstg.AfterFrame()
    ImGui.NewFrame()
    if ${mode === "open"} then
      ImGui.Begin("Tuning")
      for i = 1, 10 do _, speed = ImGui.SliderFloat("Speed " .. i, speed, 0, 9) end
      ImGui.End()
    end
    ImGui.EndFrame()
  end
  function RenderFunc() ImGui.Render() imgui.backend.RenderDrawData() end`);

const files: ProjectFiles = {
  stat: (path) =>
    path === ""
      ? { kind: "directory" }
      : path === "main.lua"
        ? { kind: "file", size: MAIN.length }
        : undefined,
  list: () => ["main.lua"],
  read: () => MAIN,
  imageSize: () => undefined,
  spectrogram: () => new Uint8Array(1),
  imguiLibrary: () => readFileSync("dist/imgui.wasm"),
};

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const game = new Game(
  { flavour: "sub", seed: 0, args: [], missingAssets: "error", hasInertImGui: mode === "inert" },
  { files, createScriptEngine: SCRIPT_ENGINES.compiled, print: () => 0, log: () => 0, now: () => 0 },
);
game.boot();
game.step(NO_INPUT);
const start = cpuTime();
for (let i = 0; i < FRAMES; i++) game.step(NO_INPUT);
console.log(JSON.stringify({ start, frame: (cpuTime() - start) / FRAMES }));
