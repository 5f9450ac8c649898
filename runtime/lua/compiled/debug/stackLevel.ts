import { toText } from "../../bytes";
import type { StackLevel, Variable } from "../../scriptDebugger";
import { type Frame, ScopedFrame, siteOf } from "../../core/machine/frame";
import { toNamedEntry } from "../../core/machine/traceback";
import type { Value } from "../../core/machine/value";
import type { Binding, Evaluator } from "./evaluator";

export function toStackLevel(frame: Frame, evaluator: Evaluator): StackLevel {
  return {
    ...toNamedEntry(frame),
    locals: () => localsOf(frame).map(toVariable),
    upvalues: () => upvaluesOf(frame).map(toVariable),
    evaluate: (source) =>
      evaluator.evaluate(source, [...upvaluesOf(frame), ...localsOf(frame)], frame.callee.environment),
  };
}

/** In order of declaration, without those that a later one hides. */
function localsOf(frame: Frame): Binding[] {
  if (!(frame instanceof ScopedFrame)) return [];
  const visible = new Map<string, Binding>();
  for (let scope = siteOf(frame)?.scope; scope; scope = scope.outer) {
    if (!visible.has(scope.name))
      visible.set(scope.name, { name: scope.name, box: frame.locals[scope.slot] });
  }
  return [...visible.values()].reverse();
}

function upvaluesOf({ callee }: Frame): Binding[] {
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
