import type {
  Expression,
  Identifier,
  TableExpression,
  TableField,
  Variable,
} from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { append, memoize } from "../collections";
import type { Annotated } from "./annotations";
import { stringAsName } from "./names";
import type { SourceFile } from "./sourceFile";
import { ancestorsOf, bisect, blocksOf, fileOf, isMultiple, nodeAt, parentOf, touches } from "./tree";

/** Names under which writes to no fixed member are kept. No field of a script is likely to be called so. */
export const ELEMENT = "(element)";
export const METATABLE = "(metatable)";

/** A place that declares a variable or member, or gives it a value. */
export interface Definition extends Identifier {
  /** The statement, or the function of a parameter, or the constructor of a field. */
  node: SyntaxNode;
  /** Its place among the names that `node` defines. */
  position: number;
  /** What is assigned to. A declaration has none. */
  target: Expression | undefined;
  value: Expression | undefined;
  /** Which of the results of `value` it takes. */
  resultIndex: number;
  /** For a member that only a `---@field` declares. */
  annotated?: Annotated;
}

export function define(
  { name, start, end }: Identifier,
  node: SyntaxNode,
  values: readonly Expression[],
  position = 0,
  target?: Expression,
): Definition {
  const last = values.length - 1;
  const isFromLast = position > last && isMultiple(values[last]);
  const value = values[isFromLast ? last : position];
  return { name, start, end, node, position, target, value, resultIndex: isFromLast ? position - last : 0 };
}

export function isOfGlobal({ target }: Definition): boolean {
  return target?.kind === "name" && !target.variable;
}

export function variablesDeclaredBy(node: SyntaxNode): readonly Variable[] {
  if (node.kind === "function") return node.parameters;
  if ("variables" in node) return node.variables;
  return node.kind === "localFunction" || node.kind === "numericFor" ? [node.variable] : [];
}

/** Made on demand, as data files hold many thousands that nothing asks about. */
export const fieldsOf = memoize((table: TableExpression): ReadonlyMap<string, Definition[]> => {
  const fields = new Map<string, Definition[]>();
  for (const field of table.fields) {
    const name = nameOfField(field) ?? { name: ELEMENT, start: table.start, end: table.start };
    append(fields, name.name, define(name, table, [field.value]));
  }
  return fields;
});

/** The definition whose value an expression is, as `f` is for the function in `local f = function() end`. */
export function definitionWithValue(value: Expression): Definition | undefined {
  const parent = parentOf(value);
  if (parent?.kind !== "table") return fileOf(value).index.definitionsByValue.get(value);
  const name = keyOfValue(value)?.name;
  return name === undefined
    ? undefined
    : fieldsOf(parent)
        .get(name)
        ?.find((each) => each.value === value);
}

/** The name that a value has in the table constructor that it stands in. Data files have tables too long to scan. */
export function keyOfValue(value: Expression): Identifier | undefined {
  const parent = parentOf(value);
  const fields = parent?.kind === "table" ? parent.fields : [];
  const field = fields.at(bisect(fields.length, (index) => fields[index].value.start < value.start));
  return field?.value === value ? nameOfField(field) : undefined;
}

/** The `a` of `a = 1` or `["a"] = 1`. */
export function nameOfField(field: TableField): Identifier | undefined {
  if (field.kind === "named") return field.name;
  return field.kind === "keyed" && field.key.kind === "string" ? stringAsName(field.key) : undefined;
}

/** The variables in scope at an offset, by name. */
export function variablesVisibleAt(file: SourceFile, offset: number): Map<string, Variable> {
  const visible = new Map(file.context?.variables.map((variable) => [variable.name, variable]));
  const innermost = nodeAt(file.chunk, offset);
  for (const node of [innermost, ...ancestorsOf(innermost)].reverse()) {
    // The condition of `repeat` sees the locals of its body.
    const block =
      node.kind === "repeat" ? node.body : blocksOf(node).find((candidate) => touches(candidate, offset));
    if (!block) continue;
    const earlier = block.statements.filter(
      (statement) =>
        (statement.kind === "local" && statement.end < offset) ||
        (statement.kind === "localFunction" && statement.variable.end < offset),
    );
    for (const variable of [node, ...earlier].flatMap(variablesDeclaredBy))
      visible.set(variable.name, variable);
  }
  visible.delete("");
  return visible;
}
