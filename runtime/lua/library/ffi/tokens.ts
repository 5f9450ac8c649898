import { HostError } from "../../errors";

const TOKEN = /\/\/.*|\/\*[^]*?\*\/|#.*|"[^"\n]*"|[\w\x80-\xff]+|\.\.\.|<<|>>|\S/g;
const END = "<eof>";

/** The words and signs of some C. A preprocessor line is one token. */
export class Tokens {
  private readonly tokens: string[];
  private position = 0;

  constructor(source: string) {
    this.tokens = (source.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  }

  get isAtEnd(): boolean {
    return this.position >= this.tokens.length;
  }

  peek(ahead = 0): string {
    return this.tokens[this.position + ahead] ?? END;
  }

  next(): string {
    return this.tokens[this.position++] ?? END;
  }

  accept(token: string): boolean {
    const isThere = this.peek() === token;
    if (isThere) this.position++;
    return isThere;
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.error(`'${token}' expected`);
  }

  acceptName(): string | undefined {
    return /^[a-z_\x80-\xff]/i.test(this.peek()) ? this.next() : undefined;
  }

  /** Takes a group in brackets, and gives what was in it. */
  skipGroup(open = "(", close = ")"): string[] {
    const start = this.position;
    this.expect(open);
    for (let depth = 1; depth > 0;) {
      if (this.isAtEnd) throw this.error(`'${close}' expected`);
      const token = this.next();
      depth += Number(token === open) - Number(token === close);
    }
    return this.tokens.slice(start + 1, this.position - 1);
  }

  error(message: string): HostError {
    return new HostError(`${message} near '${this.peek()}'`);
  }
}
