import { nameOfOperand } from "../../../machine/operandNames";
import type { AssignmentTarget, Expression, NameExpression } from "../../../syntax/ast";
import { assignedAfter, constantField } from "../../shared/syntaxRules";
import { findField, findItems, findNative, globalEntry, isPlain } from "./access";
import { type Context, type Emitted, quote, statements } from "./context";
import { emitAdjusted } from "./lists";

/** Gives the statement that stores a value, which it may read more than once. */
type Store = (value: string) => string;

/** Evaluates the targets and then the values from the left, and stores from the right. */
export function emitAssignment(
  context: Context,
  targets: readonly AssignmentTarget[],
  values: readonly Expression[],
  offset: number,
): string {
  const steps: string[] = [];
  if (targets.length === 1 && values.length === 1) {
    const store = prepare(context, targets[0], offset, (part) => context.operand(part, steps));
    const value = context.operand(context.expression(values[0]), steps);
    return statements(steps) + store(value.code);
  }
  const stores = targets.map((target, i) => {
    const homes = assignedAfter(targets, i).map((variable) => context.reference(variable).code);
    return prepare(context, target, offset, (part) =>
      homes.includes(part.code) ? context.copy(part, steps) : context.operand(part, steps),
    );
  });
  const registers = emitAdjusted(context, values, targets.length, steps);
  return (
    statements(steps) +
    stores
      .map((store, i) => store(registers[i]))
      .reverse()
      .join("")
  );
}

function prepare(
  context: Context,
  target: AssignmentTarget,
  offset: number,
  fix: (part: Emitted) => Emitted,
): Store {
  if (target.kind === "name") return (value) => storeName(context, target, value, offset);
  const object = fix(context.expression(target.object)).code;
  const site = context.site(offset, "__newindex", nameOfOperand(context, target.object));
  if (target.kind === "field") return (value) => storeField(context, object, target.field.name, value, site);
  const field = constantField(target.key);
  if (field !== undefined) return (value) => storeField(context, object, field, value, site);

  const key = fix(context.expression(target.key));
  if (context.isCompact) return (value) => storeInFull(context, object, key.code, value, site);
  return (value) => {
    const items = context.scratch();
    const item = `${items}[${key.code} - 1]`;
    return (
      `if (${value} !== undefined && ${findItems(object, key, items)} && ${item} !== undefined) ${item} = ${value};\n` +
      `else ${storeInFull(context, object, key.code, value, site)}`
    );
  };
}

function storeName(
  context: Context,
  { name, variable }: NameExpression,
  value: string,
  offset: number,
): string {
  if (variable) return `${context.reference(variable).code} = ${value};\n`;
  const full = storeInFull(
    context,
    "this.environment",
    quote(name),
    value,
    context.site(offset, "__newindex"),
  );
  if (context.isCompact) return full;
  const entry = globalEntry(context, name);
  return (
    `if (this.environment === globals && ${entry}.value !== undefined) ${entry}.value = ${value};\n` +
    `else ${full}`
  );
}

function storeField(context: Context, object: string, key: string, value: string, site: number): string {
  const { accessors, reservedKeys } = context.unit.hostProperties;
  const full = storeInFull(context, object, quote(key), value, site);
  // The type of a host object must hear of changes to its metamethods.
  if (key.startsWith("__")) return full;
  if (context.isCompact && !accessors.has(key) && !reservedKeys.has(key))
    return `${context.settle(`setField(F, ${site}, ${object}, ${quote(key)}, ${value})`)};\n`;

  const found = context.scratch();
  const isPresent = findField(object, key, found);
  const canStore = reservedKeys.has(key) ? isPresent : `${isPlain(object)} || ${isPresent}`;
  const ofTable = `if (${canStore}) ((${object}).$fields ??= new Fields())[${quote(key)}] = ${value};\nelse ${full}`;
  const property = accessors.get(key);
  if (!property) return ofTable;

  const ofNative = property.set
    ? `if (!${context.constant({ kind: "setter", name: key })}(F, ${site}, ${found}, ${value})) ${full}`
    : full;
  return `if (${findNative(object, found)}) {\n${ofNative}} else ${ofTable}`;
}

function storeInFull(context: Context, object: string, key: string, value: string, site: number): string {
  return `${context.settle(`setIndex(F, ${site}, ${object}, ${key}, ${value})`)};\n`;
}
