import { FFI } from "../../../api/lua/ffi";
import { optional, string } from "../../../api/parameters";
import source from "../../../scripts/library/ffi.lua";
import { fromBytes } from "../../bytes";
import { ArgumentError, HostError } from "../../errors";
import type { NativeCode } from "../../operatingSystem";
import type { LuaTable, LuaValue } from "../../values";
import { numberAt, wrongType } from "../arguments";
import { type Library, libraryTable, returningOne, runLuaHalf } from "../library";
import { addressOf, initialize, read, write } from "./conversions";
import { Declarations } from "./declarations";
import { Block, bytesAt, CObject, copy, CTypeObject, fill } from "./memory";
import { operationHelpers, structOf } from "./operations";
import { type CType, openArrayOf, sizeOf } from "./types";

const MAX_SIZE = 0x7fffffff;
const ABI = ["64bit", "le", "fpu", "hardfp", "win"];

/** Makes the `ffi` module: C data in typed arrays, without native code. */
export function openFfi({ script, system, binder }: Library, metatable: LuaTable): LuaTable {
  const declarations = new Declarations();
  const typeObjects = new Map<string, CTypeObject>();

  const typeOf = (value: LuaValue): CType => {
    if (typeof value === "string") return declarations.typeOf(value);
    if (value instanceof CObject || value instanceof CTypeObject) return value.type;
    throw wrongType(1, "C type", [value]);
  };
  const typeObject = (type: CType): CTypeObject => {
    const object = typeObjects.get(type.name) ?? new CTypeObject(metatable, type);
    typeObjects.set(type.name, object);
    return object;
  };

  const missingNative = (code: NativeCode): undefined => {
    if (system.missingNative) return void system.missingNative(code);
    const action = code.symbol === undefined ? `load '${code.library}'` : `use '${code.symbol}'`;
    throw new HostError(`cannot ${action}: native code cannot run here`);
  };

  // The module is no global, so it borrows that name only while it is bound.
  const shadowed = script.globals.get("ffi");
  script.globals.set("ffi", script.createTable());
  binder.bind(FFI, {
    "ffi.cdef": (text) => declarations.declare(text),
    "ffi.typeof": (type) => typeObject(typeOf(type)),
    "ffi.new": (type, ...values) => create(metatable, typeOf(type), values),
    "ffi.cast": (type, value) => cast(metatable, typeOf(type), value),
    "ffi.metatype": (name, methods) => {
      const type = typeOf(name);
      if (type.kind !== "struct") throw new ArgumentError(1, "invalid C type");
      if (type.metatable) throw new HostError("cannot change a protected metatable");
      type.metatable = methods;
      // Where `collectgarbage` can see that it lives.
      metatable.set(methods, true);
      return typeObject(type);
    },
    "ffi.istype": (name, value) => {
      const type = typeOf(name);
      const isData = value instanceof CObject || value instanceof CTypeObject;
      return isData && (value.type.name === type.name || structOf(value) === type);
    },
    "ffi.sizeof": (value, length) => {
      const type = typeOf(value);
      if (!openArrayOf(type)) return type.size;
      if (value instanceof CObject) return value.block.view.byteLength - value.offset;
      return length === undefined ? undefined : sizeWith(type, length);
    },
    "ffi.alignof": (type) => typeOf(type).alignment,
    "ffi.offsetof": (name, field) => {
      const type = typeOf(name);
      return type.kind === "struct" ? type.fields.get(field)?.offset : undefined;
    },
    "ffi.copy": (to, from, size) =>
      copy(
        addressOf(to),
        addressOf(from),
        size ?? (typeof from === "string" ? from.length + 1 : numberAt(3, [to, from])),
      ),
    "ffi.fill": (to, size, byte) => fill(addressOf(to), size, byte),
    "ffi.string": toLuaString,
    "ffi.abi": (feature) => ABI.includes(feature),
    "ffi.load": (library) => missingNative({ library }),
  });
  const ffi = libraryTable(script, "ffi");
  script.globals.set("ffi", shadowed);

  const constant = returningOne([string("name")], (name) => declarations.constants.get(name));
  const missing = returningOne([string("symbol"), optional(string("library"))], (symbol, library) =>
    missingNative({ library, symbol }),
  );
  const helpers = { ...operationHelpers(script, metatable), constant, missing };
  runLuaHalf(script, "ffi", source, helpers, ffi, metatable);
  return ffi;
}

function create(metatable: LuaTable, type: CType, values: LuaValue[]): LuaValue {
  const isOpen = openArrayOf(type) !== undefined;
  const size = isOpen ? sizeWith(type, Math.trunc(numberAt(2, [undefined, ...values]))) : sizeOf(type);
  if (size > MAX_SIZE) throw new HostError("size of C type is unknown or too large");
  const address = { block: new Block(size), offset: 0 };
  initialize(type, address, isOpen ? values.slice(1) : values);
  return valueIn(metatable, type, address.block);
}

function cast(metatable: LuaTable, type: CType, value: LuaValue): LuaValue {
  if (type.kind !== "number" && type.kind !== "pointer") throw new ArgumentError(1, "invalid C type");
  const address = { block: new Block(sizeOf(type)), offset: 0 };
  write(type, address, type.kind === "pointer" && value === 0 ? undefined : value);
  return valueIn(metatable, type, address.block);
}

function valueIn(metatable: LuaTable, type: CType, block: Block): LuaValue {
  if (type.kind === "pointer") return read(metatable, type, { block, offset: 0 });
  return Object.assign(new CObject(metatable, type, block, 0), { byteLength: block.view.byteLength });
}

/** The size of a type whose open array has a length. */
function sizeWith(type: CType, length: number): number {
  const array = openArrayOf(type);
  return array && length >= 0 ? (type.size ?? 0) + sizeOf(array.element) * length : Infinity;
}

function toLuaString(pointer: LuaValue, length: number | undefined): string {
  const address = addressOf(pointer, "const char *");
  if (length !== undefined) return fromBytes(bytesAt(address, length));
  const rest = bytesAt(address, address.block.view.byteLength - address.offset);
  // Without an end, this asks for a byte too many.
  return fromBytes(bytesAt(address, rest.includes(0) ? rest.indexOf(0) : rest.length + 1));
}
