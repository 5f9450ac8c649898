import { constantField } from "../../core/syntaxRules";
import type { FieldExpression, IndexExpression, NameExpression } from "../../syntax/ast";
import { type Context, type Emitted, quote, sequence } from "./context";
import { emitExpression } from "./expressions";
import { nameOfOperand } from "../../core/operandNames";

// Reading variables and tables. Each read tries its short cut inline, where V8 keeps a cache for that
// very place, and otherwise calls `index`.

export function emitName(context: Context, { name, variable, start }: NameExpression): Emitted {
  if (variable) return context.reference(variable);
  const { fixedNames } = context.unit;
  if (fixedNames.has(name)) return { code: context.constant(fixedNames.get(name)), place: "register" };
  const full = context.settle(
    `index(F, ${context.site(start, "__index")}, this.environment, ${quote(name)})`,
  );
  return {
    code: `((this.environment === globals ? ${globalEntry(context, name)}.value : undefined) ?? ${full})`,
  };
}

export function globalEntry(context: Context, name: string): string {
  return context.constant(context.unit.machine.globalVariables.entry(name));
}

export function emitField(context: Context, node: FieldExpression): Emitted {
  const steps: string[] = [];
  const object = context.operand(emitExpression(context, node.object), steps).code;
  return { code: sequence(steps, readField(context, object, node.field.name, indexSite(context, node))) };
}

export function emitIndex(context: Context, node: IndexExpression): Emitted {
  const steps: string[] = [];
  const object = context.operand(emitExpression(context, node.object), steps).code;
  const site = indexSite(context, node);
  const field = constantField(node.key);
  if (field !== undefined) return { code: sequence(steps, readField(context, object, field, site)) };

  const key = context.operand(emitExpression(context, node.key), steps);
  const full = context.settle(`index(F, ${site}, ${object}, ${key.code})`);
  return { code: sequence(steps, `${readItem(object, key)} ?? ${full}`) };
}

export function readField(context: Context, object: string, key: string, site: number): string {
  const { accessors, reservedKeys } = context.unit.hostProperties;
  const field = `${object}?.$fields?.[${quote(key)}]`;
  const full = context.settle(`index(F, ${site}, ${object}, ${quote(key)})`);
  const getter = accessors.get(key)?.get;
  if (reservedKeys.has(key)) return `(${field} ?? ${full})`;
  const ofTable = `(${field} ?? (${object}?.$isPlain === true ? undefined : ${full}))`;
  if (!getter) return ofTable;
  return `(${object}?.$native !== undefined ? ${context.constant(getter)}(${object}.$native) : ${ofTable})`;
}

/** The item with this key, or `undefined` when it takes a full look-up to tell. */
export function readItem(object: string, key: Emitted): string {
  const item = `${object}?.$items?.[${key.code} - 1]`;
  return key.type === "number" ? item : `(typeof ${key.code} === "number" ? ${item} : undefined)`;
}

function indexSite(context: Context, node: FieldExpression | IndexExpression): number {
  return context.site(node.end - 1, "__index", nameOfOperand(context, node.object));
}
