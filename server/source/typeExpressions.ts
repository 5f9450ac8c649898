/** A type as an annotation writes it, less the parts that inference makes no use of. */
export type TypeExpression =
  | { is: "name"; name: string }
  | { is: "literal"; value: string }
  | { is: "union"; options: TypeExpression[] }
  | { is: "collection"; element: TypeExpression }
  | FunctionType
  /** A name that `---@generic` declares. In backquotes, it takes the type that a string argument names. */
  | { is: "generic"; name: string; bound?: TypeExpression; isQuoted?: boolean };

export interface FunctionType {
  is: "function";
  /** Each with its text, such as `speed?: number`. */
  parameters: { name: string; text: string; type: TypeExpression }[];
  results: TypeExpression[];
  resultTexts: string[];
}

/** The type parameters in scope, with their bounds. */
export type Generics = ReadonlyMap<string, TypeExpression | undefined>;

const ANY: TypeExpression = { is: "name", name: "any" };
const TOKEN = /\s*("[^"]*"|'[^']*'|[\w.\u0080-\uffff][\w.\u0080-\uffff-]*|\[\]|\S)/y;
const MAX_TOKENS = 200;
const CLOSERS: Record<string, string> = { "(": ")", "{": "}", "[": "]", "<": ">" };

/** Reads the type that a text starts with, and gives the length that it takes. */
export function readType(text: string, generics?: Generics): { type: TypeExpression; length: number } {
  let length = 0;
  let budget = MAX_TOKENS;

  const peek = (): string | undefined => {
    TOKEN.lastIndex = length;
    return budget > 0 ? TOKEN.exec(text)?.[1] : undefined;
  };
  const take = (): string | undefined => {
    const token = peek();
    if (token !== undefined) length = TOKEN.lastIndex;
    budget--;
    return token;
  };
  const accept = (token: string): boolean => peek() === token && take() !== undefined;
  const skipTo = (closer: string): void => {
    for (let token = take(); token !== undefined && token !== closer; token = take()) {
      if (Object.hasOwn(CLOSERS, token)) skipTo(CLOSERS[token]);
    }
  };

  const union = (): TypeExpression => {
    const options = [suffixed()];
    while (accept("|")) options.push(suffixed());
    return options.length === 1 ? options[0] : { is: "union", options };
  };
  const suffixed = (): TypeExpression => {
    let type = primary();
    while (accept("[]")) type = { is: "collection", element: type };
    accept("?");
    return type;
  };
  const primary = (): TypeExpression => {
    // These start a description, so the type has been left out.
    if (peek() === "@" || peek() === "#") return ANY;
    const token = take() ?? "any";
    if (token === "`") {
      const name = take() ?? "";
      accept("`");
      return { is: "generic", name, isQuoted: true };
    }
    if (/^["']./.test(token))
      return { is: "literal", value: token.slice(1, -1).replace(/^(["'])(.*)\1$/, "$2") };
    if (token === "(") {
      const inner = union();
      skipTo(")");
      return inner;
    }
    if (token === "{" || token === "[") {
      skipTo(CLOSERS[token]);
      return { is: "name", name: "table" };
    }
    if (token === "fun" && accept("(")) return signature();
    if (generics?.has(token)) return { is: "generic", name: token, bound: generics.get(token) };
    if (text[length] !== "<") return { is: "name", name: token };
    take();
    let element = union();
    while (accept(",")) element = union();
    skipTo(">");
    return token === "table" ? { is: "collection", element } : { is: "name", name: token };
  };
  const signature = (): FunctionType => {
    const parameters: FunctionType["parameters"] = [];
    while (peek() !== ")" && peek() !== undefined) {
      const start = length;
      const name = take() ?? "";
      accept("?");
      const type = accept(":") ? union() : ANY;
      parameters.push({ name, type, text: text.slice(start, length).trim() });
      if (!accept(",")) break;
    }
    skipTo(")");
    if (!accept(":")) return { is: "function", parameters, results: [], resultTexts: [] };
    const start = length;
    return {
      is: "function",
      parameters,
      results: [union()],
      resultTexts: [text.slice(start, length).trim()],
    };
  };

  const type = union();
  return { type, length };
}
