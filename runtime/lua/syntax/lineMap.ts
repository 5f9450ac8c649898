const LINE_BREAK = /\r\n?|\n\r?/g;

/** Turns offsets into lines as Lua counts them: CR, LF, CRLF and LFCR each end one. */
export class LineMap {
  private starts: number[] | undefined;

  constructor(private readonly source: string) {}

  /** Counts from 1. */
  lineOf(offset: number): number {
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
    return this.lineStarts()[line - 1] ?? this.source.length;
  }

  /** The width of the blanks that open the line holding an offset. */
  indentationAt(offset: number): number {
    let width = 0;
    for (let at = this.startOf(this.lineOf(offset)); ; at++) {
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
