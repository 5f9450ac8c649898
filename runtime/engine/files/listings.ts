import { normalisePath } from "../../files/paths";
import type { Packs } from "./packs";
import type { WorkingDirectory } from "./workingDirectory";

export interface FolderItem {
  /** It starts with the folder, and ends in a slash if it is a folder itself. */
  path: string;
  /** The path of the pack that it is in. */
  pack?: string;
}

interface Filter {
  folder: string;
  /** Without its dot. Empty for all files and folders. */
  extension: string;
}

export function listLoose(directory: WorkingDirectory, { folder, extension }: Filter): FolderItem[] {
  const prefix = folder.replaceAll("\\", "/").replace(/[^/]$/, "$&/");
  return directory
    .list(folder)
    .map((name) => ({ path: prefix + name + (directory.findDirectory(prefix + name) ? "/" : "") }))
    .filter(({ path }) => hasExtension(path, extension));
}

export function listPacked(packs: Packs, { folder, extension }: Filter): FolderItem[] {
  return packs
    .inSearchOrder()
    .flatMap((pack) => pack.list(packedFolder(folder), "children").map((path) => ({ path, pack: pack.path })))
    .filter(({ path }) => hasExtension(path, extension));
}

/** A folder as a pack spells it. */
export function packedFolder(folder: string): string {
  return (normalisePath(folder) ?? folder).replace(/[^/]$/, "$&/");
}

function hasExtension(path: string, extension: string): boolean {
  return extension === "" || path.endsWith(`.${extension}`);
}
