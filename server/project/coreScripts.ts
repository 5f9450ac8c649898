import { CORE_SCRIPTS } from "../../runtime/scripts/core";
import { LIBRARY_SCRIPTS } from "../../runtime/scripts/lib";
import { CORE_SCRIPT_SCHEME } from "../protocol";

/** What every framework has in much the same form, and so stands in for one that is not there to read. */
const COMMON_MODULES = ["lstg.core.globals", "lstg.core.class", "lstg.core.task", "lstg.core.moves"];

export interface CoreScript {
  uri: string;
  path: string;
  text: string;
  isBuiltIn: true;
}

/** A path that no file of a project has. */
export function coreScriptPath(module: string): string {
  return `/${module.replaceAll(".", "/")}.lua`;
}

export function coreScripts(selection: "all" | "common"): CoreScript[] {
  const modules = selection === "all" ? Object.keys(CORE_SCRIPTS) : COMMON_MODULES;
  return modules.map((module) => builtIn(module, CORE_SCRIPTS[module]));
}

/** A module of the libraries that any game can require. */
export function libraryScript(module: string): CoreScript | undefined {
  return Object.hasOwn(LIBRARY_SCRIPTS, module) ? builtIn(module, LIBRARY_SCRIPTS[module]) : undefined;
}

export function builtInText(uri: string): string | undefined {
  const modules = Object.entries({ ...CORE_SCRIPTS, ...LIBRARY_SCRIPTS });
  return modules.find(([module, text]) => builtIn(module, text).uri === uri)?.[1];
}

function builtIn(module: string, text: string): CoreScript {
  const path = coreScriptPath(module);
  return { uri: `${CORE_SCRIPT_SCHEME}:${path}`, path, text, isBuiltIn: true };
}
