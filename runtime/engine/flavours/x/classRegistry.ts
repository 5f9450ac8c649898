import { CLASS_CALLBACKS } from "../../../catalog/lstg/callbacks";
import { HostError } from "../../../lua/errors";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import { isTruthy, LuaFunction, LuaTable, type LuaValue } from "../../../lua/values/values";

const ID_INDEX = 7;
const MAX_CLASSES = 4096;

/** What a class was when it was last registered. */
export interface Registration {
  /** Its `frame` and `render`, in their slots. */
  readonly callbacks: LuaTable;
  /** The bits of those two that it leaves to the engine. */
  skipped: number;
  isExtended: boolean;
  is3d: boolean;
}

export class ClassRegistry {
  private readonly byId = new Map<LuaValue, Registration>();

  constructor(private readonly script: ScriptEngine) {}

  register(objectClass: LuaTable): void {
    const id = objectClass.get(ID_INDEX);
    if (typeof id !== "number" || !Number.isInteger(id) || id < 0 || id > MAX_CLASSES)
      throw new HostError(`item ${ID_INDEX} of a class must be its id, a whole number up to ${MAX_CLASSES}`);
    const registration = {
      callbacks: this.script.createTable(),
      skipped: 0,
      isExtended: isTruthy(objectClass.get(".x")),
      is3d: isTruthy(objectClass.get(".3d")),
    };
    for (const { slot } of [CLASS_CALLBACKS.frame, CLASS_CALLBACKS.render]) {
      const callback = objectClass.get(slot);
      if (callback instanceof LuaFunction) registration.callbacks.set(slot, callback);
      else registration.skipped |= 1 << slot;
    }
    // Objects that exist already hold the old record.
    this.byId.set(id, Object.assign(this.byId.get(id) ?? {}, registration));
  }

  find(objectClass: LuaValue): Registration {
    const registration = objectClass instanceof LuaTable && this.byId.get(objectClass.get(ID_INDEX));
    if (registration) return registration;
    throw new HostError(
      "invalid luastg game class: one defined after the classes were registered needs RegisterGameClass",
    );
  }
}
