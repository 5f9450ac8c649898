import { execFileSync } from "node:child_process";
import { RealSystem } from "../../../cli/lua/realSystem";
import { SCRIPT_ENGINES } from "../../../runtime/lua/backends";
import { openLibraries } from "../../../runtime/lua/library";
import { runThrough } from "../../../runtime/lua/scriptDebugger";
import type { ScriptEngineName, ScriptEngineOptions } from "../../../runtime/lua/scriptEngine";

/** Each script engine, and the compiled one as a debugger has it. */
export type Variant = ScriptEngineName | "debuggable";
export const VARIANTS: Variant[] = ["compiled", "debuggable", "fengari"];

class CapturingSystem extends RealSystem {
  captured = "";

  override writeOutput(text: string) {
    this.captured += text;
  }

  override utcOffset() {
    return 0;
  }
}

/** A script engine with the standard library. Sources and results are Lua strings. */
export function openLua(variant: Variant, options: Partial<ScriptEngineOptions> = {}) {
  const debuggable = variant === "debuggable";
  const script = SCRIPT_ENGINES[debuggable ? "compiled" : variant]({
    hasGoto: true,
    clearsWeakTables: true,
    debuggable,
    ...options,
  });
  const system = new CapturingSystem();
  const inertCalls: string[] = [];
  openLibraries(script, system, (name) => inertCalls.push(name));
  function run(source: string, chunkName = "@main.lua") {
    const chunk = script.load(source, chunkName);
    return script.debugger ? runThrough(script.debugger.call(chunk)) : script.call(chunk);
  }
  return { script, system, inertCalls, run };
}

export function outputOf(variant: Variant, source: string, options?: Partial<ScriptEngineOptions>) {
  const { run, system } = openLua(variant, options);
  run(source, "=stdin");
  return system.captured;
}

/** With its compiler off, as the interpreter is what defines LuaJIT's behaviour. */
export function outputOfLuajit(source: string) {
  const options = { encoding: "latin1", maxBuffer: 1 << 28, env: { ...process.env, TZ: "UTC" } } as const;
  return execFileSync("luajit", ["-joff", "-"], { ...options, input: Buffer.from(source, "latin1") });
}
