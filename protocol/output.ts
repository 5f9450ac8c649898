import { formatTraceback, ScriptError } from "../runtime/lua/errors";
import { STAND_INS_FILE, withoutLine } from "../runtime/project/standIns";
import type { Failure, OutputEntry } from "./player";

/** How the hosts write an entry. */
export function outputText({ level, text }: OutputEntry): string {
  return level ? `${level}: ${text}\n` : text;
}

export function failureText({ message, stack, advice }: Failure): string {
  const name = advice?.missingName;
  const remedy =
    name &&
    `To go on without it, put \`${withoutLine(name)}\` in ${STAND_INS_FILE}, or give lstg \`--without ${name}\`.`;
  return [message, stack.length > 0 && formatTraceback(stack), advice?.text, remedy]
    .filter(Boolean)
    .join("\n");
}

export function toFailure(error: unknown): Failure {
  if (error instanceof ScriptError) {
    const { message, stackEntries, position, advice } = error;
    return { message, stack: stackEntries, position, advice };
  }
  return { message: error instanceof Error ? error.message : String(error), stack: [] };
}
