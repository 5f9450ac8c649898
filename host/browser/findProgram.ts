import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** The first of these that exists. Each is a full path, or a name to look for on the PATH. */
export function findProgram(...candidates: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  return candidates
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))))
    .find(isFile);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
