import type {
  AssignmentTarget,
  Block,
  Expression,
  FunctionExpression,
  FunctionStatement,
  GotoStatement,
  Identifier,
  IfStatement,
  LabelStatement,
  Statement,
  Variable,
} from "./ast";
import { ExpressionParser, trimmed } from "./expressions";
import { Scopes } from "./scopes";
import type { UnclosedBlocks } from "./syntaxErrors";
import { MAX_LEVELS, type Opening, type TokenReader } from "./tokenReader";
import { endsBlock, startsExpression, type Token } from "./tokens";

/** A `for` loop's state counts against the limit on locals. */
const LOOP_STATE: Identifier[] = Array.from({ length: 3 }, () => ({ name: "(for state)", start: 0, end: 0 }));

export class StatementParser {
  private readonly root = emptyFunction(0);
  private readonly scopes: Scopes;
  private readonly expressions: ExpressionParser;

  constructor(
    private readonly reader: TokenReader,
    private readonly unclosed: UnclosedBlocks,
  ) {
    this.scopes = new Scopes(reader, this.root);
    this.expressions = new ExpressionParser(reader, this.scopes, (start) =>
      this.functionBody(start, reader.end),
    );
  }

  chunk(outer: readonly Variable[]): FunctionExpression {
    const { reader, root } = this;
    const opening: Opening = { opener: "<eof>", closer: "<eof>", at: -1 };
    this.scopes.activate(outer);
    root.isVararg = true;
    root.end = root.body.end = reader.source.length;
    for (reader.advance(); ; reader.advance()) {
      for (const statement of this.statements(opening).statements) root.body.statements.push(statement);
      if (reader.is("<eof>")) break;
      reader.failToClose(opening);
    }
    this.scopes.leaveFunction();
    return root;
  }

  private block(opening: Opening): Block {
    this.scopes.enterBlock();
    const block = this.statements(opening);
    this.scopes.leaveBlock();
    return block;
  }

  /** A block spans all that lies between the tokens around it. */
  private statements(opening: Opening): Block {
    const { reader } = this;
    const start = reader.previousEnd;
    const statements: Statement[] = [];
    reader.enterLevel();
    while (!endsBlock(reader.token) && !this.unclosed.endsHere(reader, opening)) {
      if (reader.is("::")) {
        this.labels(statements);
        reader.accept(";");
        continue;
      }
      const statement = this.statement();
      statements.push(statement);
      reader.accept(";");
      const mustBeLast = statement.kind === "return" || statement.kind === "break";
      if (mustBeLast && !endsBlock(reader.token)) reader.failToClose(opening);
    }
    reader.leaveLevel();
    return { start, end: reader.start, statements: trimmed(statements) };
  }

  /** Ends a block. `beforeCloser` runs where LuaJIT finishes a function: after the check, before the next token. */
  private close(opening: Opening, beforeCloser?: () => void): number {
    const { reader } = this;
    const isClosed = reader.is(opening.closer) && !this.unclosed.endsHere(reader, opening);
    this.unclosed.noteEnd(reader, opening, isClosed);
    if (!isClosed) reader.failToClose(opening);
    beforeCloser?.();
    if (isClosed) reader.advance();
    else reader.previousEnd = reader.start;
    return reader.previousEnd;
  }

  private open(opener: Token, closer: Token = "end"): Opening {
    const at = this.reader.start;
    this.reader.advance();
    return { opener, closer, at };
  }

  private statement(): Statement {
    const { reader } = this;
    const { token, start, end } = reader;
    switch (token) {
      case "if":
        return this.ifStatement();
      case "while":
        return this.whileStatement();
      case "for":
        return this.forStatement();
      case "repeat":
        return this.repeatStatement();
      case "function":
        return this.functionStatement();
      case "local":
        return this.localStatement();
      case "do": {
        const opening = this.open(token);
        const body = this.block(opening);
        return { kind: "do", start, end: this.close(opening), body };
      }
      case "return": {
        reader.advance();
        const values = endsBlock(reader.token) || reader.is(";") ? [] : this.expressions.list();
        return { kind: "return", start, end: reader.previousEnd, values };
      }
      case "break": {
        const statement = { kind: "break", start, end } as const;
        reader.advance();
        this.scopes.addJump(statement);
        return statement;
      }
      case "<name>":
        return this.isGoto() ? this.gotoStatement() : this.callOrAssignment();
      case "(":
        return this.callOrAssignment();
      default:
        return this.invalidStatement();
    }
  }

  private ifStatement(): IfStatement {
    const { reader } = this;
    const opening = this.open("if");
    const accept = (token: Token): boolean =>
      !this.unclosed.endsHere(reader, opening) && reader.accept(token);
    const clauses: IfStatement["clauses"] = [];
    do {
      const condition = this.expressions.expression();
      reader.expect("then");
      clauses.push({ condition, body: this.block(opening) });
    } while (accept("elseif"));
    const otherwise = accept("else") ? this.block(opening) : undefined;
    return { kind: "if", start: opening.at, end: this.close(opening), clauses: trimmed(clauses), otherwise };
  }

  private whileStatement(): Statement {
    const opening = this.open("while");
    const condition = this.expressions.expression();
    const body = this.loopBody(opening, []);
    return { kind: "while", start: opening.at, end: this.close(opening), condition, body };
  }

  private repeatStatement(): Statement {
    const opening = this.open("repeat", "until");
    this.scopes.enterBlock(true);
    const body = this.statements(opening);
    const isClosed = this.reader.is("until");
    const end = this.close(opening);
    const condition: Expression = isClosed
      ? this.expressions.expression()
      : { kind: "invalidExpression", start: end, end };
    this.scopes.leaveBlock();
    return { kind: "repeat", start: opening.at, end: condition.end, body, condition };
  }

  private forStatement(): Statement {
    const { reader, expressions } = this;
    const opening = this.open("for");
    const start = opening.at;
    const name = reader.name();
    const isNumeric = reader.is("=");
    if (!isNumeric && !reader.is(",") && !reader.is("in")) reader.fail("'=' or 'in' expected");
    const declared = [...LOOP_STATE, name].map((identifier, index) => this.scopes.declare(identifier, index));
    if (isNumeric) {
      reader.advance();
      const first = expressions.expression();
      reader.expect(",");
      const limit = expressions.expression();
      const step = reader.accept(",") ? expressions.expression() : undefined;
      const body = this.loopBody(opening, declared);
      return {
        kind: "numericFor",
        start,
        end: this.close(opening),
        variable: declared[LOOP_STATE.length],
        first,
        limit,
        step,
        body,
      };
    }
    while (reader.accept(",")) declared.push(this.scopes.declare(reader.name(), declared.length));
    const values = reader.expect("in") ? expressions.list() : [];
    const body = this.loopBody(opening, declared);
    return {
      kind: "genericFor",
      start,
      end: this.close(opening),
      variables: declared.slice(LOOP_STATE.length),
      values,
      body,
    };
  }

  private loopBody(opening: Opening, variables: Variable[]): Block {
    this.reader.expect("do");
    this.scopes.enterBlock(true);
    this.scopes.activate(variables);
    const body = this.block(opening);
    this.scopes.leaveBlock();
    return body;
  }

  private functionStatement(): Statement {
    const { reader, expressions } = this;
    const start = this.open("function").at;
    let target: FunctionStatement["target"] = expressions.name();
    for (let links = 1; reader.is(".") && expressions.allowsChain(links); links++)
      target = expressions.field(target);
    const isMethod = reader.is(":");
    if (isMethod) target = expressions.field(target);
    const value = this.functionBody(start, start, isMethod);
    value.declaredName = pathOf(target, isMethod ? ":" : ".");
    return { kind: "functionStatement", start, end: value.end, target, value };
  }

  private localStatement(): Statement {
    const { reader, scopes } = this;
    const start = this.open("local").at;
    const functionStart = reader.start;
    if (reader.accept("function")) {
      const variable = scopes.declare(reader.name(), 0);
      scopes.activate([variable]);
      const value = this.functionBody(functionStart, reader.end);
      value.declaredName = variable.name;
      variable.initializer = value;
      return { kind: "localFunction", start, end: value.end, variable, value };
    }
    const variables: Variable[] = [];
    do variables.push(scopes.declare(reader.name(), variables.length));
    while (reader.accept(","));
    const values = reader.accept("=") ? this.expressions.list() : [];
    variables.forEach((variable, i) => (variable.initializer = values.at(i)));
    scopes.activate(variables);
    return { kind: "local", start, end: reader.previousEnd, variables: trimmed(variables), values };
  }

  private functionBody(start: number, definedAt: number, isMethod = false): FunctionExpression {
    const { reader, scopes } = this;
    const node = emptyFunction(start);
    const opening: Opening = { opener: "function", closer: "end", at: definedAt };
    scopes.enterFunction(node, definedAt);
    // The implicit `self` has no text: its span is empty.
    if (isMethod)
      node.parameters.push(
        scopes.declare({ name: "self", start: reader.previousEnd, end: reader.previousEnd }, 0),
      );
    if (reader.expect("(")) this.parameters(node);
    scopes.activate(node.parameters);
    node.body = this.statements(opening);
    node.end = this.close(opening, () => scopes.leaveFunction());
    node.parameters = trimmed(node.parameters);
    node.upvalues = trimmed(node.upvalues);
    return node;
  }

  private parameters(node: FunctionExpression): void {
    const { reader } = this;
    if (reader.accept(")")) return;
    do {
      if (reader.is("<name>"))
        node.parameters.push(this.scopes.declare(reader.name(), node.parameters.length));
      else if (reader.accept("...")) node.isVararg = true;
      else reader.fail("<name> or '...' expected");
    } while (!node.isVararg && reader.accept(","));
    reader.expect(")");
  }

  private callOrAssignment(): Statement {
    const { reader, expressions } = this;
    const first = expressions.suffixed();
    const { start } = first;
    if (first.kind === "call") return { kind: "callStatement", start, end: first.end, call: first };
    const targets: Expression[] = [first];
    for (;;) {
      if (!isTarget(targets[targets.length - 1])) reader.fail("syntax error");
      if (!reader.accept(",")) break;
      targets.push(expressions.suffixed());
      if (reader.level + targets.length > MAX_LEVELS) this.scopes.exceed(MAX_LEVELS, "variable names");
    }
    const values = reader.expect("=") ? expressions.list() : [];
    const end = reader.previousEnd;
    if (values.length > 0 && targets.every(isTarget))
      return { kind: "assignment", start, end, targets, values };
    return { kind: "invalidStatement", start, end, expressions: [...targets, ...values] };
  }

  private isGoto(): boolean {
    if (this.reader.text !== "goto" || !this.reader.dialect.hasGoto) return false;
    const next = this.expressions.lookAhead();
    return next.token === "<name>" && next.text !== "goto";
  }

  private gotoStatement(): GotoStatement {
    const { start } = this.reader;
    this.reader.advance();
    const label = this.reader.name();
    const statement: GotoStatement = { kind: "goto", start, end: label.end, label, target: undefined };
    this.scopes.addJump(statement);
    return statement;
  }

  /** A run of labels is read together, as each of them ends its block if the last does. */
  private labels(statements: Statement[]): void {
    const { reader, scopes } = this;
    const labels: LabelStatement[] = [];
    while (reader.is("::")) {
      const statement: LabelStatement = {
        kind: "label",
        start: this.open("::").at,
        end: 0,
        label: reader.name(),
      };
      scopes.addLabel(statement);
      reader.expect("::");
      statement.end = reader.previousEnd;
      labels.push(statement);
      statements.push(statement);
    }
    for (const label of labels.reverse())
      scopes.landJumps(label, endsBlock(reader.token) && !reader.is("until"));
  }

  /** Takes at least one token, so that parsing always moves on. */
  private invalidStatement(): Statement {
    const { reader } = this;
    const { start } = reader;
    reader.fail("unexpected symbol");
    if (!startsExpression(reader.token)) reader.advance();
    const isValueNext = reader.start === start || (startsExpression(reader.token) && !reader.startsLine);
    const expressions = isValueNext ? [this.expressions.expression()] : [];
    return { kind: "invalidStatement", start, end: reader.previousEnd, expressions };
  }
}

function emptyFunction(start: number): FunctionExpression {
  const body = { start, end: start, statements: [] };
  return { kind: "function", start, end: start, parameters: [], isVararg: false, body, upvalues: [] };
}

function pathOf(target: Expression, lastSeparator: string): string {
  if (target.kind === "field") return `${pathOf(target.object, ".")}${lastSeparator}${target.field.name}`;
  return target.kind === "name" ? target.name : "?";
}

function isTarget(expression: Expression): expression is AssignmentTarget {
  return expression.kind === "name" || expression.kind === "field" || expression.kind === "index";
}
