import type { Context } from "./context";

/**
 * In a debuggable script: counts a statement and, in the resumable form, offers to stop before it. A line
 * with several statements counts as one.
 */
export function emitStop(context: Context, offset: number): string {
  const { machine, lines } = context.unit;
  const line = lines.lineOf(offset);
  if (!machine.tracer || !context.isTraced || line === context.lastStopLine) return "";
  context.lastStopLine = line;
  const tracer = context.constant({ kind: "tracer" });
  const count = `F.previousStatement = F.statement;\nF.statement = ++${tracer}.statementCount;\n`;
  if (!context.isResumable) return count;
  const hasBreakpoint = `${context.constant({ kind: "breakpoints" })}.has(${line})`;
  const shouldStop = `${tracer}.shouldStop(F, ${context.site(offset, "loop")}, ${hasBreakpoint})`;
  return `${count}if ((F.statement >= ${tracer}.stopFrom || ${hasBreakpoint}) && ${shouldStop}) yield pause;\n`;
}

/** Each turn of a loop can stop at its head, even if the whole loop is on one line. */
export function emitStopAgain(context: Context, offset: number): string {
  context.lastStopLine = undefined;
  return emitStop(context, offset);
}
