import { directlyStoredKeys } from "../../../machine/fields";
import { nameOfOperand } from "../../../machine/operandNames";
import type { AssignmentTarget, Expression } from "../../../syntax/ast";
import { assignedAfter, constantField } from "../../shared/syntaxRules";
import { findField, findItems, findNative, globalEntry, isPlain } from "./access";
import { type Context, type Emitted, quote } from "./context";
import { emitAdjusted } from "./lists";

/** Emits the store of a value, which it may read more than once. */
type Store = (value: string) => void;

/** Evaluates the targets and then the values from the left, and stores from the right. */
export function emitAssignment(
  context: Context,
  targets: readonly AssignmentTarget[],
  values: readonly Expression[],
  offset: number,
): void {
  if (targets.length === 1 && values.length === 1) {
    const store = prepare(context, targets[0], offset, (part) => context.operand(part));
    store(context.operand(context.expression(values[0])).code);
    return;
  }
  const stores = targets.map((target, i) => {
    const homes = assignedAfter(targets, i).map((variable) => context.reference(variable).code);
    return prepare(context, target, offset, (part) =>
      homes.includes(part.code) ? context.copy(part) : context.operand(part),
    );
  });
  const registers = emitAdjusted(context, values, targets.length);
  for (let i = stores.length - 1; i >= 0; i--) stores[i](registers[i]);
}

function prepare(
  context: Context,
  target: AssignmentTarget,
  offset: number,
  fix: (part: Emitted) => Emitted,
): Store {
  if (target.kind === "name") {
    const { name, variable } = target;
    if (variable) return (value) => context.emit(`${context.reference(variable).code} = ${value}`);
    return (value) => context.perform(storeGlobal(context, name, value, offset));
  }
  const object = fix(context.expression(target.object)).code;
  const site = context.site(offset, "__newindex", nameOfOperand(context, target.object));
  if (target.kind === "field")
    return (value) => context.perform(storeField(context, object, target.field.name, value, site));
  const field = constantField(target.key);
  if (field !== undefined) return (value) => context.perform(storeField(context, object, field, value, site));
  const key = fix(context.expression(target.key));
  return (value) => context.perform(storeItem(context, object, key, value, site));
}

function storeGlobal(context: Context, name: string, value: string, offset: number): string {
  const full = storeInFull("this.environment", quote(name), value, context.site(offset, "__newindex"));
  if (context.isCompact) return full;
  const slot = `${globalEntry(context, name)}.value`;
  return `this.environment === globals && ${slot} !== undefined ? void (${slot} = ${value}) : ${full}`;
}

function storeItem(context: Context, object: string, key: Emitted, value: string, site: number): string {
  const full = storeInFull(object, key.code, value, site);
  if (context.isCompact) return full;
  const items = context.scratch();
  const item = `${items}[${key.code} - 1]`;
  const isPresent = `${findItems(object, key, items)} && ${item} !== undefined`;
  return `${value} !== undefined && ${isPresent} ? void (${item} = ${value}) : ${full}`;
}

function storeField(context: Context, object: string, key: string, value: string, site: number): string {
  const { accessors, reservedKeys } = context.unit.hostProperties;
  const full = storeInFull(object, quote(key), value, site);
  // The type of a host object must hear of changes to its metamethods.
  if (key.startsWith("__")) return full;
  directlyStoredKeys.add(key);
  if (context.isCompact && !accessors.has(key) && !reservedKeys.has(key))
    return `setField(F, ${site}, ${object}, ${quote(key)}, ${value})`;

  const found = context.scratch();
  const isPresent = findField(object, key, found);
  const canStore = reservedKeys.has(key) ? isPresent : `${isPlain(object)} || ${isPresent}`;
  const ofTable = `${canStore} ? void (((${object}).$fields ??= new Fields())[${quote(key)}] = ${value}) : ${full}`;
  const property = accessors.get(key);
  if (!property) return ofTable;

  const ofNative = property.set
    ? `${context.constant({ kind: "setter", name: key })}(F, ${site}, ${found}, ${value}) || ${full}`
    : full;
  return `${findNative(object, found)} ? ${ofNative} : ${ofTable}`;
}

function storeInFull(object: string, key: string, value: string, site: number): string {
  return `setIndex(F, ${site}, ${object}, ${key}, ${value})`;
}
