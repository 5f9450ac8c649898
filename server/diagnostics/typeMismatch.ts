import type { Parameter } from "../../runtime/catalog/types";
import type { Expression } from "../../runtime/lua/syntax/ast";
import { parseNumber } from "../../runtime/lua/values/numbers";
import { isNew } from "../inference/calls";
import type { Project } from "../inference/project";
import { certainObjects, type Shape, type Type, UNKNOWN, withoutNil } from "../inference/types";
import { definitionsOf } from "../source/tree";

/** What a value is, if that is sure not to fit a type of the catalog. */
export function mismatchOf(
  project: Project,
  value: Expression,
  expected: Parameter["type"],
): string | undefined {
  if (expected === "any" || expected === "value" || expected === "boolean") return undefined;
  const isNumeric = expected === "number" || expected === "integer";
  if (value.kind === "nil") return "nil";
  if (value.kind === "string" && isNumeric)
    return parseNumber(value.value) === undefined ? "string" : undefined;
  const given = withoutNil(evidentTypeOf(project, value)).map(luaTypeOf);
  const accepted =
    isNumeric || expected === "string"
      ? ["number", "string"]
      : expected === "lstg.GameObject"
        ? ["table"]
        : [expected];
  return given.some((name) => name === undefined || accepted.includes(name)) ? undefined : given[0];
}

/**
 * A value's type where the code leaves no doubt of it. Annotations may be wrong, and a variable that is
 * assigned twice may be tested before it is used.
 */
export function evidentTypeOf(project: Project, value: Expression): Type {
  const { calls, members, memos, types } = project;
  if (value.kind === "call") return calls.symbolOf(value) || isNew(value) ? types.of(value) : UNKNOWN;
  if (value.kind === "binary" && (value.operator === "and" || value.operator === "or")) return UNKNOWN;
  if (value.kind === "field" || value.kind === "index" || value.kind === "parenthesized") return UNKNOWN;
  if (value.kind !== "name") return types.of(value);
  const [definition, another] = value.variable
    ? definitionsOf(value.variable)
    : members.global(value.name).definitions;
  if (!definition || another || definition.resultIndex > 0) return UNKNOWN;
  if (value.name === "self") return certainObjects(types.of(value));
  return definition.value
    ? memos.nested(UNKNOWN, (inner) => evidentTypeOf(project, inner), definition.value)
    : UNKNOWN;
}

function luaTypeOf(shape: Shape): string | undefined {
  switch (shape.kind) {
    case "primitive":
      return shape.key === "userdata" ? undefined : shape.key;
    case "host":
      return shape.name;
    case "closure":
      return "function";
    case "table":
      return "table";
    case "object":
      return shape.isGuess ? undefined : "table";
    default:
      return undefined;
  }
}
