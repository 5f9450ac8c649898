import { ALL_CONSTANTS, ALL_FUNCTIONS } from "../../runtime/catalog/catalog";
import { isIn, NATIVE_MODULES, type Traits, traitsOf } from "../../runtime/catalog/flavours";
import { EVO_FIELDS } from "../../runtime/catalog/flavours/evo";
import { BLEND_MODES, CLASS_CALLBACKS, COLOR_FIELDS, GLOBAL_CALLBACKS } from "../../runtime/catalog/lstg";
import { ALIAS_TABLES } from "../../runtime/catalog/lstg/aliases";
import { LUA_MODULES } from "../../runtime/catalog/lua";
import { REQUIRED_MODULE_NAMES } from "../../runtime/catalog/modules";
import { propertiesIn } from "../../runtime/catalog/properties";
import type {
  CallbackEntry,
  ConstantEntry,
  Flavour,
  FlavourRange,
  FunctionEntry,
  Meaning,
  PropertyEntry,
  Signature,
} from "../../runtime/catalog/types";
import { getOrInsert } from "../collections";

/** A name that the engine or Lua's library provides. `lstg.Rand` is both a function and a type with methods. */
export interface ApiSymbol {
  /** As in the catalog. */
  fullName: string;
  name: string;
  function?: FunctionEntry;
  constant?: ConstantEntry;
  members: Map<string, ApiSymbol>;
  methods: Map<string, ApiSymbol>;
}

export const CALLBACKS: ReadonlyMap<string, CallbackEntry> = new Map(Object.entries(CLASS_CALLBACKS));
export const ENGINE_CALLBACKS: ReadonlyMap<string, CallbackEntry> = new Map(Object.entries(GLOBAL_CALLBACKS));
const HOST_FIELDS: ReadonlyMap<string, ReadonlyMap<string, PropertyEntry>> = new Map<
  string,
  ReadonlyMap<string, PropertyEntry>
>([
  ["lstg.Color", new Map(Object.entries(COLOR_FIELDS))],
  ...Object.entries(EVO_FIELDS).map(([type, fields]) => [type, new Map(Object.entries(fields))] as const),
]);

/** Of each name's first form. */
const RANGES = new Map(
  [...ALL_FUNCTIONS, ...ALL_CONSTANTS].map(([name, { flavours }]) => [name, flavours] as const).reverse(),
);

/** The catalog as one flavour sees it. */
export class EngineApi {
  private static readonly instances = new Map<Flavour, EngineApi>();

  readonly globals = newSymbol("_G", "_G");
  readonly symbols = new Map([["_G", this.globals]]);
  /** Of every flavour: see `has`. */
  readonly properties: ReadonlyMap<string, PropertyEntry>;
  readonly traits: Traits;

  private constructor(readonly flavour: Flavour) {
    this.traits = traitsOf(flavour);
    this.properties = propertiesIn(flavour);
    for (const [name, entry] of ALL_FUNCTIONS) if (this.has(entry)) this.declare(name).function = entry;
    this.declareModules();
    this.declareStaticMethods();
    for (const [name, entry] of ALL_CONSTANTS) if (this.has(entry)) this.declare(name).constant = entry;
    for (const [table, members] of Object.entries(ALIAS_TABLES)) {
      for (const member of members.filter((name) => this.symbols.has(`lstg.${name}`)))
        this.symbols.get(table)?.members.set(member, this.declare(`lstg.${member}`));
    }
    for (const name of NATIVE_MODULES.global) this.declare(name);
    for (const name of REQUIRED_MODULE_NAMES) this.globals.members.delete(name);
    this.globals.members.set("_G", this.globals);
  }

  static of(flavour: Flavour): EngineApi {
    return getOrInsert(EngineApi.instances, flavour, () => new EngineApi(flavour));
  }

  has(entry: { flavours?: readonly FlavourRange[] }): boolean {
    return isIn(this.flavour, entry);
  }

  /** Of a host type, such as `lstg.Color`. */
  fieldsOf(type: string): ReadonlyMap<string, PropertyEntry> {
    return new Map([...(HOST_FIELDS.get(type) ?? [])].filter(([, field]) => this.has(field)));
  }

  /** The flavours that have a name which this one lacks. */
  flavoursWith(fullName: string): readonly FlavourRange[] | undefined {
    if (this.symbols.has(fullName)) return undefined;
    return RANGES.get(fullName);
  }

  private declareModules(): void {
    for (const [module, entries] of Object.entries(LUA_MODULES)) {
      for (const [name, entry] of Object.entries(entries))
        if (this.has(entry)) this.declare(name).function = entry;
      const [library, field] = module.split(".");
      this.symbols.get(library)?.members.delete(field);
    }
  }

  /** Those such as `lstg.RenderMode:create` are called on the type itself. */
  private declareStaticMethods(): void {
    for (const { members, methods } of this.symbols.values())
      for (const [name, method] of methods)
        if (signaturesOf(method.function)[0]?.parameters[0]?.type === "any") members.set(name, method);
  }

  private declare(fullName: string): ApiSymbol {
    const known = this.symbols.get(fullName);
    if (known) return known;
    const separator = Math.max(fullName.lastIndexOf("."), fullName.lastIndexOf(":"));
    const owner = separator < 0 ? this.globals : this.declare(fullName.slice(0, separator));
    const symbol = newSymbol(fullName, fullName.slice(separator + 1));
    (fullName[separator] === ":" ? owner.methods : owner.members).set(symbol.name, symbol);
    this.symbols.set(fullName, symbol);
    return symbol;
  }
}

export function signaturesOf(entry: FunctionEntry | undefined): readonly Signature[] {
  if (!entry) return [];
  return "forms" in entry ? entry.forms : [entry];
}

/** Absent where a meaning does not limit a string to a fixed set. */
export function stringsAllowedBy(meaning: Meaning, api: EngineApi): readonly string[] | undefined {
  if (meaning.is === "blendMode")
    return Object.keys(BLEND_MODES).filter((name) => api.has(BLEND_MODES[name]));
  return meaning.is === "oneOf" ? meaning.values : undefined;
}

export function isFunction(symbol: ApiSymbol): boolean {
  return symbol.function !== undefined;
}

/** As against Lua's library, and the modules that any Lua may have. */
export function isOfEngine({ fullName }: ApiSymbol): boolean {
  return /^(lstg|cc)\b/.test(fullName);
}

function newSymbol(fullName: string, name: string): ApiSymbol {
  return { fullName, name, members: new Map(), methods: new Map() };
}
