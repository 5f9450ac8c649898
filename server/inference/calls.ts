import type { CallExpression, Expression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import { type ApiSymbol, signaturesOf } from "../api/engineApi";
import { coreScriptPath } from "../files/coreScripts";
import { definitionWithValue, METATABLE } from "../source/definitions";
import { calledName, optionalModuleOf } from "../source/names";
import { ancestorsOf, argumentsOf, definitionsOf, fileOf, isTopLevel, parentOf } from "../source/tree";
import { forwardsTo } from "./overrides";
import type { Naming } from "./paths";
import type { Project } from "./project";
import {
  ANY_OBJECT,
  apiShape,
  BOOLEAN,
  objectOf,
  type Shape,
  shapesOf,
  tableOf,
  type Type,
  typeNamed,
  union,
  UNKNOWN,
} from "./types";

const MAX_RETURNS = 8;

/** A function that a call runs, and the arguments that fill its parameters from `firstParameter` on. */
export interface Invocation {
  node: FunctionExpression;
  values: Expression[];
  firstParameter: number;
}

/** What calls run, and what they give. */
export class Calls {
  readonly resultsOf: (call: CallExpression) => readonly Type[];
  readonly calleeOf: (call: CallExpression) => Type;
  readonly returnedBy: (node: FunctionExpression) => readonly Type[];
  readonly callersOf: (node: FunctionExpression) => readonly CallExpression[];

  constructor(private readonly project: Project) {
    const { memos } = project;
    this.resultsOf = memos.of<CallExpression, readonly Type[]>([], (call) => this.inferResults(call));
    this.returnedBy = memos.of<FunctionExpression, readonly Type[]>([], (node) => this.inferReturned(node));
    this.callersOf = memos.of<FunctionExpression, CallExpression[]>([], (node) => {
      const name = definitionWithValue(node)?.name;
      return (name === undefined ? [] : this.named(name)).filter((call) =>
        shapesOf(this.calleeOf(call), "closure").some((shape) => shape.node === node),
      );
    });
    this.calleeOf = memos.of(UNKNOWN, ({ callee, method }) => {
      const type = project.types.of(callee);
      return method ? project.members.typeOf(type, method.name) : type;
    });
  }

  /** The project's calls to a name, and to the names that it is copied to in the same file. */
  named(name: string): CallExpression[] {
    return [...this.project.files.values()].flatMap((file) =>
      [name, ...file.aliasesOf(name)].flatMap((called) => file.callsTo(called)),
    );
  }

  /** The function of the engine or the library that takes a call's arguments, directly or through a hook. */
  symbolOf(call: CallExpression): ApiSymbol | undefined {
    const callee = this.calleeOf(call);
    if (callee.length === 1) return callee[0].kind === "api" ? callee[0].symbol : undefined;
    const [engines, ...rivals] = shapesOf(callee, "api");
    if (!engines || rivals.length > 0 || call.method) return undefined;
    const isKept = callee.every((shape) =>
      shape.kind === "closure"
        ? forwardsTo(this.project, shape.node, engines.symbol)
        : shape === engines || shape.kind === "unknown" || shape.key === "nil",
    );
    return isKept ? engines.symbol : undefined;
  }

  /** The script functions that a call hands its arguments to. For `New`, that is the class's `init`. */
  invocationsOf(call: CallExpression): Invocation[] {
    const { classes, members, types } = this.project;
    const values = argumentsOf(call);
    const initsOf = (type: Type, passed: Expression[]): Invocation[] =>
      shapesOf(members.typeOf(type, "init"), "closure").map(({ node }) => ({
        node,
        values: passed,
        firstParameter: 1,
      }));
    if (isNew(call) && values.length > 0) return initsOf(classes.among(types.of(values[0])), values.slice(1));
    return this.calleeOf(call).flatMap((shape) => {
      const handler = this.callHandlerOf(shape);
      if (handler) return { node: handler, values, firstParameter: 1 };
      if (shape.kind === "table") return initsOf([shape], values);
      return shape.kind === "closure" ? { node: shape.node, values, firstParameter: 0 } : [];
    });
  }

  /** The results of a call as its callee's own code gives them. */
  plainResultsOf(call: CallExpression): readonly Type[] {
    const options = this.calleeOf(call).map((shape) => this.resultsOfShape(shape, call));
    const count = Math.max(0, ...options.map(({ length }) => length));
    return Array.from({ length: count }, (_, index) =>
      union(options.map((results) => results[index] ?? UNKNOWN)),
    );
  }

  /** The `__call` of a table's metatable, unless that only passes `...` on to the table's `init`. */
  private callHandlerOf(shape: Shape): FunctionExpression | undefined {
    if (shape.kind !== "table" && shape.kind !== "named") return undefined;
    const { members, types } = this.project;
    const metatable = types.ofDefinitions(members.find([shape], METATABLE).definitions);
    const node = shapesOf(members.typeOf(metatable, "__call"), "closure").at(0)?.node;
    return node?.isVararg && members.find([shape], "init").definitions.length > 0 ? undefined : node;
  }

  private inferResults(call: CallExpression): readonly Type[] {
    if (this.project.classes.isMadeBy(call)) return [[tableOf(call)]];
    const known = this.conventionalResults(call);
    if (known) return known;
    const results = this.plainResultsOf(call);
    // A table that a function builds is another one at each call, so what is written to it belongs to the call.
    const isFresh = results[0]?.some(isTableOfFunction) && definitionWithValue(call);
    return isFresh
      ? [union([[tableOf(call)], results[0].filter(({ kind }) => kind !== "table")]), ...results.slice(1)]
      : results;
  }

  private conventionalResults(call: CallExpression): Type[] | undefined {
    const { classes, members, types } = this.project;
    const [first, second] = call.arguments as (Expression | undefined)[];
    const name = calledName(call);
    if (name === "task.GetSelf") {
      const owner = taskOwnerAround(call);
      const type = owner ? types.of(owner) : UNKNOWN;
      return [type.every(({ kind }) => kind === "unknown") ? [ANY_OBJECT] : type];
    }
    const isGlobal = call.callee.kind === "name" && !call.callee.variable;
    if (name === "getfenv" || (name === "module" && isGlobal))
      return [this.project.environments.resultOf(call, name)];
    if (!first) return undefined;
    if (isNew(call)) {
      const made = classes.among(types.of(first)).map(objectOf);
      return [made.length > 0 ? made : [ANY_OBJECT]];
    }
    switch (name) {
      case "require":
        return [this.loadedBy("module", first)];
      case "DoFile":
      case "dofile":
        return [this.loadedBy("path", first)];
      case "pcall": {
        const module = optionalModuleOf(call);
        return module && [BOOLEAN, this.loadedBy("module", module)];
      }
      case "assert":
        return [types.of(first)];
      case "rawget":
        return second?.kind === "string" ? [members.typeOf(types.of(first), second.value)] : undefined;
      case "setmetatable": {
        // A constructor's new table stands for its class, whose methods then see what is written to it.
        const prototypes =
          second && !isTopLevel(call) ? shapesOf(members.typeOf(types.of(second), "__index"), "table") : [];
        return [union([types.of(first), prototypes])];
      }
      default:
        return undefined;
    }
  }

  private loadedBy(naming: Naming, argument: Expression): Type {
    const { api, files, paths } = this.project;
    if (argument.kind !== "string") return UNKNOWN;
    const found = paths.find(naming, argument.value, fileOf(argument));
    const file = files.get(found?.path ?? coreScriptPath(argument.value));
    const symbol = naming === "module" && api.symbols.get(argument.value);
    const module = file?.index.environments.find(
      ({ table }) => table.kind === "call" && calledName(table) === "module",
    );
    if (file)
      return this.returnedBy(file.chunk)[0] ?? (module ? this.project.types.of(module.table) : UNKNOWN);
    return symbol ? [apiShape(symbol)] : UNKNOWN;
  }

  private resultsOfShape(shape: Shape, call: CallExpression): readonly Type[] {
    const handler = this.callHandlerOf(shape);
    const handled = handler ? this.returnedBy(handler) : [];
    if (handled[0]?.every(({ kind }) => kind !== "unknown")) return handled;
    switch (shape.kind) {
      case "closure":
        return this.project.annotatedTypes.genericResultsOf(shape.node, call) ?? this.returnedBy(shape.node);
      case "callable":
        return shape.results;
      case "table":
        return [[this.project.classes.isClass(shape) ? objectOf(shape) : shape]];
      case "api": {
        const forms = signaturesOf(shape.symbol.function);
        const form =
          forms.find(({ parameters }) => parameters.length === argumentsOf(call).length) ?? forms[0];
        return form?.results?.map(({ type }) => typeNamed(type)) ?? [];
      }
      default:
        return [];
    }
  }

  private inferReturned(node: FunctionExpression): readonly Type[] {
    const { annotatedTypes, types } = this.project;
    const declared = annotatedTypes.resultsOf(node);
    const returns = fileOf(node).index.returns.get(node) ?? [];
    const considered = returns.slice(-MAX_RETURNS).filter(({ values }) => values.length > 0);
    const count = Math.max(declared.length, ...considered.map(({ values }) => values.length));
    return Array.from({ length: count }, (_, index) => {
      const options = considered.map(({ values }) =>
        types.ofResult(values[index] ?? values[values.length - 1], Math.max(0, index - values.length + 1)),
      );
      const inferred = union(returns.length > MAX_RETURNS ? [...options, UNKNOWN] : options);
      return declared[index] ? annotatedTypes.refine(declared[index], inferred) : inferred;
    });
  }
}

/** Whether a call is to the engine's `New`, rather than to a local function of that name. */
export function isNew(call: CallExpression): boolean {
  if (calledName(call) !== "New") return false;
  const variable = call.callee.kind === "name" ? call.callee.variable : undefined;
  return !variable || definitionsOf(variable)[0].value?.kind !== "function";
}

/** The owner of the task whose function holds a node, as in `task.New(owner, function() … end)`. */
export function taskOwnerAround(node: Expression): Expression | undefined {
  for (const outer of ancestorsOf(node)) {
    const call = outer.kind === "function" ? parentOf(outer) : undefined;
    if (call?.kind === "call" && calledName(call) === "task.New") return call.arguments[0];
  }
  return undefined;
}

function isTableOfFunction(shape: Shape): boolean {
  return shape.kind === "table" && !isTopLevel(shape.origin);
}
