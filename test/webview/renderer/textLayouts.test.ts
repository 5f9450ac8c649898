import { describe, expect, it } from "vitest";
import { wrapText } from "../../../webview/renderer/text/wrapping";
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

it.each([
  ["ab cd  ef", ["ab cd", "ef"]],
  ["a well-known", ["a", "well-", "known"]],
  ["a bcdefgh i", ["a", "bcdef", "gh i"]],
  ["一二三四五。六\r\n\n七", ["一二三四", "五。六", "", "七"]],
  ["一二三四「五」", ["一二三四", "「五」"]],
])("%j wraps at five characters", (text, lines) => {
  expect(wrapText(text, (line) => line.length <= 5)).toEqual(lines);
});
