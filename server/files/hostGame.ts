// A mod that is kept outside its game still runs on that game's THlib. The game is shown as a folder of the mod,
// so that one project holds both.

import { resolvePath } from "../../runtime/files/paths";
import type { Folder } from "../../runtime/project/scripts";
import { type Drive, redirected } from "./drive";

export const HOST_FOLDER = "(game)";

export interface Place {
  drive: Drive;
  path: string;
}

export function isInHost(path: string): boolean {
  return path.startsWith(`${HOST_FOLDER}/`);
}

/** Where a path on a project's drive really is. */
export function realPlaceOf(path: string, root: Place, host: Place | undefined): Place {
  const mount = resolvePath(root.path, HOST_FOLDER);
  return host && `${path}/`.startsWith(`${mount}/`)
    ? { drive: host.drive, path: resolvePath(host.path, path.slice(mount.length + 1)) }
    : { drive: root.drive, path };
}

/** The game's other mods are left out, as they do not run with this one. */
export function withHost(root: Place, host: Place): Folder {
  const both = redirected((path) => realPlaceOf(path, root, host));
  return {
    ...both,
    list: (wanted) => {
      const names = both.list(wanted);
      if (wanted === root.path) return [...names, HOST_FOLDER];
      return wanted === resolvePath(root.path, HOST_FOLDER) ? names.filter((name) => name !== "mod") : names;
    },
  };
}
