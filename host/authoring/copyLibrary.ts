import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../runtime/files/text";
import { LIBRARY_SCRIPTS } from "../../runtime/scripts/lib";
import { writeInside } from "../disk/replaceFile";

export interface Library {
  module: string;
  summary: string;
}

/** A library's first line says what it is for. */
export const LIBRARIES: readonly Library[] = Object.entries(LIBRARY_SCRIPTS)
  .filter(([module]) => module.split(".").length === 2)
  .map(([module, source]) => ({ module, summary: source.slice("--- ".length, source.indexOf("\n")) }));

/** The files of a library that a project has already, with other contents. */
export function differingFiles(root: string, library: string): string[] {
  const textAt = (path: string): string =>
    decodeText(readFileSync(join(root, path))).replaceAll("\r\n", "\n");
  return filesOf(library)
    .filter(({ path, text }) => existsSync(join(root, path)) && textAt(path) !== text)
    .map(({ path }) => path);
}

/** Writes a library where the engine's `require` finds it. */
export async function copyLibrary(root: string, library: string): Promise<void> {
  for (const { path, text } of filesOf(library)) await writeInside(root, path, text);
}

export function filesOf(library: string): { path: string; text: string }[] {
  return Object.entries(LIBRARY_SCRIPTS)
    .filter(([module]) => module === library || module.startsWith(`${library}.`))
    .map(([module, text]) => ({ path: `${module.replaceAll(".", "/")}.lua`, text }));
}
