import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PatternDocument } from "../../../webview/tuner/document";
import {
  formatInitial,
  numberNear,
  parseCell,
  parseFrames,
  parseInitial,
} from "../../../webview/tuner/pattern/cellText";
import { addColumn, addRow, move, remove } from "../../../webview/tuner/pattern/edits";
import { formatPattern, parsePattern, rewritePattern } from "../../../webview/tuner/pattern/pattern";
import { fromPreset, PRESETS } from "../../../webview/tuner/pattern/presets";

const RINGS = formatPattern(fromPreset("Rings"));

describe("typed text", () => {
  const fields = {
    cell: parseCell,
    speed: (text: string) => parseInitial(text, "v"),
    colour: (text: string) => parseInitial(text, "color"),
    own: (text: string) => parseInitial(text, "mine"),
    length: parseFrames,
  };

  describe.each(Object.entries(fields))("in the field for a %s", (_, parse) => {
    test.each(["1,5", "1，5", "-0,5", "1,000"])("%s is refused for its comma", (text) =>
      expect(() => parse(text)).toThrow(/decimal point, as in \d\.\d/),
    );
    test.each(["7o", "1.5.2", "1 5", "-", "1e", "0x10", "1e999", "1。5", "1,"])("%s is refused", (text) =>
      expect(() => parse(text)).toThrow(/is not a/),
    );
    test("full-width digits are digits", () => expect(parse(" １２ ")).toBe(12));
  });

  test("a comma separates a script's arguments, and a list's items", () => {
    expect(parseCell("range(0,360)")).toEqual({ range: [0, 360] });
    expect(parseCell("5，random（-2，2）")).toEqual([5, { random: [-2, 2] }]);
    expect(parseCell("1, 5")).toEqual([1, 5]);
    expect(() => parseCell("1,5, random(1,2)")).toThrow(/as in 1\.5/);
  });

  test("a name is an initial value only where a bullet can take one", () => {
    expect(fields.colour("red")).toBe("red");
    expect(() => fields.speed("o7")).toThrow('"o7" is not a number');
  });

  test.each(["0", "2.5", "3601", ""])("the length %j is refused, and not rounded", (text) =>
    expect(() => parseFrames(text)).toThrow("a whole number from 1 to 3600"),
  );

  test("an initial value survives being shown as text", () => {
    const initial = fc.oneof(fc.string(), fc.constantFrom("5", "1,5", "弹幕", undefined), fc.integer());
    fc.assert(
      fc.property(initial, (value) => void expect(fields.own(formatInitial(value))).toBe(value)),
      { seed: 3 },
    );
  });

  test("a step changes the nearest number, and keeps its digits", () => {
    expect(numberNear("range(0.1, 0.2)", 12).plus(0.1)).toBe("range(0.1, 0.3)");
    expect(numberNear("0.12345678", 0).plus(1)).toBe("1.12345678");
  });
});

describe("an edit", () => {
  function open() {
    const written: string[] = [];
    const file = new PatternDocument(
      (text) => written.push(text),
      () => undefined,
    );
    file.receive(RINGS, 1);
    const type = (text: string) => {
      for (let end = 1; end <= text.length; end++)
        file.propose("count", ({ rows }) => (rows[0].cells[1] = parseCell(text.slice(0, end))));
    };
    return { file, written, type };
  }

  test("is previewed as it is typed, and written once", () => {
    const { file, written, type } = open();
    type("120");
    expect([file.draft.pattern.rows[0].cells[1], written]).toEqual([120, []]);
    file.commit();
    file.commit();
    expect(written).toEqual([RINGS.replace("36]", "120]")]);
  });

  test.each(["7o", "1,5", "36.0"])("to %s writes nothing, then or with the next edit", (text) => {
    const { file, written, type } = open();
    type(text);
    file.commit();
    file.edit(({ columns }) => (columns[0] = "first"));
    expect(written).toEqual([RINGS.replace("waves", "first")]);
  });

  test("outlives a formatter, but not a change to the pattern", () => {
    const { file, written, type } = open();
    type("12");
    file.receive(`${RINGS}\n`, 2);
    file.commit();
    type("13");
    file.receive(RINGS, 3);
    file.commit();
    expect(written).toEqual([`${RINGS.replace("36]", "12]")}\n`]);
  });
});

describe("writing a file back", () => {
  const BY_HAND = `
{"rows" : [
\t{"cells":[1.50,  [2]], "name":"v"},
\t{"name":"label", "initial":"\\u5f39 $&", "cells":[1e2,[]]}
], "columns":["a","b"], "version":1.0}`;
  const rewritten = (text: string, change) => {
    const pattern = parsePattern(text);
    change(pattern);
    return rewritePattern(text, pattern);
  };

  test.each([
    ["nothing", () => undefined, "", ""],
    ["a cell", ({ rows }) => (rows[1].cells[0] = 7), "1e2", "7"],
    ["a new initial value", ({ rows }) => (rows[0].initial = 3), `"name":"v"`, `"initial": 3, "name":"v"`],
    ["no initial value", ({ rows }) => (rows[1].initial = undefined), /"initial.*?, /, ""],
    ["the order of rows", (copy) => move(copy, "row", 0, 1), /(\{"cells.*\})(,\n\t)(.*)/, "$3$2$1"],
    ["a new row", (copy) => addRow(copy, "s_n"), "[]]}", `[]]},\n\t{ "name": "s_n", "cells": [1, 1] }`],
  ])("changes only %s", (_, change, from, to) => {
    expect(rewritten(BY_HAND, change)).toBe(BY_HAND.replace(from, to));
  });

  test("gives the edited pattern, and keeps the tuner's own layout", () => {
    const index = fc.nat(20);
    const change = fc.oneof(
      fc.constantFrom(addRow, addColumn, (copy) => copy.preview.master[0]++),
      index.map((i) => (copy) => remove(copy, "row", i % copy.rows.length)),
      index.map((i) => (copy) => move(copy, "row", i % copy.rows.length, 0)),
      index.map((i) => (copy) => move(copy, "column", i % copy.columns.length, 0)),
      index.map((i) => (copy) => copy.columns.length > 1 && remove(copy, "column", i % copy.columns.length)),
      fc.constant((copy) => (copy.rows = [])),
      fc
        .constantFrom(...Object.keys(PRESETS))
        .map((name) => (copy) => Object.assign(copy, structuredClone(fromPreset(name)))),
    );
    fc.assert(
      fc.property(fc.constantFrom(RINGS, BY_HAND), fc.array(change), (start, changes) => {
        let text = start;
        for (const each of changes) {
          const pattern = parsePattern(text);
          each(pattern);
          text = rewritePattern(text, pattern);
          expect(parsePattern(text)).toEqual(pattern);
          if (start === RINGS) expect(text).toBe(formatPattern(pattern));
        }
      }),
      { seed: 5 },
    );
  });
});
