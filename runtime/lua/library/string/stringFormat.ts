import { ArgumentError, HostError } from "../../errors";
import type { ScriptEngine } from "../../scriptEngine";
import type { LuaValue } from "../../values/values";
import { numberAt, stringAt, toCInt } from "../arguments";
import { describe, metatableOf } from "../base";
import { type Directive, formatFloat, formatInteger, pad } from "./numberFormat";

const CACHE_SIZE = 500;
const cache = new Map<string, (string | Directive)[]>();

/**
 * `string.format`, given all its arguments. If one of them must first be replaced by the result of its
 * `__tostring`, this gives its position instead.
 */
export function format(script: ScriptEngine, args: readonly LuaValue[]): string | number {
  let result = "";
  let position = 1;
  for (const part of partsOf(stringAt(1, args))) {
    if (typeof part === "string") {
      result += part;
      continue;
    }
    const { conversion } = part;
    if (conversion[0] === "%") throw new HostError(`invalid option '${conversion}' to 'format'`);
    if (++position > args.length) throw new ArgumentError(position, "value expected");
    const value = args[position - 1];
    if (conversion === "s" || conversion === "q") {
      if (typeof value === "object" && metatableOf(value)?.get("__tostring") !== undefined) return position;
      const text = describe(script, value);
      result += conversion === "q" ? quote(text) : pad(part, "", text.slice(0, part.precision), false);
    } else if (conversion === "p") {
      result += typeof value === "object" ? script.addressOf(value) : "NULL";
    } else {
      result += formatNumeric(part, numberAt(position, args));
    }
  }
  return result;
}

function formatNumeric(directive: Directive, value: number): string {
  if (directive.conversion === "c")
    return pad(directive, "", String.fromCharCode(toCInt(value) & 255), false);
  return "diouxX".includes(directive.conversion)
    ? formatInteger(directive, value)
    : formatFloat(directive, value);
}

function partsOf(template: string): (string | Directive)[] {
  let parts = cache.get(template);
  if (!parts) {
    parts = Array.from(
      template.matchAll(/%%|%([-+0 #]*)(\d{0,2})(?:\.(\d{0,2}))?([ -\xff]?)|[^%]+/g),
      toPart,
    );
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(template, parts);
  }
  return parts;
}

/** An invalid directive keeps its whole text as its conversion. */
function toPart([whole, flags, width, precision, conversion]: RegExpMatchArray): string | Directive {
  if (flags === undefined) return whole === "%%" ? "%" : whole;
  return {
    conversion: /[aAcdeEfFgGiopqsuxX]/.test(conversion) ? conversion : whole,
    width: Number(width),
    precision: precision === undefined ? undefined : Number(precision),
    positiveSign: flags.includes("+") ? "+" : flags.includes(" ") ? " " : "",
    alignsLeft: flags.includes("-"),
    padsWithZeros: flags.includes("0"),
    isAlternative: flags.includes("#"),
  };
}

function quote(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~\x80-\xff]/g, (character, at: number) => {
    if ('"\\\n'.includes(character)) return `\\${character}`;
    return `\\${String(character.charCodeAt(0)).padStart(/\d/.test(text[at + 1] ?? "") ? 3 : 0, "0")}`;
  });
  return `"${escaped}"`;
}
