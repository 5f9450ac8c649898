import type { Flavour } from "../../runtime/api/types";
import { CORE_SCRIPTS } from "../../runtime/scripts/core";
import { LIBRARY_SCRIPTS } from "../../runtime/scripts/lib";
import { X_MOD_SCRIPTS, X_SKETCH_SCRIPTS } from "../../runtime/scripts/x";
import { CORE_SCRIPT_SCHEME } from "../protocol";

/** What every framework has in much the same form, and so stands in for one that is not there to read. */
const COMMON_MODULES = ["lstg.core.globals", "lstg.core.class", "lstg.core.task", "lstg.core.moves"];

interface CoreScript {
  uri: string;
  path: string;
  text: string;
  isBuiltIn: true;
}

/** A path that no file of a project has. */
export function coreScriptPath(module: string): string {
  return `/${module.replaceAll(".", "/")}.lua`;
}

export function coreScripts(selection: "all" | "common", flavour: Flavour): CoreScript[] {
  const modules = selection === "all" ? Object.keys(CORE_SCRIPTS) : COMMON_MODULES;
  const added = flavour !== "x" ? {} : selection === "all" ? X_SKETCH_SCRIPTS : X_MOD_SCRIPTS;
  return [
    ...modules.map((module) => builtIn(module, CORE_SCRIPTS[module])),
    // The catalog describes the classes better than their source does.
    ...Object.keys(added)
      .filter((module) => module !== "lstg.x.classes")
      .map((module) => builtIn(module, added[module])),
  ];
}

/** A module of the libraries that any game can require. */
export function libraryScript(module: string): CoreScript | undefined {
  return Object.hasOwn(LIBRARY_SCRIPTS, module) ? builtIn(module, LIBRARY_SCRIPTS[module]) : undefined;
}

export function builtInText(uri: string): string | undefined {
  const modules = Object.entries({ ...CORE_SCRIPTS, ...X_MOD_SCRIPTS, ...LIBRARY_SCRIPTS });
  return modules.find(([module, text]) => builtIn(module, text).uri === uri)?.[1];
}

function builtIn(module: string, text: string): CoreScript {
  const path = coreScriptPath(module);
  return { uri: `${CORE_SCRIPT_SCHEME}:${path}`, path, text, isBuiltIn: true };
}
