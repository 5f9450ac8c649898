import { baseName, directoryOf, foldersUpFrom, resolvePath } from "../../runtime/files/paths";
import { type Folder, hasAny, MOD_ENTRY, withoutComments } from "../../runtime/project/scripts";
import { findTarget, hasSettings, isSketch, looksLikeLuaStg } from "../../runtime/project/target";
import { findModFolder } from "../../runtime/project/thlib/mods";
import { getOrInsert } from "../collections";
import type { Drive } from "./drive";
import { FileTree } from "./fileTree";

/** Where a script belongs. Paths are from the root of its drive. */
export interface Placement {
  root: string;
  /** A mod is a folder with `root.lua`, or a plugin with `__init__.lua`, away from any game. */
  kind: "game" | "mod" | "sketch";
  /** A sketch's file, from `root`. */
  sketch?: string;
}

const MAX_SIBLINGS = 100;
const THLIB_CORE = "packages/thlib-scripts/core.lua";

/** Remembers where scripts belong, as finding out reads many files. */
export class Placements {
  /** By the URI of a sketch's script, or of a folder in a game or mod. */
  private readonly known = new Map<string, Placement>();
  private readonly luaStgFolders = new Map<string, boolean>();

  of(drive: Drive, path: string): Placement {
    const [ownKey, folderKey] = [drive.uriOf(path), drive.uriOf(directoryOf(path))];
    const placement = this.known.get(ownKey) ?? this.known.get(folderKey) ?? findPlacement(drive, path);
    this.known.set(placement.kind === "sketch" ? ownKey : folderKey, placement);
    return placement;
  }

  isLuaStg(drive: Drive, { root, sketch }: Placement): boolean {
    const isInLuaStgFolder = getOrInsert(this.luaStgFolders, drive.uriOf(root), () =>
      looksLikeLuaStg(drive, root),
    );
    // An empty file becomes a sketch as it is typed.
    return isInLuaStgFolder || (sketch !== undefined && looksLikeLuaStg(drive, resolvePath(root, sketch)));
  }

  forget(uri: string): void {
    this.known.delete(uri);
  }

  clear(): void {
    this.known.clear();
    this.luaStgFolders.clear();
  }
}

function findPlacement(drive: Folder, path: string): Placement {
  const target = findTarget(drive, path);
  const folders = foldersUpFrom(directoryOf(path));
  const game = target?.sketch === undefined ? target?.root : undefined;
  // Repositories of THlib games often leave out the engine, and with it the config.json that marks their root.
  const isRootKnown = game !== undefined && hasSettings(drive, game);
  const root = isRootKnown ? game : (folders.find((folder) => hasAny(drive, folder, [THLIB_CORE])) ?? game);
  if (root !== undefined) return { root, kind: "game" };
  // What Run takes for a sketch is one here too, though a root.lua lies above it.
  if (
    target?.sketch &&
    isSketch(drive, resolvePath(target.root, target.sketch)) &&
    !findModFolder(drive, path)
  )
    return { ...target, kind: "sketch" };
  const mod = folders.find((folder) => folder && hasAny(drive, folder, [MOD_ENTRY, "__init__.lua"]));
  if (mod) return { root: mod, kind: "mod" };
  const sketch = sketchLoading(drive, path) ?? path;
  return { root: directoryOf(sketch), kind: "sketch", sketch: baseName(sketch) };
}

/** The script, beside or above this one, from which a chain of loads reaches it and gives it its globals. */
function sketchLoading(drive: Folder, path: string): string | undefined {
  const parent = directoryOf(directoryOf(path));
  for (const folder of new Set([directoryOf(path), parent, directoryOf(parent)])) {
    const tree = new FileTree(drive, folder);
    const wanted = path.slice(folder ? folder.length + 1 : 0);
    const loads = new Map<string, string[]>();
    const reachedFrom = (start: string): Set<string> => {
      const reached = new Set([start]);
      for (const script of reached) {
        const paths = getOrInsert(loads, script, () => pathsLoadedBy(tree.readText(script) ?? ""));
        for (const loaded of paths) reached.add(loaded);
      }
      return reached;
    };
    // The one that reaches most is the start of the chain. The same one must win from any of its files.
    const [entry] = tree
      .list("")
      .filter((name) => name.endsWith(".lua"))
      .slice(0, MAX_SIBLINGS)
      .map((name) => ({ name, reached: reachedFrom(name) }))
      .filter(({ reached }) => reached.has(wanted))
      .sort((a, b) => b.reached.size - a.reached.size);
    if (entry && entry.name !== wanted) return resolvePath(folder, entry.name);
  }
  return undefined;
}

function pathsLoadedBy(script: string): string[] {
  return [...withoutComments(script).matchAll(/\b(require|DoFile|dofile|Include)\s*[(,]?\s*["']([^"'\n]*)/g)]
    .map(([, how, what]) => resolvePath(how === "require" ? `${what.replaceAll(".", "/")}.lua` : what))
    .filter((path) => !path.startsWith(".."));
}
