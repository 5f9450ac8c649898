import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { KEYBOARD_CODES as KEY, MOUSE_CODES } from "../../../../../runtime/catalog/lstg";
import type { Files } from "../../../../support/files";
import { wav } from "../../../formats/soundFiles";
import { bootGame, ENGINE_NAMES, picture, quad } from "../../harness";
import { casesIn } from "../../luaCases";
import prelude from "../../prelude.lua";
import { expectCasesToRestore } from "../../restoring";
import { bootFlavour } from "../harness";

const boot = (code: string, files: Files = {}) =>
  bootGame(
    "compiled",
    { "core.lua": code, "atlas.png": picture(64, 32), ...files },
    { flavour: "evo", evalSource: prelude },
  );

describe.each(casesIn(new URL("cases/", import.meta.url)))("%s", (_, cases) => {
  for (const { title, code } of cases) {
    test(title, () => {
      for (const engine of ENGINE_NAMES)
        expect(bootFlavour("evo", code, { engine }).printed).toEqual(["true"]);
    });
  }

  test.each(ENGINE_NAMES)("restores on the %s engine", (engine) => {
    expectCasesToRestore(bootFlavour("evo", "", { engine }), cases);
  });
});

describe("input", () => {
  const watch = (expression: string) => boot(`function FrameFunc() print(${expression}) end`);

  test("keys have SDL's codes", () => {
    const { step, printed } = watch(
      "GetKeyState(122), GetKeyState(90), GetKeyState(Input.Keyboard.Left), GetKeyState(0x400000E1), GetLastKey()",
    );
    step({ keys: [KEY.Z] });
    step({ keys: [KEY.Z] });
    step({ keys: [KEY.Left, KEY.LeftShift, KEY.Shift] });
    expect(printed).toEqual([
      "true\tfalse\tfalse\tfalse\t122",
      "true\tfalse\tfalse\tfalse\t-1",
      `false\tfalse\ttrue\ttrue\t${0x400000e1}`,
    ]);
  });

  test("the two Enter keys are apart", () => {
    const { step, printed } = watch("GetKeyState(13), GetKeyState(Input.Keyboard.NumPadEnter)");
    step({ keys: [KEY.Enter] });
    step({ keys: [KEY.Enter, KEY.NumPadEnter] });
    expect(printed).toEqual(["true\tfalse", "false\ttrue"]);
  });

  test("the mouse has SDL's buttons, and a wheel that keeps its last turn", () => {
    const { step, printed } = watch(
      "Input.Mouse.Right, Input.Mouse.GetKeyState(3), GetMouseState(2), GetMouseWheelDelta()",
    );
    step({ keys: [MOUSE_CODES.Right], wheel: -2 });
    step();
    expect(printed).toEqual(["3\ttrue\ttrue\t-2", "3\tfalse\tfalse\t-2"]);
  });

  test.each([
    ["setTextInputEnable(false)", ""],
    ["setTextInputReturnEnable(false)", "a"],
    ["setTextInputReturnEnable(true)", "a\n"],
  ])("after %s, A and Enter type %j", (call, text) => {
    const { step, printed } = boot(`Window.${call} function FrameFunc() print(Window.getTextInput()) end`);
    for (const key of [KEY.A, KEY.Enter]) step({ keys: [key] });
    expect(printed.at(-1)).toBe(text);
  });

  test("keys type into the input text", () => {
    const { step, printed } = watch("Window.getTextInput()");
    for (const keys of [
      [KEY.A],
      [KEY.Shift, KEY.B],
      [KEY.Space],
      [KEY.C],
      [KEY.D],
      [KEY.Control, KEY.Back],
      [],
      [KEY.Back],
      [KEY.Enter],
    ])
      step({ keys });
    expect(printed).toEqual(["a", "aB", "aB ", "aB c", "aB cd", "aB ", "aB ", "aB", "aB"]);
  });

  test("a sketch still has its slow key", () => {
    const { game } = bootGame("compiled", { "a.lua": "" }, { flavour: "evo", sketch: "a.lua" });
    game.step({ keys: [KEY.Shift, KEY.LeftShift], mouseX: 0, mouseY: 0, wheel: 0, focused: true });
    expect(game.script.call(game.script.globals.get("KeyIsDown"), "slow")).toEqual([true]);
  });
});

describe("drawing", () => {
  const draw = (code: string) =>
    boot(
      `loadSprites() function RenderFunc() BeginScene() SetViewport(0, 640, 0, 480) SetImageScale(5) ${code} EndScene() end`,
    ).step().drawList;

  test("RenderTextureRect centres a region", () => {
    const list = draw(
      `RenderTextureRect("atlas", "hue+add", Vector2(100, 50), Rect(16, 8, 48, 16), 90, Vector2(2, 1), Color(4, 1, 2, 3))`,
    );
    expect(quad(list)).toEqual({
      xy: [96, 18, 96, 82, 104, 82, 104, 18],
      z: [0, 0, 0, 0],
      uv: [0.25, 0.25, 0.75, 0.25, 0.75, 0.5, 0.25, 0.5],
      rgba: Array(4).fill("01020304"),
    });
    expect(list.commands.at(-1)).toMatchObject({ blend: { vertex: "hue", target: "add" } });
  });

  test("RenderTextureRect takes four colours, clockwise from the top left", () => {
    const list = draw(
      `RenderTextureRect("atlas", "", Vector2(0, 0), Rect(0, 0, 2, 2), 0, Vector2(1, 1), Color(1), Color(2), Color(3), Color(4))`,
    );
    expect(quad(list)).toMatchObject({
      xy: [-1, 1, 1, 1, 1, -1, -1, -1],
      rgba: ["00000100", "00000200", "00000300", "00000400"],
    });
  });

  test.each([
    ["0, 0, 90", [4, 16, 4, -16, -4, -16, -4, 16], [0, 0, 0, 0]],
    ["90, 0, 0", [-16, 0, 16, 0, 16, 0, -16, 0], [-4, -4, 4, 4]],
    ["90, 90, 0", [4, 0, 4, 0, -4, 0, -4, 0], [-16, 16, 16, -16]],
  ])("Render3D turns clockwise by %s", (angles, xy, z) => {
    expect(quad(draw(`Render3D("bar", 0, 0, 0, ${angles})`))).toMatchObject({ xy, z });
  });

  test.each([
    [`NewPool2D("bar")`, "100, 50", [84, 54, 116, 54, 116, 46, 84, 46], 0.5],
    [`NewPool3D("bar")`, "100, 50, 7", [84, 54, 116, 54, 116, 46, 84, 46], 7],
    [`NewTexPool2D("atlas")`, "16, 0, 48, 8, 100, 50", [84, 54, 116, 54, 116, 46, 84, 46], 0],
    [`NewTexPool3D("atlas")`, "16, 0, 48, 8, 100, 50, 7", [84, 46, 116, 46, 116, 54, 84, 54], 7],
  ])("%s draws its particles", (pool, place, xy, z) => {
    const list = draw(`local pool = particle.${pool}
      for red = 1, 2 do set(pool:AddParticle(${place}), { scale = Vector2(1, 1), r = red }) end
      pool:Render()`);
    expect(list.quadCount).toBe(2);
    expect(quad(list, 1)).toEqual({
      xy,
      z: Array(4).fill(z),
      uv: [0.25, 0, 0.75, 0, 0.75, 0.25, 0.25, 0.25],
      rgba: Array(4).fill("02ffffff"),
    });
  });

  test("a pool keeps its texture after the resource is removed", () => {
    const { step } = boot(`loadSprites() pool = particle.NewPool2D("ball") RemoveResource("global")`);
    expect([step(), step()].flatMap(({ assets }) => assets.map(({ kind }) => kind))).toEqual(["texture"]);
  });

  test("a vertex colour that is a number has red and blue swapped", () => {
    const list = draw(`local v = { 0, 0, 0, 0, 0, 0x04010203 }
      RenderTexture("atlas", "", v, v, v, { 0, 0, 0, 0, 0, Color(0x04010203) }) Renderer.drawQuad(v, v, v, v)`);
    expect(quad(list).rgba).toEqual(["03020104", "03020104", "03020104", "01020304"]);
    expect(quad(list, 1).rgba[0]).toBe("03020104");
  });
});

describe("resources", () => {
  test("LoadTextureBin", () => {
    const { printed } = boot(
      `LoadTextureBin("t", LoadTextFile("atlas.png")) print(GetTextureSize("t")) print(pcall(LoadTextureBin, "u", "text"))`,
    );
    expect(printed).toEqual(["64\t32", expect.stringContaining("can't load texture 'u' from binary data")]);
  });

  test("LoadCompressedTextFile", () => {
    const packed = deflateSync("héllo".repeat(10_000));
    const files = { whole: packed, cut: packed.subarray(0, 40), plain: "plain text", empty: "" };
    const { printed } = boot(
      `print(LoadCompressedTextFile("whole") == ("héllo"):rep(10000))
       for _, name in ipairs({ "cut", "plain", "empty", "none" }) do print(select("#", LoadCompressedTextFile(name))) end`,
      files,
    );
    expect(printed).toEqual(["true", "0", "0", "0", "0"]);
  });

  test("a music's time goes on through its loop, which can be turned off and on", () => {
    const { step, printed } = boot(
      `LoadMusic("m", "m.wav", 3, 2)
       print(GetBGMTotalTime("m"), GetBGMLoop("m"), GetBGMLoopRange("m"))
       SetBGMLoop("m", false) SetBGMLoopRange("m", 2, 3) print(GetBGMLoop("m"))
       SetBGMLoop("m", true) PlayMusic("m") SetBGMTime("m", 2.9) SetBGMTime("m", 5) print(GetBGMLoopRange("m"))
       function FrameFunc() print(GetBGMTime("m")) end`,
      { "m.wav": wav(4) },
    );
    const frames = Array.from({ length: 91 }, () => step());
    expect(printed.slice(0, 4)).toEqual(["4\ttrue\t0\t2", "false", "2\t3", "2"]);
    expect(Number(printed.at(-1))).toBeCloseTo(3.5);
    expect(frames[90].voices[0].position).toBeCloseTo(2.5, 1);
  });
});
