import type { OperandName } from "../../../machine/callFrame";
import { nameOfOperand } from "../../../machine/operandNames";
import type { CallExpression } from "../../../syntax/ast";
import { callOffset, isMultiple } from "../../shared/syntaxRules";
import { readMethod } from "./access";
import { type Context, type Emitted, NIL, sequence, statements } from "./context";
import { emitIntrinsic } from "./intrinsics";
import { emitInvocation, type Invocation, VARARGS } from "./invocation";
import { callsItself } from "./predictions";

/** Evaluates to the first result, and leaves the others in `results`. */
export function emitCall(context: Context, node: CallExpression): string {
  const steps: string[] = [];
  return sequence(steps, emitPrepared(context, node, prepare(context, node, false, steps)));
}

/** The statements of `return f(…)`. */
export function emitTailCall(context: Context, node: CallExpression): string {
  const steps: string[] = [];
  const invocation = prepare(context, node, true, steps);
  const restart = emitRestart(context, node, invocation);
  return `${statements(steps)}${restart}return ${emitPrepared(context, node, invocation)};\n`;
}

function prepare(context: Context, node: CallExpression, isTail: boolean, steps: string[]): Invocation {
  const args: Emitted[] = [];
  let callee = context.hold(context.expression(node.callee), steps);
  let name: OperandName | undefined = nameOfOperand(context, node.callee);
  if (node.method) {
    const site = context.site(node.method.start, "__index", name);
    args.push(callee);
    callee = context.copy({ code: readMethod(context, callee.code, node.method.name, site) }, steps);
    name = { kind: "method", name: node.method.name };
  }

  const last = node.arguments.at(-1);
  for (const argument of node.arguments) {
    const isSpread = argument === last && argument.kind === "vararg";
    args.push(isSpread ? VARARGS : context.hold(context.expression(argument), steps));
  }
  const site = context.site(callOffset(node, isTail), isTail ? "tailCall" : "call", name);
  return { callee: callee.code, args, endsInCall: last?.kind === "call", site, isTail };
}

function emitPrepared(context: Context, node: CallExpression, invocation: Invocation): string {
  const intrinsic =
    node.method || context.isCompact ? undefined : emitIntrinsic(context, node.callee, invocation);
  const full = emitInvocation(context, invocation);
  return intrinsic ? `(${intrinsic.test} ? ${intrinsic.code} : ${full})` : full;
}

/** A function's tail call to itself becomes a jump, which takes no room on JavaScript's stack. */
function emitRestart(context: Context, node: CallExpression, { callee, args, site }: Invocation): string {
  const { unit, node: own } = context;
  if (node.method || own.isVararg || context.isTraced || isMultiple(node.arguments.at(-1))) return "";
  if (!callsItself(unit, node.callee, own)) return "";
  context.restarts = true;
  const steps = [`if (--budget.fuel < 0) machine.refuel(F, ${site})`];
  const values = context.scoped(() => own.parameters.map((_, i) => context.copy(args[i] ?? NIL, steps).code));
  steps.push(...own.parameters.map((variable, i) => `${context.homeOf(variable)} = ${values[i]}`));
  return `if (${callee} === this) {\n${statements(steps)}continue restart;\n}\n`;
}
