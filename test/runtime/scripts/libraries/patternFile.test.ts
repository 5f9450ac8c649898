import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BYTES_PER_QUAD } from "../../../../runtime/engine/drawing/drawList";
import { formatCell, parseCell } from "../../../../webview/tuner/pattern/cellText";
import { exportLua } from "../../../../webview/tuner/pattern/exportLua";
import { formatPattern, parsePattern, type Pattern } from "../../../../webview/tuner/pattern/pattern";
import { fromPreset, PRESETS } from "../../../../webview/tuner/pattern/presets";
import { Simulation } from "../../../../webview/tuner/preview/simulation";
import { printed, runSketch } from "../sketch/runSketch";

const file = (rows: unknown, rest = {}) => JSON.stringify({ version: 1, columns: ["only"], rows, ...rest });

test.each(Object.keys(PRESETS))("the preset %s fires the same from its file and as Lua", (name) => {
  const pattern = fromPreset(name);
  const files = { "p.pattern.json": formatPattern(pattern), "exported.lua": exportLua(pattern) };
  const [loaded, exported] = [`require("lstg.columns").load("p.pattern.json")`, `require("exported")`].map(
    (chain) => runSketch(`${chain}:spark(stage)`, { files, frames: 70 }),
  );
  expect(loaded).toMatchObject({ error: null, stateHash: exported.stateHash });
  expect(loaded.objects).toBeGreaterThan(40);
  expect(formatPattern(parsePattern(files["p.pattern.json"]))).toBe(files["p.pattern.json"]);
});

test("exported text stays text", () => {
  const text = `"]] \\ \n\0 1 弹幕 print("escaped") --`;
  const pattern = parsePattern(file([{ name: "label", initial: text, cells: [0] }], { columns: [text] }));
  const source = `
    local first = require("exported")
    print(first.label == first.s_name, #first.label)`;
  expect(printed(source, { files: { "exported.lua": exportLua(pattern) } })).toEqual([
    `true ${Buffer.byteLength(text)}`,
  ]);
});

test("a cell survives being shown as text", () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const call = fc
    .array(fc.oneof(number, fc.constant("m_x")), { maxLength: 3 })
    .map((args) => ({ set: args }));
  const item = fc.oneof(number, call);
  const cell = fc.oneof(item, fc.array(item, { minLength: 2, maxLength: 3 }));
  fc.assert(
    fc.property(cell, (value) => void expect(parseCell(formatCell(value))).toEqual(value)),
    { seed: 8 },
  );
});

describe.each([
  ["{\n\n]", /not JSON/, /Expected .*, on line 3$/],
  [file([], { version: 2 }), /version: only version 1/, /version 2 is not supported/],
  [file([{ name: "a", cells: [] }]), /Row a: expected 1 cell,/, /row a needs a cell for each column/],
  [
    file([{ name: "a", cells: ["fast"] }]),
    /rows\[0\].cells\[0\]: expected a number/,
    /row a has a cell that is neither/,
  ],
  [file([{ name: "a", cells: [{ rnage: [1] }] }]), /no script called rnage/, /unknown script 'rnage'/],
  [
    file([{ name: "a", cells: [{ range: [] }] }]),
    /expected range\(from, to\?\)/,
    /row a: a column script expected a number or a field's name/,
  ],
  [file([{ name: "a", cells: [{ range: { from: 1 } }] }]), /rows\[0\]/, /range in row a must be a list/],
  [file([{ name: "s_script", cells: [3] }]), /holds scripts only/, /column 'only': the row s_script takes/],
  [
    file([{ name: "s_script", cells: [{ set: [1, 2] }] }]),
    /target must be a field's name/,
    /the name of the/,
  ],
  [file([{ name: "s_script", cells: [{ follow: ["x", 2] }] }]), /y must be a field's name/, /names of two/],
  [
    file([{ name: "s_script", cells: [{ rotate: [1, "y", 3] }] }]),
    /x must be a field's name/,
    /names of two/,
  ],
])("the invalid file %s", (text, inTuner, inGame) => {
  test("is refused by the tuner", () => expect(() => parsePattern(text)).toThrow(inTuner));

  test("is refused by a game", () => {
    const { error } = runSketch(`\nlocal _ = require("lstg.columns").load("p.json")`, {
      files: { "p.json": text },
    });
    expect(error?.message).toMatch(/^sketch.lua:2: p.json: /);
    expect(error?.message).toMatch(inGame);
  });
});

test.each([
  [[{ name: "v", initial: "fast", cells: [0] }], "the column: row v: v must be a number"],
  [[{ name: "v", initial: "fast", cells: [1] }], "column 'only': row v: v must be a number"],
  [[{ name: "s_script", cells: [{ set: [1, 2] }] }], "row s_script: a column script expected the name"],
  [[{ name: "s_n", cells: ["INFINITE"] }], "column 'only': row s_n: an endless s_n"],
  [[{ name: "style", initial: "rise", cells: [0] }], "the column: row style: unknown bullet style"],
  [[{ name: "color", initial: "rad", cells: [0] }], "the column: row color: unknown"],
  [
    [
      { name: "style", initial: "rice", cells: [0] },
      { name: "a", cells: [{ add: ["style"] }] },
    ],
    "column 'only': row a: a script needs style to be a number",
  ],
])("an error in %j names the file and the row", (rows, message) => {
  const { error } = runSketch(`require("lstg.columns").load("p.json"):spark(stage)`, {
    files: { "p.json": file(rows) },
    frames: 2,
  });
  expect(error?.message).toContain(`sketch.lua:1: p.json: ${message}`);
});

test("the tuner refuses a file with anything that it would lose", () => {
  expect(() => parsePattern(file([], { note: "mine" }))).toThrow(/note/);
});

describe("the preview", () => {
  const simulation = new Simulation(() => 0);
  const preview = (pattern: Pattern, frame: number) => {
    const picture = simulation.play({ pattern, frame, engine: "compiled" });
    if ("error" in picture) throw new Error(picture.error);
    const { vertices, quadCount } = picture.frame.drawList;
    return { bullets: picture.bullets, quads: new Uint8Array(vertices.slice(0, quadCount * BYTES_PER_QUAD)) };
  };
  const look = (name: string, frame: number) => preview(fromPreset(name), frame);

  test("gives the same frame however it is reached", () => {
    const direct = look("Rain", 50);
    look("Rings", 90);
    for (const frame of [80, 10, 11, 49]) look("Rain", frame);
    expect(look("Rain", 50)).toEqual(direct);
    expect(look("Rings", 41).bullets).toBe(3 * 36);
  });

  const ODD = [
    { name: "s_n", cells: ["INFINITE"] },
    { name: "s_dt", cells: [0.3] },
    { name: "a", initial: 0, cells: [17] },
    ...Object.entries({ v: 9, final_v: -4, ramp: 80.5, turn: 0.4, vx: 0.3, spin: 2 }).map(
      ([name, initial]) => ({
        name,
        initial,
        cells: [0],
      }),
    ),
  ];

  test.each([
    ...Object.keys(PRESETS).map((name) => [name, fromPreset(name)] as const),
    ["bullets that leave and would come back", parsePattern(file(ODD))] as const,
  ])("jumps to the picture that playing gives: %s", (_, pattern) => {
    // The sixth word of a vertex is its colour, which is no float.
    const at = (frame: number) =>
      new Float32Array(preview(pattern, frame).quads.buffer).filter((_, word) => word % 6 < 5);
    const jumped = at(200);
    const played = [0, 100, 200].map(at)[2];
    expect(jumped.length).toBe(played.length);
    expect(jumped.length).toBeGreaterThan(50 * 20);
    expect(jumped.filter((value, i) => Math.abs(value - played[i]) > 1e-3)).toHaveLength(0);
  });

  test("runs on fengari", () => {
    const picture = new Simulation(() => 0).play({
      pattern: fromPreset("Rings"),
      frame: 41,
      engine: "fengari",
    });
    expect(picture).toMatchObject({ bullets: 3 * 36 });
  });

  test.each([
    [{ name: "style", initial: "rise", cells: [0] }, /^row style: unknown bullet style 'rise'/],
    [{ name: "s_n", cells: [1e9] }, /repeats more than 40000 times/],
  ])("reports %j, and carries on", (row, message) => {
    const picture = simulation.play({ pattern: parsePattern(file([row])), frame: 5, engine: "compiled" });
    expect(picture).toEqual({ error: expect.stringMatching(message) });
    expect(look("Rings", 1).bullets).toBe(36);
  });
});
