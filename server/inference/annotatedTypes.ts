import type { CallExpression, Expression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import {
  type Annotated,
  type Documentation,
  documentationAt,
  type TypeDeclaration,
} from "../source/annotations";
import { type Definition, definitionWithValue } from "../source/definitions";
import { ancestorsInFunction, argumentsOf, fileOf, nodeAt, parentOf } from "../source/tree";
import type { FunctionType, TypeExpression } from "../source/typeExpressions";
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

/** What the type parameters of a `---@generic` stand for in one call. */
type Bindings = Map<string, Type>;

/** Turns `---@` annotations into types. */
export class AnnotatedTypes {
  private readonly ofName: (name: string) => Type;
  private readonly genericDocumentationOf: (node: FunctionExpression) => Documentation | undefined;

  constructor(private readonly project: Project) {
    this.ofName = project.memos.of(UNKNOWN, (name) => this.resolveName(name));
    this.genericDocumentationOf = project.memos.of(undefined, (node) => {
      const documentation = documentationOfFunction(node);
      return documentation?.generics.size && documentation.results.length > 0 ? documentation : undefined;
    });
  }

  ofDefinition(definition: Definition): Type | undefined {
    const annotated = annotationOf(definition);
    if (annotated && (annotated.text || definition.annotated)) return this.resolve(annotated.type);
    const { node, position } = definition;
    return node.kind === "function" ? this.ofCallbackParameter(node, position) : undefined;
  }

  /** What a call to a `---@generic` function gives. Absent for any other function. */
  genericResultsOf(node: FunctionExpression, call: CallExpression): Type[] | undefined {
    const documentation = this.genericDocumentationOf(node);
    if (!documentation) return undefined;
    const bindings = this.bindingsOf(node, argumentsOf(call));
    return documentation.results.map(({ type }) => this.resolve(type, bindings));
  }

  resultsOf(node: FunctionExpression): (Type | undefined)[] {
    return (
      documentationOfFunction(node)?.results.map(({ type, text }) =>
        text ? this.resolve(type) : undefined,
      ) ?? []
    );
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

  private resolve(type: TypeExpression, bindings?: Bindings): Type {
    switch (type.is) {
      case "generic":
        return bindings?.get(type.name) ?? (type.bound ? this.resolve(type.bound) : UNKNOWN);
      case "name":
        return this.ofName(type.name);
      case "literal":
        return STRING;
      case "union":
        return union(type.options.map((option) => this.resolve(option, bindings)));
      case "collection": {
        const element = this.resolve(type.element, bindings);
        return [{ kind: "collection", key: `list ${element.map(({ key }) => key).join()}`, element }];
      }
      case "function": {
        const results = type.results.map((result) => this.resolve(result, bindings));
        return [{ kind: "callable", key: `callable ${JSON.stringify(type)}`, results, declared: type }];
      }
    }
  }

  /** A function that is written as an argument takes its parameters' types from the `fun(…)` that it is passed as. */
  private ofCallbackParameter(callback: FunctionExpression, position: number): Type | undefined {
    const call = parentOf(callback);
    if (call?.kind !== "call") return undefined;
    const values = argumentsOf(call);
    for (const { node } of shapesOf(this.project.calls.calleeOf(call), "closure")) {
      const name = node.parameters[values.indexOf(callback)]?.name;
      const wanted = documentationOfFunction(node)?.parameters.get(name)?.type;
      const type = wanted && this.signatureOf(wanted)?.parameters.at(position)?.type;
      if (!type) continue;
      // The callback's own results may depend on this parameter.
      const others = values.map((value) => (value === callback ? undefined : value));
      return this.resolve(type, this.bindingsOf(node, others));
    }
    return undefined;
  }

  private signatureOf(type: TypeExpression): FunctionType | undefined {
    return shapesOf(this.resolve(type), "callable").at(0)?.declared;
  }

  private bindingsOf(node: FunctionExpression, values: readonly (Expression | undefined)[]): Bindings {
    const bindings: Bindings = new Map();
    const documentation = documentationOfFunction(node);
    if (!documentation?.generics.size) return bindings;
    values.forEach((value, index) => {
      const wanted = documentation.parameters.get(node.parameters.at(index)?.name ?? "...")?.type;
      if (!wanted || !value) return;
      if (wanted.is !== "generic" || !wanted.isQuoted)
        this.bind(wanted, this.project.types.of(value), bindings);
      else if (value.kind === "string") bindings.set(wanted.name, this.ofName(value.value));
    });
    return bindings;
  }

  private bind(wanted: TypeExpression, given: Type, bindings: Bindings): void {
    const { calls, members } = this.project;
    if (wanted.is === "generic") {
      if (given.some(({ kind }) => kind !== "unknown"))
        bindings.set(wanted.name, union([bindings.get(wanted.name) ?? [], given]));
    } else if (wanted.is === "collection") {
      this.bind(wanted.element, members.elementOf(given), bindings);
    } else if (wanted.is === "union") {
      // In `T|T[]`, nothing tells which of the two was given.
      const open = wanted.options.filter(({ is }) => is !== "name" && is !== "literal");
      if (open.length === 1) this.bind(open[0], given, bindings);
    } else if (wanted.is === "function" && wanted.results.length > 0) {
      const results = [
        ...shapesOf(given, "closure").map(({ node }) => calls.returnedBy(node)),
        ...shapesOf(given, "callable").map((shape) => shape.results),
      ];
      this.bind(wanted.results[0], union(results.map(([first]) => first ?? UNKNOWN)), bindings);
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
