import { expect, test } from "vitest";
import { completions, expectDiagnostics, including } from "./checks";
import { GAME } from "./fixture";

const STAND_INS = `
-- file: stand-ins.lua
function lstg.Sparkle(name) end
---@without lstg.Glitter
---@without lstg.Rand:Shuffle
---@without lstg.RegisterClass
---@without helper
`;

test("a game knows what its stand-ins define, and what it goes without", () => {
  expectDiagnostics(`${GAME}
    lstg.Sparkle() Sparkle() lstg.Glitter() Glitter() ran:Shuffle() require("helper") lstg.RegisterClass()
    lstg.Twinkle()
    --   ^^^^^^^ unknown-function${STAND_INS}`);
});

test("a sketch is offered what they define", () => {
  expect(completions(`function main() lstg.$0 end${STAND_INS}`)).toEqual(including("Sparkle"));
});
