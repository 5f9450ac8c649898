import type { Tokens } from "./tokens";

/** From the loosest to the tightest. */
const OPERATORS: Partial<Record<string, (a: number, b: number) => number>>[] = [
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "<<": (a, b) => a << b, ">>": (a, b) => a >> b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => Math.trunc(a / b), "%": (a, b) => a % b },
];

/** @param readName takes a constant's name or a `sizeof`, and gives its value */
export function readConstant(tokens: Tokens, readName: () => number, level = 0): number {
  if (level === OPERATORS.length) return readOperand(tokens, readName);
  let value = readConstant(tokens, readName, level + 1);
  for (let apply; !/^\w/.test(tokens.peek()) && (apply = OPERATORS[level][tokens.peek()]);) {
    tokens.next();
    value = apply(value, readConstant(tokens, readName, level + 1));
  }
  return value;
}

function readOperand(tokens: Tokens, readName: () => number): number {
  if (tokens.accept("-")) return -readOperand(tokens, readName);
  if (tokens.accept("~")) return ~readOperand(tokens, readName);
  if (tokens.accept("(")) {
    const value = readConstant(tokens, readName);
    tokens.expect(")");
    return value;
  }
  if (!/^(0x[\da-f]+|\d+)[ul]*$/i.test(tokens.peek())) return readName();
  return Number(
    tokens
      .next()
      .replace(/[ul]+$/i, "")
      .replace(/^0(?=\d)/, "0o"),
  );
}
