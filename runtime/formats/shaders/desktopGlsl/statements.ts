import { constantValue } from "../hlsl/constants";
import { parseExpression, parseInitialiser } from "../hlsl/expressionParser";
import type { Expression } from "../hlsl/syntax";
import { fail, type Place } from "../shaderError";
import { translateExpression } from "./expressions";
import { renamed, type Scope } from "./scope";
import { convert, SAMPLER, type Type, type Value } from "./types";

const QUALIFIERS = new Set(
  `const uniform in out inout varying flat smooth noperspective centroid invariant precise lowp mediump highp`.split(
    " ",
  ),
);
const MAX_ARRAY_LENGTH = 4096;

export interface Qualifiers {
  words: Set<string>;
  location?: number;
}

/** The type before the names of a declaration. A length of 0 is one that the first value decides. */
interface Specifier {
  element: Type;
  length?: number;
}

export interface Variable extends Specifier {
  at: Place;
  name: string;
  type: Type;
  /** Its type and name in GLSL ES. */
  code: string;
  initial?: Value;
}

export function readQualifiers(scope: Scope): Qualifiers {
  const qualifiers: Qualifiers = { words: new Set() };
  for (;;) {
    if (QUALIFIERS.has(scope.peek().text)) qualifiers.words.add(scope.next().text);
    else if (scope.accept("layout")) {
      scope.expect("(");
      scope.list(")", () => {
        const { text } = scope.name();
        const value = scope.accept("=") ? readInteger(scope) : undefined;
        if (text === "location") qualifiers.location = value;
      });
    } else return qualifiers;
  }
}

function readSpecifier(scope: Scope): Specifier {
  const at = scope.name();
  const element = scope.findType(at.text) ?? fail(at, `'${at.text}' is not a type that can be used here`);
  return { element, length: readLength(scope) };
}

/** Up to and including the semicolon. Each is declared, as a constant if it is `const` and can be one. */
export function readVariables(scope: Scope, specifier: Specifier, isConst = false): Variable[] {
  return scope.list(";", () => {
    const variable = readVariable(scope, specifier);
    const { name, type } = variable;
    const expression = scope.accept("=") ? parseInitialiser(scope) : undefined;
    const initial = expression && convert(translateExpression(scope, expression), type);
    const isConstant = isConst && initial?.isConstant === true;
    const integer = isConstant && expression ? integerOf(scope, expression) : undefined;
    scope.declare(name, { code: renamed(name), type, isConstant, integer });
    return { ...variable, initial: initial && { ...initial, isConstant } };
  });
}

/** Of a struct or a block, from after its opening brace. */
export function readFields(scope: Scope): Variable[] {
  const fields: Variable[] = [];
  while (!scope.accept("}")) {
    readQualifiers(scope);
    const specifier = readSpecifier(scope);
    fields.push(...scope.list(";", () => readVariable(scope, specifier)));
  }
  return fields;
}

export function defineStruct(scope: Scope, name: string, fields: Variable[]): string {
  scope.structs.set(renamed(name), new Map(fields.map((field) => [field.name, field.type])));
  return `struct ${renamed(name)} { ${fields.map(({ code }) => `${code};`).join(" ")} };`;
}

/** Gives the definition, if the type is a struct that is defined on the spot. */
export function readSpecifierOrStruct(scope: Scope): [Specifier, definition: string] {
  if (!scope.accept("struct")) return [readSpecifier(scope), ""];
  const { text } = scope.name();
  scope.expect("{");
  return [{ element: renamed(text) }, defineStruct(scope, text, readFields(scope))];
}

export function definitionOf({ code, initial }: Variable): string {
  return initial ? `${initial.isConstant ? "const " : ""}${code} = ${initial.code};` : `${code};`;
}

/** A definition or a prototype, from its name on. */
export function translateFunction(scope: Scope, specifier: Specifier): string {
  const { name, type: result, element, length } = readVariable(scope, specifier);
  scope.expect("(");
  if (scope.at("void") && scope.at(")", 1)) scope.next();
  return scope.inBlock(() => {
    const parameters = scope.list(")", () => readParameter(scope));
    const overload = { parameters: parameters.map(({ type }) => type), result };
    scope.functions.set(name, [...(scope.functions.get(name) ?? []), overload]);
    const codes = parameters.map(({ code }) => code).join(", ");
    const head = `${element}${bracketsOf(length)} ${renamed(name)}(${codes})`;
    return scope.accept(";") ? `${head};` : `${head} ${translateStatement(scope, result)}`;
  });
}

function readParameter(scope: Scope): Pick<Variable, "type" | "code"> {
  const { words } = readQualifiers(scope);
  const specifier = readSpecifier(scope);
  // A prototype need not name its parameters.
  const variable = readVariable(scope, specifier, scope.peek().kind === "name" ? undefined : "");
  const { name, type } = variable;
  const mode = name && `${renamed(name)}_mode`;
  const isSampler = type === SAMPLER;
  scope.declare(name, {
    code: isSampler ? `${renamed(name)}, ${mode}` : renamed(name),
    type,
    isConstant: false,
  });
  const direction = ["out", "inout"].find((word) => words.has(word)) ?? "in";
  return { type, code: `${direction} ${variable.code}${isSampler ? `, int ${mode}` : ""}` };
}

function readVariable(scope: Scope, specifier: Specifier, givenName?: string): Variable {
  const at = scope.peek();
  const name = givenName ?? scope.name().text;
  const { element } = specifier;
  const length = readLength(scope) ?? specifier.length;
  if (element === SAMPLER && length !== undefined) fail(at, "an array of samplers cannot be translated");
  const type = length === undefined ? element : `${element}[]`;
  return {
    at,
    name,
    type,
    element,
    length,
    code: `${element}${bracketsOf(length)} ${name && renamed(name)}`,
  };
}

function bracketsOf(length: number | undefined): string {
  return length === undefined ? "" : `[${length || ""}]`;
}

function readLength(scope: Scope): number | undefined {
  if (!scope.accept("[")) return undefined;
  if (scope.accept("]")) return 0;
  const length = readInteger(scope);
  if (length < 1 || length > MAX_ARRAY_LENGTH)
    fail(scope.peek(), `an array has 1 to ${MAX_ARRAY_LENGTH} items`);
  scope.expect("]");
  return length;
}

function readInteger(scope: Scope): number {
  const expression = parseInitialiser(scope);
  return integerOf(scope, expression) ?? fail(expression.at, "this must be a constant whole number");
}

function integerOf(scope: Scope, expression: Expression): number | undefined {
  return constantValue(expression, (name) => scope.find(name)?.integer);
}

/** @param result the type that the function around it returns */
function translateStatement(scope: Scope, result: Type): string {
  const body = (): string => `{ ${scope.inBlock(() => translateStatement(scope, result))} }`;
  const condition = (): string => {
    scope.expect("(");
    return `(${readUpTo(scope, ")")})`;
  };
  const block = (): string => {
    const statements: string[] = [];
    while (!scope.accept("}")) statements.push(translateStatement(scope, result));
    return `{\n${statements.join("\n")}\n}`;
  };

  if (scope.accept("{")) return scope.inBlock(block);
  if (scope.accept("if"))
    return `if ${condition()} ${body()}${scope.accept("else") ? ` else ${body()}` : ""}`;
  if (scope.accept("while")) return `while ${condition()} ${body()}`;
  if (scope.accept("do"))
    return `do ${body()} ${scope.expect("while").text} ${condition()}${scope.expect(";").text}`;
  if (scope.accept("for")) {
    scope.expect("(");
    return scope.inBlock(
      () =>
        `{ ${translateStatement(scope, result)} for (; ${readUpTo(scope, ";")}; ${readUpTo(scope, ")")}) ${body()} }`,
    );
  }
  if (scope.accept("switch"))
    return `switch ${condition()} ${scope.nested(() => translateStatement(scope, result))}`;
  if (scope.at("case") || scope.at("default")) return `${scope.next().text} ${readUpTo(scope, ":")}:`;
  if (scope.accept("return")) return `return ${readUpTo(scope, ";", result)};`;
  if (["break", "continue", "discard"].includes(scope.peek().text))
    return scope.next().text + scope.expect(";").text;

  const { words } = readQualifiers(scope);
  const startsDeclaration = scope.at("struct") || (scope.atType() && !scope.at("(", 1));
  const hasUnknownType = scope.peek().kind === "name" && scope.peek(1).kind === "name";
  if (!startsDeclaration && !hasUnknownType) return `${readUpTo(scope, ";")};`;
  const [specifier, struct] = readSpecifierOrStruct(scope);
  return struct + readVariables(scope, specifier, words.has("const")).map(definitionOf).join(" ");
}

/** An expression, which may be left out, and the symbol after it. */
function readUpTo(scope: Scope, closer: string, type?: Type): string {
  if (scope.accept(closer)) return "";
  const value = translateExpression(scope, parseExpression(scope));
  scope.expect(closer);
  return convert(value, type ?? value.type).code;
}
