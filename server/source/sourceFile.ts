import type { Location, Position, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type {
  CallExpression,
  FunctionExpression,
  NameExpression,
  Span,
  Variable,
} from "../../runtime/lua/syntax/ast";
import type { LineMap } from "../../runtime/lua/syntax/lineMap";
import { type Comment, type LuaSyntaxError, parse } from "../../runtime/lua/syntax/parser";
import { groupBy } from "../collections";
import { FileIndex } from "./fileIndex";
import { type Access, accessOf, calleeNameOf, lastNameOf } from "./names";

interface Source {
  uri: string;
  /** From the project's root. */
  path: string;
  text: string;
  /** One of the core scripts, which ship with the engine. */
  isBuiltIn?: boolean;
  /** For an excerpt: the file as last parsed, where in it the excerpt starts, and the variables in scope there. */
  context?: { file: SourceFile; start: number; variables: Variable[] };
}

/** One version of a script, parsed and indexed. An edit makes a new one. */
export class SourceFile implements Source {
  readonly uri: string;
  readonly path: string;
  readonly text: string;
  readonly isBuiltIn: boolean;
  readonly context: Source["context"];
  readonly chunk: FunctionExpression;
  readonly errors: LuaSyntaxError[];
  readonly comments: Comment[];
  readonly lines: LineMap;
  readonly index: FileIndex;
  private readonly document: TextDocument;
  private names?: Map<Variable | string, NameExpression[]>;
  private named?: Access[];
  private accesses?: Map<string, Access[]>;
  private calls?: Map<string, CallExpression[]>;
  private instantiations?: Map<string | undefined, CallExpression[]>;

  constructor({ uri, path, text, isBuiltIn = false, context }: Source) {
    this.uri = uri;
    this.path = path;
    this.text = text;
    this.isBuiltIn = isBuiltIn;
    this.context = context;
    // With `goto` in every flavour, so that one which lacks it gets a clear message and a whole tree.
    const { chunk, errors, comments, lines } = parse(
      text,
      { hasGoto: true, encoding: "text" },
      context?.variables,
    );
    this.chunk = chunk;
    this.errors = errors;
    this.comments = comments;
    this.lines = lines;
    this.document = TextDocument.create(uri, "lua", 0, text);
    this.index = new FileIndex(this);
  }

  /** Where a variable, or the global of a name, is read or assigned. */
  usesOf(variableOrGlobal: Variable | string): readonly NameExpression[] {
    this.names ??= groupBy(this.index.names, ({ variable, name }) => variable ?? name);
    return this.names.get(variableOrGlobal) ?? [];
  }

  /** The fields, indexes and method calls whose key is spelt out. */
  namedAccesses(): readonly Access[] {
    return (this.named ??= this.index.accesses.map(accessOf).filter((access) => access !== undefined));
  }

  accessesOf(member: string): readonly Access[] {
    this.accesses ??= groupBy(this.namedAccesses(), ({ key }) => key.name);
    return this.accesses.get(member) ?? [];
  }

  /** The calls whose callee ends in a name. */
  callsTo(name: string): readonly CallExpression[] {
    this.calls ??= groupBy(this.index.calls, (call) => calleeNameOf(call)?.name ?? "");
    return this.calls.get(name) ?? [];
  }

  /** The calls of `New` whose class ends in a name. */
  instantiationsOf(name: string): readonly CallExpression[] {
    this.instantiations ??= groupBy(
      this.callsTo("New"),
      ({ arguments: [made] }) => made && lastNameOf(made)?.name,
    );
    return this.instantiations.get(name) ?? [];
  }

  /** The other names that a global or member is copied to, as by `local load = lstg.LoadImage`. */
  aliasesOf(name: string): string[] {
    return [...(this.index.aliases.get(name) ?? [])];
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** For the lines that a fix adds. */
  get lineBreak(): string {
    return this.text.includes("\r\n") ? "\r\n" : "\n";
  }

  /** Whether only blanks come before an offset on its line. */
  startsLine(offset: number): boolean {
    return this.text.slice(this.lineStartAt(offset), offset).trim() === "";
  }

  lineStartAt(offset: number): number {
    return this.lines.startOf(this.lines.lineOf(offset));
  }

  indentationAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStartAt(offset), offset))?.[0] ?? "";
  }

  offsetAt(position: Position): number {
    return this.document.offsetAt(position);
  }

  positionAt(offset: number): Position {
    return this.document.positionAt(offset);
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  locationOf(span: Span): Location {
    return { uri: this.uri, range: this.rangeOf(span) };
  }
}
