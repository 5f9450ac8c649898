import type { Expression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import {
  type Annotated,
  type Documentation,
  documentationAt,
  type TypeDeclaration,
} from "../source/annotations";
import { type Definition, definitionWithValue } from "../source/definitions";
import { ancestorsInFunction, fileOf, nodeAt, parentOf } from "../source/tree";
import type { TypeExpression } from "../source/typeExpressions";
import type { Project } from "./project";
import {
  GUESSED_OBJECT,
  namedShape,
  objectOf,
  type Shape,
  shapesOf,
  STRING,
  type Type,
  typeNamed,
  union,
  UNKNOWN,
} from "./types";

const VAGUE = new Set(["?", "table", "function", "nil", "object"]);

/** Turns `---@param`, `---@return`, `---@type`, `---@class`, `---@field` and `---@alias` into types. */
export class AnnotatedTypes {
  private readonly ofName: (name: string) => Type;

  constructor(private readonly project: Project) {
    this.ofName = project.memos.of(UNKNOWN, (name) => this.resolveName(name));
  }

  ofDefinition(definition: Definition): Type | undefined {
    const annotated = annotationOf(definition);
    return annotated && this.resolve(annotated.type);
  }

  resultsOf(node: FunctionExpression): Type[] {
    return documentationOfFunction(node)?.results.map(({ type }) => this.resolve(type)) ?? [];
  }

  /** A vague annotation, such as `table`, gives way to what the code shows. */
  refine(declared: Type, inferred: Type): Type {
    const isSpecific = inferred.some(({ kind }) => kind !== "unknown" && kind !== "primitive");
    if (isSpecific && declared.every(({ key }) => VAGUE.has(key))) return inferred;
    return union([declared, inferred.filter(({ kind }) => kind === "table" || kind === "closure")]);
  }

  /** The class that the comments above a table's definition declare. */
  declaredOn(origin: Expression): Type {
    const parent = parentOf(origin);
    const definition =
      definitionWithValue(origin) ?? (parent?.kind === "call" ? definitionWithValue(parent) : undefined);
    const className = definition && documentationOf(definition)?.className;
    return className ? [namedShape(className)] : [];
  }

  parentsOf(className: string): Shape[] {
    return this.project.memberTable
      .declarationsOf(className)
      .flatMap((declaration) => [
        ...this.subjectOf(declaration),
        ...declaration.bases.flatMap((base) => (base.is === "name" ? namedShape(base.name) : [])),
      ]);
  }

  /** The strings that a type such as `"left"|"right"`, or an alias of one, allows. */
  literalsOf(type: TypeExpression): string[] {
    const optionsOf = (inner: TypeExpression): TypeExpression[] =>
      inner.is === "union" ? inner.options : [inner];
    const aliasedBy = (inner: TypeExpression): TypeExpression[] =>
      inner.is === "name"
        ? this.project.memberTable.declarationsOf(inner.name).flatMap(({ bases }) => bases.flatMap(optionsOf))
        : [inner];
    return optionsOf(type)
      .flatMap(aliasedBy)
      .flatMap((option) => (option.is === "literal" ? option.value : []));
  }

  private resolve(type: TypeExpression): Type {
    switch (type.is) {
      case "name":
        return this.ofName(type.name);
      case "literal":
        return STRING;
      case "union":
        return union(type.options.map((option) => this.resolve(option)));
      case "collection": {
        const element = this.resolve(type.element);
        return [{ kind: "collection", key: `list ${element.map(({ key }) => key).join()}`, element }];
      }
      case "function":
        return [
          {
            kind: "callable",
            key: `callable ${JSON.stringify(type)}`,
            results: type.results.map((result) => this.resolve(result)),
          },
        ];
    }
  }

  private resolveName(name: string): Type {
    const { api, classes, memberTable, members } = this.project;
    if (name === "lstg.GameObject" || api.fieldsOf(name).size || api.symbols.get(name)?.methods.size)
      return typeNamed(name);
    const declarations = memberTable.declarationsOf(name);
    if (declarations.length === 0) {
      if (name === "object") return [GUESSED_OBJECT];
      const builtIn = name.includes(".") ? UNKNOWN : typeNamed(name);
      const objects =
        builtIn === UNKNOWN ? classes.among(members.typeOf(members.globals, name)).map(objectOf) : [];
      return objects.length > 0 ? objects : builtIn;
    }
    if (declarations[0].isAlias) return union(declarations[0].bases.map((base) => this.resolve(base)));
    const objects = classes
      .among(declarations.flatMap((declaration) => this.subjectOf(declaration)))
      .map(objectOf);
    if (objects.length > 0) return objects;
    const isObject = shapesOf(members.lineageOf(namedShape(name)), "named").some(
      (base) => base.name === "lstg.GameObject",
    );
    return [namedShape(name), ...(isObject ? [GUESSED_OBJECT] : [])];
  }

  /** The table that is defined just below a `---@class`. */
  private subjectOf({ file, subjectStart }: TypeDeclaration): Shape[] {
    if (subjectStart === undefined) return [];
    const first = nodeAt(file.chunk, subjectStart);
    const statement = [first, ...ancestorsInFunction(first)].find(
      (node) => node.kind === "local" || node.kind === "assignment",
    );
    const value = statement?.start === subjectStart ? statement.values.at(0) : undefined;
    return value ? this.project.types.of(value).filter(({ kind }) => kind === "table" || kind === "api") : [];
  }
}

/** The annotation that gives a definition its type. */
export function annotationOf(definition: Definition): Annotated | undefined {
  const { annotated, node, name, position } = definition;
  if (annotated) return annotated;
  if (node.kind === "function") return documentationOfFunction(node)?.parameters.get(name);
  return position === 0 ? documentationOf(definition)?.type : undefined;
}

export function documentationOf({ node, start }: Definition): Documentation | undefined {
  return node.kind === "function"
    ? undefined
    : documentationAt(fileOf(node), node.kind === "table" ? start : node.start);
}

export function documentationOfFunction(node: FunctionExpression): Documentation | undefined {
  const definition = definitionWithValue(node);
  return definition ? documentationOf(definition) : documentationAt(fileOf(node), node.start);
}
