import type { OperandName } from "../../../machine/callFrame";
import { nameOfOperand } from "../../../machine/operandNames";
import type { CallExpression } from "../../../syntax/ast";
import { callOffset, isMultiple } from "../../shared/syntaxRules";
import { readMethod } from "./access";
import { type Context, type Emitted, NIL } from "./context";
import { emitIntrinsic } from "./intrinsics";
import { emitInvocation, type Invocation, VARARGS } from "./invocation";
import { callsItself } from "./predictions";

/** Evaluates to the first result, and leaves the others in `results`. */
export function emitCall(context: Context, node: CallExpression): Emitted {
  return { code: emitPrepared(context, node, prepare(context, node, false)), mayCall: true };
}

/** `return f(…)`. Nothing is left to do afterwards, so it needs no continuation if the callee is suspended. */
export function emitTailCall(context: Context, node: CallExpression): void {
  const invocation = prepare(context, node, true);
  emitRestart(context, node, invocation);
  context.emit(`return ${emitPrepared(context, node, invocation)}`);
}

function prepare(context: Context, node: CallExpression, isTail: boolean): Invocation {
  const args: Emitted[] = [];
  let callee = context.hold(context.expression(node.callee));
  let name: OperandName | undefined = nameOfOperand(context, node.callee);
  if (node.method) {
    const site = context.site(node.method.start, "__index", name);
    args.push(callee);
    callee = context.copy(context.settle(readMethod(context, callee.code, node.method.name, site)));
    name = { kind: "method", name: node.method.name };
  }

  const last = node.arguments.at(-1);
  for (const argument of node.arguments) {
    const isSpread = argument === last && argument.kind === "vararg";
    args.push(isSpread ? VARARGS : context.hold(context.expression(argument)));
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
function emitRestart(context: Context, node: CallExpression, { callee, args, site }: Invocation): void {
  const { unit, node: own } = context;
  if (node.method || own.isVararg || context.isTraced || isMultiple(node.arguments.at(-1))) return;
  if (!callsItself(unit, node.callee, own)) return;
  context.restarts = true;
  const [then] = context.collect(() => {
    context.emit(`if (--budget.fuel < 0) machine.refuel(F, ${site})`);
    const values = context.scoped(() => own.parameters.map((_, i) => context.copy(args[i] ?? NIL).code));
    context.emitEach(own.parameters.map((variable, i) => `${context.homeOf(variable)} = ${values[i]}`));
    context.emit("continue restart");
  });
  context.emit({ kind: "if", test: `${callee} === this`, then });
}
