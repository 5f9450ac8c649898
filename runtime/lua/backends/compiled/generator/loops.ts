import type {
  Expression,
  GenericForStatement,
  NumericForStatement,
  RepeatStatement,
  Span,
  WhileStatement,
} from "../../../syntax/ast";
import { type Context, emitStop, emitStopAgain, type Emitted, quote, statements } from "./context";
import { emitInvocation } from "./invocation";
import { emitAdjusted, laterResult } from "./lists";
import { emitCondition } from "./operators";

export function emitWhile(context: Context, node: WhileStatement): string {
  return loop(context, node, `while (${emitCondition(context, node.condition)})`, () =>
    context.block(node.body),
  );
}

export function emitRepeat(context: Context, node: RepeatStatement): string {
  // The condition sees the locals of the body.
  const exit = (): string =>
    `${emitStop(context, node.condition.start)}if (${emitCondition(context, node.condition)}) ${emitBreak(context)}`;
  return loop(context, node, "for (;;)", () => context.block(node.body, exit));
}

export function emitNumericFor(context: Context, node: NumericForStatement): string {
  const steps: string[] = [];
  const evaluate = (part: Expression): Emitted => {
    const value = context.expression(part);
    return value.place === "constant" && value.type === "number" ? value : context.copy(value, steps);
  };
  const counter = context.copy(context.expression(node.first), steps);
  const limit = evaluate(node.limit);
  const step: Emitted = node.step ? evaluate(node.step) : { code: "1", type: "number", place: "constant" };

  const site = context.site(node.body.start, "loop");
  for (const [role, { code, type }] of Object.entries({ "initial value": counter, limit, step })) {
    if (type !== "number")
      steps.push(
        `if (typeof ${code} !== "number") ${code} = loopNumber(F, ${site}, ${quote(role)}, ${code})`,
      );
  }
  const [up, down] = [`${counter.code} <= ${limit.code}`, `${counter.code} >= ${limit.code}`];
  // LuaJIT goes by the sign bit, so a step of -0 counts down.
  const isUp = context.copy({ code: `${step.code} > 0 || 1 / ${step.code} > 0` }, steps).code;
  const test = node.step ? `${isUp} ? ${up} : ${down}` : up;

  const body = (): string => {
    const variable = context.register();
    return `${variable} = ${counter.code};\n${context.declare(node.variable, variable)}${context.block(node.body)}`;
  };
  return statements(steps) + loop(context, node, `for (; ${test}; ${counter.code} += ${step.code})`, body);
}

/** By what a loop's first expression names: the iterator that takes the items first, and the key before them. */
const ITEM_LOOPS = new Map([
  ["ipairs", { iterator: "machine.itemIterator", start: "0" }],
  ["pairs", { iterator: "machine.keyIterator", start: "undefined" }],
  ["next", { iterator: "machine.keyIterator", start: "undefined" }],
]);

/** A loop over `ipairs` or `pairs` reads the items directly, and calls the iterator from their end or first hole on. */
export function emitGenericFor(context: Context, node: GenericForStatement): string {
  const steps: string[] = [];
  const [callee, state, control] = emitAdjusted(context, node.values, 3, steps);
  const [first] = node.values;
  const named = first.kind === "call" ? first.callee : first;
  const usual = named.kind === "name" ? ITEM_LOOPS.get(named.name) : undefined;
  const isUsual =
    usual &&
    context.copy(
      {
        code: `${callee} === ${usual.iterator} && ${state}?.$items !== undefined && ${control} === ${usual.start}`,
      },
      steps,
    ).code;
  // The key 0 comes before the items, and from the iterator.
  const mayStartAtZero = usual?.start === "undefined";
  const readsItems = mayStartAtZero
    ? context.copy({ code: `${isUsual} && !${state}.hasKeyZero` }, steps).code
    : isUsual;
  const count = usual && context.copy({ code: "0" }, steps).code;
  const body = (): string => {
    const site = context.site(first.start, "iterate", { kind: "local", name: "(for generator)" });
    const registers = node.variables.map(() => context.register());
    const assign = (later: (position: number) => string): string =>
      statements(registers.map((register, i) => `${register} = ${i === 0 ? control : later(i)}`));
    const call = context.scoped(() =>
      emitInvocation(context, { callee, args: [{ code: state }, { code: control }], site }),
    );
    let advance = `if ((${control} = ${call}) === undefined) ${emitBreak(context)}${assign(laterResult)}`;
    if (usual) {
      const item = context.scratch();
      const isFound = `${count} < ${state}.$items.length && (${item} = ${state}.$items[${count}]) !== undefined`;
      const shortCut = `${control} = ++${count};\n${assign((position) => (position === 1 ? item : "undefined"))}`;
      const itemsFollow = mayStartAtZero ? `${isUsual} && ${control} === 0` : "false";
      advance = `if (${readsItems} && ${isFound}) {\n${shortCut}} else {\n${advance}${readsItems} = ${itemsFollow};\n}\n`;
    }
    const declarations = node.variables.map((variable, i) => context.declare(variable, registers[i]));
    return advance + declarations.join("") + context.block(node.body);
  };
  const keep = (values: string): string => context.keepAlive(context.loops.length + 1, values);
  return (
    statements(steps) +
    keep(`[${callee}, ${state}]`) +
    loop(context, node, "for (;;)", body) +
    keep("undefined")
  );
}

export function emitBreak(context: Context): string {
  return `break ${context.loops.at(-1)};\n`;
}

/** What lets the watchdog end an endless loop, at that loop's line. */
export function emitFuelCheck(context: Context, { start }: Span): string {
  return `if (--budget.fuel < 0) machine.refuel(F, ${context.site(start, "loop")});\n`;
}

function loop(context: Context, node: Span, head: string, emitBody: () => string): string {
  const label = context.label();
  context.loops.push(label);
  const body = context.scoped(emitBody) + emitStopAgain(context, node.start);
  context.loops.pop();
  return `${label}: ${head} {\n${emitFuelCheck(context, node)}${body}}\n`;
}
