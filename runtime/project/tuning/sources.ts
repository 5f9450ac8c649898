// What can be tuned at a place in a document. Offsets are in the document's text, and lines count from 1.

import { findNodeAtLocation, parseTree } from "jsonc-parser";
import type { SharpNode } from "../../formats/editorSharp/document";
import { generateLua, spanAt } from "../../formats/editorSharp/generator";
import { isCount } from "../../formats/editorSharp/nodeLine";
import { dialectOf } from "../../formats/editorSharp/nodeTypes";
import { type Field, SharpFile } from "../../formats/editorSharp/sharpFile";
import type { CallExpression, Span } from "../../lua/syntax/ast";
import { LineMap } from "../../lua/syntax/lineMap";
import { isMove, isSpriteLoader, type Move, readMove, SpriteCall } from "./calls";
import { applyTextEdits, Code, isWellFormed, type Literal, type TextEdit } from "./code";

/** A line of data may have thousands. */
const MAX_NUMBERS = 48;
/** Longer code between two numbers loses its middle. */
const MAX_BETWEEN = 48;
const KEPT_AT_EACH_END = 20;

/** A piece of code, cut at its numbers. */
export interface Excerpt<Number = Literal> {
  /** An attribute's caption, or the place of a call. */
  label?: string;
  parts: (string | Number)[];
}

export interface Place {
  excerpts: Excerpt[];
  /** The cursor stands for all of it, as it does for a node. */
  isWhole?: true;
  move?: Move & { firstLine: number; lastLine: number };
}

export interface TuningSource {
  /** The numbers around a cursor, and the move that it is in. */
  at(offset: number): Place;
  /** The numbers of the call that a stack shows at this line. */
  calledAt(line: number): Excerpt[];
  spriteAt(offset: number): SpriteCall | undefined;
  /** Absent if there is no place for coordinates. */
  insertion(selection: Span, coordinates: string): TextEdit | undefined;
  /** False if the code is still being typed, and is not worth running. */
  isCompleteWith(insertion: TextEdit): boolean;
}

export class LuaSource implements TuningSource {
  private readonly code: Code;
  private readonly lines: LineMap;

  constructor(text: string) {
    this.code = new Code(text);
    this.lines = new LineMap(text);
  }

  at(offset: number): Place {
    const { code, lines } = this;
    const call = code.lua.includes("MoveTo") ? this.callAt(offset, isMove) : undefined;
    const [firstLine, lastLine] = [call?.start, call?.end].map((at) => lines.lineOf(at ?? offset));
    const span = { start: lines.startOf(firstLine), end: lines.startOf(lastLine + 1) };
    return {
      excerpts: excerptsOf(code, span, offset),
      move: call && { ...readMove(code, call), firstLine, lastLine },
    };
  }

  calledAt(line: number): Excerpt[] {
    const { code, lines } = this;
    const [from, to] = [lines.startOf(line), lines.startOf(line + 1)];
    const around = code.calls.filter(({ start, end }) => start < to && end > from);
    const onLine = around.filter(({ argumentsStart }) => argumentsStart >= from && argumentsStart < to);
    const calls = onLine.length > 0 ? onLine : around.slice(-1);
    const end = calls.reduce((last, call) => Math.max(last, call.end), 0);
    return calls.length > 0 ? excerptsOf(code, { start: calls[0].start, end }) : [];
  }

  spriteAt(offset: number): SpriteCall | undefined {
    const call = this.callAt(offset, isSpriteLoader);
    return call && new SpriteCall(this.code, call);
  }

  /** A cursor at a number would split it, so there the coordinates go beside it. */
  insertion({ start, end }: Span, text: string): TextEdit {
    const touched = this.code.literals.find((literal) => literal.start <= start && start <= literal.end);
    if (!touched || start < end) return { start, end, text };
    return start === touched.start
      ? { start, end, text: `${text}, ` }
      : { start: touched.end, end: touched.end, text: `, ${text}` };
  }

  isCompleteWith(insertion: TextEdit): boolean {
    return isWellFormed(applyTextEdits(this.code.lua, [insertion]));
  }

  /** The innermost that has the cursor in it, or else the first that starts on its line. */
  private callAt(offset: number, isWanted: (call: CallExpression) => boolean): CallExpression | undefined {
    const calls = this.code.calls.filter(isWanted);
    const line = this.lines.lineOf(offset);
    return (
      calls.findLast(({ start, end }) => start <= offset && offset <= end) ??
      calls.find(({ start }) => this.lines.lineOf(start) === line)
    );
  }
}

/** In an Editor Sharp file each line is a node, and its attributes are Lua inside JSON strings. */
export class SharpSource implements TuningSource {
  private readonly file: SharpFile;
  private readonly lines: LineMap;

  constructor(text: string) {
    this.file = new SharpFile(text);
    this.lines = new LineMap(text);
  }

  at(offset: number): Place {
    const line = this.lines.lineOf(offset);
    const code = this.codeOf(line);
    const call = code.calls.find(isMove);
    return {
      excerpts: this.calledAt(line),
      isWhole: true,
      move: call && { ...readMove(code, call), firstLine: line, lastLine: line },
    };
  }

  calledAt(line: number): Excerpt[] {
    return this.attributesOf(line).flatMap(({ field, offsets }) => {
      const code = new Code(field.value, (offset) => offsets[offset]);
      const excerpts = excerptsOf(code, { start: 0, end: field.value.length });
      return excerpts.map((excerpt) => ({ ...excerpt, label: field.caption }));
    });
  }

  spriteAt(offset: number): SpriteCall | undefined {
    const code = this.codeOf(this.lines.lineOf(offset));
    const call = code.calls.find(isSpriteLoader);
    return call && new SpriteCall(code, call);
  }

  /** They replace a node's position, or add to its set of points. */
  insertion({ start: offset }: Span, text: string): TextEdit | undefined {
    const found = this.attributesOf(this.lines.lineOf(offset)).find(({ field }) =>
      ["position", "pointSet"].includes(field.input),
    );
    if (!found) return undefined;
    const { field, offsets } = found;
    const [start, end] = [offsets[0], offsets[field.value.length]];
    const isAdded = field.input === "pointSet" && field.value.trim() !== "";
    return isAdded ? { start: end, end, text: `, ${text}` } : { start, end, text };
  }

  isCompleteWith(): boolean {
    return true;
  }

  /** What the node compiles to without its children and without macros, so that each attribute is there as typed. */
  private codeOf(line: number): Code {
    const node = this.file.nodeAt(line);
    const root = node && { ...node, children: [] };
    const dialect = dialectOf(this.file.document);
    const { lua, spans } = generateLua({ root, nodes: [], problems: [] }, dialect, new Map());
    const attributes = this.attributesOf(line);
    return new Code(lua, (offset) => {
      const { attribute, start = 0 } = spanAt(spans, offset) ?? {};
      const { field, offsets } = attributes.find((each) => each.field.caption === attribute) ?? {};
      return field && offset - start < field.value.length ? offsets?.[offset - start] : undefined;
    });
  }

  /** Those that are code and are stored in the file. A count has other attributes that depend on it. */
  private attributesOf(line: number): { field: Field; offsets: number[] }[] {
    const node = this.file.nodeAt(line);
    if (!node) return [];
    return this.file.fieldsOf(node).flatMap((field) => {
      const isCode = ["lua", "raw"].includes(field.kind) && !isCount(this.file.typeOf(node), field.key);
      const offsets = isCode && field.index !== undefined && this.offsetsOf(node, field.index);
      return offsets ? { field, offsets } : [];
    });
  }

  /** Where each character of a stored attribute starts, and then where the last ends. */
  private offsetsOf({ line }: SharpNode, index: number): number[] | undefined {
    const content = this.file.lines[line - 1];
    const json = content.slice(content.indexOf(",") + 1);
    const tree = parseTree(json);
    // The earliest files spell it in lower case.
    const list =
      tree && (findNodeAtLocation(tree, ["Attributes"]) ?? findNodeAtLocation(tree, ["attributes"]));
    const stored = list && findNodeAtLocation(list, [index, "attrInput"]);
    if (stored?.type !== "string") return undefined;
    const first = this.lines.startOf(line) + content.length - json.length + stored.offset + 1;
    const characters = json.slice(stored.offset + 1, stored.offset + stored.length);
    return Array.from(characters.matchAll(/\\u....|\\.|[^]/g), (match) => first + match.index);
  }
}

/** None if the span has no numbers. Of too many, it keeps those around `cursor`. */
function excerptsOf({ lua, literals }: Code, { start, end }: Span, cursor = start): Excerpt[] {
  const inside = literals.filter(({ at }) => at >= start && at < end);
  if (inside.length === 0) return [];
  const before = inside.findLastIndex(({ at }) => at <= cursor);
  const first = Math.max(0, Math.min(before - MAX_NUMBERS / 2, inside.length - MAX_NUMBERS));
  let done = start;
  const parts = inside.slice(first, first + MAX_NUMBERS).flatMap((literal, i) => {
    const between = lua.slice(done, literal.at);
    done = literal.at + literal.text.length;
    return [shorten(i === 0 ? between.trimStart() : between), literal];
  });
  return [{ parts: [...parts, shorten(lua.slice(done, end).trimEnd())] }];
}

function shorten(code: string): string {
  const text = code.replace(/\s+/g, " ");
  return text.length > MAX_BETWEEN
    ? `${text.slice(0, KEPT_AT_EACH_END)}…${text.slice(-KEPT_AT_EACH_END)}`
    : text;
}
