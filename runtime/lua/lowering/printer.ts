// Prints instructions as JavaScript. Points of suspension are numbered from 1 in the order of the text.
// The variable `pc` is 0 while the function runs. While it is the number of a point, guards skip all code
// up to that point, which sets it to 0 again. So loops stay loops, which V8 optimises far better than one
// `switch` over all points.

import type { Instruction, Suspension } from "./instructions";

/** A statement with points of suspension in it, and the plain statements that lead up to it. */
interface Section {
  lastPoint: number;
  code: string;
  /** For a lone point: the code for when `pc` may also be a later one. */
  skippable?: string;
}

export class Printer {
  /** The distinct numbers of live registers. Each needs a block around the function, named by `exitLabel`. */
  readonly liveCounts = new Set<number>();
  private pointCount = 0;

  /** The code must be entered with `pc` at 0 or at one of its own points. */
  print(instructions: readonly Instruction[]): string {
    const sections: Section[] = [];
    let plain = "";
    for (const instruction of instructions) {
      const { pointCount } = this;
      if (typeof instruction === "string") {
        plain += `${instruction};\n`;
      } else if (instruction.kind === "suspension") {
        sections.push(this.printPoint(plain, instruction));
        plain = "";
      } else {
        const code = this.printCompound(instruction);
        if (this.pointCount === pointCount) {
          plain += code;
        } else {
          sections.push({ lastPoint: this.pointCount, code: guard(pointCount, plain) + code });
          plain = "";
        }
      }
    }
    return join(sections) + plain;
  }

  private printPoint(before: string, { test, result, liveRegisters }: Suspension): Section {
    const point = ++this.pointCount;
    this.liveCounts.add(liveRegisters);
    const run = `if (pc === 0) {\n${before}if (${test}) { F.pc = ${point}; break ${exitLabel(liveRegisters)}; }\n}`;
    // V8 leaves out a branch with a store that has never run, so a point that is never resumed costs one test.
    const resume = `{ ${result ? `${result} = input; ` : ""}F.pc = pc = 0; }\n`;
    return {
      lastPoint: point,
      code: `${run} else ${resume}`,
      skippable: `${run} else if (pc === ${point}) ${resume}`,
    };
  }

  private printCompound(instruction: Exclude<Instruction, string | Suspension>): string {
    const { pointCount } = this;
    const hasPoints = (): boolean => this.pointCount > pointCount;
    switch (instruction.kind) {
      case "if": {
        const then = this.print(instruction.then);
        const lastOfThen = this.pointCount;
        const otherwise = instruction.otherwise ? ` else {\n${this.print(instruction.otherwise)}}` : "";
        const test = hasPoints() ? `pc === 0 ? ${instruction.test} : pc <= ${lastOfThen}` : instruction.test;
        return `if (${test}) {\n${then}}${otherwise}\n`;
      }
      case "block":
        return `${instruction.label}: {\n${this.print(instruction.body)}}\n`;
      case "loop": {
        const { label, test = "", update = "" } = instruction;
        const body = this.print(instruction.body);
        return `${label}: for (; ${test && hasPoints() ? `pc !== 0 || (${test})` : test}; ${update}) {\n${body}}\n`;
      }
      case "switch": {
        // The selector leads a resumed call to the case of the last jump, from which it fell through.
        const cases = instruction.cases.map((body) => ({
          code: this.print(body),
          lastPoint: this.pointCount,
        }));
        const printed = cases.map(
          ({ code, lastPoint }, i) =>
            `case ${i}:\n${lastPoint < this.pointCount ? guard(lastPoint, code) : code}`,
        );
        return `switch (${instruction.selector}) {\n${printed.join("")}}\n`;
      }
    }
  }
}

export function exitLabel(liveRegisters: number): string {
  return `S${liveRegisters}`;
}

/** Guards each first half, so that a point is found by binary search. */
function join(sections: readonly Section[]): string {
  if (sections.length <= 1) return sections.at(0)?.code ?? "";
  const middle = sections.length >> 1;
  const { lastPoint, skippable } = sections[middle - 1];
  const firstHalf = middle === 1 && skippable ? skippable : guard(lastPoint, join(sections.slice(0, middle)));
  return firstHalf + join(sections.slice(middle));
}

/** Skips code on the way to a later point. Until the second test has run, V8 assumes that nothing skips it. */
function guard(lastPoint: number, code: string): string {
  return code && `if (pc === 0 || pc <= ${lastPoint}) {\n${code}}\n`;
}
