import { formatTraceback } from "../runtime/lua/errors";
import type { Failure, OutputEntry } from "./protocol";

/** How the hosts write an entry. */
export function outputText({ level, text }: OutputEntry): string {
  return level ? `${level}: ${text}\n` : text;
}

export function failureText({ message, stack }: Failure): string {
  return stack.length ? `${message}\n${formatTraceback(stack)}` : message;
}
