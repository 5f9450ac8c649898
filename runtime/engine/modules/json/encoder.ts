import { HostError } from "../../../lua/errors";
import { formatFloat } from "../../../lua/library/numberFormat";
import { LuaTable, type LuaValue, typeName } from "../../../lua/values";
import { type JsonMarkers, type JsonOptions, MAX_DEPTH } from "./options";

// eslint-disable-next-line no-control-regex -- JSON has to escape these
const SPECIAL = /["\\/\x00-\x1f\x7f]/g;
const ESCAPES = new Map([...'\b\t\n\f\r"\\/'].map((character, i) => [character, `\\${'btnfr"\\/'[i]}`]));
/** `%g` */
const GENERAL = {
  conversion: "g",
  width: 0,
  positiveSign: "",
  alignsLeft: false,
  padsWithZeros: false,
  isAlternative: false,
};

/** Writes JSON as OpenResty's lua-cjson does, with its messages. Strings pass through as bytes. */
export class JsonEncoder {
  constructor(
    private readonly options: JsonOptions,
    private readonly markers: JsonMarkers,
  ) {}

  encode(value: LuaValue, depth = 0): string {
    if (typeof value === "string") return this.string(value);
    if (typeof value === "number") return this.number(value);
    if (typeof value === "boolean") return String(value);
    if (value === undefined || value === this.markers.null) return "null";
    if (value === this.markers.emptyArray) return "[]";
    if (value instanceof LuaTable) return this.table(value, depth + 1);
    throw refusal(value, "type not supported");
  }

  private table(table: LuaTable, depth: number): string {
    if (depth > Math.min(this.options.encodeDepth, MAX_DEPTH))
      throw new HostError(`Cannot serialise, excessive nesting (${depth})`);
    const parts = [];
    const length = this.arrayLength(table);
    if (length !== undefined) {
      for (let i = 1; i <= length; i++) parts.push(this.encode(table.get(i), depth));
      return `[${parts.join(",")}]`;
    }
    for (const [key, value] of table.entries()) parts.push(`${this.key(key)}:${this.encode(value, depth)}`);
    return `{${parts.join(",")}}`;
  }

  /** Absent for a table that is written as an object. */
  private arrayLength(table: LuaTable): number | undefined {
    const { convertSparse, sparseRatio, sparseSafe, emptyTableIsObject } = this.options;
    const metatable = table.getMetatable();
    if (metatable === this.markers.arrayMetatable) return table.length();
    let length = 0;
    let items = 0;
    for (const [key] of table.entries()) {
      if (typeof key !== "number" || !Number.isInteger(key) || key < 1) return undefined;
      length = Math.max(length, key);
      items++;
    }
    if (sparseRatio > 0 && length > items * sparseRatio && length > sparseSafe) {
      if (convertSparse) return undefined;
      throw refusal(table, "excessively sparse array");
    }
    return length > 0 || !emptyTableIsObject || metatable === this.markers.emptyArrayMetatable
      ? length
      : undefined;
  }

  private key(key: LuaValue): string {
    if (typeof key === "string") return this.string(key);
    if (typeof key === "number") return `"${this.number(key)}"`;
    throw refusal(key, "table key must be a number or string");
  }

  private number(value: number): string {
    const { encodeInvalidNumbers, precision } = this.options;
    if (Number.isFinite(value)) return formatFloat({ ...GENERAL, precision }, value);
    if (!encodeInvalidNumbers) throw refusal(value, "must not be NaN or Infinity");
    return encodeInvalidNumbers === "null" ? "null" : String(value);
  }

  private string(text: string): string {
    const escape = (character: string): string =>
      character === "/" && !this.options.escapeSlash
        ? character
        : (ESCAPES.get(character) ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return `"${text.replace(SPECIAL, escape)}"`;
  }
}

function refusal(value: LuaValue, reason: string): HostError {
  return new HostError(`Cannot serialise ${typeName(value)}: ${reason}`);
}
