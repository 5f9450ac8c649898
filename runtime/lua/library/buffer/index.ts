import { STRING_BUFFER } from "../../../catalog/lua/buffer";
import { any, string } from "../../../catalog/parameters";
import source from "../../../scripts/library/buffer.lua";
import { ArgumentError, HostError } from "../../errors";
import type { ScriptEngine } from "../../scriptEngine";
import { CData, LuaTable, type LuaValue, typeName } from "../../values/values";
import { numberAt, wrongType } from "../arguments";
import { describe, metatableOf } from "../base";
import { addressOf } from "../ffi/conversions";
import { type Address, bytesAt, CObject } from "../ffi/memory";
import { type Dictionary, StringBuffer, textOf } from "../ffi/stringBuffer";
import { BASIC_TYPES, type CType, pointerTo } from "../ffi/types";
import { type Helper, type Library, returningOne, runLuaHalf, takeModule } from "../library";
import { format } from "../string/stringFormat";
import { Decoder, Encoder } from "./serialization";

/** The largest length that LuaJIT accepts. */
const MAX_LENGTH = 0x7fffff00;
const BYTE_POINTER = pointerTo(BASIC_TYPES.get("unsigned char") as CType);

export const BUFFER_TYPES = { "string.buffer": asBuffer };

/** Gives the module `string.buffer`. */
export function openBuffer(
  { script, binder }: Library<{ "string.buffer": StringBuffer }>,
  cDataMetatable: () => LuaTable,
): Record<string, () => LuaValue> {
  const pointer = ({ block, offset }: Address): CObject =>
    new CObject(cDataMetatable(), BYTE_POINTER, block, offset);
  const encode = (buffer: StringBuffer, value: LuaValue): StringBuffer => {
    new Encoder(script, buffer).write(value);
    return buffer;
  };
  const decode = (buffer: StringBuffer): LuaValue => {
    const decoder = new Decoder(script, buffer, cDataMetatable);
    const value = decoder.read();
    buffer.skip(decoder.bytesRead);
    return value;
  };

  binder.bind(STRING_BUFFER, {
    "string.buffer.new": (...args): LuaValue => create(metatable, args),
    "string.buffer.encode": (value) => encode(new StringBuffer(undefined), value).toString(),
    "string.buffer.decode": (encoded) => {
      const buffer = new StringBuffer(undefined).put(checkString(1, encoded));
      const value = decode(buffer);
      if (buffer.length > 0) throw new HostError("left-over data in buffer");
      return value;
    },
    "string.buffer:putcdata": (buffer, data, length) => {
      if (!(data instanceof CData)) throw wrongType(2, "cdata", [buffer, data]);
      return buffer.putBytes(bytesAt(addressOf(data, "const void *"), checkLength(3, length)));
    },
    "string.buffer:set": (buffer, contents, length) => {
      if (contents instanceof CData)
        return buffer.borrow(addressOf(contents, "const void *"), checkLength(3, length ?? numberAt(3, [])));
      const text = checkString(2, contents);
      return buffer.borrow(addressOf(text), text.length);
    },
    "string.buffer:reset": (buffer) => buffer.reset(),
    "string.buffer:free": (buffer) => buffer.free(),
    "string.buffer:reserve": (buffer, size) => {
      buffer.reserve(checkLength(2, size));
      return [pointer(buffer.back), buffer.freeSpace];
    },
    "string.buffer:commit": (buffer, used) => buffer.commit(checkLength(2, used, buffer.freeSpace)),
    "string.buffer:skip": (buffer, length) => buffer.skip(checkLength(2, length)),
    "string.buffer:get": (buffer, ...lengths) =>
      (lengths.length > 0 ? lengths : [undefined]).map((length = MAX_LENGTH, i) =>
        buffer.get(checkLength(i + 2, length)),
      ),
    "string.buffer:tostring": (buffer) => buffer.toString(),
    "string.buffer:ref": (buffer) => [pointer(buffer.front), buffer.length],
    "string.buffer:encode": encode,
    "string.buffer:decode": decode,
    "string.buffer:__len": (buffer) => buffer.length,
  });
  const methods = binder.methodsOf("string.buffer");
  const metatable = binder.metatableOf("string.buffer");
  metatable.set("__tostring", methods.get("tostring"));
  metatable.set("__metatable", "buffer");
  const module = takeModule(script, "string.buffer");
  // Taken now, since a script may have replaced them by the time that it requires the module.
  const basics = ["select", "type", "unpack"].map((name) => script.globals.get(name));
  return {
    "string.buffer": () => {
      runLuaHalf(script, "buffer", source, writingHelpers(script), methods, metatable, ...basics);
      return module;
    },
  };
}

/** Those that write stop at an object whose `__tostring` must be called, and give its position. */
function writingHelpers(script: ScriptEngine): Record<string, Helper> {
  const variadic = (call: (...args: LuaValue[]) => LuaValue): Helper => ({
    ...returningOne([], () => undefined),
    rest: { expected: "value" },
    call,
  });
  return {
    put: variadic((...args) => put(args, 2, false)),
    /** Goes on from the position that now holds the result of `__tostring`. */
    putFrom: variadic((position, ...args) => put(args, Number(position), true)),
    putf: variadic((self, ...args) => putFormatted(script, asBuffer(self), args)),
    describe: returningOne([any("value")], (value) => describe(script, value)),
    textOf: returningOne([any("value")], textOf),
    metamethod: returningOne([any("value"), string("event")], (value, event) =>
      metatableOf(value)?.get(event),
    ),
  };
}

function put(args: readonly LuaValue[], first: number, isFirstConverted: boolean): number | undefined {
  const buffer = asBuffer(args[0]);
  for (let position = first; position <= args.length; position++) {
    const value = args[position - 1];
    if (value === buffer) throw new ArgumentError(position, "cannot put buffer into itself");
    const text = textOf(value);
    if (text !== undefined) buffer.put(text);
    else if (!(isFirstConverted && position === first) && metatableOf(value)?.get("__tostring"))
      return position;
    else throw wrongType(position, "string/number/__tostring", args);
  }
  return undefined;
}

function putFormatted(script: ScriptEngine, buffer: StringBuffer, args: LuaValue[]): number | undefined {
  try {
    const result = format(script, args);
    if (typeof result === "number") return result + 1;
    buffer.put(result);
    return undefined;
  } catch (error) {
    // The buffer comes before the arguments that `format` counts.
    throw error instanceof ArgumentError ? new ArgumentError(error.position + 1, error.message) : error;
  }
}

function create(metatable: LuaTable, args: readonly LuaValue[]): StringBuffer {
  const optionsPosition = args[0] instanceof LuaTable ? 1 : 2;
  const size =
    optionsPosition === 1 || args[0] === undefined ? 0 : checkLength(1, Math.trunc(numberAt(1, args)));
  const options = args[optionsPosition - 1];
  if (args.length >= optionsPosition && !(options instanceof LuaTable))
    throw wrongType(optionsPosition, "table", args);
  const dictionaries =
    options instanceof LuaTable
      ? {
          keys: toDictionary(options.get("dict"), "string"),
          metatables: toDictionary(options.get("metatable"), "table"),
        }
      : {};
  const buffer = new StringBuffer(metatable, dictionaries);
  buffer.reserve(size);
  return buffer;
}

/** An entry of `false` keeps the place of one that is no longer used. */
function toDictionary(list: LuaValue, type: string): Dictionary | undefined {
  if (!(list instanceof LuaTable)) return undefined;
  const positions = new Map<LuaValue, number>();
  for (let position = list.length() - 1; position >= 0; position--) {
    const entry = list.get(position + 1);
    if (typeName(entry) === type) positions.set(entry, position);
    else if (entry !== false) throw new HostError("bad options table");
  }
  return { list, positions };
}

/** Unlike the rest of the library, buffers take no number for a string. */
function checkString(position: number, value: LuaValue): string {
  if (typeof value === "string") return value;
  throw new ArgumentError(position, `string expected, got ${typeName(value)}`);
}

function checkLength(position: number, length: number, max = MAX_LENGTH): number {
  if (length >= 0 && length <= max) return length;
  throw new ArgumentError(position, "number out of range");
}

function asBuffer(value: LuaValue): StringBuffer {
  if (value instanceof StringBuffer) return value;
  throw wrongType(1, "buffer", value === undefined ? [] : [value]);
}
