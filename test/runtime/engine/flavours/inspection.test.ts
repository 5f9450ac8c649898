import { expect, test } from "vitest";
import { ObjectIndex, ObjectIndexWriter } from "../../../../runtime/session/frames/objectIndex";
import { reportOn } from "../../../../runtime/session/inspector/objectReport";
import { bootFlavour } from "./harness";

test.each([
  ["plus", "false", { shape: "circle", a: 3, b: 3 }],
  ["x", "false", { shape: "circle", a: 4, b: 4 }],
  ["x", '"triangle"', { shape: "triangle", a: 4, b: 2 }],
] as const)("the overlay is told what rect means in %s when it is %s", (flavour, rect, expected) => {
  const { game } = bootFlavour(flavour, `spawn({ a = 4, b = 2, rect = ${rect}, group = -1 })`);
  expect(new ObjectIndex(new ObjectIndexWriter().take(game).bytes).at(0)).toMatchObject({
    ...expected,
    classId: 0,
  });
});

test("the inspector shows the extended properties of the objects that have them", () => {
  const { game } = bootFlavour(
    "x",
    `loadSprites() extended({ img = "atlas", rm = "mul+add", z = 2 }) spawn()`,
  );
  const [extended, plain] = [0, 1].map((serial) =>
    Object.fromEntries(reportOn(game, serial, []).properties.map(({ name, text }) => [name, text])),
  );
  expect(extended).toMatchObject({
    res: 'texture "atlas"',
    rc: "4 vertices",
    rm: 'render mode "mul+add"',
    z: "2",
  });
  expect(["z", "rm", "ag", "x"].filter((name) => name in plain)).toEqual(["x"]);
});
