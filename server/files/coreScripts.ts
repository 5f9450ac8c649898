import { CORE_SCRIPT_SCHEME } from "../../protocol/languageServer";
import { traitsOf } from "../../runtime/catalog/flavours";
import type { Flavour } from "../../runtime/catalog/types";
import { CORE_SCRIPTS } from "../../runtime/scripts/core";
import { LIBRARY_SCRIPTS } from "../../runtime/scripts/lib";
import { X_MOD_SCRIPTS, X_SKETCH_SCRIPTS } from "../../runtime/scripts/x";
import { getOrInsert } from "../collections";
import { SourceFile } from "../source/sourceFile";

/** What every framework has in much the same form, and so stands in for one that is not there to read. */
const COMMON_MODULES = ["lstg.core.globals", "lstg.core.class", "lstg.core.task", "lstg.core.moves"];

const BUILT_IN_SCRIPTS = { ...CORE_SCRIPTS, ...X_MOD_SCRIPTS, ...LIBRARY_SCRIPTS };

/** By module. They never change, so all projects share them. */
const parsed = new Map<string, SourceFile>();

/** A path that no file of a project has. */
export function coreScriptPath(module: string): string {
  return `/${module.replaceAll(".", "/")}.lua`;
}

export function coreScripts(kind: "sketch" | "mod", flavour: Flavour): SourceFile[] {
  const modules = kind === "sketch" ? Object.keys(CORE_SCRIPTS) : COMMON_MODULES;
  const added = traitsOf(flavour).hasExtendedClasses
    ? Object.keys(kind === "sketch" ? X_SKETCH_SCRIPTS : X_MOD_SCRIPTS)
    : [];
  // The catalog describes the classes better than their source does.
  return [...modules, ...added].filter((module) => module !== "lstg.x.classes").map(builtInScript);
}

/** A module of the libraries that any game can require. */
export function libraryScript(module: string): SourceFile | undefined {
  return Object.hasOwn(LIBRARY_SCRIPTS, module) ? builtInScript(module) : undefined;
}

export function builtInText(uri: string): string | undefined {
  return Object.entries(BUILT_IN_SCRIPTS).find(([module]) => uriOf(module) === uri)?.[1];
}

function builtInScript(module: string): SourceFile {
  const source = { uri: uriOf(module), path: coreScriptPath(module), text: BUILT_IN_SCRIPTS[module] };
  return getOrInsert(parsed, module, () => new SourceFile({ ...source, isBuiltIn: true }));
}

function uriOf(module: string): string {
  return `${CORE_SCRIPT_SCHEME}:${coreScriptPath(module)}`;
}
