import type { Identifier } from "../../runtime/lua/syntax/ast";
import type { Comment } from "../../runtime/lua/syntax/parser";
import { getOrInsert, memoize } from "../collections";
import type { SourceFile } from "./sourceFile";
import { firstFrom } from "./tree";
import { type FunctionType, type Generics, readType, type TypeExpression } from "./typeExpressions";

export interface Annotated {
  type: TypeExpression;
  /** The type as it was written. Empty if it was left out. */
  text: string;
  description: string;
  isOptional?: boolean;
}

/** What a run of comment lines says, in the notation of the Lua Language Server. */
export interface Documentation {
  description: string;
  parameters: Map<string, Annotated>;
  results: Annotated[];
  type?: Annotated;
  generics: Generics;
  overloads: FunctionType[];
  /** The last `---@class`, which is the one that names the value below. */
  className?: string;
}

/** A `---@class` or an `---@alias`. */
export interface TypeDeclaration extends Identifier {
  file: SourceFile;
  /** The bases of a class, or what an alias stands for. */
  bases: TypeExpression[];
  isAlias: boolean;
  fields: (Identifier & Annotated)[];
  /** Where the code below a class's comments starts. */
  subjectStart?: number;
}

const TAG = /^-\s*@(\w+)\s*/;
const LINE_GAP = /^[ \t]*(\r\n?|\n)[ \t]*$/;

/** The comments on the lines just above an offset. */
export function documentationAt(file: SourceFile, offset: number): Documentation | undefined {
  const comments = commentsAbove(file, offset);
  return comments[0] && getOrInsert(documentations, comments[0], () => readDocumentation(comments));
}

/** By the first comment. Inference asks for each parameter, and again after each edit. */
const documentations = new WeakMap<Comment, Documentation>();

function readDocumentation(comments: Comment[]): Documentation {
  const generics = new Map(comments.flatMap(({ text }) => readGenerics(text)));
  const documentation: Documentation = {
    description: "",
    parameters: new Map(),
    results: [],
    generics,
    overloads: [],
  };
  const lines: string[] = [];
  for (const { text } of comments) {
    const [prefix = "", tag] = TAG.exec(text) ?? [];
    const rest = text.slice(prefix.length);
    if (tag === undefined) lines.push(text.replace(/^-*\s?/, ""));
    else if (tag === "return") documentation.results.push(...readResults(rest, generics));
    else if (tag === "type") documentation.type = readAnnotated(rest);
    else if (tag === "class") documentation.className = readDeclaredName(rest)[1];
    else if (tag === "param") documentation.parameters.set(...readNamed(rest, generics));
    else if (tag === "overload") {
      const { type } = readType(rest, generics);
      if (type.is === "function") documentation.overloads.push(type);
    }
  }
  documentation.description = lines.join("\n").trim();
  return documentation;
}

export const typeDeclarationsOf = memoize((file: SourceFile): TypeDeclaration[] => {
  const declarations: TypeDeclaration[] = [];
  let open: TypeDeclaration | undefined;
  file.comments.forEach(({ text, end }, index) => {
    const [prefix = "", tag] = TAG.exec(text) ?? [];
    const rest = text.slice(prefix.length);
    const identifier = (name: string, at: number): Identifier => {
      const start = end - rest.length + at;
      return { name, start, end: start + name.length };
    };
    if (tag === "class" || tag === "alias") {
      const [head, name] = readDeclaredName(rest);
      const tail = rest.slice(head.length);
      const bases = tag === "alias" ? [tail] : tail.startsWith(":") ? tail.slice(1).split(",") : [];
      const types = bases.filter((base) => base.trim()).map((base) => readType(base).type);
      open = {
        ...identifier(name, head.lastIndexOf(name)),
        file,
        bases: types,
        isAlias: tag === "alias",
        fields: [],
      };
      declarations.push(open);
    } else if (tag === "field") {
      const scope = /^((public|protected|private|package)\s+)?/.exec(rest)?.[0] ?? "";
      const [name, annotated] = readNamed(rest.slice(scope.length));
      if (name) open?.fields.push({ ...identifier(name, scope.length), ...annotated });
    } else if (open?.isAlias && text.startsWith("-|")) {
      open.bases.push(readType(text.slice(2)).type);
    }
    if (!open) return;
    const next = file.comments[index + 1];
    if (next && LINE_GAP.test(file.text.slice(end, next.start))) return;
    open.subjectStart =
      end + (/^[ \t]*(\r\n?|\n)[ \t]*/.exec(file.text.slice(end, end + 200))?.[0].length ?? 0);
    open = undefined;
  });
  return declarations;
});

function commentsAbove(file: SourceFile, offset: number): Comment[] {
  const { comments, text } = file;
  const run: Comment[] = [];
  for (let index = firstFrom(comments, offset) - 1, next = offset; index >= 0; index--) {
    const comment = comments[index];
    if (comment.isLong || !LINE_GAP.test(text.slice(comment.end, next))) break;
    if (!file.startsLine(comment.start)) break;
    run.push(comment);
    next = comment.start;
  }
  return run.reverse();
}

/** All that was read, and the name in it. */
function readDeclaredName(text: string): [string, string] {
  const [head = "", name = ""] = /^(?:\(\w+\)\s*)?([^\s:<]*)(?:<[^>]*>)?\s*/.exec(text) ?? [];
  return [head, name];
}

/** The names of a `---@generic T: bound, U`. Any other comment has none. */
export function readGenerics(comment: string): [string, TypeExpression | undefined][] {
  const generics: [string, TypeExpression | undefined][] = [];
  let rest = /^-\s*@generic\b(.*)/.exec(comment)?.[1];
  while (rest !== undefined) {
    const [head = "", name, colon] = /^\s*(\w+)\s*(:)?/.exec(rest) ?? [];
    const bound = colon ? readType(rest.slice(head.length)) : undefined;
    if (name) generics.push([name, bound?.type]);
    rest = /^\s*,(.*)/.exec(rest.slice(head.length + (bound?.length ?? 0)))?.[1];
  }
  return generics;
}

function readNamed(text: string, generics?: Generics): [string, Annotated] {
  const [head = "", name = "", optional] = /^([\w.\u0080-\uffff]*)(\?)?\s*/.exec(text) ?? [];
  return [name, { ...readAnnotated(text.slice(head.length), generics), isOptional: optional !== undefined }];
}

function readResults(text: string, generics: Generics): Annotated[] {
  const results: Annotated[] = [];
  for (let rest: string | undefined = text; rest !== undefined;) {
    const result = readAnnotated(rest, generics);
    rest = /^\w*\s*,(?=\s*[\w.]+(\[\]|\?)?(\s+\w+)?\s*(,|[@#]|$))(.*)/.exec(result.description)?.[4];
    results.push(rest === undefined ? result : { ...result, description: "" });
  }
  return results;
}

function readAnnotated(text: string, generics?: Generics): Annotated {
  const { type, length } = readType(text, generics);
  return {
    type,
    text: text.slice(0, length).trim(),
    description: text.slice(length).replace(/^\s*[@#]?\s*/, ""),
  };
}
