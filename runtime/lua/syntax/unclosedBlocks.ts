import type { Opening, TokenReader } from "./tokenReader";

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
