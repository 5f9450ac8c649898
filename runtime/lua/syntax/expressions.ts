import type {
  BinaryOperator,
  CallExpression,
  Expression,
  FieldExpression,
  FunctionExpression,
  Identifier,
  NameExpression,
  TableExpression,
  TableField,
} from "./ast";
import type { Scopes } from "./scopes";
import type { Opening, TokenReader } from "./tokenReader";
import { startsExpression, type Token } from "./tokens";

interface Binding {
  operator: BinaryOperator;
  left: number;
  right: number;
}

const BINDINGS = new Map<Token, Binding>(
  (
    [
      [["or"], 1, 1],
      [["and"], 2, 2],
      [["==", "~=", "<", "<=", ">", ">="], 3, 3],
      [[".."], 5, 4],
      [["+", "-"], 6, 6],
      [["*", "/", "%"], 7, 7],
      [["^"], 10, 9],
    ] as const
  ).flatMap(([operators, left, right]) =>
    operators.map((operator) => [operator, { operator, left, right }] as const),
  ),
);
const UNARY_PRIORITY = 8;
/** LuaJIT's own limit is 250. */
const MAX_LIST_LENGTH = 5000;
/** LuaJIT has none, but whatever reads the tree recurses along a chain. */
const MAX_CHAIN_LENGTH = 300;

/** An array that has grown has room for 16 more items, which would be a large part of a tree. */
export function trimmed<Item>(items: Item[]): Item[] {
  return items.slice();
}

export class ExpressionParser {
  /** LuaJIT forgets the line break before a token it looked ahead at, so a call there is not ambiguous. */
  private lookedAheadAt = -1;

  constructor(
    private readonly reader: TokenReader,
    private readonly scopes: Scopes,
    /** Parses what follows the keyword `function`. */
    private readonly functionBody: (start: number) => FunctionExpression,
  ) {}

  expression(limit = 0): Expression {
    const { reader } = this;
    reader.enterLevel();
    let left = this.operand();
    for (
      let next = BINDINGS.get(reader.token);
      next && next.left > limit;
      next = BINDINGS.get(reader.token)
    ) {
      reader.advance();
      const right = this.expression(next.right);
      left = { kind: "binary", start: left.start, end: right.end, operator: next.operator, left, right };
    }
    reader.leaveLevel();
    return left;
  }

  list(): Expression[] {
    const expressions = [this.expression()];
    while (this.reader.accept(",")) expressions.push(this.expression());
    if (expressions.length > MAX_LIST_LENGTH) this.reader.fail("function or expression too complex");
    return trimmed(expressions);
  }

  /** A name or a parenthesized expression, with its fields, indexes and calls. */
  suffixed(): Expression {
    const { reader } = this;
    let result = this.prefix();
    if (result.kind === "invalidExpression") return result;
    for (let links = 0; ; links++) {
      const { token } = reader;
      if (!this.allowsChain(links)) return result;
      if (token === ".") {
        result = this.field(result);
      } else if (token === "[") {
        const key = this.bracketed();
        result = { kind: "index", start: result.start, end: reader.previousEnd, object: result, key };
      } else if (token === ":") {
        reader.advance();
        result = this.call(result, reader.name());
      } else if (token === "(" || token === "<string>" || token === "{") {
        result = this.call(result, undefined);
      } else {
        return result;
      }
    }
  }

  allowsChain(links: number): boolean {
    if (links <= MAX_CHAIN_LENGTH) return true;
    this.reader.giveUp(`expression has more than ${MAX_CHAIN_LENGTH} fields, indexes and calls in a row`);
    return false;
  }

  name(): NameExpression {
    const { name, start, end } = this.reader.name();
    return { kind: "name", start, end, name, variable: this.scopes.resolve(name) };
  }

  /** From the dot or colon on. */
  field(object: Expression): FieldExpression {
    this.reader.advance();
    const field = this.reader.name();
    return { kind: "field", start: object.start, end: field.end, object, field };
  }

  lookAhead(): { token: Token; text: string } {
    const next = this.reader.peek();
    this.lookedAheadAt = next.start;
    return next;
  }

  private operand(): Expression {
    const { reader } = this;
    const { token, start, end } = reader;
    switch (token) {
      case "-":
      case "not":
      case "#": {
        reader.advance();
        const operand = this.expression(UNARY_PRIORITY);
        return { kind: "unary", start, end: operand.end, operator: token, operand };
      }
      case "<number>":
        return this.take({ kind: "number", start, end, ...reader.number });
      case "<string>":
        return this.take({ kind: "string", start, end, value: reader.text });
      case "nil":
        return this.take({ kind: "nil", start, end });
      case "true":
      case "false":
        return this.take({ kind: "boolean", start, end, value: token === "true" });
      case "...":
        if (!this.scopes.isVararg) reader.fail("cannot use '...' outside a vararg function");
        return this.take({ kind: "vararg", start, end });
      case "{":
        return this.table();
      case "function":
        reader.advance();
        return this.functionBody(start);
      default:
        return this.suffixed();
    }
  }

  private take(literal: Expression): Expression {
    this.reader.advance();
    return literal;
  }

  private prefix(): Expression {
    const { reader } = this;
    const { start, previousEnd } = reader;
    if (reader.is("<name>")) return this.name();
    if (reader.accept("(")) {
      const inner = this.expression();
      reader.close({ opener: "(", closer: ")", at: start });
      return { kind: "parenthesized", start, end: reader.previousEnd, inner };
    }
    reader.fail("unexpected symbol");
    reader.previousEnd = start;
    return { kind: "invalidExpression", start: previousEnd, end: start };
  }

  private bracketed(): Expression {
    this.reader.advance();
    const key = this.expression();
    this.reader.expect("]");
    return key;
  }

  private call(callee: Expression, method: Identifier | undefined): CallExpression {
    const { reader } = this;
    let argumentsStart = reader.start;
    let values: Expression[] = [];
    if (reader.is("(")) {
      values = this.parenthesizedArguments();
    } else if (reader.is("<string>") || reader.is("{")) {
      values = [this.operand()];
    } else {
      reader.fail("function arguments expected");
      argumentsStart = reader.previousEnd;
    }
    return {
      kind: "call",
      start: callee.start,
      end: reader.previousEnd,
      callee,
      method,
      arguments: values,
      argumentsStart,
    };
  }

  private parenthesizedArguments(): Expression[] {
    const { reader } = this;
    const opening: Opening = { opener: "(", closer: ")", at: reader.start };
    if (reader.startsLine && reader.start !== this.lookedAheadAt)
      reader.fail("ambiguous syntax (function call x new statement)");
    reader.advance();
    const values = reader.is(")") ? [] : this.list();
    while (this.lacksSeparator(opening)) for (const value of this.list()) values.push(value);
    reader.close(opening);
    return values;
  }

  private table(): TableExpression {
    const { reader } = this;
    const { start } = reader;
    const opening: Opening = { opener: "{", closer: "}", at: start };
    const fields: TableField[] = [];
    reader.advance();
    while (!reader.is("}")) {
      fields.push(this.tableField());
      if (!reader.accept(",") && !reader.accept(";") && !this.lacksSeparator(opening)) break;
    }
    reader.close(opening);
    return { kind: "table", start, end: reader.previousEnd, fields: trimmed(fields) };
  }

  private tableField(): TableField {
    const { reader } = this;
    if (reader.is("[")) {
      const key = this.bracketed();
      reader.expect("=");
      return { kind: "keyed", key, value: this.expression() };
    }
    if (reader.is("<name>") && this.lookAhead().token === "=") {
      const name = reader.name();
      reader.advance();
      return { kind: "named", name, value: this.expression() };
    }
    return { kind: "positional", value: this.expression() };
  }

  /** Whether a list seems to go on though a comma is missing, which it reports. */
  private lacksSeparator(opening: Opening): boolean {
    const { reader } = this;
    if (!startsExpression(reader.token) || reader.isOutdentedTo(opening.at)) return false;
    reader.failToClose(opening);
    return true;
  }
}
