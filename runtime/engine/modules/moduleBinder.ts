import { Binder } from "../../lua/bind/bind";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../lua/values/values";

/** Fills a table of its own, for a module that is no global or that has copies. */
export class ModuleBinder extends Binder<object> {
  readonly module: LuaTable;

  constructor(script: ScriptEngine) {
    super(script, { hostTypes: {}, onInertCall: () => undefined });
    this.module = script.createTable();
  }

  override define(name: string, value: LuaValue): void {
    this.module.set(name.slice(name.lastIndexOf(".") + 1), value);
  }
}
