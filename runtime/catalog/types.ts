export type FlavourFamily = "sub" | "evo" | "flux" | "x" | "explus" | "plus";

/** Plain `sub` is the newest. */
export type Flavour = FlavourFamily | `sub@${string}`;

/**
 * Some flavours, as in `sub>=0.20.6<0.21.16`. A fork of Sub is in the ranges that have the version which it
 * came from, unless the list names it: `evo` adds it, and `!evo` leaves it out.
 */
export type FlavourRange = FlavourFamily | `sub${">=" | "<"}${string}` | `!${"evo" | "flux"}`;

export type TraitTable = Readonly<Record<string, readonly FlavourRange[]>>;

export interface Description {
  en: string;
  zh: string;
}

/**
 * `number` takes numeric strings too, `integer` also truncates, `string` takes numbers, and `boolean`
 * takes anything by its truth. `any` may be left out, while `value` may be nil but must be there.
 */
export type LuaType =
  | "number"
  | "integer"
  | "string"
  | "boolean"
  | "table"
  | "function"
  | "thread"
  | "any"
  | "value";

/** The name of a kind of host object, such as `lstg.Color`. */
export type HostTypeName = `${string}.${string}`;

export type ResourceKind =
  | "texture"
  | "sprite"
  | "animation"
  | "music"
  | "sound"
  | "particles"
  | "bitmapFont"
  | "vectorFont"
  | "shader"
  | "model";

/** What a value stands for, beyond its type. The language server acts on these. */
export type Meaning =
  | { is: "unit"; unit: "degrees" | "radians" | "frames" | "seconds" | "pixels" }
  | { is: "range"; min: number; max: number }
  | { is: "oneOf"; values: readonly string[] }
  | { is: "resource"; kinds: readonly ResourceKind[] }
  | { is: "newResource"; kind: ResourceKind }
  | { is: "constant"; family: ConstantFamily }
  /** `argb` is a colour that may be given as a number, and `key` an action such as `"shoot"`. */
  | { is: "blendMode" | "path" | "module" | "class" | "argb" | "bulletStyle" | "key" };

/** The sets of global constants that frameworks define. */
export type ConstantFamily = "colour" | "group" | "layer" | "moveMode" | "moveDirection" | "valueMode";

export interface Parameter<
  Type extends LuaType | HostTypeName = LuaType | HostTypeName,
  Presence extends "required" | "optional" | "defaulted" = "required" | "optional" | "defaulted",
> {
  name: string;
  type: Type;
  presence: Presence;
  default?: number | string | boolean;
  meaning?: Meaning;
}

export interface Signature {
  parameters: readonly Parameter[];
  /** Any number of further arguments. */
  rest?: Parameter;
  results?: readonly Parameter[];
  /** Whether the number of results varies, `results` then being only the usual ones. */
  variableResults?: boolean;
}

interface Entry extends Description {
  /** Absent: all of them. */
  flavours?: readonly FlavourRange[];
}

interface FunctionTraits extends Entry {
  /** `lua`: written in runtime/scripts, as whatever calls back into scripts is. `primitive`: part of each script engine. */
  writtenIn?: "lua" | "primitive";
  /**
   * It accepts its arguments but does nothing here, and tells the user so once. With `answers` it has an
   * implementation, which only makes up results that let a script go on.
   */
  inert?: true | "answers";
  /** Its implementation uses `ScriptEngine.call` or `ScriptEngine.stack`. */
  reentrant?: true;
}

/** A function has one signature, or several of which a call takes the first that fits. */
export type FunctionEntry = FunctionTraits & (Signature | Forms);

interface Forms {
  forms: readonly Signature[];
  /** One signature to check calls by, when the implementation tells the forms apart itself, which is faster. */
  checkedAs?: Signature;
}

/** Keyed by full name: `lstg.Render`, `string.rep`, or `lstg.Color:ARGB` for a method, whose first parameter is `self`. */
export type FunctionEntries = Readonly<Record<string, FunctionEntry>>;

/** A property of game objects, or a field of another host type. */
export interface PropertyEntry extends Entry {
  type: LuaType | HostTypeName;
  default?: number | string | boolean;
  meaning?: Meaning;
  readOnly?: true;
  /** The flag that a class needs for its objects to have this property, such as `.render`. */
  classFlag?: string;
}

/** A function that scripts define and the engine calls. */
export interface CallbackEntry extends Entry, Signature {
  /** The index in a class; a global callback has none. */
  slot?: number;
}

export interface ConstantEntry extends Entry {
  type: LuaType;
  /** Absent when it depends on the run. */
  value?: number | string | boolean;
}
