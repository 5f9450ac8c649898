import { describe, expect, it } from "vitest";
import { SharpFile } from "../../../runtime/formats/editorSharp/sharpFile";
import { applyTextEdits, replaceLiteral } from "../../../runtime/project/tuning/code";
import { setNumber, stepNumber } from "../../../runtime/project/tuning/numberText";
import { LuaSource, SharpSource } from "../../../runtime/project/tuning/sources";
import { dragged, valuesOf } from "../../../webview/sheet/slicing";
import { code, sharpFile } from "../../support/sharpFiles";

const literalsOf = (excerpts) =>
  excerpts.flatMap(({ parts }) => parts.filter((part) => typeof part !== "string"));
const textsOf = (excerpts) => literalsOf(excerpts).map(({ text }) => text);

/** The source, and the offset of its `$0`. */
const withCursor = (marked: string) =>
  [new LuaSource(marked.replace("$0", "")), marked.indexOf("$0")] as const;

describe("a step of a number", () => {
  it.each([
    ["3", 2, "5"],
    ["3", 0.1, "3.1"],
    ["3", -5, "-2"],
    ["0.1", 2, "0.3"],
    ["3.9", 1, "4.0"],
    ["1.50", -0.1, "1.499"],
    ["-0.1", 1, "0.0"],
    ["- 4", 1, "-3"],
    [".5", 1, "0.6"],
    ["5.", 0, "5."],
    ["3.14159265", 1, "3.14259265"],
    ["1.5e-3", 1, "1.6e-3"],
    ["2E+4", -3, "-1E+4"],
    ["0x0F", 1, "0x10"],
    ["0xfe", 1, "0xff"],
    ["0xFF0000FF", -1, "0xFF0000FE"],
    ["0X01", -3, "-0X02"],
    ["0x10", 0.1, "0x10"],
  ])("takes %s by %d to %s", (text, steps, expected) => expect(stepNumber(text, steps)).toBe(expected));

  it("sets a value with no rounding noise", () => {
    expect([setNumber("1", 0.1 + 0.2), setNumber("1e2", 100), setNumber("0x20", 48)]).toEqual([
      "0.3",
      "1e2",
      "0x30",
    ]);
  });
});

describe("the numbers of a script", () => {
  it("are those of the cursor's line, with their signs, and none in a string, a comment or a name", () => {
    const [source, offset] = withCursor(
      `f(9) --[[\r\n8]] g(-1, a-2, (b) - 3, "4", x5, 0x1e+6, 1e+7, -2^8, 9LL, 1.2.3)$0 -- 7\r\nf(9)`,
    );
    expect(textsOf(source.at(offset).excerpts)).toEqual(["-1", "2", "3", "0x1e", "6", "1e+7", "2", "8"]);
  });

  it.each([
    ["x = a-1", "-2", "x = a- -2"],
    ["x = 2^n", "-1", "x = (-1)^n"],
    ["return-1", "1", "return 1"],
    ["f(-1)", "1", "f(1)"],
    ["-- 弹幕 🌸\r\nv = 3 -- 速度", "3.5", "-- 弹幕 🌸\r\nv = 3.5 -- 速度"],
  ])("keep the meaning of %j when one becomes %s", (text, number, expected) => {
    const [literal] = literalsOf(new LuaSource(text).at(text.length).excerpts);
    expect(applyTextEdits(text, [replaceLiteral(text, literal, number)])).toBe(expected);
  });

  it("of a call are those on all of its lines, and no others", () => {
    const source = new LuaSource("for i = 1, 9 do New(b, 2,\n  f(3)).omiga = 4 end");
    expect(textsOf(source.calledAt(1))).toEqual(["2", "3"]);
  });

  it("of a long line are those around the cursor", () => {
    const [source, offset] = withCursor(`t = {${"1,".repeat(500)} 7$0, ${"1,".repeat(500)}}`);
    expect(textsOf(source.at(offset).excerpts)).toHaveLength(48);
    expect(textsOf(source.at(offset).excerpts)).toContain("7");
  });

  it.each([
    ["f($0)", "f(5, -6)"],
    ["f(1, 2$00)", "f(1, 20, 5, -6)"],
    ["f($01, 2)", "f(5, -6, 1, 2)"],
  ])("are not split by coordinates that go into %s", (marked, expected) => {
    const [source, start] = withCursor(marked);
    const edit = source.insertion({ start, end: start }, "5, -6");
    expect(applyTextEdits(marked.replace("$0", ""), [edit])).toBe(expected);
  });
});

describe("a move", () => {
  const pointsOf = (marked: string) => {
    const [source, offset] = withCursor(marked);
    return source
      .at(offset)
      .move?.points.map((point) => point.map(({ value, literal }) => literal?.text ?? value));
  };

  it("has the points that its source tells, and lets only literals be dragged", () => {
    expect(
      pointsOf("local w, v = 40, 1 v = 2\ntask.CRMoveTo(60, 0, -10, 2 * w,\n$0 self.x, (5), v, 0)"),
    ).toEqual([
      ["-10", 80],
      [undefined, "5"],
      [undefined, "0"],
    ]);
    expect(pointsOf("$0  task.MoveTo(1, 2, 60)")).toEqual([["1", "2"]]);
  });

  it("is no other library's MoveTo", () => {
    expect([pointsOf("pen.MoveTo(1$0, 2)"), pointsOf("task:MoveTo(1$0, 2)")]).toEqual([undefined, undefined]);
    expect(pointsOf("MoveTo(self, 1$0, 2, 60)")).toBeUndefined();
    expect(pointsOf("local go = task.MoveTo go(1$0, 2, 60)")).toEqual([["1", "2"]]);
  });
});

describe("an Editor Sharp node", () => {
  const text = sharpFile([
    code('print("é\\\\", 1)\r\n\tx =-2 -- \u0001'),
    ["Task.TaskMoveTo", { Destination: "-20, self.y", Frame: "60", Mode: "MOVE_DECEL" }],
    ["General.Repeat", { Times: "12", "Number of Var": "0" }],
    [
      "Graphics.LoadImageGroup",
      { Path: "a1.png", "Resource name": "7", "Cols and rows": "4, 2", "Collision size": "0, 0" },
    ],
    ["Task.TaskMoveToCurve", { Time: "60", Type: "CR", Mode: "0", "Point set": "1, 2" }],
  ]);
  const source = new SharpSource(text);
  const startOf = (line: number) =>
    text
      .split("\n")
      .slice(0, line - 1)
      .join("\n").length + 1;
  const valuesAfter = (edits, line: number) =>
    new SharpFile(applyTextEdits(text, edits)).nodeAt(line)?.attributes.map(({ value }) => value);

  it("has its numbers changed inside the JSON of its attributes", () => {
    const edits = literalsOf(source.calledAt(3)).map((literal) => replaceLiteral(text, literal, "9.5"));
    expect(valuesAfter(edits, 3)).toEqual(['print("é\\\\", 9.5)\r\n\tx =9.5 -- \u0001']);
  });

  it("has numbers in a file that spells its keys in lower case", () => {
    const early = new SharpSource(text.replaceAll('"Attributes"', '"attributes"'));
    expect(textsOf(early.calledAt(4))).toEqual(["-20", "60"]);
  });

  it("offers neither a count of attributes nor text", () => {
    expect([5, 6].map((line) => textsOf(source.calledAt(line)))).toEqual([["12"], ["4", "2", "0", "0"]]);
  });

  it("has the points of its move, and takes coordinates", () => {
    const [[x, y]] = source.at(startOf(4)).move.points;
    expect([text.slice(x.literal.start, x.literal.end), y.value]).toEqual(["-20", undefined]);
    const insert = (line: number) => source.insertion({ start: startOf(line), end: 0 }, "5, 6");
    expect([valuesAfter([insert(4)], 4)[0], valuesAfter([insert(7)], 7)[3]]).toEqual(["5, 6", "1, 2, 5, 6"]);
    expect(insert(5)).toBeUndefined();
  });

  it("has the grid of the image that it loads", () => {
    const edits = source.spriteAt(startOf(6)).edits(text, { rows: 3, a: 4.5, x: 1 });
    expect(valuesAfter(edits, 6)).toEqual(["a1.png", "7", "4, 3", "4.5, 0"]);
  });
});

describe("a drag on a sprite sheet", () => {
  const after = (text: string, grip, dx: number, dy: number) => {
    const sprite = new LuaSource(text).spriteAt(text.indexOf("Load"));
    const slices = { id: 1, title: "", fields: sprite.fields, isRect: sprite.isRect };
    const changes = dragged(slices, valuesOf(slices, { width: 256, height: 256 }), grip, dx, dy);
    return applyTextEdits(text, sprite.edits(text, changes));
  };

  it.each([
    ["LoadImage('s', 't', 0, 0x10, 16, 16)", "all", 3.2, 16, "LoadImage('s', 't', 3, 0x20, 16, 16)"],
    ["LoadImage('s', 't', 8, 8, 16, 16)", "nw", -4, 99, "LoadImage('s', 't', 4, 23, 20, 1)"],
    ["LoadImage('s', 't', 2 * 8, y, 16, 16)", "nw", 4, 4, "LoadImage('s', 't', 2 * 8, y, 16, 16)"],
    ["LoadImage('s', 't', 16 * i, 0, w, 16)", "all", 4, 4, "LoadImage('s', 't', 16 * i, 4, w, 16)"],
    ["LoadImage('s', 't', 0, 0, 16, 16)", "a", 2.4, 9, "LoadImage('s', 't', 0, 0, 16, 16, 2.5, 2.5)"],
    ["LoadImage('s', 't', 0, 0, 16, size())", "a", 2, 0, "LoadImage('s', 't', 0, 0, 16, size())"],
    ["LoadImage('s', 't', 0, 0, 9, 9, 2, 2)", "b", 9, 1, "LoadImage('s', 't', 0, 0, 9, 9, 2, 3)"],
    [
      "LoadImageGroup('s', 't', 0, 0, 16, 8, 1, 4)",
      "grid",
      33,
      -9,
      "LoadImageGroup('s', 't', 0, 0, 16, 8, 3, 3)",
    ],
    [
      "LoadAnimation('s', 't', 0, 0, 8, 8, 2, 2, 4)",
      "a",
      1,
      0,
      "LoadAnimation('s', 't', 0, 0, 8, 8, 2, 2, 4, 1, 1)",
    ],
  ])("changes %s by its %s handle", (text, grip, dx, dy, expected) =>
    expect(after(text, grip, dx, dy)).toBe(expected),
  );

  it("finds no rectangle in an animation that is made of sprites", () => {
    expect(new LuaSource("lstg.LoadAnimation('s', sprites, 4, 8, 8, true)").spriteAt(0)).toBeUndefined();
  });

  it("shows a loop's first pass", () => {
    const [source, offset] = withCursor(
      "for i = 2, 8 do LoadImage('s' .. i, 't', 16 * (i - 1), 0$0, 16, 16) end",
    );
    expect(source.spriteAt(offset).fields.x).toEqual({ value: 16, isEditable: false, text: "16 * (i - 1)" });
  });
});
