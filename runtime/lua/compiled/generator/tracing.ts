import type { Context } from "./context";

/** In the resumable form of a debuggable script: the place where it can stop, unless that line has just had one. */
export function emitStop(context: Context, offset: number): string {
  const { machine, chunk, lines } = context.unit;
  const line = lines.lineOf(offset);
  if (!machine.tracer || !context.isTraced || !context.isResumable || line === context.lastStopLine)
    return "";
  context.lastStopLine = line;
  const tracer = context.constant(machine.tracer);
  const hasBreakpoint = `${context.constant(machine.tracer.breakpointsOf(chunk.name))}.has(${line})`;
  const site = context.site(offset, "loop");
  return `if ((${tracer}.isStepping || ${hasBreakpoint}) && ${tracer}.shouldStop(F, ${site}, ${hasBreakpoint})) yield pause;\n`;
}

/** Each turn of a loop can stop at its head, even if the whole loop is on one line. */
export function emitStopAgain(context: Context, offset: number): string {
  context.lastStopLine = undefined;
  return emitStop(context, offset);
}
