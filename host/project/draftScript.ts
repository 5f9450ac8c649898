// A script of an Editor Sharp project as the language server is shown it, and the way back from there to its nodes.

import { type Position, type Range, TextDocument } from "vscode-languageserver-textdocument";
import { spanAt } from "../../runtime/formats/editorSharp/generator";
import {
  type CompiledMod,
  type CompiledScript,
  DRAFT_MARKER,
  type DraftPlace,
  type ModProblem,
  problemAt,
} from "../../runtime/formats/editorSharp/mod";

/** The text of an attribute that is being edited. Its file may not have that text yet. */
export interface Draft extends DraftPlace {
  /** Tells its editor from the others. */
  id: string;
  text: string;
}

interface Finding {
  range: Range;
  code: string;
  message: string;
}

/** Puts drafts into a script that was compiled with markers for them, which is much faster than compiling again. */
export class DraftScript {
  readonly script: CompiledScript;
  /** The script, and after it each draft that it has no place for, as in a disabled node. */
  readonly text: string;
  private readonly document: TextDocument;
  private readonly starts = new Map<Draft, number>();

  constructor(
    private readonly mod: CompiledMod,
    marked: CompiledScript,
    readonly drafts: readonly Draft[],
  ) {
    let lua = "";
    const spans = marked.spans.map((span, at) => {
      const start = lua.length;
      const pieces = marked.lua.slice(span.start, marked.spans.at(at + 1)?.start).split(DRAFT_MARKER);
      pieces.forEach((piece, index) => {
        const draft = index % 2 === 1 ? drafts.at(Number(piece)) : undefined;
        if (draft && !this.starts.has(draft)) this.starts.set(draft, lua.length);
        lua += draft?.text ?? piece;
      });
      return { ...span, start };
    });
    this.script = { ...marked, lua, spans };
    for (const draft of drafts.filter((each) => each.file === marked.source && !this.starts.has(each))) {
      lua += "\nlocal function _(self)\n";
      this.starts.set(draft, lua.length);
      lua += `${draft.text}\nend`;
    }
    this.text = lua;
    this.document = TextDocument.create("", "lua", 0, lua);
  }

  /** Without a draft, it is on the whole script. */
  windowOn(draft?: Draft): Window {
    const start = (draft && this.starts.get(draft)) ?? 0;
    const end = start + (draft?.text ?? this.script.lua).length;
    return new Window(this.document.positionAt(start), this.document.positionAt(end));
  }

  /** Whether a draft is part of the program. */
  runs(draft: Draft): boolean {
    return (this.starts.get(draft) ?? Infinity) < this.script.lua.length;
  }

  /** The line of the node that a position comes from. */
  nodeAt(position: Position): number {
    return spanAt(this.script.spans, this.document.offsetAt(position))?.line ?? 1;
  }

  /** What one of the server's diagnostics says of a node. Absent for what the compiler reports itself. */
  problemOf({ range, code, message }: Finding): ModProblem | undefined {
    const offset = this.document.offsetAt(range.start);
    if (code === "syntax-error" || offset >= this.script.lua.length) return undefined;
    const problem = problemAt(this.script, offset, this.reworded({ range, code, message }));
    // The locals of a node's own code are not the author's to remove.
    if (code === "unused-local" && problem.attribute === undefined) return undefined;
    const isOfResource = (): boolean =>
      this.mod.resources.some(({ file, line }) => file === problem.file && line === problem.line);
    return code === "missing-file" && isOfResource() ? undefined : problem;
  }

  /** The lines that a message names are those of the generated Lua. */
  reworded({ code, message }: Finding): string {
    const named = { "duplicate-callback": /\d+(?=\D*$)/, "syntax-error": /(?<=at line )\d+/ }[code];
    const toNode = (line: string): string => String(this.nodeAt({ line: Number(line) - 1, character: 0 }));
    return named ? message.replace(named, toNode) : message;
  }
}

/** Thrown for a position that a window does not hold. */
class Outside extends Error {}

/** A part of a script that is shown as a document of its own. It translates the values of the Language Server Protocol. */
export class Window {
  constructor(
    private readonly start: Position,
    private readonly end: Position,
  ) {}

  /** A request's parameters, with their positions in the script. */
  toScript<Value>(value: Value): Value {
    const { start } = this;
    return mapObjects(value, (item) =>
      isPosition(item)
        ? {
            line: start.line + item.line,
            character: item.character + (item.line === 0 ? start.character : 0),
          }
        : undefined,
    );
  }

  /**
   * Absent if any part of it is outside the window.
   * @param replace takes over the objects that it knows, such as locations in other files
   */
  fromScript<Value>(value: Value, replace?: (item: object) => unknown): Value | undefined {
    const isOutside = (position: Position): boolean =>
      isBefore(position, this.start) || isBefore(this.end, position);
    const inner = (position: Position): Position => {
      if (isOutside(position)) throw new Outside();
      const line = position.line - this.start.line;
      return { line, character: position.character - (line === 0 ? this.start.character : 0) };
    };
    try {
      return mapObjects(value, (item) => {
        if (isPosition(item)) return inner(item);
        // A string that is still open runs on into the code after the window.
        if ("start" in item && "end" in item && isPosition(item.start) && isPosition(item.end))
          return { start: inner(item.start), end: inner(isBefore(this.end, item.end) ? this.end : item.end) };
        return replace?.(item);
      });
    } catch (error) {
      if (error instanceof Outside) return undefined;
      throw error;
    }
  }

  /** Semantic tokens, which are five numbers each. The first two are the way from the token before. */
  tokensFromScript(data: readonly number[]): number[] {
    const kept: number[] = [];
    let [outer, last] = [0, 0].map(() => ({ line: 0, character: 0 }));
    for (let at = 0; at < data.length; at += 5) {
      outer = {
        line: outer.line + data[at],
        character: data[at + 1] + (data[at] === 0 ? outer.character : 0),
      };
      if (isBefore(outer, this.start) || !isBefore(outer, this.end)) continue;
      const { line, character } = this.fromScript(outer) as Position;
      kept.push(line - last.line, character - (line === last.line ? last.character : 0));
      kept.push(...data.slice(at + 2, at + 5));
      last = { line, character };
    }
    return kept;
  }
}

const isBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.character - b.character) < 0;

const isPosition = (value: unknown): value is Position =>
  typeof value === "object" && value !== null && "line" in value && "character" in value;

/** Copies JSON, with each object replaced that `replace` gives something for. */
function mapObjects<Value>(value: Value, replace: (item: object) => unknown): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapObjects(item, replace)) as Value;
  return (replace(value) ??
    Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, mapObjects(item, replace)]),
    )) as Value;
}
