import { fromText } from "../bytes";
import { ChunkRegistry } from "../chunkNames";
import { HostError, type StackEntry, WatchdogError } from "../errors";
import type {
  HostFunction,
  ObjectDescription,
  ObjectType,
  ScriptEngine,
  ScriptEngineOptions,
} from "../scriptEngine";
import type { FunctionExpression } from "../syntax/ast";
import { parse } from "../syntax/parser";
import type { LuaValue, Userdata } from "../values";
import type { HostProperties, Unit } from "./generator/context";
import { FunctionCode } from "./generator/functionCode";
import { Shapes } from "./generator/shapes";
import { createHostFunction } from "./host/functions";
import { ShortcutObjectType } from "./host/objectType";
import { toScriptError } from "./host/scriptError";
import { call } from "./machine/calls";
import { type Chunk, Closure, NO_UPVALUES } from "./machine/closure";
import { Machine } from "./machine/machine";
import { asLuaError } from "./machine/raise";
import { all } from "./machine/results";
import { Table } from "./machine/table";
import { stackEntries } from "./machine/traceback";
import type { Value } from "./machine/value";
import { createBuiltinHelpers, definePrimitives } from "./primitives";

/** The script engine that compiles Lua to JavaScript. docs/compiler.md explains how. */
export function createCompiledEngine(options: ScriptEngineOptions): ScriptEngine {
  return new CompiledEngine(new Machine(options));
}

class CompiledEngine implements ScriptEngine {
  readonly name = "compiled";
  readonly globals: Table;
  private readonly chunks = new ChunkRegistry();
  private readonly shapes = new Shapes();
  private readonly hostProperties: HostProperties = { accessors: new Map(), reservedKeys: new Set() };
  private readonly builtinNames: ReadonlyMap<string, Value>;
  private readonly addresses = new WeakMap<object, string>();
  private addressCount = 0;

  constructor(private readonly machine: Machine) {
    this.globals = machine.globals;
    this.builtinNames = new Map([["builtin", createBuiltinHelpers(machine)]]);
    definePrimitives(machine);
  }

  load(source: string, chunkName: string): Closure {
    const chunk = { name: chunkName, shortName: this.chunks.register(chunkName), isBuiltin: false };
    return new Closure(this.compile(source, chunk), this.machine.defaultEnvironment, NO_UPVALUES);
  }

  loadBuiltin(source: string, name: string): Closure {
    return new Closure(
      this.compile(source, { name, shortName: name, isBuiltin: true }),
      this.globals,
      NO_UPVALUES,
    );
  }

  call(callee: LuaValue, ...args: LuaValue[]): LuaValue[] {
    const { hostFrame, root } = this.machine;
    if (hostFrame) return all(call(hostFrame, callee as Value, ...(args as Value[])));
    try {
      return all(call(root, callee as Value, ...(args as Value[])));
    } catch (thrown) {
      throw toScriptError(asLuaError(thrown, root), this.chunks);
    }
  }

  createTable(items?: readonly LuaValue[]): Table {
    return new Table(items && ([...items] as Value[]));
  }

  createFunction(host: HostFunction): Closure {
    return createHostFunction(this.machine, host);
  }

  createObjectType<Native extends Userdata>(description: ObjectDescription<Native>): ObjectType<Native> {
    return new ShortcutObjectType(description, this.hostProperties);
  }

  stack(maxLevels: number): StackEntry[] {
    const { hostFrame, running } = this.machine;
    const tops = [hostFrame];
    for (let coroutine = running; coroutine; coroutine = coroutine.resumer) tops.push(coroutine.resumedFrom);
    const entries = tops.flatMap((top) => (top ? stackEntries(top, Infinity) : []));
    return entries.filter((entry) => entry.line !== undefined).slice(0, maxLevels);
  }

  checkWatchdog(): void {
    const verdict = this.machine.options.watchdog?.();
    if (verdict !== undefined) throw new WatchdogError(fromText(verdict));
  }

  addressOf(value: object): string {
    const address =
      this.addresses.get(value) ?? `0x${(++this.addressCount * 16).toString(16).padStart(8, "0")}`;
    this.addresses.set(value, address);
    return address;
  }

  private compile(source: string, chunk: Chunk): FunctionCode {
    const { machine, shapes, hostProperties } = this;
    const {
      chunk: main,
      errors,
      lines,
    } = parse(source, { hasGoto: machine.options.hasGoto, encoding: "bytes" });
    if (errors.length > 0) throw new HostError(`${chunk.shortName}:${errors[0].line}: ${errors[0].message}`);

    const codes = new Map<FunctionExpression, FunctionCode>();
    const codeOf = (node: FunctionExpression): FunctionCode => {
      const code = codes.get(node) ?? new FunctionCode(unit, node, node === main);
      codes.set(node, code);
      return code;
    };
    const fixedNames = chunk.isBuiltin ? this.builtinNames : new Map<string, Value>();
    const unit: Unit = { machine, chunk, lines, shapes, hostProperties, fixedNames, codeOf };
    return codeOf(main);
  }
}
