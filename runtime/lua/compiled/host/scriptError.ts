import { toText } from "../../bytes";
import type { ChunkRegistry } from "../../chunkNames";
import { ScriptError } from "../../errors";
import { typeName } from "../../values";
import { toPiece } from "../machine/operators";
import type { LuaError } from "../machine/raise";
import { stackEntries } from "../machine/traceback";

/** Enough to see what led to an error, even one of endless recursion. */
const MAX_LEVELS = 40;

export function toScriptError(error: LuaError, chunks: ChunkRegistry): ScriptError {
  const message = toPiece(error.value) ?? `(error object is a ${typeName(error.value)} value)`;
  const stacks = [];
  for (let link: LuaError | undefined = error; link; link = link.cause)
    stacks.unshift(stackEntries(link.frame, MAX_LEVELS));
  const entries = stacks.flat().slice(0, MAX_LEVELS);
  return new ScriptError(toText(message), entries, chunks.blame(message, entries));
}
