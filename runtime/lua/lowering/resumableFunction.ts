// Prints the resumable form of a function, with the code that saves its registers and loads them again.

import { INLINE_SLOTS } from "../machine/callFrame";
import type { Instruction } from "./instructions";
import { exitLabel, Printer } from "./printer";

export interface ResumableFunction {
  name: string;
  /** The first registers. */
  parameters: readonly string[];
  isVararg: boolean;
  frameClass: string;
  /** The declarations of the other registers, and of anything that does not need to be saved. */
  variables: readonly string[];
  body: readonly Instruction[];
}

/**
 * One JavaScript function both starts a call and resumes it. To resume, it gets no caller `C`, and then its
 * frame and its input as the next two arguments:
 *
 *     if (C === undefined) { F = r0; input = r1; pc = F.pc; r0 = F.s0; F.s0 = undefined; r1 = F.s1; … }
 *     else F = new ResumableFrame(C, this, name);
 *     S1: { S2: { body } F.s1 = r1; }
 *     F.s0 = r0;
 *     return suspend(F);
 *
 * Loading empties the slots, so a suspended frame keeps nothing alive that is out of scope.
 */
export function printResumable(subject: ResumableFunction): string {
  const { name, parameters, isVararg, frameClass, variables } = subject;
  const printer = new Printer();
  let body = printer.print(subject.body);
  const liveCounts = [...printer.liveCounts].sort((a, b) => b - a);
  const varargs = isVararg ? ["V"] : [];
  const saved = [...varargs, ...Array.from({ length: liveCounts[0] }, (_, i) => `r${i}`)];
  const stores = saved.map((variable, i) => `${slot(i)} = ${variable};\n`);
  const loads = saved.map((variable, i) => `${variable} = ${slot(i)}; ${slot(i)} = undefined;\n`);
  liveCounts.forEach((count, i) => {
    const from = i + 1 < liveCounts.length ? varargs.length + liveCounts[i + 1] : 0;
    body = `${exitLabel(count)}: {\n${body}}\n${stores.slice(from, varargs.length + count).join("")}`;
  });

  const spare = isVararg ? ["V[0]", "V[1]"] : ["first", "second"];
  const [frame, input] = [...parameters, ...spare];
  const extra = isVararg ? ["...V"] : spare.slice(0, Math.max(2 - parameters.length, 0));
  const moreSlots =
    saved.length > INLINE_SLOTS ? `, [${"undefined, ".repeat(saved.length - INLINE_SLOTS)}]` : "";
  return `function ${name}(${["C", ...parameters, ...extra].join(", ")}) {
var ${["F", "input", "pc = 0", ...variables].join(", ")};
if (C === undefined) {\nF = ${frame}; input = ${input}; pc = F.pc;\n${loads.join("")}}
else if ((F = this.code.spareFrame) !== undefined && F.pc < 0) F.reuse(C, this);
else F = new ${frameClass}(C, this, ${name}${moreSlots});
${body}return suspend(F);
}`;
}

function slot(index: number): string {
  return index < INLINE_SLOTS ? `F.s${index}` : `F.moreSlots[${index - INLINE_SLOTS}]`;
}
