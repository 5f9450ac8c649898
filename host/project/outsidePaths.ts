// What a game will want outside its folder, as far as its files show before it runs. That tells what to ask the user
// about, what to watch and what to send ahead. What it may read does not depend on this.

import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { toText } from "../../runtime/files/bytes";
import { MAX_CONFIG_BYTES } from "../../runtime/files/limits";
import { baseName, joinPath, PARENT, toGamePath } from "../../runtime/files/paths";
import { parseLooseJson } from "../../runtime/files/text";
import { codeOf, type Folder, scriptPaths } from "../../runtime/project/scripts";
import { type DiskFiles, unlessFailing } from "../disk/diskFiles";

/** Search paths and packs are added near the top of a project. */
const MAX_SCRIPTS = 30;
const MAX_FOLDERS = 100;
/** In a string, or as one of the templates of `package.path`. */
const UPWARD_PATH = /["';[]((?:\.[\\/]+)?\.\.[\\/][^"';?\]\n]*)/g;

/** Paths in the game, which need not exist: those above its folder that it names, and its links. */
export function findOutsidePaths(files: DiskFiles, sketch: string | undefined): string[] {
  const scripts = sketch === undefined ? ["launch", ...scriptPaths(files, "", MAX_SCRIPTS)] : [sketch];
  const code = scripts.map((path) => toText(unlessFailing(() => codeOf(files, path)) ?? "")).join("\n");
  const inScripts = [...code.matchAll(UPWARD_PATH)]
    .flatMap(([, path]) => toGamePath(path) ?? [])
    // A bare "../" is mostly for a script's own handling of paths.
    .filter((path) => baseName(path) !== PARENT);
  const configured =
    sketch === undefined ? configuredPaths(files).flatMap((path) => toGamePath(path) ?? []) : [];
  const links = findLinks(files.root).filter((path) => sketch === undefined || code.includes(baseName(path)));
  return [...new Set([...configured, ...inScripts].filter((path) => path.startsWith(PARENT))), ...links];
}

function configuredPaths(files: Folder): string[] {
  const pathsIn = (list: unknown): string[] =>
    Array.isArray(list) ? list.flatMap((item) => (typeof item?.path === "string" ? item.path : [])) : [];
  // The engine reports whatever is wrong with a file.
  const read = (path: string): ReturnType<typeof parseLooseJson> => {
    const info = files.stat(path);
    return info?.kind === "file" && info.size <= MAX_CONFIG_BYTES
      ? parseLooseJson(files.read(path))
      : undefined;
  };
  const main = read("config.json");
  const included = pathsIn(main?.include);
  const configs = [main, ...included.flatMap((path) => toGamePath(path) ?? []).map(read)];
  return [
    ...included,
    ...configs.flatMap((config) => [
      ...pathsIn(config?.file_system?.resources),
      ...pathsIn(config?.initialize?.file_systems),
    ]),
  ];
}

/** In the root and in its folders, as `mod/NAME` is. */
function findLinks(root: string): string[] {
  const namesIn = (folder: string, isWanted: (entry: Dirent) => boolean): string[] =>
    (unlessFailing(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [])
      .filter((entry) => isWanted(entry) && !/^(\..*|node_modules)$/.test(entry.name))
      .map(({ name }) => joinPath(folder, name));
  const folders = ["", ...namesIn("", (entry) => entry.isDirectory()).slice(0, MAX_FOLDERS)];
  return folders.flatMap((folder) => namesIn(folder, (entry) => entry.isSymbolicLink()));
}
