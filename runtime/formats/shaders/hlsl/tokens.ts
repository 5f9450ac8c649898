import { fail, type Place } from "../shaderError";

export interface Token extends Place {
  kind: "name" | "number" | "string" | "symbol" | "end";
  text: string;
  /** Whether space precedes it, which tells `#define A (x)` from `#define A(x)`. */
  spaced: boolean;
}

const PATTERNS = {
  newline: /\r\n?|\n/,
  // In GBK and Shift-JIS a character may end in the byte of a backslash, which does not continue a comment.
  space: /[ \t\f\v\0]+|\\[ \t]*\r?\n|\/\/(?:(?<![\x80-\uffff])\\\r?\n|[^\r\n])*|\/\*[^]*?\*\//,
  unclosed: /\/\*/,
  name: /[A-Za-z_]\w*/,
  number: /0[xX]\w+|\.?\d(?:[eE][+-]|[\w.])*/,
  string: /"[^"\r\n]*"/,
  symbol: /<<=|>>=|[-+*/%&|^<>=!]=|\+\+|--|&&|\|\||<<|>>|##|[^]/,
};
const KINDS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind].source})`).join("|"), "g");
const BYTE_ORDER_MARK = /^(\ufeff|\xef\xbb\xbf)/;

/** Splits a file into its logical lines, without comments and empty lines. */
export function tokenize(file: string, source: string): Token[][] {
  const lines: Token[][] = [[]];
  let line = 1;
  let spaced = false;
  for (const [text, ...groups] of source.replace(BYTE_ORDER_MARK, "").matchAll(TOKEN)) {
    const kind = KINDS[groups.findIndex((group) => group !== undefined)];
    if (kind === "unclosed") fail({ file, line }, "this comment is never closed");
    if (kind === "newline") {
      lines.push([]);
      line++;
    } else if (kind === "space") {
      line += text.split("\n").length - 1;
    } else {
      lines[lines.length - 1].push({ kind, text, spaced, file, line });
    }
    spaced = kind === "space" || kind === "newline";
  }
  return lines.filter((tokens) => tokens.length > 0);
}
