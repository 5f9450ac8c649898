import { fromText } from "../../../../files/bytes";
import { parseNumber } from "../../../../lua/values/numbers";

/** `kind` is the name that lua-cjson's messages use, or for bad text what is wrong with it. */
export interface Token {
  kind: string;
  start: number;
  value?: string | number | boolean;
}

const PUNCTUATION = new Map([
  ["{", "T_OBJ_BEGIN"],
  ["}", "T_OBJ_END"],
  ["[", "T_ARR_BEGIN"],
  ["]", "T_ARR_END"],
  [",", "T_COMMA"],
  [":", "T_COLON"],
  ["\0", "T_END"],
]);
const ESCAPES = new Map([...'btnfr"\\/'].map((letter, i) => [letter, '\b\t\n\f\r"\\/'[i]]));

const SPACE = /[ \t\n\r]*/y;
const WORD = /true|false|null/y;
const PLAIN_TEXT = /[^"\\\0]*/y;
const UNICODE_ESCAPE = /\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|\\u(?!d[89a-f])([\da-f]{4})/iy;
const NUMBER_START = /[-+\d]|inf|nan/iy;
const INVALID_NUMBER = /\+|-?(0[x\d]|inf|nan)/iy;
/** What C's `strtod` takes. */
const NUMBER = /[-+]?(0x[\da-f]+(\.[\da-f]*)?(p[-+]?\d+)?|(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf(inity)?|nan)/iy;
const INTEGER = /[-+]?\d+(?![\d.eEx])/y;
const MAX_INTEGER = 2 ** 63;

export class JsonLexer {
  position = 0;

  constructor(
    private readonly text: string,
    private readonly allowsInvalidNumbers: boolean,
    private readonly hasIntegers: boolean,
  ) {}

  next(): Token {
    this.take(SPACE);
    const start = this.position;
    const character = this.text[start] ?? "\0";
    const kind = PUNCTUATION.get(character);
    if (kind) {
      this.position++;
      return { kind, start };
    }
    if (character === '"') return this.string(start);
    if (this.peek(NUMBER_START)) return this.number(start);
    const word = this.take(WORD)?.[0];
    if (word === "null") return { kind: "T_NULL", start };
    return word ? { kind: "T_BOOLEAN", start, value: word === "true" } : this.error("invalid token");
  }

  private number(start: number): Token {
    if (!this.allowsInvalidNumbers && this.peek(INVALID_NUMBER))
      return this.error(/[-\d]/.test(this.text[start]) ? "invalid number" : "invalid token");
    const digits = this.hasIntegers ? this.take(INTEGER)?.[0] : undefined;
    if (digits)
      return {
        kind: "T_INTEGER",
        start,
        value: Math.min(Math.max(Number(digits), -MAX_INTEGER), MAX_INTEGER) || 0,
      };
    const text = this.take(NUMBER)?.[0];
    return text ? { kind: "T_NUMBER", start, value: parseNumber(text) } : this.error("invalid number");
  }

  private string(start: number): Token {
    let value = "";
    for (this.position++; ;) {
      value += this.take(PLAIN_TEXT)?.[0];
      const character = this.text[this.position];
      if (character === '"') break;
      if (character !== "\\") return this.error("unexpected end of string");
      const letter = this.text[this.position + 1];
      const escaped = letter === "u" ? this.unicodeEscape() : ESCAPES.get(letter);
      if (escaped === undefined) return this.error(`invalid ${letter === "u" ? "unicode " : ""}escape code`);
      if (letter !== "u") this.position += 2;
      value += escaped;
    }
    this.position++;
    return { kind: "T_STRING", start, value };
  }

  private unicodeEscape(): string | undefined {
    const units = this.take(UNICODE_ESCAPE)?.slice(1).filter(Boolean);
    return units && fromText(String.fromCharCode(...units.map((digits) => parseInt(digits, 16))));
  }

  private error(kind: string): Token {
    return { kind, start: this.position };
  }

  private peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.position = pattern.lastIndex;
    return match;
  }
}
