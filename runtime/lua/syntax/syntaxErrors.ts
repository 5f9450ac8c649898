import type { Span } from "./ast";
import type { LineMap } from "./lineMap";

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
