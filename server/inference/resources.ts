import type { Parameter, ResourceKind } from "../../runtime/catalog/types";
import type { CallExpression, Expression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import { PARAMETER_MEANINGS } from "../api/conventions";
import { signaturesOf } from "../api/engineApi";
import { append } from "../collections";
import { definitionWithValue } from "../source/definitions";
import { argumentsOf, enclosingFunction, isMultiple, isTopLevel } from "../source/tree";
import { type Constant, GAP, MAX_PASSES, NO_PASS, type Substitution } from "./constants";
import { namesNewResource } from "./expectations";
import type { Project } from "./project";
import { shapesOf } from "./types";

export interface Resource {
  kind: ResourceKind;
  /** May hold gaps. */
  name: string;
  /** From the call that names it, through any wrappers, to the engine's loader. */
  calls: CallExpression[];
  /** The loader's. */
  parameters: readonly Pick<Parameter, "name" | "meaning">[];
}

interface ResourceIndex {
  byName: Map<string, Resource[]>;
  /** Those whose names have gaps. */
  patterns: Resource[];
}

const MAX_WRAPPERS = 4;
const MAX_CHAINS = 50_000;

/** The resources that the project loads: each call to a loader is followed outwards until its name is known. */
export class Resources {
  /** By name: what a running game reported. */
  running: ReadonlyMap<string, readonly ResourceKind[]> = new Map();
  private readonly inventory: () => ResourceIndex;
  /** The last inventory, which completion makes do with until the project settles. */
  private recent?: ResourceIndex;
  private chainsLeft = 0;

  constructor(private readonly project: Project) {
    this.inventory = project.memos.single<ResourceIndex>({ byName: new Map(), patterns: [] }, () =>
      this.collect(),
    );
  }

  named(name: string, kinds?: readonly ResourceKind[]): Resource[] {
    return (
      this.inventory()
        .byName.get(name)
        ?.filter(({ kind }) => kinds?.includes(kind) ?? true) ?? []
    );
  }

  /** A sprite often shares its texture's name, and is then the one to show. */
  principal(name: string, kinds?: readonly ResourceKind[]): Resource | undefined {
    const found = this.named(name, kinds);
    return found.find(({ kind }) => kind !== "texture") ?? found.at(0);
  }

  namesOf(kinds: readonly ResourceKind[]): Map<string, ResourceKind> {
    const names = new Map<string, ResourceKind>();
    const add = (name: string, kind: ResourceKind): unknown => kinds.includes(kind) && names.set(name, kind);
    for (const [name, loaded] of this.running) for (const kind of loaded) add(name, kind);
    for (const [name, resources] of (this.recent ?? this.inventory()).byName)
      for (const { kind } of resources) add(name, kind);
    return names;
  }

  isLoaded(name: string, kinds: readonly ResourceKind[]): boolean {
    if (this.named(name, kinds).length > 0 || this.running.get(name)?.some((kind) => kinds.includes(kind)))
      return true;
    return this.inventory().patterns.some(
      (pattern) => kinds.includes(pattern.kind) && !isShapeless(pattern) && fillsGaps(name, pattern.name),
    );
  }

  /** Whether some load takes its name from data, so that any name might exist. */
  hasUnknownNames(kinds: readonly ResourceKind[]): boolean {
    return this.inventory().patterns.some((pattern) => kinds.includes(pattern.kind) && isShapeless(pattern));
  }

  /** The loader's arguments, by parameter name. */
  loaderArgumentsOf({ calls, parameters, name }: Resource, start = NO_PASS): Map<string, Constant> {
    const { constants } = this.project;
    const values = argumentsOf(calls[calls.length - 1]);
    const nameAt = parameters.findIndex(namesNewResource);
    const pass = this.passesAlong(calls, start).find(
      (candidate) => constants.textOf(values[nameAt], candidate) === name,
    );
    return new Map(
      parameters.map((parameter, index) => [parameter.name, constants.valueIn(values, index, pass ?? start)]),
    );
  }

  forgetRecent(): void {
    this.recent = undefined;
  }

  private collect(): ResourceIndex {
    const inventory: ResourceIndex = { byName: new Map(), patterns: [] };
    this.chainsLeft = MAX_CHAINS;
    for (const symbol of this.project.api.symbols.values()) {
      const parameters = signaturesOf(symbol.function).find((form) =>
        form.parameters.some(namesNewResource),
      )?.parameters;
      if (!parameters) continue;
      for (const call of this.project.calls.named(symbol.name)) {
        const isLoader = shapesOf(this.project.calls.calleeOf(call), "api").some(
          (shape) => shape.symbol === symbol,
        );
        if (isLoader) this.follow([call], parameters, inventory);
      }
    }
    for (const [name, meanings] of PARAMETER_MEANINGS) {
      const parameters = meanings.map((meaning) => ({ name: meaning.is, meaning }));
      if (parameters.some(namesNewResource))
        for (const call of this.project.calls.named(name)) this.follow([call], parameters, inventory);
    }
    return (this.recent = inventory);
  }

  private follow(
    calls: CallExpression[],
    parameters: Resource["parameters"],
    inventory: ResourceIndex,
  ): void {
    const nameAt = parameters.findIndex(namesNewResource);
    const { meaning } = parameters[nameAt];
    const argument = argumentsOf(calls[calls.length - 1]).at(nameAt);
    if (meaning?.is !== "newResource" || !argument || this.chainsLeft-- <= 0) return;
    const passes = argument.kind === "string" ? [NO_PASS] : this.passesAlong(calls, NO_PASS);
    const names = new Set(passes.map((pass) => this.project.constants.textOf(argument, pass)));
    const wrapper = enclosingFunction(calls[0]);
    const takesArguments = !isTopLevel(calls[0]) && (wrapper.parameters.length > 0 || wrapper.isVararg);
    if (takesArguments && [...names].some((name) => name.includes(GAP))) {
      if (this.addsNoNames(wrapper)) return;
      const callers =
        calls.length <= MAX_WRAPPERS
          ? this.project.calls.callersOf(wrapper).filter((call) => !calls.includes(call))
          : [];
      for (const caller of callers) this.follow([caller, ...calls], parameters, inventory);
      if (callers.length > 0) return;
    }
    for (const name of names) {
      const resource = { kind: meaning.kind, name, calls, parameters };
      if (name.includes(GAP)) inventory.patterns.push(resource);
      else append(inventory.byName, name, resource);
    }
  }

  /** The passes that reach the last of a chain of calls, each of which is in the function that the one before runs. */
  private passesAlong(calls: CallExpression[], start: Substitution): Substitution[] {
    const { constants } = this.project;
    let passes = constants.passesThrough(calls[0], start);
    for (let index = 1; index < calls.length; index++) {
      const values = argumentsOf(calls[index - 1]);
      const { parameters } = enclosingFunction(calls[index]);
      const limit = Math.max(1, (4 * MAX_PASSES) / passes.length);
      passes = passes.flatMap((pass) => {
        const count = countOf(values, pass);
        const given = Array.from({ length: Math.max(count ?? 0, parameters.length) }, (_, position) =>
          constants.valueIn(values, position, pass),
        );
        const bound = new Map(parameters.map((parameter, position) => [parameter, given[position]]));
        const rest = count === undefined ? undefined : given.slice(parameters.length);
        return constants.passesThrough(calls[index], { ...pass, values: bound, rest }, limit);
      });
    }
    return passes;
  }

  /** True of a library's wrapper that this game never calls, and of one that loads what another has named. */
  private addsNoNames(wrapper: FunctionExpression): boolean {
    const name = definitionWithValue(wrapper)?.name;
    if (name === undefined || this.project.parameters.callbackOf(wrapper)) return false;
    return (
      PARAMETER_MEANINGS.has(name) ||
      (this.project.calls.callersOf(wrapper).length === 0 &&
        this.project.calls.named(name).every((call) => this.project.calls.symbolOf(call)))
    );
  }
}

/** How many values a list gives, if that is known. */
function countOf(values: readonly Expression[], { rest }: Substitution): number | undefined {
  const last = values.at(-1);
  if (last?.kind === "vararg") return rest && values.length - 1 + rest.length;
  return isMultiple(last) ? undefined : values.length;
}

/** A name that is next to all gaps says too little to match against. */
function isShapeless({ name }: Resource): boolean {
  return name.replaceAll(GAP, "").length < 2;
}

export function fillsGaps(name: string, pattern: string): boolean {
  const parts = pattern.split(GAP);
  const last = parts.pop() ?? "";
  let from = 0;
  for (const [index, part] of parts.entries()) {
    const at = name.indexOf(part, from);
    if (at < 0 || (index === 0 && at > 0)) return false;
    from = at + part.length;
  }
  return name.length - last.length >= from && name.endsWith(last);
}
