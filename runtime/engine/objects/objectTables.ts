import { HostError } from "../../lua/errors";
import type { ObjectDescription, ObjectType, ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../lua/values";
import { type GameObject, NATIVE_INDEX, tieToTable } from "./gameObject";
import type { ObjectModel } from "./objectModel";
import type { ObjectPool } from "./objectPool";
import { CAPACITY } from "./slots";

/** Gives each object the table that scripts hold, and cuts the two apart when the object is freed. */
export class ObjectTables {
  private readonly type: ObjectType<GameObject>;
  /** Few games ask for this, so it is only kept from then on. */
  private byIndex: LuaTable | undefined = undefined;

  constructor(
    private readonly script: ScriptEngine,
    private readonly pool: ObjectPool,
    private readonly model: ObjectModel,
    private readonly description: ObjectDescription<GameObject>,
  ) {
    this.type = script.createObjectType(description);
    pool.onFree = (object) => this.release(object);
  }

  create(value: LuaValue): GameObject {
    const { model } = this;
    const objectClass = model.toClass(value);
    const object = this.pool.allocate();
    if (!object) throw new HostError("failed to allocate object, object pool has been exhausted.");
    model.start(object, objectClass);
    object.table = model.hasNativeItem
      ? this.type.create(object, [objectClass, object.slot, object])
      : tieToTable(object, this.type.create(object, [objectClass, object.slot]));
    this.byIndex?.set(object.slot + 1, object.table);
    return object;
  }

  /** What `ObjTable` gives. */
  index(): LuaTable {
    if (this.byIndex) return this.byIndex;
    const index = this.script.createTable();
    for (let object = this.pool.all.first; object; object = object.next)
      index.set(object.slot + 1, object.table);
    index.set(CAPACITY + 1, this.description.metatable);
    return (this.byIndex = index);
  }

  private release({ table, slot }: GameObject): void {
    if (!table) return;
    this.type.release(table);
    if (this.model.hasNativeItem) table.set(NATIVE_INDEX, undefined);
    this.byIndex?.set(slot + 1, undefined);
  }
}
