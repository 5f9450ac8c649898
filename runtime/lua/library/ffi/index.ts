import { FFI } from "../../../catalog/lua/ffi";
import { optional, string } from "../../../catalog/parameters";
import { fromBytes } from "../../../files/bytes";
import source from "../../../scripts/library/ffi.lua";
import { ArgumentError, HostError } from "../../errors";
import { isTruthy, type LuaTable, type LuaValue } from "../../values/values";
import { numberAt, wrongType } from "../arguments";
import { type Library, libraryTable, returningOne, runLuaHalf } from "../library";
import { addressOf, initialize, read, scalarOf, write } from "./conversions";
import { Declarations } from "./declarations";
import {
  type Address,
  AddressSpace,
  allocate,
  bytesAt,
  bytesUntilZero,
  CObject,
  copy,
  CTypeObject,
  fill,
  MAX_SIZE,
} from "./memory";
import { operationHelpers, structOf } from "./operations";
import { Symbols } from "./symbols";
import { type CType, openArrayOf, sizeOf } from "./types";

const ABI = ["64bit", "le", "fpu", "hardfp", "win"];

/** Makes the `ffi` module: C data in typed arrays, and the C functions that the system provides. */
export function openFfi({ script, system, binder }: Library, metatable: LuaTable): LuaTable {
  const declarations = new Declarations();
  const space = new AddressSpace(metatable);
  const symbols = new Symbols(system, declarations, space);
  const libc = system.libc ?? { errno: 0 };
  const typeObjects = script.keep(new Map<string, CTypeObject>());
  script.keep({ declarations, space, symbols, libc });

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

  const toParameters = (values: LuaValue[]): (CType | number)[] =>
    values.map((value) => (typeof value === "number" ? value : typeOf(value)));

  // The module is no global, so it borrows that name only while it is bound.
  const shadowed = script.globals.get("ffi");
  script.globals.set("ffi", script.createTable());
  binder.bind(FFI, {
    "ffi.cdef": (text, ...parameters) => declarations.declare(text, toParameters(parameters)),
    "ffi.typeof": (type, ...parameters) =>
      typeObject(
        typeof type === "string" ? declarations.typeOf(type, toParameters(parameters)) : typeOf(type),
      ),
    "ffi.new": (name, ...values) => {
      const type = typeOf(name);
      const object = create(space, type, values);
      const finaliser = type.kind === "struct" ? type.metatable?.get("__gc") : undefined;
      if (finaliser !== undefined) script.setFinaliser(object as CObject, finaliser);
      return object;
    },
    "ffi.gc": (object, finaliser) => {
      if (!(object instanceof CObject)) throw wrongType(1, "cdata", [object]);
      if (finaliser === undefined) script.removeFinaliser(object);
      else script.setFinaliser(object, finaliser);
      return object;
    },
    "ffi.cast": (type, value) => cast(space, typeOf(type), value),
    "ffi.metatype": (name, methods) => {
      const type = typeOf(name);
      if (type.kind !== "struct") throw new ArgumentError(1, "invalid C type");
      if (type.metatable) throw new HostError("cannot change a protected metatable");
      type.metatable = methods;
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
      return length === undefined ? undefined : sizeWith(type, integerAt(2, length));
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
        size === undefined && typeof from === "string" ? from.length + 1 : integerAt(3, size),
      ),
    "ffi.fill": (to, size, byte) => fill(addressOf(to), integerAt(2, size), integerAt(3, byte ?? 0)),
    "ffi.string": (pointer, length) => {
      const address = addressOf(pointer, "const char *");
      return fromBytes(
        length === undefined ? bytesUntilZero(address) : bytesAt(address, integerAt(2, length)),
      );
    },
    "ffi.errno": (code) => {
      const { errno } = libc;
      libc.errno = code ?? errno;
      return errno;
    },
    "ffi.abi": (feature) => ABI.includes(feature),
    "ffi.load": (library, isGlobal) => void symbols.load(library, isTruthy(isGlobal)),
  });
  const ffi = libraryTable(script, "ffi");
  script.globals.set("ffi", shadowed);

  const resolve = returningOne([string("name"), optional(string("library"))], (name, library) =>
    symbols.resolve(name, library),
  );
  const helpers = { ...operationHelpers(script, space), resolve: { ...resolve, reentrant: true } };
  runLuaHalf(script, "ffi", source, helpers, ffi, metatable);
  return ffi;
}

function create(space: AddressSpace, type: CType, values: LuaValue[]): LuaValue {
  const isOpen = openArrayOf(type) !== undefined;
  const size = isOpen ? sizeWith(type, integerAt(2, values[0])) : sizeOf(type);
  if (size > MAX_SIZE) throw new HostError("size of C type is unknown or too large");
  const address = allocate(size);
  initialize(type, address, isOpen ? values.slice(1) : values);
  return valueIn(space, type, address);
}

function cast(space: AddressSpace, type: CType, value: LuaValue): LuaValue {
  if (type.kind !== "number" && type.kind !== "pointer") throw new ArgumentError(1, "invalid C type");
  const address = allocate(sizeOf(type));
  const scalar = scalarOf(value);
  if (type.kind === "pointer" && scalar !== undefined) {
    const target = space.at(scalar);
    return target && new CObject(space.metatable, type, target.block, target.offset);
  }
  const isPointer = value === undefined || typeof value === "string" || value instanceof CObject;
  if (type.kind === "number" && scalar === undefined && isPointer)
    write(type, address, value === undefined ? 0 : space.numberOf(addressOf(value)));
  else write(type, address, value);
  return valueIn(space, type, address);
}

function valueIn(space: AddressSpace, type: CType, address: Address): LuaValue {
  if (type.kind === "pointer") return read(space, type, address);
  return new CObject(space.metatable, type, address.block, 0);
}

/** An argument that may be a number of Lua or of C. */
function integerAt(position: number, value: LuaValue): number {
  const number = value instanceof CObject ? value.toNumber() : value;
  return Math.trunc(numberAt(position, [...Array<undefined>(position - 1), number]));
}

/** The size of a type whose open array has a length. */
function sizeWith(type: CType, length: number): number {
  const array = openArrayOf(type);
  return array && length >= 0 ? (type.size ?? 0) + sizeOf(array.element) * length : Infinity;
}
