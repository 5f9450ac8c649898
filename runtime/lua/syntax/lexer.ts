import type { Span } from "./ast";
import { type Encoding, readEscape, readLongString, readNumber } from "./literals";
import type { SyntaxErrors } from "./syntaxErrors";
import { KEYWORDS, SYMBOLS, type Token } from "./tokens";

export interface Dialect {
  /** LuaSTG Sub's LuaJIT has neither `goto` nor labels. */
  hasGoto: boolean;
  encoding: Encoding;
}

export interface Comment extends Span {
  /** Without the leading `--` and any long brackets. */
  text: string;
  isLong: boolean;
}

const KEYWORD_TOKENS = new Map<string, Token>(KEYWORDS.map((keyword) => [keyword, keyword]));
/** By first character code, longest first. */
const SYMBOL_TOKENS: Token[][] = Array.from({ length: 128 }, (_, code) =>
  SYMBOLS.filter((symbol) => symbol.charCodeAt(0) === code).sort((a, b) => b.length - a.length),
);
const HEADERS = { bytes: /^(\xef\xbb\xbf)?(#[^\r\n]*)?/, text: /^\ufeff?(#[^\r\n]*)?/ };
const NUMBER = /0x(?:p[+-]|[\w.\u0080-\uffff])*|(?:e[+-]|[\w.\u0080-\uffff])+/iy;
const [TAB, LF, CR, SPACE, QUOTE, APOSTROPHE, MINUS, DOT, EQUALS, BRACKET, BACKSLASH] = Array.from(
  "\t\n\r \"'-.=[\\",
  (character) => character.charCodeAt(0),
);

/** A cursor over the tokens of a source. Its fields describe the current one. */
export class Lexer implements Span {
  token: Token = "<eof>";
  start = 0;
  end: number;
  /** A name, or a string's value. */
  text = "";
  number: NonNullable<ReturnType<typeof readNumber>> = { value: 0 };
  startsLine = false;
  previousEnd = 0;
  readonly comments: Comment[] = [];
  /** So that a tree holds each name once. */
  readonly words = new Map<string, { text: string; token: Token }>();

  constructor(
    readonly source: string,
    readonly dialect: Dialect,
    readonly errors: SyntaxErrors,
  ) {
    this.end = HEADERS[dialect.encoding].exec(source)?.[0].length ?? 0;
  }

  advance(): void {
    this.previousEnd = this.end;
    this.start = this.skipBlanksAndComments(this.end);
    this.token = this.scan(this.start);
  }

  /** The next token and where it starts, without moving. */
  peek(): { token: Token; start: number; text: string } {
    const { token, start, end, text, startsLine, previousEnd } = this;
    const commentCount = this.comments.length;
    this.advance();
    const next = { token: this.token, start: this.start, text: this.text };
    this.token = token;
    this.start = start;
    this.end = end;
    this.text = text;
    this.startsLine = startsLine;
    this.previousEnd = previousEnd;
    if (this.comments.length > commentCount) this.comments.length = commentCount;
    return next;
  }

  /** The current token as LuaJIT quotes it in a message. */
  describe(): string | undefined {
    if (this.token === "<eof>") return this.token;
    const raw = this.source.slice(this.start, this.end);
    if (this.token === "<string>") {
      const delimiter = /^\[=*\[/.exec(raw)?.[0].length ?? 1;
      return raw.slice(0, delimiter) + this.text + raw.slice(-delimiter);
    }
    const code = raw.charCodeAt(0);
    if (code === 0) return undefined;
    return code < SPACE || code === 127 ? `char(${code})` : raw;
  }

  private skipBlanksAndComments(from: number): number {
    const { source } = this;
    this.startsLine = false;
    for (let at = from; at < source.length;) {
      const code = source.charCodeAt(at);
      if (code === SPACE || (code >= TAB && code <= CR)) {
        if (code === LF || code === CR) this.startsLine = true;
        at++;
      } else if (code === MINUS && source.charCodeAt(at + 1) === MINUS) {
        at = this.scanComment(at);
      } else {
        return at;
      }
    }
    return source.length;
  }

  private scanComment(start: number): number {
    const { source } = this;
    const long = this.scanLongBrackets(start + 2, "comment");
    if (long) {
      if (/[\r\n]/.test(long.body)) this.startsLine = true;
      this.comments.push({ start, end: long.end, text: long.body, isLong: true });
      return long.end;
    }
    let end = start + 2;
    while (end < source.length && source.charCodeAt(end) !== LF && source.charCodeAt(end) !== CR) end++;
    this.comments.push({ start, end, text: source.slice(start + 2, end), isLong: false });
    return end;
  }

  private scan(start: number): Token {
    const { source } = this;
    this.end = start;
    if (start >= source.length) return "<eof>";
    const code = source.charCodeAt(start);
    if (isDigit(code) || (code === DOT && isDigit(source.charCodeAt(start + 1))))
      return this.scanNumber(start);
    if (isNameCharacter(code)) return this.scanName(start);
    if (code === QUOTE || code === APOSTROPHE) return this.scanString(start, code);
    if (code === BRACKET) return this.scanBracket(start);
    for (const symbol of SYMBOL_TOKENS[code]) {
      if (symbol.length > 1 && !source.startsWith(symbol, start)) continue;
      if (symbol === "::" && !this.dialect.hasGoto) continue;
      this.end += symbol.length;
      return symbol;
    }
    this.end++;
    return "<unknown>";
  }

  private scanName(start: number): Token {
    const { source } = this;
    let end = start + 1;
    while (end < source.length && isNameCharacter(source.charCodeAt(end))) end++;
    this.end = end;
    const text = source.slice(start, end);
    let word = this.words.get(text);
    if (!word) this.words.set(text, (word = { text, token: KEYWORD_TOKENS.get(text) ?? "<name>" }));
    this.text = word.text;
    return word.token;
  }

  private scanNumber(start: number): Token {
    NUMBER.lastIndex = start;
    NUMBER.test(this.source);
    this.end = NUMBER.lastIndex;
    const text = this.source.slice(start, this.end);
    const number = readNumber(text);
    if (!number) this.errors.report(this, "malformed number", text);
    this.number = number ?? { value: NaN };
    return "<number>";
  }

  private scanString(start: number, quote: number): Token {
    const { source } = this;
    let value = "";
    let plainStart = start + 1;
    let at = plainStart;
    for (; at < source.length;) {
      const code = source.charCodeAt(at);
      if (code === quote || code === LF || code === CR) break;
      if (code !== BACKSLASH) {
        at++;
        continue;
      }
      value += source.slice(plainStart, at);
      const escape = readEscape(source, at, this.dialect.encoding);
      if (!escape)
        this.errors.report({ start: at, end: at + 2 }, "invalid escape sequence", source[start] + value);
      value += escape?.value ?? "";
      at = plainStart = escape?.end ?? at + 1;
    }
    this.text = value + source.slice(plainStart, at);
    const isClosed = source.charCodeAt(at) === quote;
    this.end = isClosed ? at + 1 : at;
    if (!isClosed)
      this.errors.report(this, "unfinished string", at < source.length ? source[start] + this.text : "<eof>");
    return "<string>";
  }

  private scanBracket(start: number): Token {
    const long = this.scanLongBrackets(start, "string");
    if (long) {
      this.end = long.end;
      this.text = readLongString(long.body);
      return "<string>";
    }
    this.end = this.skipEquals(start + 1);
    if (this.end > start + 1)
      this.errors.report(this, "invalid long string delimiter", this.source.slice(start, this.end));
    return "[";
  }

  private scanLongBrackets(
    start: number,
    subject: "string" | "comment",
  ): { body: string; end: number } | undefined {
    const { source } = this;
    if (source.charCodeAt(start) !== BRACKET) return undefined;
    const second = this.skipEquals(start + 1);
    if (source.charCodeAt(second) !== BRACKET) return undefined;
    const closer = `]${source.slice(start + 1, second)}]`;
    const bodyEnd = source.indexOf(closer, second + 1);
    if (bodyEnd >= 0) return { body: source.slice(second + 1, bodyEnd), end: bodyEnd + closer.length };
    this.errors.report({ start, end: source.length }, `unfinished long ${subject}`, "<eof>");
    return { body: source.slice(second + 1), end: source.length };
  }

  private skipEquals(from: number): number {
    let at = from;
    while (this.source.charCodeAt(at) === EQUALS) at++;
    return at;
  }
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Letters, digits, the underscore and, in LuaJIT, everything outside ASCII. */
function isNameCharacter(code: number): boolean {
  return (
    (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95 || isDigit(code) || code >= 128
  );
}
