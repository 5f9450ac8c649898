import { expect, test } from "vitest";
import type { Flavour } from "../../../../runtime/catalog/types";
import { quad } from "../harness";
import { bootFlavour } from "./harness";

function draw(flavour: Flavour, code: string) {
  const setUp = "loadSprites() SetViewport(0, 9, 0, 9) SetScissorRect(0, 9, 0, 9)";
  return bootFlavour(flavour, `${setUp} function RenderFunc() BeginScene() ${code} EndScene() end`).step()
    .drawList;
}

test.each([
  ["sub@0.21.105", "ff00002c"],
  ["sub@0.21.106", "000000ff"],
] as const)("in %s, SetImgState makes %s of channels out of range", (flavour, rgba) => {
  const code = `local o = spawn({ img = "ball" }) SetImgState(o, "", 300, -1, 0, 0) DefaultRenderFunc(o)`;
  expect(quad(draw(flavour, code)).rgba[0]).toBe(rgba);
});

test.each([
  ["sub@0.20.9", "alpha"],
  ["sub@0.20.10", "add"],
] as const)("in %s, an animation whose object asks for add blends by %s", (flavour, target) => {
  const { commands } = draw(
    flavour,
    `LoadAnimation("spin", "atlas", 0, 0, 8, 8, 2, 1, 4)
    spawn({ img = "spin", _blend = "mul+add" }, { [".render"] = true, default_function = 16 })
    ObjRender()`,
  );
  expect(commands.at(-1)).toMatchObject({ blend: { target } });
});

test("before Sub 0.17.4 a laser has mitred joints, and a gap at an inactive node", () => {
  const list = draw(
    "sub@0.17.3",
    `local laser = BentLaserData()
    for _, node in ipairs({ { 0, 0 }, { 10, 0 }, { 10, 10 }, { 10, 20, 1 } }) do
      laser:Update(spawn({ x = node[1], y = node[2] }), 9, 4, node[3])
    end
    laser:Render("atlas", "", Color(0xffffffff), 0, 0, 64, 32)
    RenderRect("ball", 0, 1, 0, 1)`,
  );
  expect(quad(list, 0)).toMatchObject({ xy: [0, -2, 12, -2, 8, 2, 0, 2], uv: [0, 0, 0.5, 0, 0.5, 1, 0, 1] });
  expect(quad(list, 1).xy).toEqual([12, -2, 12, 10, 8, 10, 8, 2]);
  expect(quad(list, 2).xy).toEqual([0, 1, 1, 1, 1, 0, 0, 0]);
});

test.each(["sub@0.15.0", "sub@0.20.1", "evo", "flux"] as const)(
  "a sketch runs and draws in %s",
  (flavour) => {
    const { step } = bootFlavour(flavour, "", { sketch: "core.lua" });
    expect(step().drawList.commands.length).toBeGreaterThan(0);
  },
);

test.each([
  ["flux", 1],
  ["sub@0.21.105", 0],
] as const)("in %s, GetCurrentObject in a callback gives %d warnings", (flavour, count) => {
  const { logged } = bootFlavour(
    flavour,
    "spawn({}, { frame = function() GetCurrentObject() end }) ObjFrame()",
  );
  expect(logged.filter((line) => line.includes("GetCurrentObject"))).toHaveLength(count);
});
