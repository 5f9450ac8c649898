import type { Declaration, Expression, Variable } from "../hlsl/syntax";
import { type Field, INT, sameType, type Type, vector } from "../hlsl/types";
import { fail } from "../shaderError";
import type { Context } from "./context";
import { assemble, convert, scalarCount, scalarsIn } from "./conversions";
import { translateExpression } from "./expressions";
import { knownValue, MAX_SCALARS, variableType } from "./typeSyntax";
import { fieldName, glslType, literal, type Value } from "./values";

/** Gives the GLSL that goes in its place. Types and static variables go to the top of the shader. */
export function translateDeclaration(context: Context, declaration: Declaration): string[] {
  switch (declaration.kind) {
    case "variable":
      return declareVariable(context, declaration.variable);
    case "typedef":
      context.declare(declaration.variable.name, {
        kind: "type",
        type: variableType(context, declaration.variable),
      });
      return [];
    case "struct": {
      const { at, name } = declaration;
      const glslName = context.newName(name);
      const fields = declaration.fields.map((field) => toField(context, field));
      const type: Type = { kind: "struct", name, glslName, fields };
      if (fields.length === 0 || scalarCount(type) > MAX_SCALARS)
        fail(at, `the struct '${name}' is empty or too large`);
      const members = fields.map((field, i) => `${glslType(field.type)} ${fieldName(i)};`);
      context.definitions.push(`struct ${glslName} { ${members.join(" ")} };`);
      context.declare(name, { kind: "type", type });
      return [];
    }
  }
}

export function toField(context: Context, variable: Variable): Field {
  const { name, semantic, modifiers } = variable;
  return { name, semantic, type: variableType(context, variable), rowMajor: modifiers.has("row_major") };
}

function declareVariable(context: Context, variable: Variable): string[] {
  const { name, modifiers } = variable;
  const { type, initial } = typeAndInitial(context, variable);
  const isConst = modifiers.has("const");
  // GLSL has no variables of textures, so one that is given a texture is another name for it.
  const isAlias = initial && (type.kind === "texture" || (isConst && initial.constant !== undefined));
  if (isAlias) {
    context.declare(name, { kind: "variable", value: initial });
    return [];
  }
  const code = context.newName(name);
  context.declare(name, { kind: "variable", value: { code, type, assignable: !isConst } });
  const declaration = `${glslType(type)} ${code}`;
  if (!modifiers.has("static") || (isConst && !context.isAtTop)) {
    return [initial ? `${declaration} = ${initial.code};` : `${declaration};`];
  }
  context.definitions.push(`${declaration};`);
  if (initial) context.initialisers.push(`${code} = ${initial.code};`);
  return [];
}

export function typeAndInitial(context: Context, variable: Variable): { type: Type; initial?: Value } {
  const { at, initial } = variable;
  if (!initial) return { type: variableType(context, variable) };
  const values = flatten(initial).map((item) => translateExpression(context, item));
  const type = variableType(context, variable, scalarsIn(values));
  if (initial.kind === "list") return { type, initial: { ...assemble(at, type, values), assignable: false } };
  const known =
    sameType(values[0].type, INT) || sameType(type, vector("uint"))
      ? knownValue(context, initial)
      : undefined;
  const value = known === undefined ? values[0] : literal(at, "int", known);
  return { type, initial: { ...convert(value, type), assignable: false } };
}

function flatten(expression: Expression): Expression[] {
  return expression.kind === "list" ? expression.items.flatMap(flatten) : [expression];
}
