import { HostError } from "../../errors";
import { type HostProperty, type ObjectDescription, type ObjectType } from "../../scriptEngine";
import type { Userdata } from "../../values";
import type { HostProperties } from "../luaCode";
import type { Frame } from "../machine/frame";
import { runtimeError } from "../machine/raise";
import { Table, type TableObserver } from "../machine/table";
import type { Value } from "../machine/value";

export type CreateSetter = (set: NonNullable<HostProperty<never>["set"]>) => unknown;

/**
 * Lets generated code reach a host object's properties without its metatable. That is right only while
 * the table has the type's metatable, that metatable is as the host made it, and no raw field hides a
 * property; when one of these stops being so, the table goes the long way for good.
 */
export class ShortcutObjectType<Native extends Userdata> implements ObjectType<Native>, TableObserver {
  private readonly metatable: Table;
  private readonly tables = new Set<Table>();
  private isMetatableIntact = true;

  constructor(
    { metatable, properties, reservedKeys }: ObjectDescription<Native>,
    private readonly shared: HostProperties,
    createSetter: CreateSetter,
  ) {
    if (shared.accessors.size > 0) throw new Error("A script engine has room for one object type.");
    this.metatable = metatable as Table;
    this.metatable.observer = {
      onSetField: (_, key) => this.onSetMetamethod(key),
      onSetMetatable: () => undefined,
    };
    for (const { name, get, set } of properties)
      shared.accessors.set(name, { get, set: set && createSetter(set) });
    for (const key of reservedKeys) shared.reservedKeys.add(key);
  }

  create(native: Native, items: Value[]): Table {
    const table = new Table(items);
    table.setMetatable(this.metatable);
    if (this.isMetatableIntact) {
      table.$native = native;
      table.$isPlain = true;
      table.observer = this;
      this.tables.add(table);
    }
    return table;
  }

  release(table: Table): void {
    if (!this.tables.delete(table)) return;
    table.$native = table.observer = undefined;
    table.$isPlain = false;
  }

  onSetField(table: Table, key: string): void {
    if (this.shared.accessors.has(key)) this.release(table);
  }

  onSetMetatable(table: Table): void {
    this.release(table);
  }

  private onSetMetamethod(key: string): void {
    if (key !== "__index" && key !== "__newindex") return;
    this.isMetatableIntact = false;
    for (const table of this.tables) this.release(table);
  }
}

export function locate(thrown: unknown, frame: Frame, site: number): unknown {
  frame.site = site;
  return thrown instanceof HostError ? runtimeError(frame, thrown.message) : thrown;
}
