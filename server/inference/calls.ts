import type { CallExpression, Expression, FunctionExpression, Variable } from "../../runtime/lua/syntax/ast";
import { CARD_MAKER } from "../api/conventions";
import { type ApiSymbol, isFunction, isOfEngine, signaturesOf } from "../api/engineApi";
import { coreScriptPath } from "../files/coreScripts";
import { definitionWithValue, METATABLE } from "../source/definitions";
import { calledName, lastNameOf, optionalModuleOf } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import {
  ancestorsOf,
  argumentsOf,
  callOf,
  callsOf,
  definitionsOf,
  fileOf,
  isTopLevel,
  parentOf,
} from "../source/tree";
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
  withoutNil,
} from "./types";

const MAX_RETURNS = 8;
/** A function with more callers than this serves anything. */
const MAX_CALLERS = 24;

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
  /** They hold until a script changes, and so outlast the memos. */
  private readonly callLists = new Map<string, CallExpression[]>();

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
  named(name: string): readonly CallExpression[] {
    return this.callList(name, (file) =>
      file.index.aliases.has(name)
        ? [name, ...file.aliasesOf(name)].flatMap((called) => file.callsTo(called))
        : file.callsTo(name),
    );
  }

  /** The project's calls of `New` whose class ends in a name. */
  instantiationsOf(name: string): readonly CallExpression[] {
    return this.callList(`New ${name}`, (file) => file.instantiationsOf(name));
  }

  forgetLists(): void {
    this.callLists.clear();
  }

  /** The function of the engine or the library that takes a call's arguments, directly or through a hook or wrapper. */
  symbolOf(call: CallExpression): ApiSymbol | undefined {
    const callee = this.calleeOf(call);
    if (callee.length === 1 && callee[0].kind === "api") return callee[0].symbol;
    const wrapped = call.method ? undefined : this.wrappedBy(callee[0]);
    if (wrapped && callee.every((shape) => this.wrappedBy(shape) === wrapped)) return wrapped;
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
        node: this.initBehind(node),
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

  /** As `invocationsOf`, but none if the call may run anything else. */
  certainInvocationsOf(call: CallExpression): Invocation[] {
    const { classes, members, types } = this.project;
    const made =
      isNew(call) && call.arguments.length > 0 ? withoutNil(types.of(call.arguments[0])) : undefined;
    if (made && classes.among(made).length < made.length) return [];
    const callee = withoutNil(made ? members.typeOf(made, "init") : this.calleeOf(call));
    return callee.every(({ kind }) => kind === "closure") ? this.invocationsOf(call) : [];
  }

  /** The parameters that a value becomes, if it is an argument. */
  parametersTaking(value: Expression): Variable[] {
    const call = parentOf(value);
    if (call?.kind !== "call") return [];
    return this.parametersAt(call, argumentsOf(call).indexOf(value));
  }

  /** The parameters that take the argument at a position of a call, the receiver of a method being the first. */
  parametersAt(call: CallExpression, position: number): Variable[] {
    return this.invocationsOf(call).flatMap((invocation) => parameterAt(call, invocation, position) ?? []);
  }

  /** What the project's calls pass for a parameter, as far as they can be found. */
  argumentsFor(parameter: Variable): Expression[] {
    const { owner: node } = parameter;
    const position = node.parameters.indexOf(parameter);
    const outer = parentOf(node);
    if (outer?.kind === "call") {
      // Some copies of THlib hand a task its owner.
      if (calledName(outer) === "task.New") return position === 0 ? outer.arguments.slice(0, 1) : [];
      return this.parametersTaking(node)
        .flatMap((taker) => fileOf(taker.owner).usesOf(taker))
        .flatMap((use) => callOf(use)?.arguments.at(position) ?? []);
    }
    const callers = this.possibleCallersOf(node);
    if (callers.length > MAX_CALLERS) return [];
    return callers.flatMap((call) => {
      const invocation = this.invocationsOf(call).find((each) => each.node === node);
      const index = invocation ? position - invocation.firstParameter : -1;
      return invocation?.values[index] ?? [];
    });
  }

  /** The engine's function in `function(...) return lstg.Color(...) end`, which may also be a table's `__call`. */
  private wrappedBy(shape: Shape | undefined): ApiSymbol | undefined {
    const node = shape?.kind === "closure" ? shape.node : shape && this.callHandlerOf(shape);
    if (!node?.isVararg || node.parameters.length !== Number(shape?.kind !== "closure")) return undefined;
    const first = node.body.statements.at(0);
    const inner = first?.kind === "return" && first.values.length === 1 ? first.values[0] : undefined;
    if (inner?.kind !== "call" || argumentsOf(inner).at(0)?.kind !== "vararg" || inner.arguments.length > 1)
      return undefined;
    const [callee, rival] = this.calleeOf(inner);
    return callee?.kind === "api" && !rival ? callee.symbol : undefined;
  }

  private callList(key: string, callsIn: (file: SourceFile) => readonly CallExpression[]): CallExpression[] {
    let list = this.callLists.get(key);
    if (list) return list;
    this.callLists.set(key, (list = []));
    for (const file of this.project.files.values()) for (const call of callsIn(file)) list.push(call);
    return list;
  }

  /** Going by names alone. An `init` is run by `New`, or by a call of its class. */
  private possibleCallersOf(node: FunctionExpression): readonly CallExpression[] {
    const definition = definitionWithValue(node);
    if (definition?.name !== "init") return definition ? this.named(definition.name) : [];
    const names = new Set([
      definition.target?.kind === "field" ? lastNameOf(definition.target.object)?.name : undefined,
      ...shapesOf(this.project.parameters.roleOf(node)?.owner ?? [], "table").map(
        ({ origin }) => definitionWithValue(origin)?.name,
      ),
    ]);
    return [...names].flatMap((name) =>
      name === undefined ? [] : [...this.instantiationsOf(name), ...this.named(name)],
    );
  }

  /** The `init` that takes the arguments of one such as `function cls:init(...) base.init(self, ...) end`. */
  private initBehind(node: FunctionExpression): FunctionExpression {
    if (!node.isVararg || node.parameters.length !== 1) return node;
    const [call, another] = callsOf(node).filter(({ arguments: values }) => values.at(-1)?.kind === "vararg");
    const [base, rival] = call && !another && argumentsOf(call).length === 2 ? this.calleeOf(call) : [];
    const isForwarded =
      base?.kind === "closure" && !rival && fileOf(node).textOf(node.body).split("...").length === 2;
    return isForwarded ? this.project.memos.nested(node, (next) => this.initBehind(next), base.node) : node;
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
    if (this.project.classes.takesCallbacks(call)) return [[tableOf(call)]];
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
    if (CARD_MAKER.test(name ?? "") && shapesOf(this.calleeOf(call), "closure").length === 0)
      return [[tableOf(call), ...UNKNOWN]];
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
    // The engine has loaded its own modules already, whatever stubs of those names the project has.
    if (symbol && isOfEngine(symbol) && !isFunction(symbol) && !file?.isBuiltIn) return [apiShape(symbol)];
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

/** As `Calls.parametersAt`, for one of the functions that a call may run. */
export function parameterAt(
  call: CallExpression,
  invocation: Invocation,
  position: number,
): Variable | undefined {
  const { node, values, firstParameter } = invocation;
  const index = position - (argumentsOf(call).length - values.length);
  return index < 0 ? undefined : node.parameters.at(firstParameter + index);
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
