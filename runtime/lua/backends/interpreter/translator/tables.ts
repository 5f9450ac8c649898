import { native } from "../../../machine/closure";
import { Fields } from "../../../machine/fields";
import { rawSet } from "../../../machine/indexing";
import { one } from "../../../machine/results";
import { Table } from "../../../machine/table";
import type { Value } from "../../../machine/value";
import type { TableExpression, TableField } from "../../../syntax/ast";
import { hasShape, isMultiple } from "../../shared/syntaxRules";
import type { Operation } from "../prototype";
import type { Assembler } from "./assembler";
import { ALL, translateList } from "./calls";
import { inRegister, toNewRegister, toOperand } from "./operands";

// The positional items gather in an array, and go into the table last.

const createTable: Operation = () => new Table();
const createItems: Operation = () => [];
const addItem: Operation = (_frame, _site, items, item) => void asItems(items).push(item);
const setItems: Operation = (_frame, _site, table, items, written) =>
  void (table as Table).setItems(asItems(items), written as number);
const setKeyed: Operation = (frame, site, table, key, value) =>
  rawSet(frame, site, table as Table, key, value);
/** As in a compiled shape, even a nil takes its place in the order of `pairs`. */
const setShaped: Operation = (_frame, _site, table, key, value) =>
  void (((table as Table).$fields ??= new Fields())[key as string] = value);

export function translateTable(assembler: Assembler, { fields }: TableExpression, target: number): void {
  assembler.compute(target, createTable);
  const itemCount = fields.filter((field) => field.kind === "positional").length;
  const items = assembler.register();
  if (itemCount > 0) assembler.compute(items, createItems);
  else assembler.release(items);

  const setField = hasShape(fields) ? setShaped : setKeyed;
  for (const field of fields) {
    assembler.scoped(() => {
      if (field.kind === "positional") return translateItem(assembler, field, field === fields.at(-1), items);
      const key =
        field.kind === "named"
          ? assembler.constant(field.name.name)
          : inRegister(toNewRegister(assembler, field.key)).any();
      const site = assembler.site(field.value.end - 1, "__newindex");
      assembler.perform(setField, site, target, key, toOperand(assembler, field.value).any());
    });
  }
  if (itemCount > 0)
    assembler.perform(setItems, 0, target, inRegister(items).any(), assembler.constant(itemCount));
}

function translateItem(assembler: Assembler, { value }: TableField, isLast: boolean, items: number): void {
  if (!isLast || !isMultiple(value)) {
    assembler.perform(addItem, 0, items, toOperand(assembler, value).any());
    return;
  }
  // Only a call can take a number of values that is not known.
  const addAll = native(assembler.unit.machine, (_caller, items, ...values) =>
    one(asItems(items).push(...values)),
  );
  const base = assembler.register();
  assembler.load(base, addAll);
  assembler.emit("MOVE", assembler.register(), items);
  translateList(assembler, [value]);
  assembler.emit("CALL", base, ALL + 1, 1, assembler.site(value.start, "call"));
}

function asItems(value: Value): Value[] {
  return value as unknown as Value[];
}
