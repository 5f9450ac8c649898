import { join } from "node:path";
import { expect, test } from "vitest";
import { locateGame } from "../../../../host/project/locateGame";
import { temporaryFolder } from "../../../support/temporaryFolder";
import { runPath } from "./runSketch";

/** Prints the leading words of each text when it comes on screen. */
const READ_SCREEN = `
  local draw, begin, now, before = lstg.RenderTTF, lstg.BeginScene, {}, {}
  function lstg.BeginScene() now, before = {}, now begin() end
  function lstg.RenderTTF(font, text, ...)
    local words = tostring(text):match("^%a[%a -]*%a")
    if words and not before[words] and not now[words] then print(words) end
    now[words or ""] = true
    draw(font, text, ...)
  end`;
const PHASES = /^(L U N A|Night|Fireworks|Ten|Card bonus|Game over|The night)/;

function playLuna(frames: number, keys: string, extraLua = "") {
  const { lines, error, unsupported } = runPath("examples/luna", {
    frames,
    keys,
    evalSource: READ_SCREEN + extraLua,
  });
  expect({ error, unsupported }).toEqual({ error: null, unsupported: [] });
  return lines.filter((line) => PHASES.test(line));
}

test("the first sketch fills the field, the same way each time", () => {
  const [first, second] = [1, 2].map(() => runPath("examples/first-sketch.lua", { frames: 300 }));
  expect(first).toMatchObject({ error: null, unsupported: [], stateHash: second.stateHash });
  expect(first.objects).toBeGreaterThan(300);
});

test("Luna is lost by standing still, and starts again", () => {
  expect(playLuna(2600, "Z@5,Z@1300,Z@1310")).toEqual(["L U N A", "Game over", "L U N A", "Game over"]);
});

test("Luna is won by a player who cannot be hit", () => {
  const shield = `
    local frame = lstg.ObjFrame
    function lstg.ObjFrame() player.protect = 9 frame() end`;
  expect(playLuna(8000, "Z@5-7900,Shift@5-7900,Z@7950", shield)).toEqual([
    "L U N A",
    "Night-Blooming Cereus",
    "Card bonus",
    "Fireworks over Still Water",
    "Card bonus",
    "Ten Thousand Wings",
    "Card bonus",
    "The night is yours",
    "L U N A",
  ]);
});

test("a sketch in main.lua is run for its folder and its modules, but not for its other neighbours", () => {
  const files = {
    "main.lua": `require("parts.boss")\nfunction main() end`,
    "parts/boss.lua": `require "hud"`,
    "hud.lua": "",
    "scratch (1).lua": "",
    "other.lua": `function main() end`,
  };
  const paths = [".", "parts/boss.lua", "hud.lua", "scratch (1).lua", "other.lua"];
  const folder = temporaryFolder(files);
  const sketches = paths.map((path) => locateGame(join(folder, path))?.sketch);
  expect(sketches).toEqual(["main.lua", "main.lua", "main.lua", "scratch (1).lua", "other.lua"]);
});
