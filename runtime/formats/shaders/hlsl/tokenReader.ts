import { fail, MAX_NESTING } from "../shaderError";
import type { Token } from "./tokens";
import { builtinType } from "./types";

/** A cursor over tokens, the last of which is an `end`. */
export class TokenReader {
  /** Structs and typedefs so far: the grammar depends on which names are types. */
  readonly typeNames = new Set<string>();
  private position = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    if (token.kind === "end") this.expected("more");
    this.position++;
    return token;
  }

  at(text: string, ahead = 0): boolean {
    return this.peek(ahead).text === text;
  }

  atType(ahead = 0): boolean {
    const { text } = this.peek(ahead);
    return this.typeNames.has(text) || builtinType(text) !== undefined;
  }

  accept(text: string): boolean {
    if (!this.at(text)) return false;
    this.position++;
    return true;
  }

  expect(text: string): Token {
    return this.at(text) ? this.next() : this.expected(`'${text}'`);
  }

  name(): Token {
    return this.peek().kind === "name" ? this.next() : this.expected("a name");
  }

  expected(what: string): never {
    const token = this.peek();
    return fail(token, `expected ${what} but found ${token.kind === "end" ? "the end" : `'${token.text}'`}`);
  }

  /** Items separated by commas, up to and including `closer`. */
  list<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      items.push(item());
      if (!this.at(closer) && !this.accept(",")) this.expected(`',' or '${closer}'`);
    }
    return items;
  }

  skipPast(closer: string): void {
    while (!this.accept(closer)) {
      if (this.peek().kind === "end") this.expected(`'${closer}'`);
      this.position++;
    }
  }

  nested<Result>(parse: () => Result): Result {
    if (++this.depth > MAX_NESTING) fail(this.peek(), "this is nested too deeply");
    const result = parse();
    this.depth--;
    return result;
  }
}
