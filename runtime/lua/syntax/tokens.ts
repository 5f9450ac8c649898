// prettier-ignore
export const KEYWORDS = [
  "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local", "nil", "not", "or",
  "repeat", "return", "then", "true", "until", "while",
] as const;

// prettier-ignore
export const SYMBOLS = [
  "+", "-", "*", "/", "%", "^", "#", "==", "~=", "<=", ">=", "<", ">", "=", "(", ")", "{", "}", "[", "]",
  ";", ":", "::", ",", ".", "..", "...",
] as const;

/** Spelled as LuaJIT's messages spell them. `goto` is a name, which the statement parser may take for more. */
export type Token =
  | (typeof KEYWORDS)[number]
  | (typeof SYMBOLS)[number]
  | "<name>"
  | "<number>"
  | "<string>"
  | "<unknown>"
  | "<eof>";

export function endsBlock(token: Token): boolean {
  return token === "end" || token === "<eof>" || token === "else" || token === "elseif" || token === "until";
}

// prettier-ignore
const EXPRESSION_STARTS = new Set<Token>([
  "<name>", "<number>", "<string>", "nil", "true", "false", "...", "function", "{", "(", "-", "not", "#",
]);

export function startsExpression(token: Token): boolean {
  return EXPRESSION_STARTS.has(token);
}
