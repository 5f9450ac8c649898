import { toText } from "../../../../files/bytes";
import { type CallFrame, type Scope, ScopedFrame, siteOf } from "../../../machine/callFrame";
import { toNamedEntry } from "../../../machine/traceback";
import type { Box, Value } from "../../../machine/value";
import type { StackLevel, Variable } from "../../../scriptDebugger";
import type { Binding, Evaluator } from "./evaluator";

export function toStackLevel(frame: CallFrame, evaluator: Evaluator): StackLevel {
  const varargs = frame instanceof ScopedFrame ? (frame.unnamed[0] as Value[] | undefined) : undefined;
  return {
    ...toNamedEntry(frame),
    chunkText: frame.callee.code.source?.chunk.text ?? "",
    locals: () => [...localsOf(frame).map(toVariable), ...(varargs?.map(toVararg) ?? [])],
    upvalues: () => upvaluesOf(frame).map(toVariable),
    outerLocals() {
      const shown = new Set([...upvaluesOf(frame), ...localsOf(frame)].map(({ name }) => name));
      return withoutHidden(enclosingLocalsOf(frame))
        .filter(({ name }) => !shown.has(name))
        .map(toVariable);
    },
    evaluate: (source) =>
      evaluator.evaluate(source, {
        bindings: [...enclosingLocalsOf(frame), ...upvaluesOf(frame), ...localsOf(frame)],
        environment: frame.callee.environment,
        varargs,
      }),
  };
}

function localsOf(frame: CallFrame): Binding[] {
  return frame instanceof ScopedFrame ? withoutHidden(bindingsOf(siteOf(frame)?.scope, frame.locals)) : [];
}

/** Outermost first. */
function enclosingLocalsOf({ callee }: CallFrame): Binding[] {
  const bindings: Binding[] = [];
  for (let { enclosing } = callee; enclosing; enclosing = enclosing.owner.enclosing)
    bindings.unshift(...bindingsOf(enclosing.scope, enclosing.locals));
  return bindings;
}

/** In order of declaration. */
function bindingsOf(innermost: Scope | undefined, boxes: readonly Box[]): Binding[] {
  const bindings: Binding[] = [];
  for (let scope = innermost; scope; scope = scope.outer) {
    // A `goto` to the end of a block may have passed over the declaration.
    const box = boxes.at(scope.slot);
    if (box) bindings.push({ name: scope.name, box });
  }
  return bindings.reverse();
}

function withoutHidden(bindings: readonly Binding[]): Binding[] {
  const visible = new Map(bindings.map((binding) => [binding.name, binding]));
  return bindings.filter((binding) => visible.get(binding.name) === binding);
}

function upvaluesOf({ callee }: CallFrame): Binding[] {
  return callee.code.source?.upvalueNames.map((name, i) => ({ name, box: callee.upvalues[i] })) ?? [];
}

function toVariable({ name, box }: Binding): Variable {
  return {
    name: toText(name),
    get value() {
      return box.value;
    },
    set value(value) {
      box.value = value as Value;
    },
  };
}

function toVararg(_: Value, index: number, varargs: Value[]): Variable {
  return {
    name: `...[${index + 1}]`,
    get value() {
      return varargs[index];
    },
    set value(value) {
      varargs[index] = value as Value;
    },
  };
}
