import type { Pausable } from "../lua/scriptDebugger";
import type { ScriptEngine } from "../lua/scriptEngine";
import type { BindingContext } from "./bindingContext";
import type { Well512 } from "./random/well512";
import type { Subsystems } from "./subsystems";

/** Everything in which the flavours differ, apart from which names exist: the catalog says that. */
export interface Profile {
  name: string;
  /** Absent if scripts have no way to ask. */
  version?: readonly [number, number, number];
  hasGoto: boolean;
  /** `utf8` and `string.pack`. */
  hasLua54Libraries: boolean;
  /** Whether `lfs.attributes` gives nil for what does not exist. */
  hasStockLfs: boolean;
  readsConfig: boolean;
  /** Whether `SetFPS` works only before the first frame. */
  fixesFrameRate?: boolean;
  /** The first that exists runs before the entry script. */
  launchScripts: readonly string[];
  needsLaunchScript: boolean;
  entryScripts: readonly string[];
  /** Modules that adapt the core scripts, before a sketch runs. */
  sketchScripts?: Readonly<Record<string, string>>;
  /** Present if a mod runs on scripts of ours, and not on those of its game. */
  startMod?(script: ScriptEngine, engine: Subsystems): Pausable<void>;
  /** Whether a path may differ from its file's in letter case. */
  ignoresCase: boolean;
  /** What `BoundCheck` passes to `del`. */
  boundsReason: string | undefined;
  random: RandomRules;
  /** Gives scripts the flavour's game objects and its own functions, after all that the flavours share. */
  bind(context: BindingContext): void;
}

interface RandomRules {
  /** Of a generator that was never seeded. Absent: the clock. */
  firstSeed?: number;
  /** `Int(a, b)` for a > b. Absent: the two are swapped. */
  reversedInteger?(generator: Well512, a: number, b: number): number;
  swapsFloatBounds: boolean;
}
