import type { Version } from "../catalog/flavours/flavour";
import type { Traits } from "../catalog/flavours/traits";
import type { Pausable } from "../lua/scriptDebugger";
import type { ScriptEngine } from "../lua/scriptEngine";
import type { BindingContext } from "./bindings/common/bindingContext";
import type { Well512 } from "./random/well512";
import type { World } from "./world";

/** A flavour as the engine needs it. The catalog says which names it has. */
export interface FlavourProfile extends FlavourModel {
  name: string;
  /** Absent if scripts have no way to ask. */
  version?: Version;
  traits: Traits;
}

/** The code that a family of flavours runs on. */
export interface FlavourModel {
  /** The first that exists runs before the entry script. */
  launchScripts: readonly string[];
  entryScripts: readonly string[];
  /** Modules that adapt the core scripts, before a sketch runs. */
  sketchScripts?: Readonly<Record<string, string>>;
  /** Present if a mod runs on scripts of ours, and not on those of its game. */
  startMod?(script: ScriptEngine, world: World): Pausable<void>;
  /** Runs once the entry script has. */
  afterEntryScript?(script: ScriptEngine): void;
  random?: RandomRules;
  /** Gives scripts the flavour's game objects and its own functions, after all that the flavours share. */
  bind(context: BindingContext): void;
}

interface RandomRules {
  /** Of a generator that was never seeded. Absent: the clock. */
  firstSeed?: number;
  /** `Int(a, b)` for a > b. Absent: as the traits say. */
  reversedInteger?(generator: Well512, a: number, b: number): number;
}
