import type { Context, Emitted } from "./context";

/** A call whose callee and arguments have been evaluated. */
export interface Invocation {
  callee: string;
  /** Expressions without effects, which may be emitted twice. The last may be `VARARGS`. */
  args: readonly Emitted[];
  /** Whether the last argument is the first result of a call, whose other results follow it. */
  endsInCall?: boolean;
  site: number;
  isTail?: boolean;
}

export const VARARGS: Emitted = { code: "...V" };

/** Evaluates to the first result, and leaves the others in `results`; or to `null` if the callee is suspended. */
export function emitInvocation(context: Context, invocation: Invocation): string {
  const { callee, site, isTail } = invocation;
  const [form, prepare] = context.isResumable ? ["$start", "startable"] : ["$run", "runnable"];
  const isReady = `${callee} !== undefined && (${callee}).${form} !== undefined`;
  const prepared = `${prepare}(F, ${callee})`;
  const ready = context.isCompact ? prepared : `${isReady} ? ${callee} : ${prepared}`;
  const found = context.isResumable && isTail ? `tailCallee(F, ${callee})` : ready;
  const closure = context.scratch();
  return `(F.site = ${site}, ${closure} = ${found}, ${apply(`${closure}.${form}`, invocation)})`;
}

function apply(target: string, { args, endsInCall }: Invocation): string {
  const codes = ["F", ...args.map(({ code }) => code)];
  const direct = `${target}(${codes.join(", ")})`;
  if (!endsInCall) return direct;
  // One result is by far the usual case, and needs no array.
  const spread = `...all(${codes.pop()})`;
  return `(results.count === 1 ? ${direct} : ${target}(${[...codes, spread].join(", ")}))`;
}
