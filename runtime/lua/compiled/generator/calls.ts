import { callOffset } from "../../core/syntaxRules";
import type { CallExpression } from "../../syntax/ast";
import type { OperandName } from "../../core/machine/frame";
import { readField } from "./access";
import { type Context, sequence } from "./context";
import { emitExpression } from "./expressions";
import { nameOfOperand } from "../../core/operandNames";

export interface Invocation {
  callee: string;
  /** Expressions without effects, which may be emitted twice. */
  args: readonly string[];
  /** A register with the first result of a call whose results all follow `args`. */
  trailingCall?: string;
  site: number;
  isTail?: boolean;
}

/** Evaluates to the first result, and leaves the others in `results`. */
export function emitCall(context: Context, node: CallExpression, isTail = false): string {
  const steps: string[] = [];
  const args: string[] = [];
  let callee = context.hold(emitExpression(context, node.callee), steps).code;
  let name: OperandName | undefined = nameOfOperand(context, node.callee);
  if (node.method) {
    const site = context.site(node.method.start, "__index", name);
    args.push(callee);
    callee = context.copy({ code: readField(context, callee, node.method.name, site) }, steps).code;
    name = { kind: "method", name: node.method.name };
  }

  const last = node.arguments.at(-1);
  for (const argument of node.arguments) {
    const isSpread = argument === last && argument.kind === "vararg";
    args.push(isSpread ? "...V" : context.hold(emitExpression(context, argument), steps).code);
  }
  const trailingCall = last?.kind === "call" ? args.pop() : undefined;
  const site = context.site(callOffset(node, isTail), isTail ? "tailCall" : "call", name);
  return sequence(steps, emitInvocation(context, { callee, args, trailingCall, site, isTail }));
}

export function emitInvocation(context: Context, invocation: Invocation): string {
  const { callee, site, isTail } = invocation;
  const steps = [`F.site = ${site}`];
  if (!context.isResumable) {
    const closure = context.copy(
      { code: `${callee}?.$run !== undefined ? ${callee} : runnable(F, ${callee})` },
      steps,
    );
    return sequence(steps, apply(`${closure.code}.$run`, invocation));
  }
  const closure = context.copy(
    { code: `${callee}?.$start !== undefined ? ${callee} : startable(F, ${callee})` },
    steps,
  );
  if (isTail) steps.push("prepareTailCall(F)");
  const outcome = context.copy({ code: apply(`${closure.code}.$start`, invocation) }, steps).code;
  return sequence(
    steps,
    `${closure.code}.$suspends ? ${isTail ? `defer(${outcome})` : `yield ${outcome}`} : ${outcome}`,
  );
}

function apply(target: string, { args, trailingCall }: Invocation): string {
  const withRest = (...rest: string[]): string => `${target}(${["F", ...args, ...rest].join(", ")})`;
  if (trailingCall === undefined) return withRest();
  // One result is by far the usual case, and needs no array.
  return `(results.count === 1 ? ${withRest(trailingCall)} : ${withRest(`...all(${trailingCall})`)})`;
}
