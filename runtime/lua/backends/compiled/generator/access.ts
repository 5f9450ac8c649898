import { nameOfOperand } from "../../../machine/operandNames";
import type { FieldExpression, IndexExpression, NameExpression } from "../../../syntax/ast";
import { constantField } from "../../shared/syntaxRules";
import { type Context, type Emitted, quote } from "./context";

// Reading variables and tables. Each read tries its fast path inline, where V8 keeps a cache for that
// very place, and otherwise calls `index`. The fast path is one chain of tests, with no `?.` or `??`: V8 drops a
// call that has never run, and then sees a single source of the value, and so need not box a number.

export function emitName(context: Context, { name, variable, start }: NameExpression): Emitted {
  if (variable) return context.reference(variable);
  if (context.unit.fixedNames.has(name))
    return { code: context.constant({ kind: "fixedName", name }), place: "register" };
  const full = `index(F, ${context.site(start, "__index")}, this.environment, ${quote(name)})`;
  if (context.isCompact) return { code: full, mayCall: true };
  const value = context.scratch();
  const isFound = `this.environment === globals && (${value} = ${globalEntry(context, name)}.value) !== undefined`;
  return { code: `${isFound} ? ${value} : ${full}`, mayCall: true };
}

export function globalEntry(context: Context, name: string): string {
  return context.constant({ kind: "globalEntry", name });
}

export function emitField(context: Context, node: FieldExpression): Emitted {
  const object = context.operand(context.expression(node.object)).code;
  return readField(context, object, node.field.name, indexSite(context, node));
}

export function emitIndex(context: Context, node: IndexExpression): Emitted {
  const object = context.operand(context.expression(node.object)).code;
  const site = indexSite(context, node);
  const field = constantField(node.key);
  if (field !== undefined) return readField(context, object, field, site);

  const key = context.operand(context.expression(node.key));
  const full = `index(F, ${site}, ${object}, ${key.code})`;
  if (context.isCompact) return { code: full, mayCall: true };
  const item = context.scratch();
  const isFound = `${findItems(object, key, item)} && (${item} = ${item}[${key.code} - 1]) !== undefined`;
  return { code: `${isFound} ? ${item} : ${full}`, mayCall: true };
}

function readField(context: Context, object: string, key: string, site: number): Emitted {
  const { accessors, reservedKeys } = context.unit.hostProperties;
  const value = context.scratch();
  const full = `index(F, ${site}, ${object}, ${quote(key)})`;
  if (context.isCompact && !accessors.has(key)) return { code: full, mayCall: true };
  const otherwise = reservedKeys.has(key) ? full : `${isPlain(object)} ? undefined : ${full}`;
  const ofTable = `(${findField(object, key, value)} ? ${value} : ${otherwise})`;
  if (reservedKeys.has(key) || !accessors.has(key)) return { code: ofTable, mayCall: true };
  const getter = context.constant({ kind: "getter", name: key });
  return { code: `${findNative(object, value)} ? ${getter}(${value}) : ${ofTable}`, mayCall: true };
}

/** A method is more often in the object's class than in the object, so it is looked for there as well. */
export function readMethod(context: Context, object: string, key: string, site: number): Emitted {
  const { accessors, reservedKeys } = context.unit.hostProperties;
  if (context.isCompact || accessors.has(key) || reservedKeys.has(key))
    return readField(context, object, key, site);
  const value = context.scratch();
  const isInherited = `(${value} = inheritedFields(machine, ${object})[${quote(key)}]) !== undefined`;
  const full = `index(F, ${site}, ${object}, ${quote(key)})`;
  return { code: `${findField(object, key, value)} || ${isInherited} ? ${value} : ${full}`, mayCall: true };
}

// Each of these is a test that leaves what it has found in a register.

export function findField(object: string, key: string, register: string): string {
  return `${findPart(object, "$fields", register)} && (${register} = ${register}[${quote(key)}]) !== undefined`;
}

export function findNative(object: string, register: string): string {
  return findPart(object, "$native", register);
}

/** The array of items, if the key is within it. One read outside an array would slow that place for good. */
export function findItems(object: string, { code, type }: Emitted, register: string): string {
  const isNumber = type === "number" ? "" : `typeof ${code} === "number" && `;
  return `${isNumber}${findPart(object, "$items", register)} && ${code} >= 1 && ${code} <= ${register}.length`;
}

export function findPart(object: string, part: `$${string}`, register: string): string {
  return `${object} !== undefined && (${register} = (${object}).${part}) !== undefined`;
}

export function isPlain(object: string): string {
  return `${object} !== undefined && (${object}).$isPlain === true`;
}

function indexSite(context: Context, node: FieldExpression | IndexExpression): number {
  return context.site(node.end - 1, "__index", nameOfOperand(context, node.object));
}
