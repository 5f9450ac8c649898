import { ScriptError } from "../runtime/lua/errors";
import type { Failure } from "./protocol";

export function toFailure(error: unknown): Failure {
  if (error instanceof ScriptError) {
    return { message: error.message, stack: error.stackEntries, position: error.position };
  }
  return { message: error instanceof Error ? error.message : String(error), stack: [] };
}
