// Characters that input methods type, or web pages bring, in place of Lua's own. LuaJIT takes everything outside
// ASCII for a letter, so they become part of a name, and its own message points elsewhere.

import type { Span } from "./ast";
import { Lexer } from "./lexer";
import { LineMap } from "./lineMap";
import { SyntaxErrors } from "./syntaxErrors";
import { KEYWORDS } from "./tokens";

export type LookalikeKind = (typeof GROUPS)[number][0];

export interface Lookalike extends Span {
  character: string;
  kind: LookalikeKind;
  /** What was probably meant. It is empty for an invisible character. */
  replacement: string;
  line: number;
  /** The name, number or unfinished string that Lua takes it for a part of. */
  token: Span & { text: string; isName: boolean };
  /** Where the parser may first notice it. */
  nextTokenLine: number;
}

const FULL_WIDTH_OFFSET = 0xfee0;
const SYMBOLS: Partial<Record<string, string>> = {
  ...{ "。": ".", "｡": ".", "、": ",", "､": ",", "…": "...", "〜": "~" },
  ...{ "【": "[", "】": "]", "〔": "[", "〕": "]", "《": "<", "》": ">", "〈": "<", "〉": ">" },
  ...{
    "‐": "-",
    "‑": "-",
    "–": "-",
    "—": "-",
    "−": "-",
    "×": "*",
    "÷": "/",
    "≤": "<=",
    "≥": ">=",
    "≠": "~=",
  },
};

const GROUPS = [
  ["full-width space", /\u3000/, () => " "],
  ["no-break space", /[\u00a0\u2007\u202f]/, () => " "],
  ["non-ASCII space", /[\u0085\u1680\u2000-\u200a\u2028\u2029\u205f]/, () => " "],
  ["zero-width space", /[\u200b\ufeff]/, () => ""],
  ["invisible character", /[\u00ad\u200c-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069]/, () => ""],
  ["quotation mark", /[“”„‘’「」『』＂＇]/, (mark: string) => ("‘’＇".includes(mark) ? "'" : '"')],
  [
    "full-width character",
    /[\uff01-\uff5e]/,
    (wide: string) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
  ],
  ["symbol", new RegExp(`[${Object.keys(SYMBOLS).join("")}]`), (symbol: string) => SYMBOLS[symbol] ?? symbol],
] as const;

const LOOKALIKES = new RegExp(GROUPS.map(([, pattern]) => pattern.source).join("|"), "g");
/** The rest of a line, up to the mark that closes a quotation. */
const QUOTED = { '"': /[^\r\n“”」』＂]*(?=[“”」』＂])/y, "'": /[^\r\n‘’＇]*(?=[‘’＇])/y };

export function hasLookalike(text: string): boolean {
  return text.search(LOOKALIKES) >= 0;
}

/** Those in code: not in comments or strings, nor in what was meant for a string. */
export function findLookalikes(text: string): Lookalike[] {
  if (!hasLookalike(text)) return [];
  const lines = new LineMap(text);
  const lexer = new Lexer(text, { hasGoto: true, encoding: "text" }, new SyntaxErrors(lines));
  const found: Lookalike[] = [];
  let quotationEnd = -1;
  for (lexer.advance(); lexer.token !== "<eof>";) {
    const token = {
      start: lexer.start,
      end: lexer.end,
      text: text.slice(lexer.start, lexer.end),
      isName: lexer.token === "<name>",
    };
    const isString = lexer.token === "<string>";
    lexer.advance();
    for (const { 0: character, index } of isString
      ? intendedCloser(token.text)
      : token.text.matchAll(LOOKALIKES)) {
      const start = token.start + index;
      if (start < quotationEnd) continue;
      const [kind, , replace] = GROUPS.find(([, pattern]) => pattern.test(character)) ?? GROUPS[0];
      const replacement = isString ? token.text[0] : replace(character);
      const [line, nextTokenLine] = [lines.lineOf(start), lines.lineOf(lexer.end)];
      found.push({ start, end: start + 1, character, kind, replacement, line, token, nextTokenLine });
      if (start === quotationEnd || (replacement !== '"' && replacement !== "'")) continue;
      const quoted = QUOTED[replacement];
      quoted.lastIndex = start + 1;
      if (quoted.test(text)) quotationEnd = quoted.lastIndex;
    }
  }
  return found;
}

/** For a string that is unfinished: the mark that was meant to close it. */
function intendedCloser(literal: string): RegExpExecArray[] {
  if (literal[0] === "[" || (literal.length > 1 && literal.endsWith(literal[0]))) return [];
  return [...literal.matchAll(literal[0] === '"' ? /[“”＂]/g : /[‘’＇]/g)].slice(-1);
}

/** Those of one line that probably caused a syntax error. */
export function causesOf(errorLine: number, lookalikes: readonly Lookalike[]): Lookalike[] {
  const earlier = lookalikes.filter(({ line }) => line <= errorLine);
  const cause =
    earlier.find(({ nextTokenLine }) => nextTokenLine >= errorLine) ?? earlier.findLast(hidesKeyword);
  return earlier.filter(({ line }) => line === cause?.line);
}

/** A block then opens or closes wrongly, which may show much later. */
function hidesKeyword({ token }: Lookalike): boolean {
  return token.text.split(LOOKALIKES).some((word) => (KEYWORDS as readonly string[]).includes(word));
}

/** `'（' U+FF08`, or the code alone for a character that cannot be seen. */
export function spell({ character, replacement }: Lookalike): string {
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  return replacement.trim() === "" ? code : `'${character}' ${code}`;
}

/** Each character once. */
export function distinct(lookalikes: readonly Lookalike[]): Lookalike[] {
  return [...new Map(lookalikes.map((lookalike) => [lookalike.character, lookalike])).values()];
}
