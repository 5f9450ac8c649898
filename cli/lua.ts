import type { Command } from "commander";
import { fromText } from "../runtime/lua/bytes";
import { SCRIPT_ENGINES } from "../runtime/lua/engines";
import { formatTraceback, ScriptError } from "../runtime/lua/errors";
import { openLibraries } from "../runtime/lua/library";
import { compileFile } from "../runtime/lua/library/loading";
import type { OperatingSystem } from "../runtime/lua/operatingSystem";
import type { ScriptEngineName } from "../runtime/lua/scriptEngine";
import { engineOption } from "./gameOptions";
import { withMemoryGuard } from "./memoryGuard";
import { RealSystem } from "./realSystem";

export function addLuaCommand(program: Command): void {
  program
    .command("lua")
    .description("Run plain Lua as luajit would, with real files and clocks.")
    .addOption(engineOption())
    .argument("<file>", "the script, or - for standard input")
    .argument("[args...]", "what the script gets as ... and in arg")
    .passThroughOptions()
    .action((file: string, args: string[], { engine }: { engine: ScriptEngineName }) => {
      const system = new RealSystem();
      system.exit(runLua(engine, system, [file, ...args]));
    });
}

/** Runs the script that a command line names, and gives the exit status. */
export function runLua(engine: ScriptEngineName, system: OperatingSystem, commandLine: string[]): number {
  const complain = (message: string): void => system.writeError(`lstg: ${message}\n`);
  const reported = new Set<string>();
  const script = withMemoryGuard(SCRIPT_ENGINES[engine])({ hasGoto: true, clearsWeakTables: true });
  const libraries = openLibraries(script, system, (name) => {
    if (!reported.has(name)) complain(`${name} does nothing here`);
    reported.add(name);
  });

  const [file, ...args] = commandLine.map(fromText);
  const arg = script.createTable(args);
  arg.set(0, file);
  arg.set(-1, "lstg");
  script.globals.set("arg", arg);

  try {
    const [chunk, failure] = compileFile(script, system, file === "-" ? undefined : file);
    if (chunk) script.call(chunk, ...args);
    else complain(String(failure));
    return chunk ? 0 : 1;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    complain(fromText(`${error.message}\n${formatTraceback(error.stackEntries)}`));
    return 1;
  } finally {
    libraries.flushFiles();
  }
}
