import type { FunctionEntries, Parameter } from "../../../catalog/types";
import type { Binder } from "../../../lua/bind/bind";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import type { Reporter } from "../../framework/reporter";
import { toRecord } from "./records";

/** The types whose objects have fields besides their methods. Each reads 0. */
const HAS_FIELDS = /^(imgui\.|lstg\.Position$)/;

/** Makes the inert functions, and the null objects that they return, so that scripts get past them. */
export class NullObjects {
  private readonly metatables = new Map<string, LuaTable>();
  private readonly readsZero: LuaTable;

  constructor(
    private readonly script: ScriptEngine,
    private readonly binder: Pick<Binder<object>, "define" | "methodsOf">,
    private readonly reporter: Reporter,
  ) {
    script.keep(this);
    this.readsZero = this.indexing(
      script.createFunction({ name: "__index", parameters: [], results: "one", call: () => 0 }),
    );
  }

  defineFunctions(entries: FunctionEntries): void {
    for (const [name, entry] of Object.entries(entries)) {
      const results = ("results" in entry && entry.results) || [];
      const call = (): LuaValue[] => {
        this.reporter.inertCall(name);
        return results.map((result) => this.emptyValue(result));
      };
      this.binder.define(name, this.script.createFunction({ name, parameters: [], results: "many", call }));
    }
  }

  /** Every option in it reads 0. */
  enumeration(): LuaTable {
    return this.tableWith(this.readsZero);
  }

  /** It has the methods that the catalog gives its type. */
  object(type: string): LuaTable {
    const methods = this.binder.methodsOf(type);
    if (HAS_FIELDS.test(type)) methods.setMetatable(this.readsZero);
    const metatable = this.metatables.get(type) ?? this.indexing(methods);
    this.metatables.set(type, metatable);
    return this.tableWith(metatable);
  }

  private emptyValue({ type, default: value }: Parameter): LuaValue {
    if (value !== undefined) return value;
    if (type === "number") return 0;
    if (type === "string") return "";
    if (type === "boolean") return false;
    return type === "table" ? this.script.createTable() : this.object(type);
  }

  private indexing(index: LuaValue): LuaTable {
    return toRecord(this.script, { __index: index });
  }

  private tableWith(metatable: LuaTable): LuaTable {
    const table = this.script.createTable();
    table.setMetatable(metatable);
    return table;
  }
}
