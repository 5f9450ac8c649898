import type { Traits } from "../../../../catalog/flavours";
import { CJSON_FUNCTIONS } from "../../../../catalog/modules/cjson";
import { ArgumentError } from "../../../../lua/errors";
import { invalidOption, stringAt } from "../../../../lua/library/arguments";
import type { ScriptEngine } from "../../../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../../../lua/values/values";
import { type BindingContext, ModuleBinder } from "../../common/bindingContext";
import { JsonDecoder } from "./decoder";
import { JsonEncoder } from "./encoder";
import { JsonMarkers, JsonOptions } from "./options";

const INT_MAX = 0x7fffffff;
const MAX_PRECISION = 16;

export function bindJson({ script, binder, profile }: BindingContext): void {
  binder.define("cjson", createModule(script, script.keep(new JsonMarkers(script)), profile.traits));
}

function createModule(script: ScriptEngine, markers: JsonMarkers, traits: Traits): LuaTable {
  const options = new JsonOptions();
  const encoder = new JsonEncoder(options, markers, traits.encodesJsonProxies ? script : undefined);
  const decoder = new JsonDecoder(script, options, markers, traits.decodesJsonIntegers);
  const binder = new ModuleBinder(script, options);
  binder.bind(CJSON_FUNCTIONS, {
    "cjson.encode": (value, ...extra) => encoder.encode(only(value, extra)) ?? "",
    "cjson.decode": (text, ...extra) => decoder.decode(only(text, extra)),
    "cjson.new": () => createModule(script, markers, traits),
    "cjson.encode_sparse_array": (convert, ratio, safe) => [
      (options.convertSparse = toSwitch(convert) ?? options.convertSparse),
      (options.sparseRatio = within(ratio, 0, INT_MAX) ?? options.sparseRatio),
      (options.sparseSafe = within(safe, 0, INT_MAX) ?? options.sparseSafe),
    ],
    "cjson.encode_max_depth": (n) => (options.encodeDepth = within(n, 1, INT_MAX) ?? options.encodeDepth),
    "cjson.decode_max_depth": (n) => (options.decodeDepth = within(n, 1, INT_MAX) ?? options.decodeDepth),
    "cjson.encode_number_precision": (n) =>
      (options.precision = within(n, 1, MAX_PRECISION) ?? options.precision),
    "cjson.encode_keep_buffer": (on) => (options.keepBuffer = toSwitch(on) ?? options.keepBuffer),
    "cjson.encode_invalid_numbers": (on) =>
      (options.encodeInvalidNumbers = on === "null" ? on : (toSwitch(on) ?? options.encodeInvalidNumbers)),
    "cjson.decode_invalid_numbers": (on) =>
      (options.decodeInvalidNumbers = toSwitch(on) ?? options.decodeInvalidNumbers),
    "cjson.encode_empty_table_as_object": (on) =>
      (options.emptyTableIsObject = toSwitch(on) ?? options.emptyTableIsObject),
    "cjson.encode_escape_forward_slash": (on) => (options.escapeSlash = toSwitch(on) ?? options.escapeSlash),
    "cjson.decode_array_with_array_mt": (on) => (options.markArrays = toSwitch(on) ?? options.markArrays),
    "cjson.encode_skip_unsupported_value_types": (on) =>
      (options.skipUnsupported = toSwitch(on) ?? options.skipUnsupported),
  });
  binder.define("cjson._NAME", "cjson");
  binder.define("cjson._VERSION", traits.hasNewerJson ? "2.1.0.11" : "2.1.0.10");
  binder.define("cjson.null", markers.null);
  binder.define("cjson.empty_array", markers.emptyArray);
  binder.define("cjson.array_mt", markers.arrayMetatable);
  binder.define("cjson.empty_array_mt", markers.emptyArrayMetatable);
  return binder.module;
}

function only<Value>(value: Value, extra: readonly LuaValue[]): Value {
  if (extra.length > 0) throw new ArgumentError(1, "expected 1 argument");
  return value;
}

function toSwitch(value: LuaValue): boolean | undefined {
  if (value === undefined || typeof value === "boolean") return value;
  const word = stringAt(1, [value]);
  if (word !== "on" && word !== "off") throw invalidOption(1, word);
  return word === "on";
}

function within(value: number | undefined, min: number, max: number): number | undefined {
  if (value === undefined || (value >= min && value <= max)) return value;
  throw new ArgumentError(1, `expected integer between ${min} and ${max}`);
}
