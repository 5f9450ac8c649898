// The mistakes that the recall benchmark seeds. Their places are chosen by syntax alone, so that a place which
// inference does not understand counts as a miss.

import type { CallExpression, Expression, FunctionExpression, Span } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { definitionWithValue } from "../../server/source/definitions";
import { contentOf, dottedPathOf, isAssigned } from "../../server/source/names";
import type { SourceFile } from "../../server/source/sourceFile";
import { ancestorsOf, callsOf, enclosingFunction, fileOf, parentOf } from "../../server/source/tree";

export interface Seed {
  span: Span;
  text: string;
  /** Where the finding is due, if not at the edit. */
  at?: number;
}

interface Mistake {
  name: string;
  /** Of the rule that should find it. */
  code: string;
  seedsIn(file: SourceFile): Seed[];
}

const PROPERTY = /^(layer|group|bound|colli|hscale|vscale|omiga|timer|navi|hide|rect)$/;
const TAKES_RESOURCE = /^(lstg\.)?(Render|RenderRect|Render4V|SetImageState|SetImageCenter|PlaySound)$/;
const TAKES_PATH =
  /^(lstg\.)?(LoadTexture|LoadImageFromFile|LoadSound|LoadPS|LoadFont|Include|DoFile|require)$/;

export const MISTAKES: Mistake[] = [
  {
    name: "misspelt global function",
    code: "undefined-global",
    seedsIn: (file) =>
      file.index.calls.flatMap(({ callee }) =>
        callee.kind === "name" && !callee.variable ? misspell(file, callee) : [],
      ),
  },
  {
    name: "misspelt local",
    code: "undefined-global",
    seedsIn: (file) =>
      file.index.names
        .filter((name) => name.variable && name.name !== "self" && !isAssigned(name))
        .flatMap((name) => misspell(file, name)),
  },
  {
    name: "misspelt library function",
    code: "unknown-function",
    seedsIn: (file) =>
      callsTo(file, /^(lstg|task|math|table|string)\.\w+$/).flatMap(({ callee }) =>
        callee.kind === "field" ? misspell(file, callee.field) : [],
      ),
  },
  {
    name: "misspelt property",
    code: "misspelt-property",
    seedsIn: (file) => writesToSelf(file, PROPERTY).flatMap((key) => misspell(file, key)),
  },
  {
    name: "read-only property",
    code: "read-only-property",
    seedsIn: (file) => writesToSelf(file, /^v[xy]$/).map((span) => ({ span, text: "dx" })),
  },
  {
    name: "misspelt callback",
    code: "misspelt-callback",
    seedsIn: (file) =>
      callbacksIn(file, /^(frame|render|colli|kill)$/).flatMap(({ name }) => misspell(file, name)),
  },
  {
    name: "dot for a colon",
    code: "no-self",
    seedsIn: (file) =>
      callbacksIn(file, /./).flatMap(({ name: { start }, node }) => {
        const use = file.text[start - 1] === ":" && isTop(node) && file.usesOf(node.parameters[0]).at(0);
        return use ? { span: { start: start - 1, end: start }, text: ".", at: use.start } : [];
      }),
  },
  {
    name: "wait in a callback",
    code: "wait-outside-task",
    seedsIn: (file) =>
      callbacksIn(file, /^(init|frame)$/).map(({ node: { body } }) => ({
        span: { start: body.start, end: body.start },
        text: " task.Wait(1);",
      })),
  },
  {
    name: "loop without a wait",
    code: "endless-loop",
    seedsIn: (file) =>
      file.index.loops.flatMap((loop) => {
        const isEndless = /^(while\s+true|for\s+\w+\s*=\s*1\s*,\s*_infinite)\b/.test(file.textOf(loop));
        const waits = isEndless
          ? callsOf(enclosingFunction(loop), loop).filter((call) =>
              /wait|move|yield/i.test(file.textOf(call.callee)),
            )
          : [];
        const hasExit = isEndless && /\b(break|return)\b/.test(file.textOf(loop));
        return waits.length === 1 && !hasExit
          ? { span: waits[0].callee, text: "math.abs", at: loop.start }
          : [];
      }),
  },
  {
    name: "misspelt blend mode",
    code: "invalid-value",
    seedsIn: (file) =>
      file.index.strings
        .filter(
          (literal) => /^(mul|add)\+(add|alpha)$/.test(literal.value) && parentOf(literal)?.kind === "call",
        )
        .flatMap((literal) => misspell(file, contentOf(literal))),
  },
  {
    name: "misspelt resource",
    code: "unknown-resource",
    seedsIn: (file) =>
      callsTo(file, TAKES_RESOURCE).flatMap(({ arguments: [name] }) =>
        name?.kind === "string" ? misspell(file, contentOf(name)) : [],
      ),
  },
  {
    name: "misspelt path",
    code: "missing-file",
    seedsIn: (file) =>
      callsTo(file, TAKES_PATH).flatMap((call) => {
        const path = call.arguments.at(/Load/.test(file.textOf(call.callee)) ? 1 : 0);
        return path?.kind === "string" ? misspell(file, contentOf(path)) : [];
      }),
  },
  {
    name: "misspelt class name",
    code: "unknown-class",
    seedsIn: (file) =>
      callsTo(file, /^New$/).flatMap(({ arguments: [made] }) =>
        made?.kind === "index" && made.key.kind === "string" && dottedPathOf(made.object) === "_editor_class"
          ? misspell(file, contentOf(made.key))
          : [],
      ),
  },
  {
    name: "colour without alpha",
    code: "malformed-colour",
    seedsIn: (file) =>
      callsTo(file, /^(lstg\.)?Color$/).flatMap(({ arguments: values, start: at }): Seed | [] => {
        const [{ start = 0 } = {}, red, , blue] = values as (Expression | undefined)[];
        if (red && blue && blue.kind !== "call") return { span: { start, end: red.start }, text: "", at };
        const isHex = !red && /^0xFF(?!0{6})[\da-f]{6}\b/i.test(file.text.slice(start, start + 11));
        return isHex ? { span: { start, end: start + 4 }, text: "0x" } : [];
      }),
  },
  {
    name: "missing arguments",
    code: "wrong-arguments",
    seedsIn: (file) =>
      callsTo(file, /^(lstg\.)?(Render|RenderRect|SetV|LoadImage|SetImageCenter)$/).flatMap((call) =>
        call.arguments.length > 2 && call.arguments[0].kind !== "call"
          ? { span: { start: call.arguments[0].end, end: call.end - 1 }, text: "", at: call.start }
          : [],
      ),
  },
];

/** Swaps the first two different lower-case letters after the first character. Short names are left alone. */
function misspell(file: SourceFile, span: Span): Seed[] {
  const word = file.textOf(span);
  const text = word.replace(/(?<=^[^\\]+)([a-z])(?!\1)([a-z])/, "$2$1");
  return word.length < 4 || text === word ? [] : [{ span, text }];
}

function callsTo(file: SourceFile, pattern: RegExp): CallExpression[] {
  return file.index.calls.filter((call) => !call.method && pattern.test(dottedPathOf(call.callee) ?? ""));
}

function isTop(node: SyntaxNode): boolean {
  return enclosingFunction(node) === fileOf(node).chunk;
}

/** The functions of the tables that the same file makes with `Class(…)`. */
function callbacksIn(file: SourceFile, pattern: RegExp): { name: Span; node: FunctionExpression }[] {
  const classes = new Set(
    callsTo(file, /^Class$/).flatMap((call) => {
      const definition = definitionWithValue(call);
      return definition ? file.textOf(definition.target ?? definition) : [];
    }),
  );
  return file.index.functions.flatMap((node) => {
    const name = definitionWithValue(node);
    const isOfClass = name?.target?.kind === "field" && classes.has(file.textOf(name.target.object));
    return isOfClass && pattern.test(name.name) && node.parameters[0]?.name === "self" ? { name, node } : [];
  });
}

function writesToSelf(file: SourceFile, pattern: RegExp): Span[] {
  const selves = new Set(callbacksIn(file, /./).map(({ node }) => node.parameters[0]));
  return file
    .namedAccesses()
    .filter(({ node, key }) => pattern.test(key.name) && isAssigned(node))
    .filter(({ object }) => object.kind === "name" && selves.has(object.variable))
    .map(({ key }) => key);
}

/** Scripts keep examples below `if false then`, where nothing is reported. */
export function isSwitchedOff(node: SyntaxNode): boolean {
  return ancestorsOf(node).some(
    (outer) => outer.kind === "if" && /^if\s*\(?false/.test(fileOf(node).textOf(outer)),
  );
}
