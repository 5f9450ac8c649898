import type { Loop } from "../../../lowering/instructions";
import type {
  Expression,
  GenericForStatement,
  NumericForStatement,
  RepeatStatement,
  Span,
  WhileStatement,
} from "../../../syntax/ast";
import { type Context, emitStop, emitStopAgain, type Emitted, quote } from "./context";
import { emitInvocation } from "./invocation";
import { emitAdjusted, laterResult } from "./lists";
import { emitCondition } from "./operators";

export function emitWhile(context: Context, node: WhileStatement): void {
  const [statements, test] = context.collect(() => emitCondition(context, node.condition));
  emitLoop(context, node, statements.length === 0 ? { test } : {}, () => {
    if (statements.length > 0) context.emitEach([...statements, `if (!(${test})) ${breakOut(context)}`]);
    context.block(node.body);
  });
}

export function emitRepeat(context: Context, node: RepeatStatement): void {
  // The condition sees the locals of the body.
  const emitExit = (): void => {
    emitStop(context, node.condition.start);
    context.emit(`if (${emitCondition(context, node.condition)}) ${breakOut(context)}`);
  };
  emitLoop(context, node, {}, () => context.block(node.body, emitExit));
}

export function emitNumericFor(context: Context, node: NumericForStatement): void {
  const evaluate = (part: Expression): Emitted => {
    const value = context.expression(part);
    return value.place === "constant" && value.type === "number" ? value : context.copy(value);
  };
  const counter = context.copy(context.expression(node.first));
  const limit = evaluate(node.limit);
  const step: Emitted = node.step ? evaluate(node.step) : { code: "1", type: "number", place: "constant" };

  const site = context.site(node.body.start, "loop");
  for (const [role, { code, type }] of Object.entries({ "initial value": counter, limit, step })) {
    if (type !== "number")
      context.emit(
        `if (typeof ${code} !== "number") ${code} = loopNumber(F, ${site}, ${quote(role)}, ${code})`,
      );
  }
  const [up, down] = [`${counter.code} <= ${limit.code}`, `${counter.code} >= ${limit.code}`];
  // LuaJIT goes by the sign bit, so a step of -0 counts down.
  const isUp = node.step && context.copy({ code: `${step.code} > 0 || 1 / ${step.code} > 0` }).code;
  const test = isUp ? `${isUp} ? ${up} : ${down}` : up;

  emitLoop(context, node, { test, update: `${counter.code} += ${step.code}` }, () => {
    context.declare(node.variable, context.copy(counter).code);
    context.block(node.body);
  });
}

/** By what a loop's first expression names: the iterator that takes the items first, and the key before them. */
const ITEM_LOOPS = new Map([
  ["ipairs", { iterator: "machine.itemIterator", start: "0" }],
  ["pairs", { iterator: "machine.keyIterator", start: "undefined" }],
  ["next", { iterator: "machine.keyIterator", start: "undefined" }],
]);

/** A loop over `ipairs` or `pairs` reads the items directly. At their end or first hole, `pairs` goes on with the iterator. */
export function emitGenericFor(context: Context, node: GenericForStatement): void {
  const [callee, state, control] = emitAdjusted(context, node.values, 3);
  const [first] = node.values;
  const named = first.kind === "call" ? first.callee : first;
  const usual = named.kind === "name" ? ITEM_LOOPS.get(named.name) : undefined;
  const isUsual =
    usual &&
    context.copy({
      code: `${callee} === ${usual.iterator} && ${state}?.$items !== undefined && ${control} === ${usual.start}`,
    }).code;
  // The key 0 comes before the items, and from the iterator.
  const mayStartAtZero = usual?.start === "undefined";
  const readsItems = mayStartAtZero
    ? context.copy({ code: `${isUsual} && !${state}.hasKeyZero` }).code
    : isUsual;
  const count = usual && context.copy({ code: "0" }).code;
  const emitBody = (): void => {
    const site = context.site(first.start, "iterate", { kind: "local", name: "(for generator)" });
    const [advance] = context.collect(() => {
      const call = emitInvocation(context, { callee, args: [{ code: state }, { code: control }], site });
      const { code } = context.settle({ code: call, mayCall: true });
      context.emit(`if ((${control} = ${code}) === undefined) ${breakOut(context)}`);
    });
    const registers = node.variables.map(() => context.register());
    const assign = (later: (position: number) => string): string[] =>
      registers.map((register, i) => `${register} = ${i === 0 ? control : later(i)}`);
    advance.push(...assign(laterResult));
    if (usual) {
      const item = context.scratch();
      const isFound = `${count} < ${state}.$items.length && (${item} = ${state}.$items[${count}]) !== undefined`;
      context.emit({
        kind: "if",
        test: `${readsItems} && ${isFound}`,
        then: [`${control} = ++${count}`, ...assign((position) => (position === 1 ? item : "undefined"))],
        otherwise: mayStartAtZero
          ? [...advance, `${readsItems} = ${isUsual} && ${control} === 0`]
          : [`if (${readsItems}) ${breakOut(context)}`, ...advance],
      });
    } else context.emitEach(advance);
    node.variables.forEach((variable, i) => context.declare(variable, registers[i]));
    context.block(node.body);
  };
  context.keepAlive(context.loops.length + 1, `[${callee}, ${state}]`);
  emitLoop(context, node, {}, emitBody);
  context.keepAlive(context.loops.length + 1, "undefined");
}

/** The statement that leaves the innermost loop. */
export function breakOut(context: Context): string {
  return `break ${context.loops.at(-1)}`;
}

/** What lets the watchdog end an endless loop, at that loop's line. */
export function emitFuelCheck(context: Context, { start }: Span): void {
  context.emit(`if (--budget.fuel < 0) machine.refuel(F, ${context.site(start, "loop")})`);
}

function emitLoop(
  context: Context,
  node: Span,
  head: Pick<Loop, "test" | "update">,
  emitBody: () => void,
): void {
  const label = context.label();
  context.loops.push(label);
  const [body] = context.collect(() => {
    emitFuelCheck(context, node);
    context.scoped(emitBody);
    emitStopAgain(context, node.start);
  });
  context.loops.pop();
  context.emit({ kind: "loop", label, ...head, body });
}
