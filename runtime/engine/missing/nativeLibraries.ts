import { NATIVE_MODULES } from "../../catalog/flavours/foreignNames";
import { fromText, toText } from "../../files/bytes";
import { baseName } from "../../files/paths";
import { type Advice, HostError, type ScriptError, type StackEntry } from "../../lua/errors";
import { libraryTable } from "../../lua/library/library";
import { NO_NATIVE_CODE } from "../../lua/library/package";
import type { NativeCode, OperatingSystem } from "../../lua/operatingSystem";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { LuaTable, type LuaValue } from "../../lua/values/values";
import type { World } from "../world";

/** An `xpcall` further out than this many levels of scripts is there to report errors, not to guard one load. */
const XPCALL_REACH = 2;
/** A script that fails within this many lines of a load that was refused is taken to fail of that. */
const LINES_AFTER_LOAD = 5;

interface Refusal {
  name: string;
  frame: number;
  place: StackEntry | undefined;
}

/** Decides whether a native library that a script asks for is an error, or loads and does nothing. Names are text. */
export class NativeLibraries {
  readonly hooks: Pick<OperatingSystem, "missingNative" | "missingModule"> = {
    missingNative: (code) => this.admit(code),
    missingModule: (name) => this.admitModule(name),
  };
  private readonly inertKeys = new Set<string>();
  /** By the message that the script got, the latest last. */
  private readonly refusals = new Map<string, Refusal>();
  /** Scripts may replace these globals. */
  private readonly originals: Record<"getinfo" | "pcall" | "xpcall", LuaValue>;

  constructor(
    private readonly script: ScriptEngine,
    private readonly world: World,
  ) {
    const { globals } = script;
    this.originals = {
      getinfo: libraryTable(script, "debug").get("getinfo"),
      pcall: globals.get("pcall"),
      xpcall: globals.get("xpcall"),
    };
  }

  goWithout(name: string): void {
    this.inertKeys.add(keyOf(name));
  }

  adviceFor({ message, position }: ScriptError): Advice | undefined {
    const refusals = [...this.refusals].reverse();
    const isJustBefore = ({ frame, place }: Refusal): boolean =>
      frame === this.world.clock.frame &&
      place?.line !== undefined &&
      place.file === position?.file &&
      position !== undefined &&
      position.line >= place.line &&
      position.line <= place.line + LINES_AFTER_LOAD;
    const module = /module '([^\n]+?)' not found:/.exec(message)?.[1];
    const name =
      refusals.find(([said]) => message.includes(said))?.[1].name ??
      (module !== undefined && this.isNativeModule(module) ? module : undefined) ??
      refusals.find(([, refusal]) => isJustBefore(refusal))?.[1].name;
    return name === undefined
      ? undefined
      : { text: `The game needs ${name}, which is native code and cannot run here.`, missingName: name };
  }

  private admit({ library, symbol }: NativeCode): void {
    const owner = library === undefined ? "ffi.C" : baseName(toText(library).replaceAll("\\", "/"));
    const isWhole = symbol === undefined || this.inertKeys.has(keyOf(owner));
    const name = isWhole ? owner : `${owner}.${toText(symbol)}`;
    if (this.becomesInert(name)) return;
    const message = `cannot ${isWhole ? "load" : "use"} '${name}': ${NO_NATIVE_CODE}`;
    this.refusals.delete(message);
    this.refusals.set(message, { name, frame: this.world.clock.frame, place: this.script.stack(1).at(0) });
    throw new HostError(fromText(message));
  }

  private admitModule(module: string): boolean {
    const name = toText(module);
    return (this.inertKeys.has(keyOf(name)) || this.hasDll(name)) && this.becomesInert(name);
  }

  private becomesInert(name: string): boolean {
    const { reporter, settings } = this.world;
    if (settings.missingAssets === "placeholder" && !this.inertKeys.has(keyOf(name)) && !this.isGuarded())
      this.goWithout(name);
    if (!this.inertKeys.has(keyOf(name))) return false;
    reporter.inertCall(name);
    return true;
  }

  private isNativeModule(name: string): boolean {
    return this.hasDll(name) || NATIVE_MODULES.required.includes(name.split(".")[0]);
  }

  /** Whether the game's folder has the module as a DLL, even if `package.cpath` does not lead there. */
  private hasDll(module: string): boolean {
    return this.world.files.hasFile(`${module.replaceAll(".", "/")}.dll`);
  }

  /** Whether the script is ready for the load to fail, and so is likely to have a fallback. */
  private isGuarded(): boolean {
    const { getinfo, pcall, xpcall } = this.originals;
    for (let level = 1, scriptLevels = 0; ; level++) {
      const [info] = this.script.call(getinfo, level, "fS");
      if (!(info instanceof LuaTable)) return false;
      const callee = info.get("func");
      if (callee === pcall || (callee === xpcall && scriptLevels <= XPCALL_REACH)) return true;
      if (info.get("what") !== "C") scriptLevels++;
    }
  }
}

/** Windows finds a library in any letter case, with or without its ending. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/\.dll(?=\.|$)/, "");
}
