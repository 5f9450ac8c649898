import { toText } from "../../files/bytes";
import type { StackEntry } from "../errors";
import { type CallFrame, frameAt, isBuiltin, isScript, nameOf, siteOf } from "./callFrame";

const FIRST_LEVELS = 11;
const LAST_LEVELS = 10;

/** The text of `debug.traceback`, from a frame outwards. */
export function traceback(top: CallFrame | undefined): string {
  const lines: string[] = [];
  for (let frame = top; frame; frame = frameAt(frame, 1)) {
    if (isInternal(frame)) continue;
    const { source, line, what } = describe(frame);
    lines.push(`\n\t${source}${line ? `:${line}` : ""}: in ${what}`);
  }
  const surplus = lines.length - FIRST_LEVELS - LAST_LEVELS;
  if (surplus > 1) lines.splice(FIRST_LEVELS, surplus, "\n\t...");
  return `stack traceback:${lines.join("")}`;
}

/** The stack for people to read. Unlike a traceback, it keeps the last frames that made tail calls. */
export function stackEntries(top: CallFrame, maxLevels: number): StackEntry[] {
  const entries: StackEntry[] = [];
  for (let frame = top; frame.caller && entries.length < maxLevels; frame = frame.caller) {
    if (!isInternal(frame)) entries.push(toStackEntry(frame));
  }
  return entries;
}

/** Only the scripts' levels, of one stack after another. */
export function scriptEntries(tops: readonly (CallFrame | undefined)[], maxLevels: number): StackEntry[] {
  const entries: StackEntry[] = [];
  for (const top of tops) {
    for (let frame = top; frame && entries.length < maxLevels; frame = frame.caller) {
      if (isScript(frame)) entries.push(toNamedEntry(frame));
    }
  }
  return entries;
}

/** Lua has no name for a callback or a task, as no script calls it. Where no traceback is meant, its own will do. */
export function toNamedEntry(frame: CallFrame): StackEntry {
  return toStackEntry(frame, frame.callee.code.source?.declaredName);
}

function toStackEntry(frame: CallFrame, otherName?: string): StackEntry {
  const { file, source, line, what } = describe(frame, otherName);
  return { file, source: toText(source), line, what: toText(what) };
}

/** The product's Lua shows as one level, however many of its own functions it goes through. */
function isInternal(frame: CallFrame): boolean {
  return !isScript(frame) && frame.caller !== undefined && isBuiltin(frame.caller);
}

function describe(frame: CallFrame, otherName?: string): StackEntry {
  const name = nameOf(frame)?.name ?? otherName;
  const named = name === undefined ? undefined : `function '${name}'`;
  const { source } = frame.callee.code;
  if (!source || source.chunk.isBuiltin)
    return { file: undefined, source: "[C]", line: undefined, what: named ?? "?" };
  const { file, shortName } = source.chunk;
  return {
    file,
    source: shortName,
    line: siteOf(frame)?.line,
    what: named ?? (source.isMain ? "main chunk" : `function <${shortName}:${source.firstLine}>`),
  };
}
