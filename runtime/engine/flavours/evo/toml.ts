import { parse, stringify, TomlDate, TomlError } from "smol-toml";
import {
  TOML_CONSTANTS,
  TOML_CONSTRUCTORS,
  TOML_FUNCTIONS,
  TOML_TYPES,
} from "../../../catalog/flavours/evo/toml";
import type { HostTypeName } from "../../../catalog/types";
import { fromText, toText } from "../../../files/bytes";
import { ArgumentError, HostError } from "../../../lua/errors";
import { libraryTable } from "../../../lua/library/library";
import { LuaTable, type LuaValue, typeName, Userdata } from "../../../lua/values/values";
import source from "../../../scripts/engine/evoToml.lua";
import { checkFor, convertArgument } from "../../bindings/common/bindingContext";
import { runBuiltin } from "../../bindings/common/builtinScripts";
import { toRecord } from "../../bindings/common/records";
import type { EvoContext } from "./context";

const [STRING, INTEGER] = (["string", "integer"] as const).map(checkFor);
const MAX_DEPTH = 256;
const MOMENT = /^(?:(\d+)-(\d+)-(\d+))?T?(?:(\d+):(\d+):(\d+)\.(\d+))?(?:(Z)|([+-])(\d+):(\d+))?$/;

type Fields = Record<string, LuaValue>;

/** A date, a time or a formatted integer. */
class TomlValue extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly type: HostTypeName,
    readonly fields: Fields,
  ) {
    super(metatable);
  }

  override toString(): string {
    const { fields } = this;
    const pad = (value: LuaValue, length = 2): string => String(value).padStart(length, "0");
    const minutes = Number(fields.minutes);
    switch (this.type) {
      case "toml.Date":
        return `${pad(fields.year, 4)}-${pad(fields.month)}-${pad(fields.day)}`;
      case "toml.Time":
        return `${pad(fields.hour)}:${pad(fields.minute)}:${pad(fields.second)}.${pad(fields.nanoSecond, 9)}`.replace(
          /\.?0*$/,
          "",
        );
      case "toml.TimeOffset":
        if (minutes === 0) return "Z";
        return `${minutes < 0 ? "-" : "+"}${pad(Math.trunc(Math.abs(minutes) / 60))}:${pad(Math.abs(minutes) % 60)}`;
      case "toml.DateTime":
        return `${String(fields.date)}T${String(fields.time)}${String(fields.timeOffset ?? "")}`;
      default:
        return String(fields.int);
    }
  }
}

/** smol-toml writes a date as this method gives it, which keeps the nanoseconds. */
class WrittenDate extends Date {
  constructor(private readonly text: string) {
    super(0);
  }

  override toISOString(): string {
    return this.text;
  }
}

export function bindToml(evo: EvoContext): void {
  const { binder } = evo;
  const { script } = evo.base;
  const create = (type: HostTypeName, fields: Fields): TomlValue =>
    new TomlValue(evo.metatableOf(type), type, fields);

  for (const type of Object.keys(TOML_TYPES) as HostTypeName[]) bindType(evo, type, create);
  for (const [name, { value }] of Object.entries(TOML_CONSTANTS)) binder.define(name, value);
  binder.bind(TOML_FUNCTIONS, {
    "toml.encode": (document) => fromText(stringify(toDocument(document)).trimEnd()),
  });

  /** Gives the document, or else what is wrong with it, each in a table. */
  function read(text: LuaValue, options: LuaValue): LuaTable {
    const hasUserdata = !(options instanceof LuaTable) || options.get("temporalTypesAsUserData") !== false;
    const temporal = (type: HostTypeName, fields: Fields): LuaValue =>
      hasUserdata ? create(type, fields) : toRecord(script, fields);
    function toLua(value: unknown): LuaValue {
      if (typeof value === "string") return fromText(value);
      if (typeof value !== "object") return typeof value === "boolean" ? value : Number(value);
      if (value instanceof TomlDate) return toTemporal(value.toISOString(), temporal);
      if (Array.isArray(value)) return script.createTable(value.map(toLua));
      const table = script.createTable();
      for (const [key, item] of Object.entries(value as object)) table.set(fromText(key), toLua(item));
      return table;
    }
    try {
      const given = toText(convertArgument(STRING, text, 1)).replace(/^\ufeff/, "");
      return toRecord(script, {
        document: toLua(parse(given, { integersAsBigInt: "asNeeded", maxDepth: MAX_DEPTH })),
      });
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      const place = (): LuaTable => toRecord(script, { line: error.line, column: error.column });
      return toRecord(script, {
        reason: fromText(error.message.split("\n")[0]),
        begin: place(),
        end: place(),
      });
    }
  }

  const toml = libraryTable(script, "toml");
  runBuiltin(
    script,
    { name: "evoToml", source },
    {
      read: [2, read],
      toJson: [1, (document: LuaValue) => fromText(toJson(toDocument(document)))],
      toYaml: [1, (document: LuaValue) => fromText(toYaml(toDocument(document)).join("\n"))],
    },
    { toml },
  );
  libraryTable(script, "package.loaded").set("toml", toml);
  script.globals.set("toml", undefined);
}

function bindType(
  evo: EvoContext,
  type: HostTypeName,
  create: (type: HostTypeName, fields: Fields) => TomlValue,
): void {
  const parameters = TOML_TYPES[type];
  const isOffset = type === "toml.TimeOffset";
  const construct = (...values: LuaValue[]): TomlValue =>
    create(
      type,
      isOffset
        ? { minutes: Number(values[0]) * 60 + Number(values[1]) }
        : Object.fromEntries(parameters.map(({ name }, i) => [name, values[i]])),
    );
  const name = `${type}.new`;
  evo.binder.bind({ [name]: TOML_CONSTRUCTORS[name] }, { [name]: construct } as never);

  const order = (self: TomlValue, other: LuaValue): number => {
    const [a, b] = [self, convertArgument<TomlValue>(evo.checkFor(type), other, 2)].map(
      (value) => value.fields.int ?? value.fields.minutes ?? String(value),
    );
    return a === b ? 0 : a < b ? -1 : 1;
  };
  evo.defineMetamethods(type, {
    __index: ({ fields }: TomlValue, key: LuaValue) =>
      new Map<LuaValue, LuaValue>(Object.entries(fields)).get(key),
    __newindex({ fields }: TomlValue, key: LuaValue, value: LuaValue) {
      const field = isOffset ? undefined : parameters.find((parameter) => parameter.name === key);
      if (!field) throw new HostError(`cannot set the field '${String(key)}' of a ${type}`);
      fields[field.name] = convertArgument(
        field.type === "integer" ? INTEGER : evo.checkFor(field.type),
        value,
        3,
      );
    },
    __eq: (self: TomlValue, other: LuaValue) => order(self, other) === 0,
    __lt: (self: TomlValue, other: LuaValue) => order(self, other) < 0,
    __le: (self: TomlValue, other: LuaValue) => order(self, other) <= 0,
    __tostring: (self: TomlValue) => String(self),
  });
}

function toTemporal(text: string, create: (type: HostTypeName, fields: Fields) => LuaValue): LuaValue {
  const parts = MOMENT.exec(text)?.slice(1) ?? [];
  const [year, month, day, hour, minute, second, milliseconds, , , hours, minutes] = parts.map(Number);
  const date = parts[0] && create("toml.Date", { year, month, day });
  const time = parts[3] && create("toml.Time", { hour, minute, second, nanoSecond: milliseconds * 1e6 });
  if (!date || !time) return date ?? time;
  const offset = parts[7] ? 0 : (parts[8] === "-" ? -1 : 1) * (hours * 60 + minutes);
  const timeOffset = Number.isNaN(offset) ? undefined : create("toml.TimeOffset", { minutes: offset });
  return create("toml.DateTime", { date, time, timeOffset });
}

function toDocument(value: LuaValue): object {
  if (!(value instanceof LuaTable)) throw new ArgumentError(1, `table expected, got ${typeName(value)}`);
  return toObject(value, 0, false);
}

/** Its first key says whether a table is an array. Values that TOML has no type for are left out. */
function toObject(table: LuaTable, depth: number, mayBeArray = true): object {
  if (depth > MAX_DEPTH)
    throw encodingError(`a table holds itself, or is more than ${MAX_DEPTH} levels deep`);
  const entries = [...table.entries()];
  const keyType = mayBeArray && typeof entries[0]?.[0] === "number" ? "number" : "string";
  const items = entries.flatMap(([key, value]): [string, unknown][] => {
    if (typeof key !== keyType) throw encodingError(`a key should be a ${keyType}, not a ${typeName(key)}`);
    const item = toItem(value, depth);
    return item === undefined ? [] : [[toText(String(key)), item]];
  });
  if (keyType === "number") return items.map(([, item]) => item);
  return Object.fromEntries(items.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function toItem(value: LuaValue, depth: number): unknown {
  if (value instanceof LuaTable) return toObject(value, depth + 1);
  if (value instanceof TomlValue) return value.fields.int ?? new WrittenDate(String(value));
  if (typeof value === "string") return toText(value);
  return typeof value === "object" ? undefined : value;
}

function encodingError(reason: string): HostError {
  return new HostError(`An error occurred during encoding: ${reason}`);
}

function toJson(value: unknown): string {
  return JSON.stringify(value, undefined, 4);
}

/** Gives lines. A scalar is written as in JSON, which YAML includes. */
function toYaml(value: unknown): string[] {
  const entries =
    typeof value === "object" && !(value instanceof Date) ? Object.entries(value as object) : [];
  if (entries.length === 0) return [toJson(value)];
  return entries.flatMap(([key, item]) => {
    const label = Array.isArray(value) ? "-" : `${/^[A-Za-z_][\w-]*$/.test(key) ? key : toJson(key)}:`;
    const lines = toYaml(item);
    const isScalar = lines[0] === toJson(item);
    return isScalar ? [`${label} ${lines[0]}`] : [label, ...lines.map((line) => `  ${line}`)];
  });
}
