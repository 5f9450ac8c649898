import type { FunctionEntries, FunctionEntry, Parameter, Signature } from "../../catalog/types";
import { ArgumentError } from "../errors";
import { type HostFunction, type HostParameter, MISMATCH, type ScriptEngine } from "../scriptEngine";
import { LuaTable, type LuaValue, typeName } from "../values/values";
import { type HostConversions, toHostParameter } from "./conversions";
import type { Implementations } from "./implementations";

type Call = HostFunction["call"];

const ANY: HostParameter = { expected: "value" };

interface BinderOptions<Host> {
  hostTypes: Readonly<Record<keyof Host, HostConversions[string]>>;
  /** Called for every call to a function that does nothing here. */
  onInertCall(name: string): void;
  /** Called for every argument that names a blend mode, and may refuse it. */
  checkBlend?(name: string): void;
  /** The `HostFunction.state` of each function that it binds. */
  state?: object;
}

/** Turns catalog entries and their implementations into Lua functions, and stores them under their names. */
export class Binder<Host> {
  private readonly methodTables = new Map<string, LuaTable>();

  constructor(
    private readonly script: ScriptEngine,
    private readonly options: BinderOptions<Host>,
  ) {}

  bind<Entries extends FunctionEntries>(
    entries: Entries,
    implementations: Implementations<Entries, Host>,
  ): void {
    const calls = implementations as Record<string, Call | Call[]>;
    for (const [name, entry] of Object.entries(entries)) {
      if (entry.writtenIn) continue;
      this.define(name, this.script.createFunction(this.toHostFunction(name, entry, calls[name])));
    }
  }

  /** For many functions of which most runs call few. Each makes its checks at its first call, and is slower to call. */
  bindLazily<Entry extends FunctionEntry>(
    entries: Readonly<Record<string, Entry>>,
    implement: (entry: Entry) => Call[],
  ): void {
    for (const [name, entry] of Object.entries(entries)) {
      let host: HostFunction | undefined;
      const call: Call = (...args) =>
        (host ??= overload(this.formsOf(name, entry, implement(entry)))).call(...args);
      const { reentrant } = entry;
      this.define(
        name,
        this.script.createFunction({ name, parameters: [], rest: ANY, results: "many", reentrant, call }),
      );
    }
  }

  /** Stores a value under a catalog name, making the tables on the way. */
  define(name: string, value: LuaValue): void {
    const { type, path, method } = partsOf(name);
    if (method) return this.methodsOf(type).set(method, value);
    let table = this.script.globals;
    for (let i = 0; i < path.length - 1; i++) table = this.subtable(table, path[i]);
    table.set(path.at(-1), value);
  }

  /** Takes a name away, and the tables that are then empty. */
  remove(name: string): void {
    const { type, path, method } = partsOf(name);
    if (!method) return removePath(this.script.globals, path);
    const methods = this.methodsOf(type);
    methods.set(method, undefined);
    // Some types keep their methods in the module of their name.
    const module = path.reduce<LuaValue>(
      (parent, key) => (parent instanceof LuaTable ? parent.get(key) : undefined),
      this.script.globals,
    );
    if (module === methods && isEmpty(methods)) removePath(this.script.globals, path);
  }

  /** The table that receives the `type:method` entries, metamethods included. */
  methodsOf(type: string): LuaTable {
    const methods = this.methodTables.get(type) ?? this.script.createTable();
    this.methodTables.set(type, methods);
    return methods;
  }

  typeWithMethods(methods: LuaTable): string | undefined {
    return [...this.methodTables].find(([, other]) => other === methods)?.[0];
  }

  /** A metatable for a type whose methods are bound: it has the metamethods, and finds the rest. */
  metatableOf(type: string): LuaTable {
    const methods = this.methodsOf(type);
    const metatable = this.script.createTable();
    metatable.set("__index", methods);
    for (const [key, method] of methods.entries())
      if (String(key).startsWith("__")) metatable.set(key, method);
    return metatable;
  }

  private subtable(parent: LuaTable, key: string): LuaTable {
    const existing = parent.get(key);
    if (existing instanceof LuaTable) return existing;
    const created = this.script.createTable();
    parent.set(key, created);
    return created;
  }

  private toHostFunction(name: string, entry: FunctionEntry, call: Call | Call[]): HostFunction {
    const hosts = this.formsOf(name, entry, call);
    const host = hosts.length === 1 ? hosts[0] : overload(hosts);
    return entry.inert === "answers" ? this.reportingCalls(host) : host;
  }

  private formsOf(name: string, entry: FunctionEntry, call: Call | Call[]): HostFunction[] {
    const forms = "forms" in entry ? (entry.checkedAs ? [entry.checkedAs] : entry.forms) : [entry];
    const isInert = entry.inert === true;
    return forms.map((form, i): HostFunction => ({
      name,
      parameters: form.parameters.map((parameter) => this.checkOf(parameter)),
      rest: form.rest && this.checkOf(form.rest),
      reentrant: entry.reentrant,
      state: this.options.state,
      results: isInert ? "none" : resultsOf(form),
      call: isInert ? () => this.options.onInertCall(name) : Array.isArray(call) ? call[i] : call,
    }));
  }

  private reportingCalls(host: HostFunction): HostFunction {
    const call: Call = (...args) => {
      this.options.onInertCall(host.name);
      return host.call(...args);
    };
    return { ...host, call };
  }

  private checkOf(parameter: Parameter): HostParameter {
    const { hostTypes, checkBlend } = this.options;
    const check = toHostParameter(parameter, hostTypes);
    if (!checkBlend || parameter.meaning?.is !== "blendMode") return check;
    const convert = (value: LuaValue): unknown => {
      const name = check.convert ? check.convert(value) : value;
      if (typeof name === "string") checkBlend(name);
      return name;
    };
    return { ...check, passes: undefined, convert };
  }
}

interface NameParts {
  type: string;
  path: readonly string[];
  method: string | undefined;
}

/** Each start of a game binds the same thousands of names. */
const nameParts = new Map<string, NameParts>();

function partsOf(name: string): NameParts {
  let parts = nameParts.get(name);
  if (parts) return parts;
  const [type, method] = name.split(":");
  nameParts.set(name, (parts = { type, path: type.split("."), method }));
  return parts;
}

function removePath(table: LuaTable, [key, ...rest]: readonly string[]): void {
  if (rest.length > 0) {
    const inner = table.get(key);
    if (!(inner instanceof LuaTable)) return;
    removePath(inner, rest);
    if (!isEmpty(inner)) return;
  }
  table.set(key, undefined);
}

function isEmpty(table: LuaTable): boolean {
  return table.entries()[Symbol.iterator]().next().done === true;
}

function resultsOf({ results = [], variableResults }: Signature): HostFunction["results"] {
  if (variableResults || results.length > 1) return "many";
  return results.length === 1 ? "one" : "none";
}

/**
 * Takes the first form that fits and has room for every argument, or else the first that fits. If none
 * does, the error is that of the form which accepted the most arguments.
 */
function overload(forms: readonly HostFunction[]): HostFunction {
  const call = (...args: LuaValue[]): unknown => {
    let mismatch = { position: -1, expected: "" };
    for (const needsRoom of [true, false]) {
      for (const form of forms) {
        if (needsRoom !== (form.rest !== undefined || args.length <= form.parameters.length)) continue;
        const converted = convertArguments(form, args);
        const position = converted.indexOf(MISMATCH);
        if (position < 0) return asList(form, form.call(...(converted as never[])));
        const { expected = "value" } = form.parameters[position] ?? form.rest ?? {};
        if (position > mismatch.position) mismatch = { position, expected };
      }
    }
    const got = mismatch.position < args.length ? typeName(args[mismatch.position]) : "no value";
    throw new ArgumentError(mismatch.position + 1, `${mismatch.expected} expected, got ${got}`);
  };
  return { ...forms[0], parameters: [], rest: ANY, results: "many", call };
}

/** Stops after the first `MISMATCH`. */
function convertArguments({ parameters, rest }: HostFunction, args: readonly LuaValue[]): unknown[] {
  const converted: unknown[] = [];
  const count = rest ? Math.max(args.length, parameters.length) : parameters.length;
  for (let i = 0; i < count; i++) {
    const { convert, mustBePresent } = parameters[i] ?? rest;
    const value = mustBePresent && i >= args.length ? MISMATCH : convert ? convert(args[i]) : args[i];
    converted.push(value);
    if (value === MISMATCH) break;
  }
  return converted;
}

function asList(form: HostFunction, result: unknown): unknown {
  if (form.results === "many") return result;
  return form.results === "one" ? [result] : [];
}
