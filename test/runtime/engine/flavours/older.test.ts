import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import type { Flavour } from "../../../../runtime/catalog/types";
import { SAMPLERS } from "../../../../runtime/engine/drawing/drawList";
import type { RunSettings } from "../../../../runtime/engine/gameTypes";
import { translateShaderOrEffect } from "../../../../runtime/formats/shaders";
import type { Files } from "../../../support/files";
import { bootGame, failureOf, picture, quad } from "../harness";

const pack = (path: string, text: string) => zipSync({ [path]: strToU8(text) });

function boot(flavour: Flavour, core: string, files: Files = {}, settings: Partial<RunSettings> = {}) {
  const launch = "for name, value in pairs(lstg) do _G[name] = value end";
  return bootGame("compiled", { launch, "core.lua": core, ...files }, { flavour, ...settings });
}

function draw(setup: string, drawing: string, files: Files = {}) {
  const core = `LoadTexture("atlas", "atlas.png") ${setup}
    function RenderFunc() BeginScene() ${drawing} EndScene() end`;
  return boot("explus", core, { "atlas.png": picture(64, 32), ...files }).step().drawList;
}

const PACKS = {
  "data.zip": pack("Thlib/Name.lua", "return 'data'"),
  "mod.zip": pack("THlib/name.lua", "return 'mod'"),
};

test.each<Flavour>(["plus", "explus"])("%s searches the newest pack first, in any letter case", (flavour) => {
  const core = `for _, name in ipairs({ "data.zip", "mod.zip" }) do LoadPack(name) print(DoFile("thlib\\\\NAME.lua")) end`;
  expect(boot(flavour, core, PACKS).printed).toEqual(["data", "mod"]);
});

test("ExPlus searches a pack of higher priority first", () => {
  const core = `local data = FileManager.LoadArchive("data.zip", 1) LoadPack("mod.zip")
    print(DoFile("THlib/name.lua")) data:SetPriority(-1) print(DoFile("THlib/name.lua"))`;
  expect(boot("explus", core, PACKS).printed).toEqual(["data", "mod"]);
});

test.each<[Flavour, string, string]>([
  ["plus", "if not math.mod then function math.mod(a, b) return a % b end end", "-1"],
  ["explus", "if not math.mod then function math.mod(a, b) return a % b end end", "2"],
  ["explus", "", "-1"],
])("%s has Lua 5.0's names after %j", (flavour, core, remainder) => {
  const { printed } = boot(
    flavour,
    `${core} function GameInit() print(math.mod(-1, 3), ("ab"):gfind(".")()) end`,
  );
  expect(printed).toEqual([`${remainder}\ta`]);
});

test("ExPlus reads keys and pads", () => {
  const { printed, step } = boot(
    "explus",
    `function FrameFunc()
      local pads = XInputManager
      print(GetKeyboardState(90), GetKeyboardState(1), GetAsyncKeyState(1), pads.Refresh() == pads.GetDeviceCount() and pads.Refresh(), pads.GetKeyState(1, 0x1000))
      print(pads.GetThumbState(1)) print(pads.GetTriggerState(1)) print(pads.GetThumbState(2))
    end`,
  );
  const buttons = [255, 0, 0, 0, 0, 0, 10, 20];
  step({ keys: [90, 1], gamepads: [{ name: "pad", isStandard: true, buttons, axes: [1, 2, 3, 4] }] });
  expect(printed).toEqual(["true\tfalse\ttrue\t1\ttrue", "1\t-2\t3\t-4", "10\t20", "0\t0\t0\t0"]);
});

test("ExPlus has one sampler for all textures", () => {
  const { commands } = draw(
    `LoadImage("ball", "atlas", 0, 0, 8, 8)`,
    `Render("ball", 0, 0) SetTextureSamplerState("address", "wrap") SetTextureSamplerState("filter", "point") Render("ball", 0, 0)`,
  );
  const samplers = commands.flatMap((command) =>
    command.kind === "quads" ? [command.sampling?.sampler] : [],
  );
  expect(samplers).toEqual([undefined, SAMPLERS["point+wrap"]]);
});

test("ExPlus bends a texture round a ring, clockwise", () => {
  const white = "Color(0xFFFFFFFF)";
  const list = draw(
    "",
    `RenderTextureAnnulus("atlas", 0, 0, 64, 16, true, "", ${white}, ${white}, 0, 0, 90, 1, 2, 2, 2)`,
  );
  expect(list.quadCount).toBe(4);
  expect(quad(list)).toMatchObject({ xy: [0, 2, 2, 0, 1, 0, 0, 1], uv: [0, 0, 0.5, 0, 0.5, 0.5, 0, 0.5] });
});

const MODEL = {
  "a.obj": "v 1 0 0\r\nv 0 1 0\r\nv 0 0 1\r\nvt 0 0\r\nvt 1 0\r\nvt 0 0.5\r\nf 1/1 2/2 -1/3\r\n",
  "a.mtl": "newmtl skin\nmap_Kd atlas\n",
};

test("ExPlus turns, scales and moves a Wavefront model", () => {
  const list = draw(
    `LoadModel("a", "a.obj")`,
    `RenderModel("a", 10, 0, 0, 2, 3, 4, 0, 0, math.pi / 2)`,
    MODEL,
  );
  expect(quad(list)).toMatchObject({
    xy: [10, 3, 8, 0, 10, 0, 10, 0],
    z: [0, 0, 4, 4],
    uv: [0, 0, 1, 0, 0, -0.5, 0, -0.5],
  });
  const damaged = () => boot("explus", `LoadModel("a", "a.obj")`, { ...MODEL, "a.obj": "v 0 0 0\nf 1 1 2" });
  expect(failureOf(damaged).message).toContain("line 2 names a vertex that does not exist");
});

test("an effect may give its colour in a struct", () => {
  const source = `struct Output { float4 color : COLOR0; };
    Output Shade(float2 uv : TEXCOORD0) { Output result; result.color = float4(uv, 0, 1); return result; }
    technique Main { pass P { PixelShader = compile ps_3_0 Shade(); } }`;
  expect(translateShaderOrEffect("a.fx", source, () => undefined).glsl).toMatch(/result = vec4\(returned\./);
});

test.each([
  ["an empty folder", `print(io.open("score/mod/user.dat", "w") ~= nil)`],
  ["a font that is looked for", `print(lfs.attributes("font.ttf") ~= nil)`],
  ["a texture that was skipped", `print((pcall(LoadImage, "ball", "skipped", 0, 0, 8, 8)))`],
])("placeholders cover %s", (_, core) => {
  expect(boot("explus", core).printed).toEqual(["false"]);
  expect(boot("explus", core, {}, { missingAssets: "placeholder" }).printed).toEqual(["true"]);
});

test("RenderClear keeps to the viewport, which spares THlib's score panel", () => {
  const { commands } = draw("", "SetViewport(32, 416, 16, 464) RenderClear(Color(0))");
  expect(commands.slice(-2)).toMatchObject([
    { kind: "view", viewport: { left: 32, right: 416, top: 16, bottom: 464 } },
    { kind: "clear", isInView: true },
  ]);
});
