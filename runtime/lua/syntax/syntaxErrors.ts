import type { Span } from "./ast";
import type { LineMap } from "./lineMap";
import type { Opening, TokenReader } from "./tokenReader";

export interface LuaSyntaxError extends Span {
  /** The line that LuaJIT would report. */
  line: number;
  /** LuaJIT's text, without the `file:line:` prefix. */
  message: string;
}

/** Keeps the first error of each line: the others mostly follow from it. */
export class SyntaxErrors {
  readonly list: LuaSyntaxError[] = [];
  private readonly reportedLines = new Set<number>();

  constructor(readonly lines: LineMap) {}

  /** `near` is the text that LuaJIT quotes, which as a C string stops at a zero byte. */
  report({ start, end }: Span, problem: string, near?: string): void {
    const line = this.lines.lineOf(end);
    if (this.reportedLines.has(line)) return;
    this.reportedLines.add(line);
    const message = near === undefined ? problem : `${problem} near '${near.split("\0", 1)[0]}'`;
    this.list.push({ start, end, line, message });
  }
}

/**
 * A block that lacks its `end` takes the one of the block around it, which then swallows the rest of the
 * file. A first pass notes the blocks that ended oddly, and a second ends those where their indentation does.
 */
export class UnclosedBlocks {
  missingClosers = 0;
  private readonly suspects = new Set<number>();

  constructor(private readonly firstPass?: UnclosedBlocks) {}

  /** Call with the reader on the token that should close a block. */
  noteEnd(reader: TokenReader, { at }: Opening, isClosed: boolean): void {
    const { lines } = reader.errors;
    if (!isClosed) this.missingClosers++;
    if (!isClosed || (reader.startsLine && lines.indentationAt(reader.start) < lines.indentationAt(at)))
      this.suspects.add(at);
  }

  /** Whether a block should end, with no closer, before the current token. */
  endsHere(reader: TokenReader, { closer, at }: Opening): boolean {
    const { firstPass } = this;
    if (!firstPass?.suspects.has(at) || this.missingClosers >= firstPass.missingClosers) return false;
    if (!reader.isOutdentedTo(at)) return false;
    const { lines } = reader.errors;
    const mayBelong = reader.is(closer) || reader.is("else") || reader.is("elseif");
    return !mayBelong || lines.indentationAt(reader.start) < lines.indentationAt(at);
  }
}
