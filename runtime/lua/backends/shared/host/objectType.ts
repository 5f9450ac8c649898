import { defineFields } from "../../../../state/layouts";
import { type HostType, Table } from "../../../machine/table";
import type { Value } from "../../../machine/value";
import type { HostProperty, ObjectDescription, ObjectType } from "../../../scriptEngine";
import type { LuaValue } from "../../../values/values";
import type { HostProperties } from "../luaCode";

export type CreateSetter = (set: NonNullable<HostProperty<never>["set"]>, name: string) => unknown;

/**
 * Lets generated code reach a host object's properties without its metatable. That is right only while
 * the table has the type's metatable, that metatable is as the host made it, and no raw field hides a
 * property; when one of these stops being so, the table goes the long way for good.
 */
export class ShortcutObjectType<Native> implements ObjectType<Native>, HostType {
  private readonly metatable: Table;
  private isMetatableIntact = true;

  constructor(
    private readonly description: ObjectDescription<Native>,
    private readonly shared: HostProperties,
    createSetter: CreateSetter,
  ) {
    if (shared.accessors.size > 0) throw new Error("A script engine has room for one object type.");
    this.metatable = description.metatable as Table;
    this.metatable.serveAsMetatableOf(this);
    for (const { name, get, set } of description.properties)
      shared.accessors.set(name, { get, set: set && createSetter(set, name) });
    for (const key of description.reservedKeys) shared.reservedKeys.add(key);
    const names = description.properties.map(({ name, set }) => (set ? `${name}=` : name));
    shared.signature = JSON.stringify([names, description.reservedKeys]);
  }

  create(native: Native): Table {
    const table = new Table();
    table.$native = native;
    table.$items = undefined;
    table.metatable = this.metatable;
    if (!this.isMetatableIntact) table.forgetNative();
    return table;
  }

  redirect(table: Table, native: Native): void {
    if (table.$native !== undefined) table.$native = native;
  }

  release(table: Table): void {
    if (table.$native !== undefined) table.forgetNative();
  }

  nativeOf(value: LuaValue): Native | undefined {
    return (value as Table | undefined)?.$native as Native | undefined;
  }

  hasMadeItems(table: Table): boolean {
    return table.$items !== undefined;
  }

  itemsOf(native: Native): Value[] {
    return this.description.itemsOf(native) as Value[];
  }

  onSetField(table: Table, key: string): void {
    if (table === this.metatable) this.onSetMetamethod(key);
    else if (this.shared.accessors.has(key)) this.release(table);
  }

  onSetMetatable(table: Table): void {
    this.release(table);
  }

  private onSetMetamethod(key: string): void {
    if (!this.isMetatableIntact || (key !== "__index" && key !== "__newindex")) return;
    this.isMetatableIntact = false;
    for (const table of this.description.tables()) this.release(table as Table);
  }
}

defineFields(ShortcutObjectType, { skipped: ["description", "shared"] });
