import { HostError } from "../../../lua/errors";
import type { HostProperty, ObjectType, ScriptEngine } from "../../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import { defineFields } from "../../../state/layouts";
import {
  CLASS_INDEX,
  type GameObject,
  NATIVE_INDEX,
  type ObjectProperty,
  tieToTable,
} from "../../objects/gameObject";
import type { ObjectModel } from "../../objects/objectModel";
import type { ObjectPool } from "../../objects/objectPool";
import { CAPACITY } from "../../objects/slots";
import { fullPoolMessage } from "./objectFaults";
import { slotFormOf } from "./slotAccessors";

/**
 * Gives each object the table that scripts hold, and cuts the two apart when the object is freed. The script
 * engine knows an object by its slot, so that most callbacks never touch the `GameObject`.
 */
export class ObjectTables {
  private readonly type: ObjectType<number>;
  /** Few games ask for this, so it is only kept from then on. */
  private byIndex: LuaTable | undefined = undefined;

  constructor(
    private readonly script: ScriptEngine,
    private readonly pool: ObjectPool,
    private readonly model: ObjectModel,
    private readonly metatable: LuaTable,
  ) {
    const { firstClasses, objects, tables } = pool.slots;
    const { properties, hasNativeItem } = model;
    this.type = pool.tableType = script.createObjectType<number>({
      metatable,
      properties: properties.filter(({ appliesTo }) => !appliesTo).map((each) => bySlot(each, objects)),
      reservedKeys: properties.filter(({ appliesTo }) => appliesTo).map(({ name }) => name),
      itemsOf: (slot) =>
        hasNativeItem
          ? [firstClasses[slot], objects[slot].id, objects[slot]]
          : [firstClasses[slot], objects[slot].id],
      tables: () => tables.filter((table) => table !== undefined),
    });
    pool.onFree = (object) => this.release(object);
  }

  create(value: LuaValue): GameObject {
    const { model } = this;
    const objectClass = model.toClass(value);
    const object = this.pool.allocate();
    if (!object)
      throw new HostError(fullPoolMessage(this.pool, this.script, this.pool.traits.callsPoolExhausted));
    this.pool.slots.firstClasses[object.slot] = objectClass;
    model.start(object, objectClass);
    const table = (object.table = this.type.create(object.slot));
    if (!model.hasNativeItem) tieToTable(object, table);
    this.byIndex?.set(object.id + 1, table);
    return object;
  }

  /** An object's first item. */
  classOf(table: LuaTable): LuaValue {
    const slot = this.pool.untouchedSlotOf(table);
    return slot === undefined ? table.get(CLASS_INDEX) : this.pool.slots.firstClasses[slot];
  }

  /** What `ObjTable` gives. */
  index(): LuaTable {
    if (this.byIndex) return this.byIndex;
    const index = this.script.createTable();
    for (let object = this.pool.all.first; object; object = object.next)
      index.set(object.id + 1, object.table);
    index.set(this.model.hasNativeItem ? CAPACITY + 1 : "mt", this.metatable);
    return (this.byIndex = index);
  }

  private release({ table, id }: GameObject): void {
    if (!table) return;
    this.type.release(table);
    if (this.model.hasNativeItem) table.set(NATIVE_INDEX, undefined);
    this.byIndex?.set(id + 1, undefined);
  }
}

defineFields(ObjectTables, { skipped: ["model"] });

function bySlot({ name, get, set }: ObjectProperty, objects: readonly GameObject[]): HostProperty<number> {
  if (!set) return { name, get: slotFormOf(get) ?? ((slot) => get(objects[slot])) };
  const { parameter, call } = set;
  return {
    ...bySlot({ name, get }, objects),
    set: { parameter, call: slotFormOf(call) ?? ((slot, value) => call(objects[slot], value)) },
  };
}
