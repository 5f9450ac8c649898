import { HostError } from "../../../../lua/errors";
import type { ScriptEngine } from "../../../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../../../lua/values/values";
import { JsonLexer, type Token } from "./lexer";
import { type JsonMarkers, type JsonOptions, MAX_DEPTH } from "./options";

/** Reads JSON as OpenResty's lua-cjson does, with its messages. */
export class JsonDecoder {
  constructor(
    private readonly script: ScriptEngine,
    private readonly options: JsonOptions,
    private readonly markers: JsonMarkers,
    private readonly hasIntegers: boolean,
  ) {}

  decode(text: string): LuaValue {
    if (text.length >= 2 && text.slice(0, 2).includes("\0"))
      throw new HostError("JSON parser does not support UTF-16 or UTF-32");
    const lexer = new JsonLexer(text, this.options.decodeInvalidNumbers, this.hasIntegers);
    const value = this.value(lexer, lexer.next(), 0);
    expect(lexer.next(), "T_END", "the end");
    return value;
  }

  private value(lexer: JsonLexer, token: Token, depth: number): LuaValue {
    if (token.value !== undefined) return token.value;
    if (token.kind === "T_NULL") return this.markers.null;
    if (token.kind !== "T_ARR_BEGIN") expect(token, "T_OBJ_BEGIN", "value");
    if (++depth > Math.min(this.options.decodeDepth, MAX_DEPTH))
      throw new HostError(`Found too many nested data structures (${depth}) at character ${lexer.position}`);
    return token.kind === "T_ARR_BEGIN" ? this.array(lexer, depth) : this.object(lexer, depth);
  }

  private array(lexer: JsonLexer, depth: number): LuaTable {
    const items = [];
    for (const token of memberStarts(lexer, "T_ARR_END", "array"))
      items.push(this.value(lexer, token, depth));
    const table = this.script.createTable(items);
    if (this.options.markArrays) table.setMetatable(this.markers.arrayMetatable);
    return table;
  }

  private object(lexer: JsonLexer, depth: number): LuaTable {
    const table = this.script.createTable();
    for (const key of memberStarts(lexer, "T_OBJ_END", "object")) {
      expect(key, "T_STRING", "object key string");
      expect(lexer.next(), "T_COLON", "colon");
      table.set(key.value, this.value(lexer, lexer.next(), depth));
    }
    return table;
  }
}

/** The first token of each member. The caller reads the rest of it. */
function* memberStarts(lexer: JsonLexer, end: string, container: string): Generator<Token> {
  const first = lexer.next();
  if (first.kind === end) return;
  yield first;
  for (let token = lexer.next(); token.kind !== end; token = lexer.next()) {
    expect(token, "T_COMMA", `comma or ${container} end`);
    yield lexer.next();
  }
}

function expect(token: Token, kind: string, description: string): void {
  if (token.kind !== kind)
    throw new HostError(`Expected ${description} but found ${token.kind} at character ${token.start + 1}`);
}
