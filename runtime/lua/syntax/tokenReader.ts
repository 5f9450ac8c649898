import type { Identifier } from "./ast";
import { Lexer } from "./lexer";
import type { Token } from "./tokens";

export const MAX_LEVELS = 200;

/** A construct that waits for its closing token. */
export interface Opening {
  opener: Token;
  closer: Token;
  /** An offset on the line that LuaJIT says it opens at. */
  at: number;
}

/** What the grammar asks of tokens. A failed demand is reported and consumes nothing. */
export class TokenReader extends Lexer {
  level = 0;

  /** A method, unlike a comparison, leaves TypeScript no belief about the token that outlasts `advance`. */
  is(token: Token): boolean {
    return this.token === token;
  }

  accept(token: Token): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  expect(token: Token): boolean {
    if (this.accept(token)) return true;
    this.fail(`'${token}' expected`);
    return false;
  }

  /** A missing name is an empty one, just after the last token. */
  name(): Identifier {
    const { text, start, end, previousEnd } = this;
    return this.expect("<name>")
      ? { name: text, start, end }
      : { name: "", start: previousEnd, end: previousEnd };
  }

  /** Takes the closer. Without one, the construct reaches to the next token, and so holds a cursor left there. */
  close(opening: Opening): void {
    if (this.accept(opening.closer)) return;
    this.failToClose(opening);
    this.previousEnd = this.start;
  }

  failToClose({ opener, closer, at }: Opening): void {
    const { lines } = this.errors;
    const line = lines.lineOf(at);
    const isDistant = closer !== "<eof>" && line !== lines.lineOf(this.end);
    this.fail(`'${closer}' expected${isDistant ? ` (to close '${opener}' at line ${line})` : ""}`);
  }

  fail(problem: string): void {
    this.errors.report(this, problem, this.describe());
  }

  /** Whether the current token opens a line that is indented no further than the one at an offset. */
  isOutdentedTo(offset: number): boolean {
    const { lines } = this.errors;
    return this.startsLine && lines.indentationAt(this.start) <= lines.indentationAt(offset);
  }

  /** Too deep a source is given up, which bounds the recursion. */
  enterLevel(): void {
    if (++this.level >= MAX_LEVELS) this.giveUp("chunk has too many syntax levels");
  }

  giveUp(problem: string): void {
    this.errors.report(this, problem);
    this.end = this.source.length;
    this.advance();
  }

  leaveLevel(): void {
    this.level--;
  }
}
