import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse as parseJson } from "jsonc-parser";
import { NEIGHBOURS, neighbourPath } from "../../runtime/engine/files/paths";
import type { FileInfo } from "../../runtime/engine/files/projectFiles";
import { DiskFiles, locateInside } from "./diskFiles";

/** A folder that is kept elsewhere, and the path at which the game sees it. */
export interface Mount {
  path: string;
  folder: string;
}

/** A game's folder, with those beside it that its config.json names, and any mod that is kept elsewhere. */
export class GameFiles extends DiskFiles {
  readonly mounts: readonly Mount[] = [];

  constructor(root: string, mods: readonly Mount[] = []) {
    super(root);
    this.mounts = [...mods, ...this.configuredMounts()].map(({ path, folder }) => ({
      path,
      folder: realpathSync(folder),
    }));
  }

  override stat(path: string): FileInfo | undefined {
    return this.mountedBelow(path).length > 0 ? { kind: "directory" } : super.stat(path);
  }

  override list(directory: string): string[] {
    return [...new Set([...super.list(directory), ...this.mountedBelow(directory)])].sort();
  }

  protected override locate(path: string): string {
    const mount = this.mounts.find((other) => `${path}/`.startsWith(`${other.path}/`));
    return mount ? locateInside(mount.folder, path.slice(mount.path.length)) : super.locate(path);
  }

  /** The names in a directory that lead to a mount. */
  private mountedBelow(directory: string): string[] {
    const prefix = directory && `${directory}/`;
    return this.mounts.flatMap(({ path }) =>
      path.startsWith(prefix) ? path.slice(prefix.length).split("/")[0] : [],
    );
  }

  private configuredMounts(): Mount[] {
    if (this.stat("config.json")?.kind !== "file") return [];
    // The engine reports whatever is wrong with the file.
    const resources: unknown = parseJson(new TextDecoder().decode(this.read("config.json")))?.file_system
      ?.resources;
    const parent = new DiskFiles(dirname(this.root));
    return (Array.isArray(resources) ? resources : []).flatMap((resource) => {
      const path = neighbourPath(String(resource?.path));
      const inner = path?.slice(NEIGHBOURS.length + 1);
      return path && inner && parent.stat(inner)?.kind === "directory"
        ? { path, folder: join(parent.root, inner) }
        : [];
    });
  }
}
