import type { LuaTable } from "../../../lua/values/values";
import { WeakStateMap } from "../../../state/reachability";
import type { BindingContext } from "./bindingContext";
import { type Handle, HANDLE_CLASSES, type HandleName, type HandleTypes } from "./handles";

type SubjectOf<Name extends HandleName> = HandleTypes[Name]["subject"];

/** Makes the handles of one Lua state. One object always has the same handle, so that `==` works. */
export class HandleMaker {
  private readonly metatables = new Map<HandleName, LuaTable>();
  private readonly made = new Map<HandleName, WeakStateMap<object, Handle<unknown>>>();

  constructor(private readonly context: BindingContext) {}

  /** Makes a class's methods a module too, where its `create` will be, and where scripts may add more. */
  publish(...names: HandleName[]): void {
    const { binder } = this.context;
    for (const name of names) binder.define(name, binder.methodsOf(name));
  }

  wrap<Name extends HandleName>(name: Name, subject: SubjectOf<Name>): HandleTypes[Name] {
    const known = this.made.get(name) ?? new WeakStateMap();
    const type = HANDLE_CLASSES[name] as typeof Handle<unknown>;
    const handle = known.get(subject) ?? new type(this.metatableOf(name), subject);
    this.made.set(name, known.set(subject, handle));
    return handle as HandleTypes[Name];
  }

  metatableOf(name: HandleName): LuaTable {
    const { binder, script } = this.context;
    let metatable = this.metatables.get(name);
    if (!metatable) {
      metatable = script.createTable();
      metatable.set("__index", binder.methodsOf(name));
      metatable.set(
        "__tostring",
        script.createFunction({ name, parameters: [], results: "one", call: () => name }),
      );
      this.metatables.set(name, metatable);
    }
    return metatable;
  }
}

/** A method that changes its object and returns it, so that calls can follow one another. */
export function chained<Self extends Handle<unknown>, Args extends unknown[]>(
  change: (subject: Self["subject"], ...args: Args) => unknown,
): (self: Self, ...args: Args) => Self {
  return (self, ...args) => {
    change(self.subject, ...args);
    return self;
  };
}
