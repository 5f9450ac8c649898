import { fromBytes, fromText } from "../files/bytes";
import { joinPath } from "../files/paths";
import type { ProjectFiles } from "../files/projectFiles";
import { decodeText, encodingOf } from "../files/text";

export type Folder = Pick<ProjectFiles, "stat" | "list" | "read"> & { isLinkLoop?(path: string): boolean };

/** Keeps a look at a huge or unrelated folder quick. */
const MAX_SCRIPTS = 300;
const ENTRIES_PER_SCRIPT = 10;
const MAX_TEXT_BYTES = 1 << 20;

export function isFile(files: Folder, path: string): boolean {
  return files.stat(path)?.kind === "file";
}

export function hasAny(files: Folder, directory: string, names: readonly string[]): boolean {
  return names.some((name) => isFile(files, joinPath(directory, name)));
}

export function isDirectory(files: Folder, path: string): boolean {
  return files.stat(path)?.kind === "directory";
}

/** A file's bytes as a string to search. Empty if it is missing or huge. */
export function textOf(files: Folder, path: string): string {
  const info = files.stat(path);
  if (info?.kind !== "file" || info.size > MAX_TEXT_BYTES) return "";
  const bytes = files.read(path);
  // A project in UTF-16 is still to be found, so that the engine can say what is wrong with it.
  return encodingOf(bytes) === "utf-8" ? fromBytes(bytes) : fromText(decodeText(bytes));
}

/** A script without its comments, near enough for a search. */
export function codeOf(files: Folder, path: string): string {
  return withoutComments(textOf(files, path));
}

export function withoutComments(script: string): string {
  return script.replace(/--\[(=*)\[[^]*?(\]\1\]|$)|--.*/g, "");
}

/** The code of a folder's scripts, nearest the top first, up to a limit. */
export function* sampleScripts(files: Folder, directory: string): Generator<string> {
  for (const path of scriptPaths(files, directory, MAX_SCRIPTS)) yield codeOf(files, path);
}

export function* scriptPaths(files: Folder, directory: string, limit: number): Generator<string> {
  const paths = [directory];
  let scripts = 0;
  for (const path of paths) {
    if (path.endsWith(".lua") && isFile(files, path)) {
      yield path;
      if (++scripts === limit) return;
    } else if (paths.length < limit * ENTRIES_PER_SCRIPT && isDirectory(files, path)) {
      if (path !== directory && files.isLinkLoop?.(path)) continue;
      for (const name of files.list(path)) {
        if (!name.startsWith(".") && name !== "node_modules") paths.push(joinPath(path, name));
      }
    }
  }
}

export function anyScriptMatches(files: Folder, directory: string, pattern: RegExp): boolean {
  for (const code of sampleScripts(files, directory)) if (pattern.test(code)) return true;
  return false;
}

/** A mod's first script. */
export const MOD_ENTRY = "root.lua";

/** Whether a folder has LuaSTG-x's own Lua layer. */
export function isXInstallation(files: Folder, directory: string): boolean {
  return ["src/core_x", "src/cocos"].some((path) => isDirectory(files, joinPath(directory, path)));
}

/** Whether a folder is a mod that makes stages. Any other root.lua is a sketch. */
export function hasStages(files: Folder, directory = ""): boolean {
  return (
    isFile(files, joinPath(directory, MOD_ENTRY)) && anyScriptMatches(files, directory, /\bstage\.New\b/)
  );
}

/** Whether a folder of an installation is a mod for a rewritten Lua layer, which our stand-in cannot run. */
export function needsOwnLayer(files: Folder, modFolder: string): boolean {
  return (
    isXInstallation(files, "") &&
    !anyScriptMatches(files, modFolder, /\bstage\.(New|group)\b|\bTHlib(\.lua)?["'\]]/)
  );
}
