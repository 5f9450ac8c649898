// Runs a WebAssembly module that was made with Emscripten's Embind. Its own JavaScript cannot serve: that starts
// asynchronously, needs `eval` and a browser's window, and keeps state where no snapshot can see it.

import { fromBytes, toBytes } from "../../files/bytes";
import { MEGABYTE } from "../../files/limits";
import { HostError } from "../../lua/errors";
import { defineLayout, layoutOf } from "../../state/layouts";

/** `runtime/` is checked without the DOM's types, which have this. */
declare const WebAssembly: {
  Module: (new (bytes: Uint8Array) => object) & { imports(module: object): { name: string }[] };
  Instance: new (module: object, imports: object) => { exports: Exports };
  RuntimeError: new () => Error;
};

type WasmFunction = (...args: number[]) => number;

type Exports = Record<
  | "malloc"
  | "free"
  | "__wasm_call_ctors"
  | "emscripten_stack_init"
  | "emscripten_stack_get_base"
  | "_emscripten_stack_restore",
  WasmFunction
> & {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  __indirect_function_table: { get(index: number): WasmFunction };
};

/** A number is that many floats in a struct. `val` is any JavaScript value, and here mostly an array to change. */
type WireType = "void" | "bool" | "int" | "unsigned" | "float" | "double" | "string" | "val" | 2 | 4;

/** Strings are bytes. One that is absent is a null pointer, and anything else that is absent is zero. */
export type Argument =
  | undefined
  | boolean
  | number
  | string
  | readonly unknown[]
  | ((text: string) => unknown);

const WASM_PAGE = 65536;
const MAX_MEGABYTES = 128;
/** The handles of `val` that Embind reserves. Handles are even, and count from 2. */
const CONSTANT_VALUES = [undefined, null, true, false];
const CAST = 3;
const LONG_STRING = 0x80000000;
const NO_SUCH_FILE = -44;

/** All its state is in its memory. A snapshot has as much of that as the heap has used. */
export class WasmLibrary {
  view: DataView = new DataView(new ArrayBuffer(0));
  private readonly exports: Exports;
  private readonly types = new Map<number, WireType>();
  /** The first of the types is the result's. */
  private readonly functions = new Map<string, { index: number; types: number[] }>();
  /** Those that outlive a call come first. */
  private readonly values: unknown[];
  private readonly temporaries: number[] = [];
  /** Where the C library keeps the end of the heap. */
  private readonly heapEndAddress: number;

  /** @param callbacks the functions that the library may keep */
  constructor(
    bytes: Uint8Array,
    private readonly callbacks: readonly Argument[],
    private readonly print: (bytes: string) => void,
  ) {
    this.values = [...CONSTANT_VALUES, ...callbacks];
    const module = new WebAssembly.Module(bytes);
    const imports = { ...this.registrations(), ...this.valueImports(), ...this.systemImports() };
    // The rest are for OpenGL and WebGPU, or only count references.
    for (const { name } of WebAssembly.Module.imports(module)) imports[name] ??= () => 0;
    this.exports = new WebAssembly.Instance(module, {
      env: imports,
      wasi_snapshot_preview1: imports,
    }).exports;
    this.view = new DataView(this.exports.memory.buffer);
    this.exports.emscripten_stack_init();
    this.exports.__wasm_call_ctors();
    const { sbrk_ptr: heapEnd } = this.call("get_wasm_heap_info") as { sbrk_ptr: number };
    this.heapEndAddress = 4 * new Uint32Array(this.view.buffer).indexOf(heapEnd);
  }

  /** The memory up to the end of the heap. The rest is zeros. */
  get usedMemory(): Uint8Array {
    return this.bytes(0, Math.ceil(this.word(this.heapEndAddress) / WASM_PAGE) * WASM_PAGE);
  }

  /** Absent if there is no such function. A method's name is `Class:method`, and its first parameter is an address. */
  parametersOf(name: string): WireType[] | undefined {
    return this.functions
      .get(name)
      ?.types.slice(1)
      .map((id) => this.typeOf(id));
  }

  /** Calls the C++ function itself, and not Embind's wrapper, which has no way to pass a null string. */
  call(name: string, ...args: Argument[]): unknown {
    const callee = this.functions.get(name);
    if (!callee) throw new Error(`The library has no function ${name}.`);
    const [result, ...parameters] = callee.types.map((id) => this.typeOf(id));
    try {
      const words = parameters.map((type, i) => this.toArgument(type, args[i]));
      const target = this.exports.__indirect_function_table.get(callee.index);
      if (result !== "string" && result !== "val" && typeof result !== "number") {
        const value = target(...words);
        return result === "bool" ? value !== 0 : result === "unsigned" ? value >>> 0 : value;
      }
      const address = this.temporary(16);
      target(address, ...words);
      if (result === "string") return this.takeString(address);
      return result === "val" ? this.valueAt(this.word(address + 4)) : this.floats(address, result);
    } catch (error) {
      this.exports._emscripten_stack_restore(this.exports.emscripten_stack_get_base());
      throw error instanceof WebAssembly.RuntimeError ? new HostError("Dear ImGui crashed") : error;
    } finally {
      for (const address of this.temporaries.splice(0)) this.exports.free(address);
      this.values.length = CONSTANT_VALUES.length + this.callbacks.length;
    }
  }

  /** Gives the address of a copy, which lasts until it is freed. */
  allocate(bytes: Uint8Array): number {
    const address = this.exports.malloc(bytes.length);
    this.bytes(address, bytes.length).set(bytes);
    return address;
  }

  free(address: number): void {
    this.exports.free(address);
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, length);
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  floats(address: number, length: number): number[] {
    return Array.from({ length }, (_, i) => this.view.getFloat32(address + 4 * i, true));
  }

  private typeOf(id: number): WireType {
    // All others are pointers.
    return this.types.get(id) ?? "unsigned";
  }

  private toArgument(type: WireType, value: unknown): number {
    // A `val` is a thread and a handle.
    if (type === "val") return this.temporaryWords(0, this.handleOf(value));
    if (typeof type === "number") return this.temporaryFloats(value as number[] | undefined);
    if (type !== "string") return Number(value ?? 0);
    // A std::string that does not own its characters: the address, the length and the capacity.
    if (typeof value !== "string") return this.temporaryWords(0, 0, LONG_STRING);
    return this.temporaryWords(this.temporaryString(value) + 4, value.length, LONG_STRING);
  }

  private takeString(address: number): string {
    if (this.word(address + 8) < LONG_STRING)
      return fromBytes(this.bytes(address, this.view.getUint8(address + 11)));
    this.temporaries.push(this.word(address));
    return fromBytes(this.bytes(this.word(address), this.word(address + 4)));
  }

  private cString(address: number): string {
    const memory = new Uint8Array(this.view.buffer, address);
    return fromBytes(memory.subarray(0, memory.indexOf(0)));
  }

  /** It is freed as the call ends. */
  private temporary(length: number): number {
    const address = this.exports.malloc(length);
    this.temporaries.push(address);
    return address;
  }

  private temporaryWords(...words: number[]): number {
    const address = this.temporary(4 * words.length);
    words.forEach((word, i) => this.view.setUint32(address + 4 * i, word, true));
    return address;
  }

  private temporaryFloats(floats: readonly number[] = []): number {
    const address = this.temporary(16);
    for (let i = 0; i < 4; i++) this.view.setFloat32(address + 4 * i, floats[i] ?? 0, true);
    return address;
  }

  /** The length, then the bytes, then a zero. */
  private temporaryString(text: string): number {
    const address = this.temporary(text.length + 5);
    this.view.setUint32(address, text.length, true);
    this.bytes(address + 4, text.length + 1).set(toBytes(`${text}\0`));
    return address;
  }

  private handleOf(value: unknown): number {
    const isLasting = value === undefined || typeof value === "boolean" || typeof value === "function";
    return 2 * (isLasting ? this.values.indexOf(value) + 1 : this.values.push(value));
  }

  private valueAt(handle: number): Record<string, unknown> {
    return this.values[handle / 2 - 1] as Record<string, unknown>;
  }

  /** The module describes its types and functions as it starts. */
  private registrations(): Record<string, (...args: number[]) => unknown> {
    const classes = new Map<number, string>();
    const as = (type: WireType) => (id: number) => this.types.set(id, type);
    const addFunction = (name: string, count: number, types: number, index: number): unknown =>
      this.functions.set(name, {
        index,
        types: Array.from({ length: count }, (_, i) => this.word(types + 4 * i)),
      });
    return {
      _embind_register_void: as("void"),
      _embind_register_bool: as("bool"),
      _embind_register_std_string: as("string"),
      _embind_register_emval: as("val"),
      _embind_register_integer: (id, _name, _size, least) => as(least < 0 ? "int" : "unsigned")(id),
      _embind_register_float: (id, _name, size) => as(size === 4 ? "float" : "double")(id),
      _embind_register_value_object: (id, name) => as(this.cString(name) === "ImVec2" ? 2 : 4)(id),
      _embind_register_class: (...args) => classes.set(args[0], this.cString(args[10])),
      _embind_register_function: (name, count, types, _signature, _wrapper, index) =>
        addFunction(this.cString(name), count, types, index),
      _embind_register_class_function: (owner, name, count, types, _signature, _wrapper, pointer) =>
        addFunction(`${classes.get(owner)}:${this.cString(name)}`, count, types, this.word(pointer)),
    };
  }

  /** What C++ does with a `val`. */
  private valueImports(): Record<string, (...args: number[]) => unknown> {
    const keyOf = (handle: number): string => String(this.values[handle / 2 - 1]);
    return {
      _emval_new_array: () => this.handleOf([]),
      _emval_new_object: () => this.handleOf({}),
      _emval_new_cstring: (address) => this.handleOf(this.cString(address)),
      _emval_get_global: () => this.handleOf(undefined),
      _emval_instanceof: (handle) => Array.isArray(this.valueAt(handle)),
      _emval_get_property: (handle, key) => this.handleOf(this.valueAt(handle)[keyOf(key)]),
      _emval_set_property: (handle, key, value) => (this.valueAt(handle)[keyOf(key)] = this.valueAt(value)),
      // The module keeps this number, so it holds all that `_emval_invoke` needs, and is no index of a table here.
      _emval_create_invoker: (count, types, kind) => 4 * types + (kind === CAST ? 0 : count),
      _emval_invoke: (invoker, handle, _method, _destructors, args) => {
        const [types, count] = [invoker >> 2, invoker & 3];
        const typeAt = (i: number): WireType => this.typeOf(this.word(types + 4 * i));
        const argument = count === 1 ? undefined : this.fromWire(typeAt(1), args);
        const callback =
          count === 0 ? undefined : (this.values[handle / 2 - 1] as (value: unknown) => unknown);
        return this.toWire(typeAt(0), callback ? callback(argument) : argument);
      },
    };
  }

  private fromWire(type: WireType, address: number): unknown {
    const word = this.word(address);
    if (type === "float") return this.view.getFloat32(address, true);
    if (type === "double") return this.view.getFloat64(address, true);
    if (type === "val") return this.valueAt(word);
    if (type !== "string" && typeof type !== "number")
      return type === "bool" ? word !== 0 : type === "int" ? word | 0 : word;
    this.temporaries.push(word);
    return type === "string" ? fromBytes(this.bytes(word + 4, this.word(word))) : this.floats(word, type);
  }

  private toWire(type: WireType, value: unknown): number {
    if (type === "val") return this.handleOf(value);
    if (type === "string") return this.temporaryString(value as string);
    if (type === "int") return Number(value) | 0;
    return type === "unsigned" ? Number(value) >>> 0 : this.toArgument(type, value);
  }

  private systemImports(): Record<string, (...args: number[]) => unknown> {
    const fail = (cause: string): never => {
      throw new HostError(`Dear ImGui ${cause}`);
    };
    return {
      __assert_fail: (condition) => fail(`was used wrongly: ${this.cString(condition)}`),
      __cxa_throw: () => fail("crashed"),
      _abort_js: () => fail("crashed"),
      __syscall_openat: () => NO_SUCH_FILE,
      emscripten_resize_heap: (size) => {
        if (size >>> 0 > MAX_MEGABYTES * MEGABYTE) fail(`needs more than its limit of ${MAX_MEGABYTES} MB`);
        this.exports.memory.grow(Math.ceil((size - this.view.byteLength) / WASM_PAGE));
        this.view = new DataView(this.exports.memory.buffer);
        return true;
      },
      fd_write: (_file, parts, count, written) => {
        const part = (i: number): string =>
          fromBytes(this.bytes(this.word(parts + 8 * i), this.word(parts + 8 * i + 4)));
        const text = Array.from({ length: count }, (_, i) => part(i)).join("");
        this.print(text);
        this.view.setUint32(written, text.length, true);
        return 0;
      },
    };
  }
}

defineLayout(WasmLibrary, {
  read: ({ usedMemory }, out, saved) => layoutOf(usedMemory).read(usedMemory, out, saved),
  write(library, saved) {
    const memory = library.bytes(0, library.view.byteLength);
    const endBefore = library.usedMemory.length;
    layoutOf(memory).write(memory, saved);
    memory.fill(0, library.usedMemory.length, endBefore);
  },
  describe: ({ usedMemory }, out) => layoutOf(usedMemory).describe?.(usedMemory, out),
  hold: () => false,
});
