import type { Parameter, Signature } from "../../runtime/catalog/types";
import type { FunctionExpression } from "../../runtime/lua/syntax/ast";
import { isFunction } from "../api/engineApi";
import { documentationOfFunction } from "../inference/annotatedTypes";
import type { Project } from "../inference/project";
import { labelOf, type Shape, type Type } from "../inference/types";
import type { FunctionType } from "../source/typeExpressions";

/** A function's header in parts, so that signature help can point at one. */
export interface Header {
  name: string;
  parameters: string[];
  results: string[];
}

export function typeText(project: Project, type: Type): string {
  const known = type.filter(({ kind }) => kind !== "unknown");
  return [...new Set(known.map((shape) => shapeText(project, shape)))].join("|") || "any";
}

export function headerText({ name, parameters, results }: Header): string {
  return `${name}(${parameters.join(", ")})${results.length > 0 ? `: ${results.join(", ")}` : ""}`;
}

export function engineHeader(
  name: string,
  { parameters, rest, results = [] }: Signature,
  skipped = 0,
): Header {
  const declared = parameters.slice(skipped).map(parameterText);
  return {
    name,
    parameters: rest ? [...declared, `...${rest.name}`] : declared,
    results: results.map(({ type }) => type),
  };
}

export function scriptHeader(project: Project, name: string, node: FunctionExpression, skipped = 0): Header {
  const documentation = documentationOfFunction(node);
  const parameters = node.parameters.slice(skipped).map((parameter) => {
    const annotated = documentation?.parameters.get(parameter.name);
    return annotated?.text
      ? `${parameter.name}${annotated.isOptional ? "?" : ""}: ${annotated.text}`
      : parameter.name;
  });
  const results = project.calls
    .returnedBy(node)
    .map((type, index) => documentation?.results[index]?.text || typeText(project, type));
  return { name, parameters: node.isVararg ? [...parameters, "..."] : parameters, results };
}

/** Of a `fun(…)`. */
export function declaredHeader(name: string, { parameters, resultTexts }: FunctionType, skipped = 0): Header {
  return { name, parameters: parameters.slice(skipped).map(({ text }) => text), results: resultTexts };
}

function parameterText({ name, type, presence, default: fallback }: Parameter): string {
  return `${name}${presence === "optional" ? "?" : ""}: ${type}${presence === "defaulted" ? ` = ${JSON.stringify(fallback)}` : ""}`;
}

function shapeText(project: Project, shape: Shape): string {
  switch (shape.kind) {
    case "unknown":
      return "any";
    case "primitive":
      return shape.key;
    case "table":
      return project.classes.isClass(shape) ? `class ${labelOf(shape) ?? ""}`.trim() : "table";
    case "object": {
      const label = shape.class && labelOf(shape.class);
      return label ? `lstg.GameObject<${label}>` : "lstg.GameObject";
    }
    case "closure":
      return "function";
    case "callable":
      return headerText(declaredHeader("fun", shape.declared));
    case "api":
      return isFunction(shape.symbol) ? "function" : "table";
    case "host":
    case "named":
      return shape.name;
    case "collection":
      return `${typeText(project, shape.element)}[]`;
  }
}
