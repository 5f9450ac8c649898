import { fail } from "../shaderError";
import {
  atDeclaration,
  parseBindings,
  parseDeclaration,
  parseDeclarator,
  parseFields,
  parsePrefix,
  skipAttributes,
} from "./declarationParser";
import { parseAssignment, parseExpression } from "./expressionParser";
import type { Definition, Expression, FunctionSyntax, ShaderSyntax, Statement } from "./syntax";
import { TokenReader } from "./tokenReader";
import type { Token } from "./tokens";

export function parseShader(tokens: readonly Token[]): ShaderSyntax {
  const technique = tokens.find(
    ({ text }, i) => /^technique\d*$/.test(text) && tokens[i + 1].kind === "name",
  );
  if (technique) fail(technique, "this is a Direct3D 9 effect; LuaSTG Sub takes a pixel shader named 'main'");
  const reader = new TokenReader(tokens);
  const definitions: Definition[] = [];
  while (reader.peek().kind !== "end") definitions.push(...parseDefinition(reader));
  return { definitions, end: reader.peek() };
}

function parseDefinition(reader: TokenReader): Definition[] {
  skipAttributes(reader);
  if (reader.accept(";")) return [];
  if (reader.accept("cbuffer")) {
    reader.name();
    return [{ kind: "buffer", register: parseBindings(reader).register, variables: parseFields(reader) }];
  }
  let words = 0;
  while (reader.peek(words).kind === "name") words++;
  return reader.at("(", words) ? [parseFunction(reader)] : parseDeclaration(reader);
}

function parseFunction(reader: TokenReader): FunctionSyntax {
  const head = parseDeclarator(reader, parsePrefix(reader));
  reader.expect("(");
  reader.accept("void");
  const parameters = reader.list(")", () => parseDeclarator(reader, parsePrefix(reader)));
  Object.assign(head, parseBindings(reader));
  return { kind: "function", head, parameters, body: reader.accept(";") ? undefined : parseBlock(reader) };
}

function parseBlock(reader: TokenReader): Statement[] {
  const body: Statement[] = [];
  reader.expect("{");
  while (!reader.accept("}")) {
    if (reader.peek().kind === "end") reader.expected("'}'");
    body.push(...parseStatement(reader));
  }
  return body;
}

function parseStatement(reader: TokenReader): Statement[] {
  skipAttributes(reader);
  if (reader.at("{")) return [{ kind: "block", body: reader.nested(() => parseBlock(reader)) }];
  const parse = KEYWORD_STATEMENTS.get(reader.peek().text);
  if (!parse) return parseSimpleStatement(reader);
  const keyword = reader.next();
  return reader.nested(() => [parse(reader, keyword)].flat());
}

function parseSimpleStatement(reader: TokenReader): Statement[] {
  if (atDeclaration(reader)) return parseDeclaration(reader);
  const expression = parseUpTo(reader, ";");
  return expression ? [{ kind: "expression", expression }] : [];
}

type StatementParser = (reader: TokenReader, keyword: Token) => Statement | Statement[];

const KEYWORD_STATEMENTS = new Map<string, StatementParser>(
  Object.entries({
    if: (reader) => ({
      kind: "if",
      condition: parseCondition(reader),
      whenTrue: parseStatement(reader),
      whenFalse: reader.accept("else") ? parseStatement(reader) : [],
    }),
    // What a `for` declares lives on after the loop, so it becomes a statement of its own.
    for(reader) {
      reader.expect("(");
      const start = parseSimpleStatement(reader);
      const [condition, step] = [parseUpTo(reader, ";"), parseUpTo(reader, ")")];
      return [...start, { kind: "loop", condition, step, body: parseStatement(reader) }];
    },
    while: (reader) => ({ kind: "loop", condition: parseCondition(reader), body: parseStatement(reader) }),
    do(reader) {
      const body = parseStatement(reader);
      reader.expect("while");
      return ended(reader, ";", { kind: "do", body, condition: parseCondition(reader) });
    },
    switch: (reader) => ({ kind: "switch", subject: parseCondition(reader), body: parseBlock(reader) }),
    case: (reader) => ended(reader, ":", { kind: "case", label: parseAssignment(reader) }),
    default: (reader) => ended(reader, ":", { kind: "case", label: undefined }),
    return: (reader, at) => ({ kind: "return", at, value: parseUpTo(reader, ";") }),
    break: (reader) => ended(reader, ";", { kind: "break" }),
    continue: (reader) => ended(reader, ";", { kind: "continue" }),
    discard: (reader) => ended(reader, ";", { kind: "discard" }),
  } satisfies Record<string, StatementParser>),
);

function parseCondition(reader: TokenReader): Expression {
  reader.expect("(");
  return ended(reader, ")", parseExpression(reader));
}

function parseUpTo(reader: TokenReader, closer: string): Expression | undefined {
  return ended(reader, closer, reader.at(closer) ? undefined : parseExpression(reader));
}

function ended<const Node>(reader: TokenReader, closer: string, node: Node): Node {
  reader.expect(closer);
  return node;
}
