import type { Expression, TableExpression, TableField } from "../../../syntax/ast";
import { hasShape, isMultiple, namesOf } from "../../shared/syntaxRules";
import { type Context, type Emitted, quote, sequence } from "./context";
import { emitAll, emitArray } from "./lists";

/** Up to this many items are checked for nil inline. */
const MAX_CHECKED_ITEMS = 4;

export function emitTable(context: Context, { fields }: TableExpression): Emitted {
  return { code: construct(context, fields), type: "object" };
}

function construct(context: Context, fields: readonly TableField[]): string {
  if (fields.length === 0) return "new Table()";
  const values = fields.map((field) => field.value);
  if (fields.every((field) => field.kind === "positional")) return constructList(context, values);

  if (!hasShape(fields)) return constructStepwise(context, fields);
  const shape = context.constant({ kind: "shape", keys: namesOf(fields) });
  return `new Table(NO_ITEMS, new ${shape}(${values.map((value) => context.expression(value).code).join(", ")}))`;
}

function constructList(context: Context, values: readonly Expression[]): string {
  if (context.isCompact || values.length > MAX_CHECKED_ITEMS || isMultiple(values.at(-1)))
    return `listOf(${emitArray(context, values)}, ${values.length})`;
  const steps: string[] = [];
  const items = values.map((value) => context.hold(context.expression(value), steps).code);
  const each = (test: (item: string) => string): string => items.map(test).join(" && ");
  const list = items.join(", ");
  // A literal that gets only numbers keeps them unboxed.
  const array = `${each((item) => `typeof ${item} === "number"`)} ? [${list}] : arrayOf(${list})`;
  const isFull = each((item) => `${item} !== undefined`);
  return sequence(steps, `${isFull} ? new Table(${array}) : listOf([${list}], ${values.length})`);
}

function constructStepwise(context: Context, fields: readonly TableField[]): string {
  const steps: string[] = [];
  const table = context.copy({ code: "new Table()" }, steps).code;
  const itemCount = fields.filter((field) => field.kind === "positional").length;
  const items = itemCount > 0 ? context.copy({ code: "[]" }, steps).code : undefined;
  for (const field of fields) {
    if (field.kind === "positional" && field === fields.at(-1)) {
      steps.push(`${items}.push(${emitAll(context, field.value)})`);
      continue;
    }
    const key = field.kind === "keyed" ? context.expression(field.key).code : undefined;
    const value = context.expression(field.value).code;
    if (field.kind === "positional") steps.push(`${items}.push(${value})`);
    else if (field.kind === "named") steps.push(`${table}.set(${quote(field.name.name)}, ${value})`);
    else
      steps.push(`rawSet(F, ${context.site(field.value.end - 1, "__newindex")}, ${table}, ${key}, ${value})`);
  }
  return sequence(steps, items ? `${table}.setItems(${items}, ${itemCount})` : table);
}
