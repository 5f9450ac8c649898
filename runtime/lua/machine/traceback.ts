import { toText } from "../../files/bytes";
import type { StackEntry } from "../errors";
import {
  type CallFrame,
  frameAt,
  isBuiltin,
  isScript,
  nameOf,
  shownLine,
  type Site,
  siteOf,
} from "./callFrame";
import type { Code } from "./closure";

const FIRST_LEVELS = 11;
const LAST_LEVELS = 10;

/** A level of a stack, without its frame. */
export interface Level {
  code: Code;
  site: Site | undefined;
  name: string | undefined;
}

/** The text of `debug.traceback`, from a frame outwards. */
export function traceback(top: CallFrame | undefined): string {
  const lines: string[] = [];
  for (let frame = top; frame; frame = frameAt(frame, 1)) {
    if (isInternal(frame)) continue;
    const level = levelOf(frame);
    const { source, what } = describe(level);
    const line = isScript(frame) ? shownLine(frame) : undefined;
    if (level.name === undefined && level.code.source?.isMain === false) level.code.noteDefinitionRead?.();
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
    if (!isInternal(frame)) entries.push(toStackEntry(levelOf(frame)));
  }
  return entries;
}

/** Only the scripts' levels, of one stack after another. */
export function scriptLevels(tops: readonly (CallFrame | undefined)[], maxLevels: number): Level[] {
  const levels: Level[] = [];
  for (const top of tops) {
    for (let frame = top; frame && levels.length < maxLevels; frame = frame.caller) {
      if (isScript(frame)) levels.push(namedLevelOf(frame));
    }
  }
  return levels;
}

export function scriptEntries(tops: readonly (CallFrame | undefined)[], maxLevels: number): StackEntry[] {
  return scriptLevels(tops, maxLevels).map(toStackEntry);
}

export function toNamedEntry(frame: CallFrame): StackEntry {
  return toStackEntry(namedLevelOf(frame));
}

export function toStackEntry(level: Level): StackEntry {
  const { file, source, line, what } = describe(level);
  return { file, source: toText(source), line, what: toText(what) };
}

/** Lua has no name for a callback or a task, as no script calls it. Where no traceback is meant, its own will do. */
function namedLevelOf(frame: CallFrame): Level {
  return levelOf(frame, frame.callee.code.source?.declaredName);
}

function levelOf(frame: CallFrame, otherName?: string): Level {
  return { code: frame.callee.code, site: siteOf(frame), name: nameOf(frame)?.name ?? otherName };
}

/** The product's Lua shows as one level, however many of its own functions it goes through. */
function isInternal(frame: CallFrame): boolean {
  return !isScript(frame) && frame.caller !== undefined && isBuiltin(frame.caller);
}

function describe({ code: { source }, site, name }: Level): StackEntry {
  const named = name === undefined ? undefined : `function '${name}'`;
  if (!source || source.chunk.isBuiltin)
    return { file: undefined, source: "[C]", line: undefined, what: named ?? "?" };
  const { file, shortName } = source.chunk;
  return {
    file,
    source: shortName,
    line: site?.line,
    what: named ?? (source.isMain ? "main chunk" : `function <${shortName}:${source.firstLine}>`),
  };
}
