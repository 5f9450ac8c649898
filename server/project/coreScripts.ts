import { CORE_SCRIPTS } from "../../runtime/scripts/core";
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
  return (selection === "all" ? Object.keys(CORE_SCRIPTS) : COMMON_MODULES).map((module) => {
    const path = coreScriptPath(module);
    return { uri: `${CORE_SCRIPT_SCHEME}:${path}`, path, text: CORE_SCRIPTS[module], isBuiltIn: true };
  });
}
