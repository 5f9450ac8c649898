import { hasShape, namesOf } from "../../core/syntaxRules";
import type { TableExpression, TableField } from "../../syntax/ast";
import { type Context, type Emitted, quote, sequence } from "./context";
import { emitExpression } from "./expressions";
import { emitAll, emitArray } from "./lists";
import { shapesOf } from "./shapes";

export function emitTable(context: Context, { fields }: TableExpression): Emitted {
  return { code: construct(context, fields), type: "object" };
}

function construct(context: Context, fields: readonly TableField[]): string {
  if (fields.length === 0) return "new Table()";
  const values = fields.map((field) => field.value);
  if (fields.every((field) => field.kind === "positional"))
    return `listOf(${emitArray(context, values)}, ${fields.length})`;

  if (!hasShape(fields)) return constructStepwise(context, fields);
  const shape = context.constant(shapesOf(context.unit.machine).withKeys(namesOf(fields)));
  return `new Table(NO_ITEMS, new ${shape}(${values.map((value) => emitExpression(context, value).code).join(", ")}))`;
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
    const key = field.kind === "keyed" ? emitExpression(context, field.key).code : undefined;
    const value = emitExpression(context, field.value).code;
    if (field.kind === "positional") steps.push(`${items}.push(${value})`);
    else if (field.kind === "named") steps.push(`${table}.set(${quote(field.name.name)}, ${value})`);
    else
      steps.push(`rawSet(F, ${context.site(field.value.end - 1, "__newindex")}, ${table}, ${key}, ${value})`);
  }
  return sequence(steps, items ? `${table}.setItems(${items}, ${itemCount})` : table);
}
