import { describe, expect, it } from "vitest";
import { wrapText } from "../../../runtime/engine/text/wrapping";
import { bootGame, failureOf } from "../../runtime/engine/harness";
import { fontCollection } from "../../runtime/formats/fontFiles";
import { GREEN, RED, useScenes, WHITE } from "../../support/browser/scenes";
import { squareFont } from "../../support/browser/squareFont";

const draw = useScenes();
const files = { "square.ttc": fontCollection([squareFont()]) };
// Each letter is a square of 8 that advances 12, in a line of 16 whose baseline is at 12.
const load = `
  fonts = FontCollection.create():addFile("square.ttc"):build()
  layout = TextLayout.create():setFontCollection(fonts):setFontFamily("square"):setFontSize(16):setLayoutSize(40, 48)
  renderer = TextRenderer.create(layout)`;

describe("a text layout", () => {
  it.each([
    [`setText("AA")`, [0, 20, 4, 12]],
    [`setText("AAAA")`, [0, 32, 4, 28]],
    [`setText("A"):setTextAlignment(TextAlignment.center)`, [14, 22, 4, 12]],
    [`setText("A\\nA"):setParagraphAlignment(ParagraphAlignment.end_)`, [0, 8, 20, 44]],
    [`setText("A"):setLayoutSize(Vector2.create(6, 10))`, [0, 6, 4, 10]],
  ])("places %s", async (calls, [left, right, top, bottom]) => {
    const { picture } = await draw(`layout:${calls}:build() renderer:setTransform(0, 64):draw()`, {
      load,
      files,
    });
    expect(picture.boxOf(WHITE)).toEqual({ left, right, top, bottom });
  });

  it("is drawn as last built, with its colours and outline, about its anchor", async () => {
    const { picture } = await draw(
      `layout:setText(frame == 1 and "AAA" or "A"):setTextColor(1, 0, 0):setStrokeWidth(2)
        :setStrokeColor(Color(0xff00ff00)):build():setText("AA")
      renderer:setAnchor(6, 10):setPosition(32, 32):draw()`,
      { load, files, frameCount: 2 },
    );
    expect(picture.boxOf(RED)).toEqual({ left: 28, right: 36, top: 28, bottom: 36 });
    expect(picture.boxOf(GREEN)).toEqual({ left: 26, right: 38, top: 26, bottom: 38 });
  });

  it("counts its builds, and refuses what it cannot make", () => {
    const { printed } = bootGame("compiled", {
      "main.lua": `local layout = lstg.TextLayout.create()
        print(layout:build():setTextColor(1, 1, 1):build():getVersion(), layout:setText("a"):build():getVersion())
        print(layout:setLayoutSize(0, 1):build(), lstg.FontCollection.create():addFile("none.ttf"))`,
    });
    expect(printed).toEqual(["1\t2", "nil\tnil"]);
    const cut = {
      "main.lua": `lstg.FontCollection.create():addFile("a.otf")`,
      "a.otf": squareFont().subarray(0, 300),
    };
    expect(failureOf(() => bootGame("compiled", cut)).message).toMatch(/'a.otf': it is cut short/);
  });
});

describe("DirectWrite", () => {
  const text = `D = DirectWrite
    local format = D.CreateTextFormat("Square", D.CreateFontCollection({ "square.ttc" }), 400, 0, 5, 16, "")
    layout = D.CreateTextLayout("AAAA", format, 40, 64)`;

  it("draws on a texture where its metrics say", async () => {
    const load = `${text} layout:SetTextAlignment(D.TextAlignment.Trailing) layout:SetMaxWidth(64)
      layout:SetFontSize(32, 3, 1) D.CreateTextureFromTextLayout(layout, "global", "text")
      local over = layout:GetOverhangMetrics(D.CreateOverhangMetrics())
      assert(over.left == -4 and over.top == -8 and over.right == -8 and over.bottom == -40)`;
    const { picture } = await draw(`show("text")`, { load, files });
    expect(picture.boxOf(WHITE)).toEqual({ left: 4, right: 56, top: 8, bottom: 24 });
  });

  it("draws on a render target while the game loads, with an outline and a shadow", async () => {
    const load = `${text} CreateRenderTarget("target", 64, 64)
      local renderer = D.CreateTextRenderer()
      renderer:SetTextColor(Color(0xffff0000)) renderer:SetTextOutlineColor(Color(0xff00ff00))
      renderer:SetTextOutlineWidth(2) renderer:SetShadowColor(Color(0xffffffff))
      renderer:SetShadowRadius(4) renderer:SetShadowExtend(1) renderer:Render("target", layout, 10, 6)`;
    const { picture } = await draw(`show("target")`, { load, files, frameCount: 3 });
    expect(picture.boxOf(RED)).toEqual({ left: 10, right: 42, top: 10, bottom: 34 });
    expect(picture.boxOf(GREEN)).toEqual({ left: 8, right: 44, top: 8, bottom: 36 });
    expect(picture.boxOf(WHITE)).toEqual({ left: 6, right: 46, top: 6, bottom: 38 });
  });
});

it.each([
  ["ab cd  ef", ["ab cd", "ef"]],
  ["a well-known", ["a", "well-", "known"]],
  ["a bcdefgh i", ["a", "bcdef", "gh i"]],
  ["一二三四五。六\r\n\n七", ["一二三四", "五。六", "", "七"]],
  ["一二三四「五」", ["一二三四", "「五」"]],
])("%j wraps at five characters", (text, lines) => {
  const wrapped = wrapText(text, (start, end) => end - start <= 5);
  expect(wrapped.map(({ start, end }) => text.slice(start, end))).toEqual(lines);
});

it("Dear ImGui's shapes are drawn in its colours, and its text inside its own box", async () => {
  const { picture } = await draw(
    `local ImGui, V2 = imgui.ImGui, imgui.ImVec2
    SetOrtho(0, 1, 0, 1) SetFog(0, 0.1, Color(0xff0000ff))
    ImGui.NewFrame() ImGui.SetNextWindowPos(V2()) ImGui.SetNextWindowSize(V2(64, 64))
    ImGui.PushStyleColor(imgui.ImGuiCol.WindowBg, 0xff000000)
    ImGui.Begin("a", nil, imgui.ImGuiWindowFlags.NoDecoration)
    ImGui.ColorButton("b", imgui.ImVec4(1, 0, 0, 1), imgui.ImGuiColorEditFlags.NoBorder, V2(30, 10))
    ImGui.TextColored(imgui.ImVec4(0, 1, 0, 1), "■■")
    ImGui.End() ImGui.PopStyleColor() ImGui.Render() imgui.backend.RenderDrawData()`,
    { frameCount: 2 },
  );
  expect(picture.boxOf(RED)).toEqual({ left: 8, right: 38, top: 8, bottom: 18 });
  // The text's box is 24 by 16, at (8, 22). The squares are those of a system font.
  const { left, right, top, bottom } = picture.boxOf(GREEN);
  for (const margin of [left - 8, 32 - right, top - 22, 38 - bottom])
    expect(Math.abs(margin - 3)).toBeLessThanOrEqual(3);
});
