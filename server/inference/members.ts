import type { CallbackEntry, PropertyEntry } from "../../runtime/catalog/types";
import { isStandIns } from "../../runtime/project/standIns";
import { type ApiSymbol, CALLBACKS, ENGINE_CALLBACKS, isFunction } from "../api/engineApi";
import { type Definition, ELEMENT, fieldsOf, METATABLE } from "../source/definitions";
import { conventionalNameOf } from "../source/names";
import { ancestorsInFunction, fileOf } from "../source/tree";
import type { Project } from "./project";
import {
  apiShape,
  objectOf,
  type Shape,
  type ShapeOf,
  shapesOf,
  type TableShape,
  type Type,
  typeNamed,
  union,
  UNKNOWN,
} from "./types";

/** All that is known of one member of a value. */
export interface Member {
  name: string;
  definitions: readonly Definition[];
  symbol?: ApiSymbol;
  property?: PropertyEntry;
}

const MAX_LINEAGE = 32;

/** Finds members, through bases, metatables and annotations. */
export class Members {
  readonly globals: Type;
  /** Whether the project copies all of `lstg` to globals with a loop. */
  readonly copiesEngineToGlobals: () => boolean;
  private readonly lineages: Map<string, Shape[]>;

  constructor(private readonly project: Project) {
    this.globals = [apiShape(project.api.globals)];
    this.lineages = project.memos.table();
    this.copiesEngineToGlobals = project.memos.single(false, () =>
      this.globalElementWrites().some(isInLoopOverEngine),
    );
  }

  find(type: Type, name: string): Member {
    const member: Member = { name, definitions: [] };
    for (const shape of type) {
      member.symbol ??= this.symbolsOf(shape)?.get(name) ?? this.copiedSymbols(shape)?.get(name);
      if (shape.kind === "api" && !isFunction(shape.symbol)) member.symbol ??= shape.symbol.methods.get(name);
      if (shape.kind === "object") member.property ??= this.propertyOf(shape, name);
      if (shape.kind === "host") member.property ??= this.project.api.fieldsOf(shape.name).get(name);
      for (const source of this.lineageOf(shape)) {
        const found = this.ownDefinitions(source, name);
        if (found.length === 0) continue;
        member.definitions =
          member.definitions.length === 0 ? found : [...new Set([...member.definitions, ...found])];
        // A table's member hides that of its base. An object has one member, whichever class's code writes it.
        if (source.kind === "table") break;
      }
    }
    if (member.definitions.length === 0 && this.areGlobals(type))
      member.definitions = this.copiedStandIns(name);
    return member;
  }

  global(name: string): Member {
    return this.find(this.globals, name);
  }

  /** Whether a value is `_G`. */
  areGlobals(type: Type): boolean {
    return type.at(0)?.key === this.globals[0].key;
  }

  /** The callback that the engine takes a member for. */
  callbackEntryOf(owner: Type, name: string): CallbackEntry | undefined {
    if (this.areGlobals(owner)) return ENGINE_CALLBACKS.get(name);
    const entry = CALLBACKS.get(name);
    return entry && this.project.classes.among(owner).length > 0 ? entry : undefined;
  }

  namesOf(type: Type): Set<string> {
    const names = new Set<string>();
    const addKeys = (map: ReadonlyMap<string, unknown> | undefined): void =>
      map?.forEach((_, name) => names.add(name));
    for (const shape of type) {
      if (shape.kind === "object") {
        for (const name of this.project.api.properties.keys())
          if (this.propertyOf(shape, name)) names.add(name);
      }
      if (shape.kind === "host") addKeys(this.project.api.fieldsOf(shape.name));
      addKeys(this.symbolsOf(shape));
      addKeys(this.copiedSymbols(shape));
      for (const source of this.lineageOf(shape)) {
        addKeys(this.project.memberTable.of(source));
        if (source.kind === "table" && source.origin.kind === "table") addKeys(fieldsOf(source.origin));
      }
    }
    for (const name of [ELEMENT, METATABLE, ""]) names.delete(name);
    return names;
  }

  /** The engine's property, if the flavour and the object's class enable it. */
  propertyOf(object: ShapeOf<"object">, name: string): PropertyEntry | undefined {
    const { api, classes } = this.project;
    const property = api.properties.get(name);
    if (!property || !api.has(property)) return undefined;
    const isEnabled =
      !property.classFlag || (object.class && classes.hasFlag(object.class, property.classFlag));
    return isEnabled ? property : undefined;
  }

  typeOf(type: Type, name: string): Type {
    const { types, classes } = this.project;
    const related = name === "class" || name === "base" ? classes.relatedTo(type, name) : [];
    if (related.length > 0) return related;
    const { definitions, symbol, property } = this.find(type, name);
    const options: Type[] = [];
    if (property) options.push(typeNamed(property.type));
    else if (definitions.length > 0) options.push(types.ofDefinitions(definitions));
    if (symbol)
      options.push(
        symbol.constant && symbol.members.size === 0 ? typeNamed(symbol.constant.type) : [apiShape(symbol)],
      );
    if (type.some(({ kind }) => kind === "unknown")) options.push(UNKNOWN);
    return union(options);
  }

  /** What is stored under keys that only a run would tell. */
  elementOf(type: Type): Type {
    const annotated = shapesOf(type, "collection").map(({ element }) => element);
    return union(annotated.length > 0 ? annotated : [this.typeOf(type, ELEMENT), UNKNOWN]);
  }

  /** Whether the project makes globals whose names are not in its code, as with `_G[name] = value`. */
  makesUnnamedGlobals(): boolean {
    return !this.globalElementWrites().every(isInLoopOverEngine);
  }

  ownDefinitions(shape: Shape, name: string): readonly Definition[] {
    const written = this.project.memberTable.of(shape).get(name) ?? [];
    const given =
      shape.kind === "table" && shape.origin.kind === "table" ? fieldsOf(shape.origin).get(name) : undefined;
    return given ? [...given, ...written] : written;
  }

  /** A shape, then those that it takes missing members from, nearest first. */
  lineageOf(shape: Shape): readonly Shape[] {
    // A module such as `lstg.Vector3` is the table of its values' methods, and scripts add to it.
    const module = shape.kind === "host" && this.project.api.symbols.get(shape.name);
    if (module && !isFunction(module)) return [shape, apiShape(module)];
    if (shape.kind !== "table" && shape.kind !== "object" && shape.kind !== "named") return [shape];
    const known = this.lineages.get(shape.key);
    if (known) return known;
    // It grows in place, so that a question on the way about the same shape sees what is known so far.
    const lineage: Shape[] = [shape];
    this.lineages.set(shape.key, lineage);
    for (const child of shape.kind === "object" ? [shape] : lineage) {
      const parents = this.project.memos.nested<Shape, Type>([], (next) => this.parentsOf(next), child);
      for (const parent of parents) {
        if (lineage.length < MAX_LINEAGE && !lineage.some(({ key }) => key === parent.key))
          lineage.push(parent);
      }
    }
    return lineage;
  }

  private parentsOf(shape: Shape): Type {
    const { annotatedTypes, classes, types } = this.project;
    if (shape.kind === "named") return annotatedTypes.parentsOf(shape.name);
    if (shape.kind === "object") return shape.class ? this.ancestorsOfObject(shape.class) : [];
    if (shape.kind !== "table") return [];
    const metatables = this.ownDefinitions(shape, METATABLE);
    const inherited = metatables.length > 0 ? this.typeOf(types.ofDefinitions(metatables), "__index") : [];
    return [
      ...annotatedTypes.declaredOn(shape.origin),
      ...classes.madeFrom(shape),
      ...shapesOf(inherited, "table"),
    ];
  }

  /** An object has the members that its class's bases give theirs. Only `xclass` hands it the class's methods. */
  private ancestorsOfObject(table: TableShape): Type {
    const lineage = this.lineageOf(table);
    const tables = shapesOf(lineage, "table");
    return [
      ...tables.map(objectOf),
      ...shapesOf(lineage, "named"),
      ...(this.project.classes.hasFlag(table, ".x") ? tables : []),
    ];
  }

  private globalElementWrites(): readonly Definition[] {
    return this.ownDefinitions(this.globals[0], ELEMENT);
  }

  private symbolsOf(shape: Shape): ReadonlyMap<string, ApiSymbol> | undefined {
    const { symbols } = this.project.api;
    if (shape.kind === "api") return shape.symbol.members;
    if (shape.kind === "host") return symbols.get(shape.name)?.methods;
    return shape.key === "string" ? symbols.get("string")?.members : undefined;
  }

  /** The stand-ins run first, so what they add to `lstg` is there to be copied. */
  private copiedStandIns(name: string): readonly Definition[] {
    const lstg = this.project.api.symbols.get("lstg");
    if (!lstg || !this.copiesEngineToGlobals()) return [];
    return this.ownDefinitions(apiShape(lstg), name).filter(({ node }) => isStandIns(fileOf(node).path));
  }

  private copiedSymbols(shape: Shape): ReadonlyMap<string, ApiSymbol> | undefined {
    const isCopied = shape.key === this.globals[0].key && this.copiesEngineToGlobals();
    return isCopied ? this.project.api.symbols.get("lstg")?.members : undefined;
  }
}

export function isDefined({ definitions, symbol, property }: Member): boolean {
  return definitions.length > 0 || symbol !== undefined || property !== undefined;
}

function isInLoopOverEngine({ node }: Definition): boolean {
  return ancestorsInFunction(node).some((outer) => {
    const iterator = outer.kind === "genericFor" ? outer.values[0] : undefined;
    return (
      iterator?.kind === "call" && iterator.arguments.some((value) => conventionalNameOf(value) === "lstg")
    );
  });
}
