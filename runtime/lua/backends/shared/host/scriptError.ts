import { toText } from "../../../../files/bytes";
import type { ChunkRegistry } from "../../../chunkNames";
import { ScriptError } from "../../../errors";
import { call } from "../../../machine/calls";
import type { Machine } from "../../../machine/machine";
import { asLuaError, type LuaError } from "../../../machine/raise";
import { all } from "../../../machine/results";
import { stackEntries } from "../../../machine/traceback";
import type { Value } from "../../../machine/value";
import { noteOnLookalikes } from "../../../syntax/sourceProblems";
import { toPiece } from "../../../values/numbers";
import { typeName } from "../../../values/values";

/** Enough to see what led to an error, even one of endless recursion. */
const MAX_LEVELS = 40;

/** A call with no script above it, so that its error is the host's to report. */
export function callFromOutside(
  machine: Machine,
  chunks: ChunkRegistry,
  callee: Value,
  args: Value[],
): Value[] {
  try {
    return all(call(machine.root, callee, ...args));
  } catch (thrown) {
    throw toScriptError(asLuaError(thrown, machine.root), chunks);
  }
}

export function toScriptError(error: LuaError, chunks: ChunkRegistry): ScriptError {
  const message = toPiece(error.value) ?? `(error object is a ${typeName(error.value)} value)`;
  const stacks = [];
  for (let link: LuaError | undefined = error; link; link = link.cause)
    stacks.unshift(stackEntries(link.frame, MAX_LEVELS));
  // A level with neither a line nor a name, such as the main loop of sketches, tells the user nothing.
  const entries = stacks
    .flat()
    .filter(({ line, what }) => line !== undefined || what !== "?")
    .slice(0, MAX_LEVELS);
  const position = chunks.blame(message, entries);
  const note = position ? noteOnLookalikes(chunks.sources.get(position.file) ?? "", position.line) : "";
  const text = toText(message);
  // A traceback may follow the first line. A syntax error has its note already.
  return new ScriptError(text.includes(note) ? text : text.replace(/$/m, () => note), entries, position);
}
