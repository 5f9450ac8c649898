import { HostError } from "../../../../lua/errors";
import { formatFloat } from "../../../../lua/library/string/numberFormat";
import type { ScriptEngine } from "../../../../lua/scriptEngine";
import { toNumber } from "../../../../lua/values/numbers";
import { LuaTable, type LuaValue, typeName } from "../../../../lua/values/values";
import { type JsonMarkers, type JsonOptions, MAX_DEPTH } from "./options";

// eslint-disable-next-line no-control-regex -- JSON has to escape these
const SPECIAL = /["\\/\x00-\x1f\x7f]/g;
const ESCAPES = new Map([...'\b\t\n\f\r"\\/'].map((character, i) => [character, `\\${'btnfr"\\/'[i]}`]));
/** Enough to tell any double from a tie that it is close to. */
const EXTRA_DIGITS = 30;
const MAX_INDEX_CHAIN = 100;
/** Such a list takes no memory of its own, so nothing else would limit it. */
const MAX_CLAIMED_LENGTH = 1 << 24;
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
  /** @param script given if `__len` and `__index` count */
  constructor(
    private readonly options: JsonOptions,
    private readonly markers: JsonMarkers,
    private readonly script?: ScriptEngine,
  ) {}

  /** Absent for a value that is left out. */
  encode(value: LuaValue, depth = 0): string | undefined {
    if (typeof value === "string") return this.string(value);
    if (typeof value === "number") return this.number(value);
    if (typeof value === "boolean") return String(value);
    if (value === undefined || value === this.markers.null) return "null";
    if (value === this.markers.emptyArray) return "[]";
    if (value instanceof LuaTable) return this.table(value, depth + 1);
    if (this.options.skipUnsupported) return undefined;
    throw refusal(value, "type not supported");
  }

  private table(table: LuaTable, depth: number): string {
    if (depth > Math.min(this.options.encodeDepth, MAX_DEPTH))
      throw new HostError(`Cannot serialise, excessive nesting (${depth})`);
    const parts = [];
    const length = this.arrayLength(table);
    if (length !== undefined) {
      const isRaw = table.getMetatable() === this.markers.arrayMetatable;
      for (let i = 1; i <= length; i++)
        parts.push(this.encode(isRaw ? table.get(i) : this.item(table, i), depth));
      return `[${parts.filter((part) => part !== undefined).join(",")}]`;
    }
    for (const [key, value] of table.entries()) {
      const [name, text] = [this.key(key), this.encode(value, depth)];
      if (text !== undefined) parts.push(`${name}:${text}`);
    }
    return `{${parts.join(",")}}`;
  }

  private item(table: LuaTable, index: number): LuaValue {
    for (let holder = table, links = 0; links < MAX_INDEX_CHAIN; links++) {
      const value = holder.get(index);
      const fallback = value === undefined ? holder.getMetatable()?.get("__index") : undefined;
      if (!this.script || fallback === undefined) return value;
      if (!(fallback instanceof LuaTable)) return this.script.call(fallback, holder, index)[0];
      holder = fallback;
    }
    throw new HostError("loop in gettable");
  }

  /** Absent for a table that is written as an object. */
  private arrayLength(table: LuaTable): number | undefined {
    const { convertSparse, sparseRatio, sparseSafe, emptyTableIsObject } = this.options;
    const metatable = table.getMetatable();
    if (metatable === this.markers.arrayMetatable) return table.length();
    const measure = metatable?.get("__len");
    if (this.script && measure !== undefined) {
      const claimed = toNumber(this.script.call(measure, table)[0]) ?? 0;
      if (claimed > MAX_CLAIMED_LENGTH)
        throw refusal(table, `its __len is above the limit of ${MAX_CLAIMED_LENGTH}`);
      return claimed;
    }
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
    if (Number.isFinite(value)) return formatFloat({ ...GENERAL, precision }, tieToEven(value, precision));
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

/** C rounds a number that lies exactly between two results to the even one, where LuaJIT rounds it up. */
function tieToEven(value: number, precision: number): number {
  const [digits, exponent] = value.toExponential(precision + EXTRA_DIGITS).split("e");
  const kept = digits.slice(0, -EXTRA_DIGITS - 1);
  const isTie = /^50*$/.test(digits.slice(kept.length));
  return isTie && /[02468]\.?$/.test(kept) ? Number(`${kept}e${exponent}`) : value;
}

function refusal(value: LuaValue, reason: string): HostError {
  return new HostError(`Cannot serialise ${typeName(value)}: ${reason}`);
}
