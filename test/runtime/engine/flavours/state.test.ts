import { expect, test } from "vitest";
import { hashParts } from "../../../../runtime/engine/stateHash";
import { bootFlavour } from "./harness";

test.each([
  ["explus", "world = 2", "worlds"],
  ["explus", "pause = 3", "worlds"],
  ["sub@0.20.14", "world = 2", "worlds"],
  ["flux", "rmove = true", "worlds"],
  ["x", "z = 1", "depth"],
  ["x", "quat = { x = 1, y = 0, z = 0 }", "depth"],
  ["x", "light = 2", "lights"],
  ["x", "light = cc.AmbientLight:create(cc.c3b(1, 2, 3))", "lights"],
  ["x", "R = 7", "extendedProperties"],
  ["x", "rect = 'diamond'", "extendedProperties"],
] as const)("in %s, %s shows in the state's %s alone", (flavour, field, part) => {
  const [before, after] = ["", field].map((fields) => {
    const { game } = bootFlavour(flavour, `extended({ ${fields} })`);
    return hashParts(game.world, game.script.globals);
  });
  expect(Object.keys(after).filter((name) => after[name] !== before[name])).toEqual([part]);
});

test("SetSEVolume sets one sound's volume until it is played again", () => {
  const { step } = bootFlavour(
    "x",
    `local tone = LoadSound("tone", "tone.wav")
    FrameFunc = coroutine.wrap(function()
      PlaySound(tone, 1) coroutine.yield()
      SetSEVolume("tone", 0.25) coroutine.yield()
      PlaySound("tone", 0.5)
    end)`,
  );
  const gains = [1, 2, 3].map(() => step().voices[0].left);
  expect(gains.map((gain) => gain / gains[0])).toEqual([1, 0.25, 0.5]);
});
