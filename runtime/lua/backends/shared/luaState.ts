import { fromText } from "../../../files/bytes";
import { defineFields } from "../../../state/layouts";
import { WeakStateMap } from "../../../state/reachability";
import { fileNamedBy } from "../../chunkNames";
import { type StackEntry, WatchdogError } from "../../errors";
import { call, watchCalls } from "../../machine/calls";
import { Closure, NO_UPVALUES } from "../../machine/closure";
import { Coroutine } from "../../machine/coroutine";
import { watchField } from "../../machine/fields";
import { Machine, type Tracer } from "../../machine/machine";
import { all } from "../../machine/results";
import { Table } from "../../machine/table";
import { scriptEntries } from "../../machine/traceback";
import { Traces } from "../../machine/traces";
import { Box, type Value } from "../../machine/value";
import type { ScriptDebugger } from "../../scriptDebugger";
import type {
  Definition,
  Finaliser,
  HostFunction,
  ObjectDescription,
  ObjectType,
  ScriptEngine,
  ScriptEngineName,
  ScriptEngineOptions,
} from "../../scriptEngine";
import { resetBudget } from "../../values/budget";
import {
  LightUserdata,
  type LuaFunction,
  type LuaThread,
  type LuaValue,
  Userdata,
} from "../../values/values";
import { collect, Finalisable } from "./collector";
import { Compiler, type CreateCode } from "./compiler";
import { type CreateSetter, ShortcutObjectType } from "./host/objectType";
import { callFromOutside } from "./host/scriptError";
import "./layouts";
import { definePrimitives } from "./primitives";

/** How scripts are executed, which is all that the script engines differ in. */
export interface Backend {
  name: ScriptEngineName;
  createCode: CreateCode;
  createFunction(machine: Machine, host: HostFunction): Closure;
  createSetter: CreateSetter;
  /** Absent if it cannot stop at lines. */
  createDebugger?(machine: Machine, compiler: Compiler): ScriptDebugger & Tracer;
}

export class LuaState implements ScriptEngine {
  readonly name: ScriptEngineName;
  readonly globals: Table;
  readonly debugger: ScriptDebugger | undefined;
  readonly collector = { isRunning: true, isRequested: false };
  private readonly machine: Machine;
  private readonly compiler: Compiler;
  private readonly knownTraces: Traces;
  private readonly addresses = new WeakStateMap<object, string>();
  private addressCount = 0;
  private readonly lightUserdata = new Map<bigint, LightUserdata>();
  private readonly finalisable = new Finalisable();
  private readonly kept: object[] = [];
  private keepsNewTables = false;

  constructor(
    options: ScriptEngineOptions,
    private readonly backend: Backend,
  ) {
    const machine = (this.machine = new Machine(options));
    resetBudget();
    this.name = backend.name;
    this.globals = machine.globals;
    this.knownTraces = new Traces(machine);
    this.compiler = new Compiler(machine, backend.createCode);
    if (machine.options.debuggable)
      machine.tracer = this.debugger = backend.createDebugger?.(machine, this.compiler);
    definePrimitives(machine, this.compiler.dumps);
  }

  load(source: string, chunkName: string): Closure {
    const file = this.machine.options.fileOfChunk?.(chunkName, source) ?? fileNamedBy(chunkName);
    const code = this.compiler.compile(source, chunkName, file);
    // Only a dumped function has upvalues, which start as nil.
    const upvalues = code.source?.upvalueNames.map(() => new Box(undefined)) ?? [];
    return new Closure(code, this.machine.thread.environment, upvalues);
  }

  loadBuiltin(source: string, name: string): Closure {
    return new Closure(this.compiler.compileBuiltin(source, name), this.globals, NO_UPVALUES);
  }

  call(callee: LuaValue, ...args: LuaValue[]): LuaValue[] {
    const { hostFrame } = this.machine;
    if (hostFrame) return all(call(hostFrame, callee as Value, ...(args as Value[])));
    return callFromOutside(this.machine, this.compiler.chunks, callee as Value, args as Value[]);
  }

  createTable(items?: readonly LuaValue[]): Table {
    const table = new Table(
      items?.slice(0, items.findLastIndex((item) => item !== undefined) + 1) as Value[],
    );
    return this.keepsNewTables ? this.keep(table) : table;
  }

  lightUserdataAt(address: bigint): Userdata {
    const value = this.lightUserdata.get(address) ?? new LightUserdata(address);
    this.lightUserdata.set(address, value);
    return value;
  }

  createFunction(host: HostFunction): Closure {
    const closure = this.backend.createFunction(this.machine, host);
    return host.state ? Object.assign(closure, { upvalues: [new Box(host.state as Value)] }) : closure;
  }

  keep<State extends object>(state: State): State {
    this.kept.push(state);
    return state;
  }

  keepingNewTables<Result>(open: () => Result): Result {
    const outer = this.keepsNewTables;
    this.keepsNewTables = true;
    try {
      return open();
    } finally {
      this.keepsNewTables = outer;
    }
  }

  createObjectType<Native>(description: ObjectDescription<Native>): ObjectType<Native> {
    return new ShortcutObjectType(description, this.compiler.hostProperties, this.backend.createSetter);
  }

  stack(maxLevels: number): StackEntry[] {
    return scriptEntries([this.machine.hostFrame, ...this.machine.resumerFrames()], maxLevels);
  }

  stackOf(thread: LuaThread): StackEntry[] {
    const { status, restingFrame } = thread as Coroutine;
    return status === "suspended" ? scriptEntries([restingFrame], Infinity) : [];
  }

  trace(): number {
    return this.knownTraces.current();
  }

  readTrace(trace: number): readonly StackEntry[] {
    return this.knownTraces.read(trace);
  }

  get traces(): readonly (readonly StackEntry[])[] {
    return this.knownTraces.all;
  }

  definitionOf(value: LuaFunction | LuaThread): Definition | undefined {
    return definitionOf(value as Closure | Coroutine);
  }

  watchCalls(callee: LuaFunction): void {
    watchCalls(callee as Closure);
  }

  watchField({ $fields }: Table, key: string, beforeStore: (value: LuaValue) => void): void {
    if ($fields) watchField($fields, key, beforeStore);
  }

  get sources(): ReadonlyMap<string, string> {
    return this.compiler.chunks.sources;
  }

  setFrame(frame: number): void {
    this.compiler.setFrame(frame);
  }

  compareChunk(file: string, source: string): number {
    return this.compiler.compareChunk(file, source);
  }

  replaceChunk(file: string, source: string): void {
    this.compiler.replaceChunk(file, source);
    this.knownTraces.refresh(file);
  }

  get lastMissingMethod(): ScriptEngine["lastMissingMethod"] {
    return this.machine.lastMissingMethod;
  }

  requestCollection(): void {
    if (!this.machine.options.clearsWeakTables) this.collector.isRequested = true;
    else for (const { callback, value } of this.collect(this)) this.call(callback, value);
  }

  collect(root: object, keepsWeakEntries = false): Finaliser[] {
    this.collector.isRequested = false;
    return collect(root, this.finalisable, keepsWeakEntries);
  }

  setFinaliser(value: Userdata, callback?: LuaValue): void {
    this.finalisable.set(value, callback);
  }

  removeFinaliser(value: Userdata): void {
    this.finalisable.delete(value);
  }

  checkWatchdog(): void {
    const verdict = this.machine.askWatchdog();
    if (verdict !== undefined) throw new WatchdogError(fromText(verdict));
  }

  addressOf(value: object): string {
    if (value instanceof Userdata && value.shownAddress) return value.shownAddress;
    const address =
      this.addresses.get(value) ?? `0x${(++this.addressCount * 16).toString(16).padStart(8, "0")}`;
    this.addresses.set(value, address);
    return address;
  }
}

defineFields(LuaState, { skipped: ["name", "backend", "debugger"] });

function definitionOf(value: Closure | Coroutine): Definition | undefined {
  if (value instanceof Coroutine) return value.status === "dead" ? undefined : definitionOf(value.body);
  const { source } = value.code;
  if (!source) return undefined;
  const { file, text } = source.chunk;
  return {
    file,
    line: source.firstLine,
    chunkSource: text,
    upvalues: source.upvalueNames.map((upvalue, i) => [upvalue, value.upvalues[i]?.value]),
  };
}
