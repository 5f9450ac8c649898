// The mistakes that the recall benchmark seeds. Their places are chosen by syntax alone, so that a place which
// inference does not understand counts as a miss.

import type { CallExpression, Expression, FunctionExpression, Span } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { groupBy } from "../../server/collections";
import { definitionWithValue, variablesVisibleAt } from "../../server/source/definitions";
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
const CARD_MAKER = /^boss\.card\.New$/;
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
      callbacksIn(file, /^(init|frame)$/).map(({ node }) => atStartOf(node, " task.Wait(1);")),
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
  {
    name: "misspelt short property",
    code: "misspelt-property",
    seedsIn: (file) =>
      writesToSelf(file, /^(rot|img)$/).map((span) => ({
        span,
        text: file.textOf(span).replace(/(.)(.)$/, "$2$1"),
      })),
  },
  {
    name: "misspelt member of the player or of lstg.var",
    code: "misspelt-member",
    seedsIn: (file) =>
      file
        .namedAccesses()
        .filter(
          ({ node, object, key }) =>
            node.kind === "field" &&
            /^(player|lstg\.var)$/.test(dottedPathOf(object) ?? "") &&
            !PROPERTY.test(key.name),
        )
        .flatMap(({ key }) => misspell(file, key)),
  },
  {
    name: "colon for a dot",
    code: "colon-call",
    seedsIn: (file) =>
      callsTo(file, /^task\.\w+$/).flatMap(({ callee, arguments: values }) =>
        callee.kind === "field" && values.length > 0
          ? { span: { start: callee.object.end, end: callee.field.start }, text: ":" }
          : [],
      ),
  },
  {
    name: "forgotten local",
    code: "forgotten-local",
    seedsIn: (file) =>
      [...file.index.variables].flatMap(([variable, [{ node }]]) => {
        const isPlain =
          node.kind === "local" && node.variables.length === 1 && node.values.length === 1 && !isTop(node);
        if (!isPlain || /^(_|self$)/.test(variable.name) || file.usesOf(variable).every(isAssigned))
          return [];
        // Without its `local`, a second variable of a name would assign the first, which may well be meant.
        return variablesVisibleAt(file, node.start).has(variable.name)
          ? []
          : { span: { start: node.start, end: variable.start }, text: "" };
      }),
  },
  {
    name: "unused local",
    code: "unused-local",
    seedsIn: (file) => callbacksIn(file, /./).map(({ node }) => atStartOf(node, " local spare = 1;")),
  },
  {
    name: "card's times out of order",
    code: "card-times",
    seedsIn: (file) =>
      callsTo(file, CARD_MAKER).flatMap(({ arguments: [, first, , last] }) =>
        first?.kind === "number" && last?.kind === "number"
          ? { span: first, text: String(last.value + 1) }
          : [],
      ),
  },
  {
    name: "misspelt callback of a card",
    code: "misspelt-callback",
    seedsIn: (file) =>
      callbacksIn(file, /^(init|before|frame)$/, /^boss\.card[.:][Nn]ew$/).flatMap(({ name }) =>
        misspell(file, name),
      ),
  },
  {
    name: "wait in a callback of a card",
    code: "wait-outside-task",
    seedsIn: (file) =>
      callbacksIn(file, /^(frame|render|del)$/, CARD_MAKER).map(({ node }) =>
        atStartOf(node, " task.Wait(1);"),
      ),
  },
  {
    name: "style and colour swapped",
    code: "wrong-arguments",
    seedsIn: (file) =>
      callsTo(file, /^(New|bullet\.init|_create_bullet_group)$/).flatMap(({ arguments: values }) => {
        const at = values.findIndex((value) => value.kind === "name" && value.name.startsWith("COLOR_"));
        const [style, colour] = [values[at - 1], values[at]];
        return style?.kind === "name" && !style.variable && style.name !== "_"
          ? { span: { start: style.start, end: colour.end }, text: `${file.textOf(colour)}, ${style.name}` }
          : [];
      }),
  },
  {
    name: "too many arguments for New",
    code: "wrong-arguments",
    seedsIn: (file) =>
      instantiationsIn(file).flatMap(({ call: { arguments: values }, init }) => {
        const { end } = values[values.length - 1];
        const count = init.parameters.length + 1 - values.length;
        return init.isVararg || count < 1 ? [] : { span: { start: end, end }, text: ", 1".repeat(count) };
      }),
  },
  {
    name: "too few arguments for New",
    code: "wrong-arguments",
    seedsIn: (file) =>
      instantiationsIn(file).flatMap(({ call, init }) =>
        call.arguments.length > 1 &&
        init.body.statements.some((statement) =>
          /^self\.x\b[^=]*=\s*_?x\s*(,|$)/.test(file.textOf(statement)),
        )
          ? { span: { start: call.arguments[0].end, end: call.end - 1 }, text: "" }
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

function atStartOf({ body: { start } }: FunctionExpression, text: string): Seed {
  return { span: { start, end: start }, text };
}

/** The calls of `New` whose class has its one `init` in the same file. */
function instantiationsIn(file: SourceFile): { call: CallExpression; init: FunctionExpression }[] {
  const inits = groupBy(callbacksIn(file, /^init$/), ({ name }) => file.textOf(name.target.object));
  return callsTo(file, /^New$/).flatMap((call) => {
    const found = call.arguments.length > 0 ? inits.get(file.textOf(call.arguments[0])) : undefined;
    return found?.length === 1 ? { call, init: found[0].node } : [];
  });
}

/** The functions of the tables that the same file makes with `Class(…)`, or with another maker. */
function callbacksIn(file: SourceFile, pattern: RegExp, maker = /^Class$/) {
  const classes = new Set(
    file.index.calls.flatMap((call) => {
      const called = (dottedPathOf(call.callee) ?? "") + (call.method ? `:${call.method.name}` : "");
      const definition = maker.test(called) && definitionWithValue(call);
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
