const LINE_BREAK = /\r\n?|\n\r?/g;

/** Its control character keeps anyone from typing it. */
const ORIGINS_MARK = "--\x01lines ";

/**
 * Marks generated Lua with the line of its source that each of its own lines comes from. Errors, breakpoints and all
 * else that has a line then speak of the source.
 */
export function withOrigins(lua: string, originOf: (offset: number) => number): string {
  const starts = [0, ...Array.from(lua.matchAll(LINE_BREAK), (match) => match.index + match[0].length)];
  return `${ORIGINS_MARK}${starts.map(originOf).join(" ")}\n${lua}`;
}

/** Turns offsets into lines as Lua counts them: CR, LF, CRLF and LFCR each end one. */
export class LineMap {
  private starts: number[] | undefined;
  /** For generated Lua, by its own line from 0. */
  private readonly origins: number[] | undefined;

  constructor(private readonly source: string) {
    if (!source.startsWith(ORIGINS_MARK)) return;
    this.origins = [1, ...source.slice(ORIGINS_MARK.length, source.indexOf("\n")).split(" ").map(Number)];
  }

  /** Counts from 1. */
  lineOf(offset: number): number {
    const line = this.ownLineOf(offset);
    return this.origins?.[line - 1] ?? line;
  }

  private ownLineOf(offset: number): number {
    const starts = this.lineStarts();
    let low = 1;
    let high = starts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The offset at which a line, counted from 1, starts. */
  startOf(line: number): number {
    const index = this.origins?.findIndex((origin, own) => own > 0 && origin >= line) ?? line - 1;
    return this.lineStarts()[index] ?? this.source.length;
  }

  /** The width of the blanks that open the line holding an offset. */
  indentationAt(offset: number): number {
    let width = 0;
    for (let at = this.lineStarts()[this.ownLineOf(offset) - 1]; ; at++) {
      if (this.source[at] === " ") width++;
      else if (this.source[at] === "\t") width += 4;
      else return width;
    }
  }

  private lineStarts(): number[] {
    if (this.starts) return this.starts;
    const starts = [0];
    for (LINE_BREAK.lastIndex = 0; LINE_BREAK.test(this.source);) starts.push(LINE_BREAK.lastIndex);
    return (this.starts = starts);
  }
}
