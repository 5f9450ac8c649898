// Splits a compiled mod into files for people to edit: one for each stage and boss, and for each large class and folder. Each is included
// from where its code was, so everything runs in the same order.

import { isWindowsName } from "../../files/paths";
import type { FunctionExpression, Span, Variable } from "../../lua/syntax/ast";
import { parse, type ParseResult } from "../../lua/syntax/parser";
import { childrenOf, type SyntaxNode, walk } from "../../lua/syntax/walk";
import { endOf, type SharpNode, splitLines } from "./document";
import type { Note } from "./generator";
import { type CompiledMod, type CompiledScript, OUTPUT_SCRIPT, ROOT_SCRIPT } from "./mod";
import { NODE_TYPES } from "./nodeTypes";
import { classNameOf, containerOf, isFolder, valueOf } from "./scenes";

/** With fewer lines of their own, these stay in the file around them. */
const MIN_FOLDER_LINES = 80;
const MIN_CLASS_LINES = 200;
const MAX_NAME_LENGTH = 60;

/** A file, and the Lua that it takes the place of. */
interface Part extends Span {
  path: string;
  node: SharpNode;
  inner: Part[];
}

interface Edit extends Span {
  text: string;
  /** That of the node for which text is inserted. Where two files meet, it says which of them gets the text. */
  line?: number;
}

/** By path in the mod. The scripts must have no syntax error. */
export function convertToLua({ scripts, resources }: CompiledMod): Map<string, string> {
  const paths = new Names([...scripts.map(({ name }) => name), ...resources.map(({ target }) => target)]);
  const fields = new Names([]);
  let table = "mod_locals";
  while (scripts.some(({ lua }) => lua.includes(table))) table += "_";

  const files = new Map<string, string>();
  for (const script of scripts)
    for (const [path, lua] of new Splitter(script, paths, table, fields).files())
      files.set(path === OUTPUT_SCRIPT ? ROOT_SCRIPT : path, lua.replace(/\r\n?/g, "\n").trim() + "\n");
  const shared = `-- The local variables that more than one file uses.\n${table} = {}\n\n`;
  const root = files.get(ROOT_SCRIPT) ?? "";
  return files.set(ROOT_SCRIPT, `Include("THlib.lua")\n\n${fields.isEmpty ? "" : shared}${root}`);
}

/** Gives out names that differ in more than their letter case. */
class Names {
  private readonly taken: Set<string>;

  constructor(taken: readonly string[]) {
    this.taken = new Set(taken.map((name) => name.toLowerCase()));
  }

  get isEmpty(): boolean {
    return this.taken.size === 0;
  }

  take(base: string, ending = ""): string {
    let name = base + ending;
    for (let n = 2; this.taken.has(name.toLowerCase()); n++) name = `${base}_${n}${ending}`;
    this.taken.add(name.toLowerCase());
    return name;
  }
}

class Splitter {
  private readonly parsed: ParseResult;
  /** The Lua of each node with all that is in it. */
  private readonly extents = new Map<SharpNode, Span>();
  /** 1 at each offset that lies inside a string or a comment, and in the other at each inside a statement too. */
  private readonly inText: Uint8Array;
  private readonly inStatement: Uint8Array;
  private readonly edits: Edit[] = [];

  /** @param table the global whose `fields` stand for the locals that the split separates from their uses */
  constructor(
    private readonly script: CompiledScript,
    private readonly paths: Names,
    private readonly table: string,
    private readonly fields: Names,
  ) {
    const { lua } = script;
    this.parsed = parse(lua, { hasGoto: true, encoding: "text" });
    const { chunk, comments } = this.parsed;
    this.inText = new Uint8Array(lua.length + 1);
    for (const { start, end } of comments) this.inText.fill(1, start + 1, end);
    walk(chunk, ({ kind, start, end }) => kind === "string" && this.inText.fill(1, start + 1, end));
    this.inStatement = this.inText.slice();
    for (const { start, end } of chunk.body.statements) this.inStatement.fill(1, start + 1, end);
    this.measure();
  }

  files(): [string, string][] {
    const { name, lua, document } = this.script;
    const { root: node } = document;
    if (!node) return [];
    const canSplit = !/\b([gs]etfenv|module)\s*\(/.test(lua) && !leavesEarly(this.parsed.chunk);
    const whole = { path: name, node, start: 0, end: lua.length, inner: canSplit ? this.partsIn(node) : [] };
    this.addComments();
    this.shareLocals(whole);
    this.edits.sort((a, b) => a.start - b.start || (a.line ?? endOf(node)) - (b.line ?? endOf(node)));
    return this.write(whole);
  }

  private measure(): void {
    const { spans, lua, document } = this.script;
    const byLine = new Map(document.nodes.map((node) => [node.line, node]));
    const widen = (node: SharpNode | undefined, { start, end }: Span): void => {
      if (!node) return;
      const known = this.extents.get(node) ?? { start, end };
      this.extents.set(node, { start: Math.min(known.start, start), end: Math.max(known.end, end) });
    };
    spans.forEach(({ line, start }, at) =>
      widen(byLine.get(line), { start, end: spans.at(at + 1)?.start ?? lua.length }),
    );
    for (const node of document.nodes.toReversed()) {
      const extent = this.extents.get(node);
      if (extent) widen(node.parent, extent);
    }
  }

  private partsIn(node: SharpNode): Part[] {
    const extent = this.extents.get(node);
    if (!extent) return [];
    const inner = node.children.flatMap((child) => this.partsIn(child)).sort((a, b) => a.start - b.start);
    const { base, minLines = 0 } = fileFor(node);
    if (!base || !this.isBetweenStatements(extent.start) || !this.isBetweenStatements(extent.end))
      return inner;
    const linesIn = ({ start, end }: Span): number =>
      this.parsed.lines.lineOf(end) - this.parsed.lines.lineOf(start);
    const ownLines = inner.reduce((count, part) => count - linesIn(part), linesIn(extent));
    if (ownLines < minLines) return inner;
    return [{ ...extent, path: this.paths.take(base, ".lua"), node, inner }];
  }

  /** A file cannot start with a semicolon, and a bracket would continue the call that includes one. */
  private isBetweenStatements(offset: number): boolean {
    const continues = /\s*[;(]/y;
    continues.lastIndex = offset;
    return !this.inStatement[offset] && !continues.test(this.script.lua);
  }

  /** Each definition gets a blank line, and each note becomes a comment. */
  private addComments(): void {
    for (const [{ line, children }, { start }] of this.extents)
      if (children.length > 0 && !this.inStatement[start])
        this.edits.push({ start, end: start, text: "\n", line });
    for (const note of this.script.notes) {
      // Code nodes may open a string or a comment for a later node to close.
      const start = this.inText.indexOf(0, note.start);
      const text = (start === note.start ? "" : "\n") + commentFor(note);
      this.edits.push({ start, end: start, text, line: note.node.line });
    }
  }

  private shareLocals(whole: Part): void {
    const { chunk } = this.parsed;
    const uses = new Map<Variable, Span[]>();
    walk(chunk, (node) => {
      if (node.kind !== "name" || node.variable?.owner !== chunk) return;
      if (!uses.get(node.variable)?.push(node)) uses.set(node.variable, [node]);
    });
    const partAt = (offset: number, part = whole): Part => {
      const inner = part.inner.find(({ start, end }) => start <= offset && offset < end);
      return inner ? partAt(offset, inner) : part;
    };
    for (const statement of chunk.body.statements) {
      if (statement.kind !== "local" && statement.kind !== "localFunction") continue;
      const variables = statement.kind === "local" ? statement.variables : [statement.variable];
      const home = partAt(statement.start);
      if (!variables.some((each) => uses.get(each)?.some(({ start }) => partAt(start) !== home))) continue;
      const keyword = statement.kind === "local" ? "" : "function ";
      this.edits.push({ start: statement.start, end: variables[0].start, text: keyword });
      for (const variable of variables) {
        const text = `${this.table}.${this.fields.take(variable.name)}`;
        const isBare =
          statement.kind === "local" && statement.values.length === 0 && variable === variables.at(-1);
        this.edits.push({ start: variable.start, end: variable.end, text: isBare ? `${text} = nil` : text });
        for (const { start, end } of uses.get(variable) ?? []) this.edits.push({ start, end, text });
      }
    }
  }

  /** The edits are in order, and so are the calls to this. */
  private write(whole: Part): [string, string][] {
    const { lua } = this.script;
    // `Include` takes a path that starts with `~` from the folder of the script that it last included.
    const loader = /["']~/.test(lua) ? "lstg.DoFile" : "Include";
    const files: [string, string][] = [];
    let [offset, next] = [0, 0];
    const textUpTo = (end: number, endLine: number): string => {
      const isBefore = ({ start, line = endLine }: Edit): boolean => (start - end || line - endLine) < 0;
      let text = "";
      for (; next < this.edits.length && isBefore(this.edits[next]); next++) {
        text += lua.slice(offset, this.edits[next].start) + this.edits[next].text;
        offset = this.edits[next].end;
      }
      return text + lua.slice(offset, (offset = end));
    };
    const writePart = ({ path, node, inner, end }: Part): void => {
      let text = "";
      for (const part of inner) {
        text += `${textUpTo(part.start, part.node.line)}${loader}("${part.path}")\n`;
        writePart(part);
      }
      files.push([path, text + textUpTo(end, endOf(node))]);
    };
    writePart(whole);
    return files;
  }
}

/** Line comments, which no text can close. */
function commentFor({ node, indent, generate }: Note): string {
  const commented = (text: string): string =>
    text &&
    splitLines(text)
      .map((line) => `${indent}-- ${line}`.trimEnd() + "\n")
      .join("");
  if (!generate) return commented(valueOf(node, "name").trim()).replace(/^./, "\n$&");
  const { lua, notes } = generate();
  const pieces = notes.map((note, at) => lua.slice(notes[at - 1]?.start, note.start) + commentFor(note));
  return commented((pieces.join("") + lua.slice(notes.at(-1)?.start)).trim());
}

/** The path of the file that a node may get, without its ending. */
function fileFor(node: SharpNode): { base?: string; minLines?: number } {
  if (node.type === "Boss.BossDefine") return { base: `bosses/${fileNameFor(classNameOf(node), "boss")}` };
  if (NODE_TYPES.sharpX.get(node.type)?.role === "class")
    return { base: `classes/${fileNameFor(classNameOf(node), "class")}`, minLines: MIN_CLASS_LINES };
  if (isFolder(node))
    return { base: `scripts/${fileNameFor(valueOf(node, "name"), "folder")}`, minLines: MIN_FOLDER_LINES };
  const group = node.type === "Stage.Stage" ? containerOf(node) : undefined;
  const title = group && `${valueOf(group, "name")} ${valueOf(node, "name")}`;
  return { base: title && `stages/${fileNameFor(title, "stage")}` };
}

function fileNameFor(title: string, kind: string): string {
  const name = [...(title.match(/[\p{L}\p{N}]+/gu) ?? []).join("_")].slice(0, MAX_NAME_LENGTH).join("");
  return isWindowsName(name) ? name : kind + name;
}

/** Whether a script has a `return`, a `goto` or a `...` outside its functions, which would mean less in a part of it. */
function leavesEarly(chunk: FunctionExpression): boolean {
  const pending: SyntaxNode[] = [...chunk.body.statements];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === "return" || node.kind === "goto" || node.kind === "vararg") return true;
    if (node.kind !== "function") for (const child of childrenOf(node)) pending.push(child);
  }
  return false;
}
