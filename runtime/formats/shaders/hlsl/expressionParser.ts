import { fail, MAX_NESTING } from "../shaderError";
import type { Expression, TypeSyntax } from "./syntax";
import type { TokenReader } from "./tokenReader";
import type { Token } from "./tokens";

const LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"];
const PRECEDENCE = new Map(LEVELS.flatMap((level, i) => level.split(" ").map((symbol) => [symbol, i])));
const ASSIGNMENT = /^([-+*/%&|^]|<<|>>)?=$/;
const MAX_CHAIN = 5 * MAX_NESTING;

export function parseExpression(reader: TokenReader): Expression {
  const left = parseAssignment(reader);
  const at = reader.peek();
  if (!reader.accept(",")) return left;
  return { kind: "binary", at, operator: ",", left, right: reader.nested(() => parseExpression(reader)) };
}

/** An expression without commas. */
export function parseAssignment(reader: TokenReader): Expression {
  return reader.nested(() => {
    const left = parseBinary(reader, 0);
    const at = reader.peek();
    if (reader.accept("?")) {
      const whenTrue = parseExpression(reader);
      reader.expect(":");
      return { kind: "conditional", at, condition: left, whenTrue, whenFalse: parseAssignment(reader) };
    }
    if (!ASSIGNMENT.test(at.text)) return left;
    const operator = reader.next().text.slice(0, -1);
    return { kind: "assignment", at, operator, target: left, value: parseAssignment(reader) };
  });
}

export function parseInitialiser(reader: TokenReader): Expression {
  const at = reader.peek();
  if (!reader.accept("{")) return parseAssignment(reader);
  return { kind: "list", at, items: reader.list("}", () => reader.nested(() => parseInitialiser(reader))) };
}

export function parseType(reader: TokenReader): TypeSyntax {
  const isUnsigned = reader.accept("unsigned");
  const at = reader.peek();
  if (!reader.atType()) {
    if (at.kind === "name") fail(at, `'${at.text}' is not a type that can be used here`);
    reader.expected("a type");
  }
  const name = (isUnsigned ? "u" : "") + reader.next().text;
  return { at, name, parameters: reader.accept("<") ? reader.list(">", () => reader.next().text) : [] };
}

function parseBinary(reader: TokenReader, lowest: number): Expression {
  let left = parseUnary(reader);
  for (let length = 0; ; length++) {
    const at = reader.peek();
    const precedence = PRECEDENCE.get(at.text) ?? -1;
    if (precedence < lowest) return left;
    if (length > MAX_CHAIN) fail(at, "this expression is too long");
    reader.next();
    left = { kind: "binary", at, operator: at.text, left, right: parseBinary(reader, precedence + 1) };
  }
}

function parseUnary(reader: TokenReader): Expression {
  const at = reader.peek();
  const operand = (): Expression => reader.nested(() => parseUnary(reader));
  if (["+", "-", "!", "~"].includes(at.text)) {
    return { kind: "unary", at, operator: reader.next().text, operand: operand() };
  }
  if (at.text === "++" || at.text === "--") {
    return { kind: "step", at, operator: reader.next().text, operand: operand(), isPrefix: true };
  }
  if (reader.at("(") && (reader.at("unsigned", 1) || (reader.atType(1) && reader.at(")", 2)))) {
    reader.next();
    const type = parseType(reader);
    reader.expect(")");
    return { kind: "cast", at, type, operand: operand() };
  }
  return parseSuffixes(reader, parsePrimary(reader));
}

function parseSuffixes(reader: TokenReader, object: Expression): Expression {
  const at = reader.peek();
  let result: Expression;
  if (reader.accept("[")) {
    result = { kind: "index", at, object, index: parseExpression(reader) };
    reader.expect("]");
  } else if (reader.accept(".")) {
    const name = reader.name().text;
    result = reader.at("(")
      ? { kind: "method", at, object, name, args: parseArguments(reader) }
      : { kind: "member", at, object, name };
  } else if (reader.accept("++") || reader.accept("--")) {
    result = { kind: "step", at, operator: at.text, operand: object, isPrefix: false };
  } else {
    return object;
  }
  return reader.nested(() => parseSuffixes(reader, result));
}

function parsePrimary(reader: TokenReader): Expression {
  const at = reader.peek();
  if (at.kind === "number") return parseNumber(reader.next());
  if (reader.accept("(")) {
    const inner = parseExpression(reader);
    reader.expect(")");
    return inner;
  }
  if (reader.atType())
    return { kind: "construction", at, type: parseType(reader), args: parseArguments(reader) };
  if (at.kind !== "name") reader.expected("a value");
  const name = reader.next().text;
  if (name === "true" || name === "false") {
    return { kind: "literal", at, scalar: "bool", value: Number(name === "true") };
  }
  return reader.at("(")
    ? { kind: "call", at, name, args: parseArguments(reader) }
    : { kind: "name", at, name };
}

function parseArguments(reader: TokenReader): Expression[] {
  reader.expect("(");
  return reader.list(")", () => parseAssignment(reader));
}

function parseNumber(at: Token): Expression {
  const whole = /^(0x[\da-f]+|\d+)(u?)l{0,2}$/i.exec(at.text);
  if (whole) {
    const value = (/^0[0-7]+$/.test(whole[1]) ? parseInt(whole[1], 8) : Number(whole[1])) >>> 0;
    return { kind: "literal", at, scalar: whole[2] || value > 0x7fffffff ? "uint" : "int", value };
  }
  const real = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fhl]?(?:\.([xr]{1,4}))?$/i.exec(at.text);
  if (!real) fail(at, `'${at.text}' is not a number`);
  const literal: Expression = { kind: "literal", at, scalar: "float", value: Number(real[1]) };
  return real[2] ? { kind: "member", at, object: literal, name: real[2] } : literal;
}
