import type { FunctionExpression, Variable } from "./ast";
import type { Comment, Dialect } from "./lexer";
import { LineMap } from "./lineMap";
import { StatementParser } from "./statements";
import { type LuaSyntaxError, SyntaxErrors, UnclosedBlocks } from "./syntaxErrors";
import { TokenReader } from "./tokenReader";

export type { Comment, Dialect, LuaSyntaxError };

export interface ParseResult {
  chunk: FunctionExpression;
  /** The first is the one at which LuaJIT stops. */
  errors: LuaSyntaxError[];
  comments: Comment[];
  lines: LineMap;
  /** The names of variables and fields that its code uses. */
  names: { has(name: string): boolean };
}

/** Parses LuaJIT's Lua and resolves its names. Any source gives a tree. For a part of a file, `outer` has the variables in scope. */
export function parse(source: string, dialect: Dialect, outer: readonly Variable[] = []): ParseResult {
  const lines = new LineMap(source);
  const parseWith = (unclosed: UnclosedBlocks): ParseResult => {
    const reader = new TokenReader(source, dialect, new SyntaxErrors(lines));
    const chunk = new StatementParser(reader, unclosed).chunk(outer);
    return { chunk, errors: reader.errors.list, comments: reader.comments, lines, names: reader.words };
  };
  const unclosed = new UnclosedBlocks();
  const result = parseWith(unclosed);
  if (unclosed.missingClosers > 0) result.chunk = parseWith(new UnclosedBlocks(unclosed)).chunk;
  return result;
}
