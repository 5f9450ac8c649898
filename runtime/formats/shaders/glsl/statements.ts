import type { Expression, FunctionSyntax, Statement, Variable } from "../hlsl/syntax";
import { BOOL, INT, sameType, type Type, typeName } from "../hlsl/types";
import { fail } from "../shaderError";
import type { Context, Overload, Parameter } from "./context";
import { convert } from "./conversions";
import { translateDeclaration, typeAndInitial } from "./declarations";
import { translateExpression } from "./expressions";
import { resolveType, wholeConstant } from "./typeSyntax";
import { glslType } from "./values";

export function translateFunction(context: Context, syntax: FunctionSyntax): Overload {
  const parameters = syntax.parameters.map((parameter) => toParameter(context, parameter));
  const overload = register(context, syntax.head.name, parameters, resolveType(context, syntax.head.type));
  const definition = context.scoped(() => {
    const declarations = parameters.map(({ type, direction }, i) => {
      const { name } = syntax.parameters[i];
      const code = context.newName(name);
      context.declare(name, { kind: "variable", value: { code, type, assignable: true } });
      return `${direction} ${glslType(type)} ${code}`;
    });
    const head = `${glslType(overload.result)} ${overload.glslName}(${declarations.join(", ")})`;
    return syntax.body ? `${head} ${translateBlock(context, syntax.body, overload.result)}` : `${head};`;
  });
  context.definitions.push(definition);
  return overload;
}

function toParameter(context: Context, variable: Variable): Parameter {
  const { modifiers } = variable;
  const { type, initial } = typeAndInitial(context, variable);
  const isBoth = modifiers.has("inout") || (modifiers.has("in") && modifiers.has("out"));
  return { type, fallback: initial, direction: isBoth ? "inout" : modifiers.has("out") ? "out" : "in" };
}

/** A function that had a prototype keeps its name. */
function register(context: Context, name: string, parameters: Parameter[], result: Type): Overload {
  const overloads = context.functions.get(name) ?? [];
  const earlier = overloads.find(
    (overload) =>
      overload.parameters.length === parameters.length &&
      overload.parameters.every(({ type }, i) => sameType(type, parameters[i].type)),
  );
  if (earlier) return earlier;
  const overload = { glslName: context.newName(name), parameters, result };
  context.functions.set(name, [...overloads, overload]);
  return overload;
}

function translateBlock(context: Context, body: Statement[], result: Type): string {
  const lines = context.scoped(() =>
    body.flatMap((statement) => translateStatement(context, statement, result)),
  );
  return `{\n${lines.join("\n")}\n}`;
}

function translateStatement(context: Context, statement: Statement, result: Type): string | string[] {
  const block = (body: Statement[]): string => translateBlock(context, body, result);
  const code = (expression: Expression | undefined, type?: Type): string => {
    const value = expression && translateExpression(context, expression);
    return (value && type ? convert(value, type) : value)?.code ?? "";
  };
  switch (statement.kind) {
    case "variable":
    case "typedef":
    case "struct":
      return translateDeclaration(context, statement);
    case "block":
      return block(statement.body);
    case "expression":
      return `${code(statement.expression)};`;
    case "if":
      return `if (${code(statement.condition, BOOL)}) ${block(statement.whenTrue)} else ${block(statement.whenFalse)}`;
    case "loop":
      return `for (; ${code(statement.condition, BOOL)}; ${code(statement.step)}) ${block(statement.body)}`;
    case "do":
      return `do ${block(statement.body)} while (${code(statement.condition, BOOL)});`;
    case "switch":
      // GLSL wants a statement after the last label.
      return `switch (${code(statement.subject, INT)}) ${block([...statement.body, { kind: "break" }])}`;
    case "case":
      return statement.label ? `case ${wholeConstant(context, statement.label) | 0}:` : "default:";
    case "return":
      if (!statement.value && result.kind !== "void")
        fail(statement.at, `this must return a ${typeName(result)}`);
      return `return ${code(statement.value, result)};`;
    case "break":
    case "continue":
    case "discard":
      return `${statement.kind};`;
  }
}
