import { expect, test } from "vitest";
import { completions, expectDiagnostics, hoverText, including } from "../../../server/checks";
import { GAME } from "../../../server/fixture";

const REQUIRES = `
  local columns, logic, kit = require("lstg.columns"), require("lstg.logic"), require("lstg.kit")
`;

test.each([
  ["columns.$0", ["parameter", "output", "matrix", "load"]],
  ["columns.cell.$0", ["range", "mirror"]],
  ["columns.matrix({}):$0", ["spark"]],
  ["logic.sensor.$0", ["near", "delay"]],
  ["logic.bricks(player):$0", ["add", "link", "suspend"]],
  ["kit.gfx.$0", ["texture", "material", "draw"]],
  ["kit.vec(1, 2, 3):$0", ["cross", "norm"]],
])("completes %s, in a sketch and in a game", (line, labels) => {
  for (const start of ["", GAME]) expect(completions(start + REQUIRES + line)).toEqual(including(...labels));
});

test("hover tells what a library's function does", () => {
  expect(hoverText(`${REQUIRES}columns.script.fol$0low()`)).toContain("Adds the master's position");
});

test("requiring a library is no problem in a game", () => {
  expectDiagnostics(`${GAME}${REQUIRES}print(columns.bullet(), logic.sensor, kit.vec())`);
});
