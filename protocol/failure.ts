import { ScriptError } from "../runtime/lua/errors";
import type { Failure } from "./player";

export function toFailure(error: unknown): Failure {
  if (error instanceof ScriptError) {
    const { message, stackEntries, position, advice } = error;
    return { message, stack: stackEntries, position, advice };
  }
  return { message: error instanceof Error ? error.message : String(error), stack: [] };
}
