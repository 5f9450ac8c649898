import type { Closure } from "../../../machine/closure";
import { Coroutine } from "../../../machine/coroutine";
import type { Definition } from "../../../scriptEngine";

export function definitionOf(value: Closure | Coroutine): Definition | undefined {
  if (value instanceof Coroutine) return value.status === "dead" ? undefined : definitionOf(value.body);
  const { source } = value.code;
  if (!source) return undefined;
  const { file, text } = source.chunk;
  return {
    file,
    line: source.firstLine,
    chunkSource: text,
    upvalues: source.upvalueNames.map((upvalue, i) => [upvalue, value.upvalues[i]?.value]),
  };
}
