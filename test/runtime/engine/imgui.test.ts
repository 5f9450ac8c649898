import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { IMGUI_OPTION_TABLES, imguiOptions } from "../../../runtime/catalog/modules/imguiOptions";
import { type InputState, NO_INPUT } from "../../../runtime/engine/input/inputState";
import { temporaryFolder } from "../../support/temporaryFolder";
import { openSession, PROJECT } from "../session/harness";
import { bootGame, ENGINE_NAMES, failureOf, memoryFiles } from "./harness";
import calls from "./imguiCalls.lua";
import prelude from "./prelude.lua";

const [LEFT_BUTTON, BACKSPACE, ENTER, CTRL, A, V, Z] = [1, 8, 13, 17, 65, 86, 90];

/** The main loop is THlib's. */
const program = (layout: string) => `local ImGui = imgui.ImGui
  function FrameFunc() imgui.backend.NewFrame() ImGui.NewFrame() do ${layout} end ImGui.EndFrame() end
  function RenderFunc() ImGui.Render() imgui.backend.RenderDrawData() end`;

/** Its first row is at y = 19, and each is 26 lower. */
const inWindow = (widgets: string) =>
  program(`ImGui.SetNextWindowPos(imgui.ImVec2()) ImGui.SetNextWindowSize(imgui.ImVec2(300, 200))
    ImGui.Begin("Tools", nil, imgui.ImGuiWindowFlags.NoTitleBar) ${widgets} ImGui.End()`);

const click = (row: number, mouseX = 18): Partial<InputState>[] =>
  [[], [], [LEFT_BUTTON], [], []].map((keys) => ({ keys, mouseX, mouseY: 19 + 26 * row }));

const FORM = `buffer = imgui.ImGuiTextBuffer() cheat, rank = false, 0
  ${inWindow(`_, cheat = ImGui.Checkbox("无敌", cheat)
    if ImGui.InputText("Name", buffer, 64, imgui.ImGuiInputTextFlags.EnterReturnsTrue) then print(buffer:c_str()) end
    _, rank = ImGui.SliderInt("Rank", rank, 0, 3)
    isShooting, isClicking = lstg.GetKeyState(${Z}), lstg.GetMouseState(0)`)}`;

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  test("every function takes and gives what it does in Sub", () => {
    const files = { "main.lua": program(`lstg.DoFile("calls.lua")`), "calls.lua": calls };
    const { step, game } = bootGame(engine, files, { evalSource: prelude });
    expect(step().drawList.quadCount).toBeGreaterThan(100);
    expect(game.unsupported).toEqual([]);
  });
});

describe("in a form", () => {
  const engine = "compiled";

  test("the mouse and the keyboard work its widgets, and are then kept from the game", () => {
    const { step, game, printed } = bootGame(engine, { "main.lua": FORM });
    const global = (name: string) => game.script.globals.get(name);
    step({ keys: [Z] });
    expect(global("isShooting")).toBe(true);
    for (const input of [...click(0), ...click(2, 195)]) {
      expect(step(input).wantsText).toBeUndefined();
      expect(global("isClicking")).toBe(false);
    }
    expect([global("cheat"), global("rank")]).toEqual([true, 3]);

    expect(click(1).map(step).at(-1).wantsText).toBe(true);
    step({ keys: [Z], text: "z" });
    expect(global("isShooting")).toBe(false);
    const edits = [
      { keys: [CTRL, A] },
      { keys: [CTRL, V], pasted: "Reimu " },
      { text: "霊夢!" },
      { keys: [BACKSPACE] },
    ];
    for (const input of [...edits, { keys: [ENTER] }]) [input, {}].forEach(step);
    expect(printed).toEqual(["Reimu 霊夢"]);
  });

  test("a snapshot from before the library is loaded, or from the middle of an edit, plays on as a straight run", () => {
    const main = `${FORM} local frameFunc = FrameFunc
      function FrameFunc() if lstg.GetKeyState(${A}) then isOpen = true end if isOpen then frameFunc() end end`;
    const inputs = [{}, { keys: [A] }, ...click(1), { text: "符" }, {}, { text: "卡" }, ...click(0)];
    const pictureOf = ({ drawList: { vertices, quadCount, commands }, assets }) =>
      JSON.stringify([Buffer.from(vertices, 0, 96 * quadCount).toString("base64"), commands, assets]);
    const straight = bootGame(engine, { "main.lua": main });
    const pictures = inputs.map((input) => pictureOf(straight.step(input)));

    const { game, step } = bootGame(engine, { "main.lua": main });
    const snapshots = [game.snapshot()];
    for (const input of inputs) {
      step(input);
      snapshots.push(game.snapshot(snapshots.at(-1)));
    }
    for (const start of [8, 1, 9]) {
      // Another future, in which the heap and the atlas grow.
      const ideographs = Array.from({ length: 20 }, (_, i) => String.fromCharCode(0x4e00 + i)).join("");
      for (const input of [...click(1), { text: ideographs }, {}]) step(input);
      game.restore(snapshots[start]);
      expect(inputs.slice(start).map((input) => pictureOf(step(input)))).toEqual(pictures.slice(start));
      expect(game.walkHash()).toBe(straight.game.walkHash());
    }
    expect(snapshots[9].bytes).toBeLessThan(snapshots[2].bytes / 2);
  });
});

test("a session fetches the library, records what is typed once, and replays it", async () => {
  const { session, seen } = await openSession(temporaryFolder({ "main.lua": FORM }), {
    settings: PROJECT,
    historyBytes: 2 ** 16,
  });
  for (const input of click(1)) await session.step({ ...NO_INPUT, ...input });
  await session.step({ ...NO_INPUT, text: "符" }, 3);
  await session.step({ ...NO_INPUT, keys: [ENTER] }, 30);
  expect(seen.output).toBe("符\n");
  const { picture } = seen;
  for (const frame of [2, 38]) await session.goTo(frame);
  expect(seen.picture).toBe(picture);

  const { inputs } = session.timeline.runInputs;
  const replay = bootGame("fengari", { "main.lua": FORM });
  for (let frame = 1; frame <= 38; frame++) replay.step(inputs.at(frame));
  expect(replay.printed).toEqual(["符"]);
});

test("a menu's item and a combo's can be chosen", () => {
  const { step, printed } = bootGame("compiled", {
    "main.lua":
      program(`ImGui.SetNextWindowPos(imgui.ImVec2(0, 26)) ImGui.SetNextWindowSize(imgui.ImVec2(300, 200))
      ImGui.Begin("Tools", nil, imgui.ImGuiWindowFlags.NoTitleBar)
      if ImGui.BeginCombo("Rank", "Easy") then
        if ImGui.Selectable("Hard") then print("hard") end
        ImGui.EndCombo()
      end
      ImGui.End()
      if ImGui.BeginMainMenuBar() then
        if ImGui.BeginMenu("Player") then
          if ImGui.MenuItem("Cheat") then print("cheat") end
          ImGui.EndMenu()
        end
        ImGui.EndMainMenuBar()
      end`),
  });
  [-0.3, 0.8, 1, 2].flatMap((row) => click(row, 24)).forEach(step);
  expect(printed).toEqual(["cheat", "hard"]);
});

test("a game that shows no window does not load the library", () => {
  const main = `local flags, size = imgui.ImGuiWindowFlags.NoMove, imgui.ImVec2(1, 2)
    imgui.ImGuiTextBuffer():append("text") ${program("")}`;
  const files = { ...memoryFiles({ "main.lua": main }), imguiLibrary: vi.fn() };
  const { step, logged } = bootGame("compiled", {}, { files });
  expect(step().drawList.commands).toEqual([]);
  expect([files.imguiLibrary.mock.calls, logged]).toEqual([[], []]);
});

test("the atlas has each glyph that is drawn, also once it has grown", () => {
  const { step } = bootGame("compiled", {
    "main.lua": inWindow(`n = (n or 0) + 1 for i = 0, 299 do
      ImGui.Text(utf8.char(0x4e00 + 300 * math.min(n, 7) + i)) ImGui.SetCursorPosY(8) end ImGui.Dummy(imgui.ImVec2())`),
  });
  const atlases = Array.from({ length: 9 }, () => step().assets)
    .flat()
    .filter(({ kind }) => kind === "textTexture");
  const { width, height, textTexture } = atlases.at(-1);
  expect(width * height).toBeGreaterThan(512 * 512);
  expect(textTexture.content.runs.map(({ text }) => text)).toContain(String.fromCharCode(0x4e00 + 2399));
});

test("a mistake is an error at its line, unless Dear ImGui can recover from it", () => {
  const failure = (main: string) =>
    failureOf(() => bootGame("compiled", { "main.lua": main }).step()).message;
  expect(failure(`imgui.ImGui.Text("early")`)).toMatch(
    /^main.lua:1: .*between ImGui.NewFrame and ImGui.EndFrame/,
  );
  expect(failure(program(`ImGui.IsMouseDown(9)`))).toMatch(
    /^main.lua:2: Dear ImGui was used wrongly: button/,
  );
  expect(failure(program(`ImGui.Dummy(5)`))).toMatch(/^main.lua:2: bad argument #1 .*imgui.ImVec2 expected/);
  const { step } = bootGame("compiled", { "main.lua": program(`ImGui.Begin("Never ended")`) });
  expect([step(), step()][1].drawList.quadCount).toBeGreaterThan(0);
});

test("earlier versions of Sub count a combo's items from 1, and have names that were dropped", () => {
  const main = inWindow(`ImGui.PushAllowKeyboardFocus(false) ImGui.PushButtonRepeat(true)
    ImGui.CaptureKeyboardFromApp() ImGui.CaptureMouseFromApp()
    _, item = ImGui.Combo("", item or 1, { "Easy", "Hard" }) ImGui.PopButtonRepeat() ImGui.PopAllowKeyboardFocus()
    ImGui.BeginChild("child", imgui.ImVec2(9, 9), true) ImGui.EndChild()
    ImGui.BeginChildFrame(1, imgui.ImVec2(9, 9)) ImGui.EndChildFrame()
    edges = ImGui.GetWindowContentRegionMin().x .. " " .. ImGui.GetWindowContentRegionMax().x .. " " .. ImGui.GetContentRegionMax().y
    assert(ImGui.GetColorU32(imgui.ImGuiCol.Text) == 0xffffffff and imgui.ImGuiKey.N7 == imgui.ImGuiKey.A - 3)
    assert(imgui.ImGuiCol.TabActive == imgui.ImGuiCol.TabSelected and imgui.ImGuiColorEditFlags.AlphaPreview == 0)`);
  const { step, game } = bootGame("compiled", { "main.lua": main }, { flavour: "sub@0.17.0" });
  [...click(0), ...click(1.8)].forEach(step);
  expect(["item", "edges"].map((name) => game.script.globals.get(name))).toEqual([2, "8 292 192"]);
  const later = inWindow(
    `ImGui.PushTabStop(false) print(ImGui.ShowStackToolWindow(true)) ImGui.PopTabStop()`,
  );
  const run = bootGame("compiled", { "main.lua": later }, { flavour: "sub@0.20.16" });
  run.step();
  expect(run.printed).toEqual(["true"]);
});

test("windows are where they were left in the next run", () => {
  const main = program(`if not again then ImGui.SetNextWindowPos(imgui.ImVec2(70, 90)) end
    ImGui.Begin("Tools") x = ImGui.GetWindowPos().x ImGui.End()`);
  const first = bootGame("compiled", { "main.lua": `lstg.SetFPS(1) ${main}` });
  for (let i = 0; i < 9; i++) first.step();
  const second = bootGame("compiled", { "main.lua": `again = true ${main}` }, { saves: first.game.saves });
  second.step();
  expect(second.game.script.globals.get("x")).toBe(70);
});

test("in a recording from before it worked, no window opens", () => {
  const main = program(
    `print(ImGui.Begin("Tools", true), ImGui.GetWindowSize().x, imgui.ImGuiCond.Once) ImGui.End()`,
  );
  const { step, printed } = bootGame("compiled", { "main.lua": main }, { hasInertImGui: true });
  expect([step().drawList.quadCount, printed]).toEqual([0, ["nil\t0\t0"]]);
});

test("the options have the values of the release that is shipped", () => {
  const source = readFileSync("node_modules/@mori2003/jsimgui/build/imgui.js", "utf8");
  for (const table of IMGUI_OPTION_TABLES.filter((name) => name !== "ImGuiMod")) {
    const body = source.split(`export const ${table} = {`)[1].split("\n};")[0];
    const shipped = [...body.matchAll(/^ +_?(\w+): (-?\d+),/gm)].map(([, name, value]) => [
      name,
      Number(value),
    ]);
    expect(Object.fromEntries(shipped)).toMatchObject(imguiOptions(table));
  }
});
