import type { Expression, TableExpression, TableField } from "../../../syntax/ast";
import { hasShape, isMultiple, namesOf } from "../../shared/syntaxRules";
import { type Context, type Emitted, quote } from "./context";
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
  const codes = values.map((value) => context.holdIfResumable(context.expression(value)).code);
  return `new Table(NO_ITEMS, new ${shape}(${codes.join(", ")}))`;
}

function constructList(context: Context, values: readonly Expression[]): string {
  if (context.isCompact || values.length > MAX_CHECKED_ITEMS || isMultiple(values.at(-1)))
    return `listOf(${emitArray(context, values)}, ${values.length})`;
  const items = values.map((value) => context.hold(context.expression(value)).code);
  const each = (test: (item: string) => string): string => items.map(test).join(" && ");
  const list = items.join(", ");
  // A literal that gets only numbers keeps them unboxed.
  const array = `${each((item) => `typeof ${item} === "number"`)} ? [${list}] : arrayOf(${list})`;
  const isFull = each((item) => `${item} !== undefined`);
  return `${isFull} ? new Table(${array}) : listOf([${list}], ${values.length})`;
}

function constructStepwise(context: Context, fields: readonly TableField[]): string {
  const table = context.copy({ code: "new Table()" }).code;
  const itemCount = fields.filter((field) => field.kind === "positional").length;
  const items = itemCount > 0 ? context.copy({ code: "[]" }).code : undefined;
  const emitField = (field: TableField): string => {
    if (field.kind === "positional") {
      const isLast = field === fields.at(-1);
      return `${items}.push(${isLast ? emitAll(context, field.value) : context.expression(field.value).code})`;
    }
    if (field.kind === "named")
      return `${table}.set(${quote(field.name.name)}, ${context.expression(field.value).code})`;
    const key = context.holdIfResumable(context.expression(field.key)).code;
    const value = context.expression(field.value).code;
    return `rawSet(F, ${context.site(field.value.end - 1, "__newindex")}, ${table}, ${key}, ${value})`;
  };
  for (const field of fields) context.emit(context.scoped(() => emitField(field)));
  return items ? `${table}.setItems(${items}, ${itemCount})` : table;
}
