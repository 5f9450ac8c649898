import type { CallExpression, FunctionExpression, TableExpression } from "../../runtime/lua/syntax/ast";
import type { ApiSymbol } from "../api/engineApi";
import { memoize } from "../collections";
import { definitionWithValue } from "../source/definitions";
import { dottedPathOf } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { fileOf } from "../source/tree";
import type { FunctionType } from "../source/typeExpressions";

/** What a value may be: one of these shapes. */
export type Type = readonly Shape[];

/** Shapes with the same `key` are the same, and members are filed under it. */
export type Shape =
  | { kind: "unknown"; key: string }
  | { kind: "primitive"; key: string }
  | TableShape
  /** A guess serves completion, and never a diagnostic. */
  | { kind: "object"; key: string; class?: TableShape; isGuess?: boolean }
  | { kind: "closure"; key: string; node: FunctionExpression }
  | { kind: "api"; key: string; symbol: ApiSymbol }
  | { kind: "host"; key: string; name: string }
  /** These three come from annotations. */
  | { kind: "named"; key: string; name: string }
  | { kind: "collection"; key: string; element: Type }
  | { kind: "callable"; key: string; results: Type[]; declared: FunctionType };

export interface TableShape {
  kind: "table";
  key: string;
  origin: TableExpression | CallExpression;
}

export type ShapeOf<Kind extends Shape["kind"]> = Extract<Shape, { kind: Kind }>;

const PRIMITIVES = new Map<string, Type>(
  ["nil", "boolean", "number", "string", "table", "function", "thread", "userdata"].map((key) => [
    key,
    [{ kind: "primitive", key }],
  ]),
);
export const UNKNOWN: Type = [{ kind: "unknown", key: "?" }];
export const ANY_OBJECT: ShapeOf<"object"> = { kind: "object", key: "object" };
export const GUESSED_OBJECT: ShapeOf<"object"> = { ...ANY_OBJECT, isGuess: true };
export const [NIL, BOOLEAN, NUMBER, STRING] = ["nil", "boolean", "number", "string"].map(typeNamed);

const MAX_SHAPES = 8;

/** A type of the catalog, or one of Lua's own. */
export function typeNamed(name: string): Type {
  if (name === "lstg.GameObject") return [ANY_OBJECT];
  if (name.includes(".")) return [{ kind: "host", key: `host ${name}`, name }];
  return PRIMITIVES.get(name === "integer" ? "number" : name) ?? UNKNOWN;
}

export function union(types: readonly Type[]): Type {
  if (types.length === 1 && types[0].length === 1) return types[0];
  const shapes: Shape[] = [];
  for (const type of types) {
    for (const shape of type) {
      if (shapes.length === MAX_SHAPES) return [...shapes, ...UNKNOWN];
      if (!shapes.some(({ key }) => key === shape.key)) shapes.push(shape);
    }
  }
  return shapes.length > 0 ? shapes : UNKNOWN;
}

export function shapesOf<Kind extends Shape["kind"]>(type: Type, kind: Kind): ShapeOf<Kind>[] {
  return type.filter((shape): shape is ShapeOf<Kind> => shape.kind === kind);
}

/** Less nil, which is mostly a variable's value before its first use. */
export function withoutNil(type: Type): Type {
  return type.filter(({ key }) => key !== "nil");
}

/** The game objects that a value is sure to be one of, or none. */
export function certainObjects(type: Type): ShapeOf<"object">[] {
  const objects = shapesOf(type, "object").filter(({ isGuess }) => !isGuess);
  return objects.length === withoutNil(type).length ? objects : [];
}

export function objectOf(table: TableShape): ShapeOf<"object"> {
  return { kind: "object", key: `object ${table.key}`, class: table };
}

/** A global that nothing in the project defines. */
export function undefinedShape(name: string): Shape {
  return { kind: "unknown", key: `? ${name}` };
}

export function apiShape(symbol: ApiSymbol): Shape {
  return { kind: "api", key: `api ${symbol.fullName}`, symbol };
}

export function namedShape(name: string): Shape {
  return { kind: "named", key: `named ${name}`, name };
}

export function closureOf(node: FunctionExpression): Shape {
  return { kind: "closure", key: `function ${node.start} ${fileOf(node).path}`, node };
}

/** The name that a table is first given, such as `_editor_class.Fairy`. */
export function labelOf({ origin }: TableShape): string | undefined {
  const definition = definitionWithValue(origin);
  return definition && (definition.target ? dottedPathOf(definition.target) : definition.name);
}

/** A table's key goes by its name rather than its offset, so that other files' links outlast an edit. */
export const tableOf = memoize((origin: TableShape["origin"]): TableShape => {
  const file = fileOf(origin);
  const name = tableNamesOf(file).get(origin) ?? `${origin.start}-${origin.end}`;
  return { kind: "table", key: `${name} ${file.path}`, origin };
});

const tableNamesOf = memoize(({ context, index }: SourceFile): Map<unknown, string> => {
  const names = new Map<unknown, string>();
  const counts = new Map<string, number>();

  const earlier = context
    ? [...context.file.index.definitionsByValue].filter(([{ start }]) => start < context.start)
    : [];
  for (const [value, { name }] of [...earlier, ...index.definitionsByValue]) {
    if (value.kind === "function") continue;
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    names.set(value, `${name}#${count}`);
  }
  return names;
});
