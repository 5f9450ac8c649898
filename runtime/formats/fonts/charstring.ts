// A PostScript glyph is a small program (Adobe's Technical Note 5177), which must be run to learn its size.

import type { Cursor, Index } from "./compactData";
import { around, type Box, NO_INK } from "./sfnt";

interface Surroundings {
  globals: Index;
  locals: Index | undefined;
  /** How many deltas follow each value that a variable font blends. */
  countRegions(variation: number | undefined): number;
  /** The box of a part of an accented letter, by its code in Adobe's Standard Encoding. */
  boxOfPart(code: number): Box;
}

/** Both are far above a real glyph's. Subroutines that each call the next many times would never end. */
const MAX_STEPS = 50_000;
const MAX_DEPTH = 32;

const STEM_HINTS = [1, 3, 18, 23];
const HINT_MASKS = [19, 20];
const [CALL_LOCAL, RETURN, END, CHOOSE_VARIATION, BLEND, CALL_GLOBAL, FIXED_POINT] = [
  10, 11, 14, 15, 16, 29, 255,
];

/** The first operator may have the glyph's width as an extra first operand, so these count from the last. */
const MOVES: Partial<Record<number, (operands: number[]) => number[]>> = {
  4: (operands) => [0, ...operands.slice(-1)],
  21: (operands) => operands.slice(-2),
  22: (operands) => [...operands.slice(-1), 0],
};

/** Each gives `dx, dy, dx, dy…` from point to point. To a box, lines and curves are alike. */
const STROKES: Partial<Record<number, (operands: number[]) => number[]>> = {
  5: (steps) => steps,
  6: (steps) => steps.flatMap((step, i) => (i % 2 === 0 ? [step, 0] : [0, step])),
  7: (steps) => steps.flatMap((step, i) => (i % 2 === 0 ? [0, step] : [step, 0])),
  8: (steps) => steps,
  24: (steps) => steps,
  25: (steps) => steps,
  26: (operands) => parallelCurves(operands, (aside, [a, b, c, d]) => [aside, a, b, c, 0, d]),
  27: (operands) => parallelCurves(operands, (aside, [a, b, c, d]) => [a, aside, b, c, d, 0]),
  30: (operands) => turningCurves(operands, 1),
  31: (operands) => turningCurves(operands, 0),
  1200: () => [],
  1234: ([a, b, rise, c, d, e, f]) => [a, 0, b, rise, c, 0, d, 0, e, -rise, f, 0],
  1235: (operands) => operands.slice(0, 12),
  1236: ([a, b, c, d, e, f, g, h, i]) => [a, b, c, d, e, 0, f, 0, g, h, i, -(b + d + h)],
  1237(operands) {
    const steps = operands.slice(0, 10);
    const [x, y] = [0, 1].map((axis) =>
      steps.reduce((sum, step, i) => (i % 2 === axis ? sum + step : sum), 0),
    );
    return [...steps, ...(Math.abs(x) > Math.abs(y) ? [operands[10], -y] : [-x, operands[10]])];
  },
};

/** Throws a `RangeError` if it is damaged. */
export function boxOfCharstring(glyph: Cursor, surroundings: Surroundings): Box {
  const { globals, locals, countRegions, boxOfPart } = surroundings;
  const pen = new Pen();
  const calls = [glyph];
  const stack: number[] = [];
  let stems = 0;
  let variation: number | undefined;
  for (let steps = 0, code = calls.at(-1); code; code = calls.at(-1)) {
    if (++steps > MAX_STEPS || calls.length > MAX_DEPTH) throw new RangeError("endless glyph");
    const first = code.isDone ? RETURN : code.unsigned(1);
    const operand = first === FIXED_POINT ? code.signed(4) / 0x10000 : code.integerAfter(first);
    if (operand !== undefined) stack.push(operand);
    else if (first === END) return stack.length < 4 ? pen.box() : accented(stack.slice(-4), boxOfPart);
    else if (first === RETURN) calls.pop();
    else if (first === CALL_LOCAL) calls.push(subroutine(locals, stack.pop()));
    else if (first === CALL_GLOBAL) calls.push(subroutine(globals, stack.pop()));
    else if (first === CHOOSE_VARIATION) variation = stack.pop();
    else if (first === BLEND) {
      const deltas = (stack.pop() ?? NaN) * countRegions(variation);
      stack.splice(stack.length - deltas);
    } else if (STEM_HINTS.includes(first) || HINT_MASKS.includes(first)) {
      stems += stack.splice(0).length >> 1;
      if (HINT_MASKS.includes(first)) code.at += Math.ceil(stems / 8);
    } else pen.obey(code.operatorAfter(first), stack.splice(0));
  }
  return pen.box();
}

function accented([x, y, letterCode, accentCode]: number[], boxOfPart: (code: number) => Box): Box {
  const [letter, accent] = [letterCode, accentCode].map(boxOfPart);
  return around(letter, [accent[0] + x, accent[1] + y, accent[2] + x, accent[3] + y]);
}

function subroutine(list: Index | undefined, number: number | undefined): Cursor {
  if (!list || number === undefined) throw new RangeError("no such subroutine");
  const bias = list.count < 1240 ? 107 : list.count < 33_900 ? 1131 : 32_768;
  return list.open(number + bias);
}

/** Curves that begin and end along one axis, but that the first may set off aside. */
function parallelCurves(operands: number[], curve: (aside: number, steps: number[]) => number[]): number[] {
  const aside = operands.length % 2 === 1 ? operands[0] : 0;
  return inFours(operands.slice(operands.length % 2)).flatMap((steps, i) =>
    curve(i === 0 ? aside : 0, steps),
  );
}

/** Quarter turns, each of which begins along the axis on which the last ended. The last may end aslant. */
function turningCurves(operands: number[], firstAxis: number): number[] {
  return inFours(operands).flatMap(([a, b, c, d], i) => {
    const aslant = operands.length === 4 * i + 5 ? operands[4 * i + 4] : 0;
    return (firstAxis + i) % 2 === 0 ? [a, 0, b, c, aslant, d] : [0, a, b, c, d, aslant];
  });
}

function inFours(values: number[]): number[][] {
  return Array.from({ length: values.length >> 2 }, (_, i) => values.slice(4 * i, 4 * i + 4));
}

class Pen {
  private x = 0;
  private y = 0;
  private inked: Box | undefined;

  obey(operator: number, operands: number[]): void {
    const move = MOVES[operator]?.(operands);
    if (move) return this.move(move[0], move[1]);
    const steps = STROKES[operator]?.(operands);
    if (!steps) throw new RangeError("unknown operator");
    for (let i = 0; i < steps.length; i += 2) {
      this.ink();
      this.move(steps[i], steps[i + 1]);
      this.ink();
    }
  }

  box(): Box {
    if (this.inked?.some(Number.isNaN)) throw new RangeError("too few operands");
    return this.inked ?? NO_INK;
  }

  private move(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  private ink(): void {
    const point = [this.x, this.y, this.x, this.y] as const;
    this.inked = around(this.inked ?? point, point);
  }
}
