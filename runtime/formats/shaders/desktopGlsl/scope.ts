import { TokenReader } from "../hlsl/tokenReader";
import type { Token } from "../hlsl/tokens";
import { fail, type Place } from "../shaderError";
import { builtinType, type Type, type Value } from "./types";

export interface Binding extends Omit<Value, "at"> {
  /** Of a constant whole number, which may be the length of an array. */
  integer?: number;
}

export interface Overload {
  parameters: Type[];
  result: Type;
}

/** The script's names get a prefix, since GLSL ES reserves more words and allows no builtin to be hidden. */
export function renamed(name: string): string {
  return `s_${name.replaceAll("_", "_u")}`;
}

/** A shader's tokens, and what its names mean at the present one. */
export class Scope extends TokenReader {
  readonly structs = new Map<Type, Map<string, Type>>();
  readonly functions = new Map<string, Overload[]>();
  /** Functions of ours that the translation calls. */
  readonly helpers = new Set<string>();
  readonly used = new Set<Binding>();
  private readonly blocks = [new Map<string, Binding>()];

  constructor(tokens: readonly Token[]) {
    super(joinArrayConstructors(tokens));
  }

  override atType(ahead = 0): boolean {
    return this.findType(this.peek(ahead).text) !== undefined;
  }

  findType(name: string): Type | undefined {
    const [, base, brackets] = /^(.*?)((?:\[\])?)$/s.exec(name) ?? [];
    const type = builtinType(base) ?? (this.structs.has(renamed(base)) ? renamed(base) : undefined);
    return type && type + brackets;
  }

  declare(name: string, binding: Binding): void {
    this.blocks[this.blocks.length - 1].set(name, binding);
  }

  find(name: string): Binding | undefined {
    return this.blocks.findLast((block) => block.has(name))?.get(name);
  }

  use(at: Place, name: string): Value {
    const binding = this.find(name) ?? fail(at, `'${name}' is not declared`);
    this.used.add(binding);
    return { ...binding, at };
  }

  inBlock<Result>(read: () => Result): Result {
    this.blocks.push(new Map());
    const result = this.nested(read);
    this.blocks.pop();
    return result;
  }
}

/** Makes one token of `float[3]` before `(`, so that an array's constructor reads as any other. */
function joinArrayConstructors(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const open = token.text === "(" && joined.at(-1)?.text === "]" ? joined.findLastIndex(isOpening) : -1;
    if (open > 0)
      joined.splice(open - 1, Infinity, { ...joined[open - 1], text: `${joined[open - 1].text}[]` });
    joined.push(token);
  }
  return joined;
}

function isOpening({ text }: Token): boolean {
  return text === "[";
}
