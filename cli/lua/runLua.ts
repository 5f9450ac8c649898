import { withMemoryGuard } from "../../host/playtest/memoryGuard";
import { fromText } from "../../runtime/files/bytes";
import { formatTraceback, ScriptError } from "../../runtime/lua/errors";
import { openLibraries } from "../../runtime/lua/library";
import { compileFile } from "../../runtime/lua/library/loading";
import type { OperatingSystem } from "../../runtime/lua/operatingSystem";
import type { CreateScriptEngine } from "../../runtime/lua/scriptEngine";
import { RealSystem } from "./realSystem";

/** Runs the script that a command line names, and ends the process with its status. */
export function runLua(create: CreateScriptEngine, commandLine: string[]): never {
  const system = new RealSystem();
  return system.exit(run(withMemoryGuard(create), system, commandLine));
}

function run(create: CreateScriptEngine, system: OperatingSystem, commandLine: string[]): number {
  const complain = (message: string): void => system.writeError(`lstg: ${message}\n`);
  const reported = new Set<string>();
  const script = create({ hasGoto: true, clearsWeakTables: true });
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
