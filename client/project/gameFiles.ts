import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { t } from "../../l10n";
import { MAX_CONFIG_BYTES } from "../../runtime/engine/files/limits";
import { NEIGHBOURS, neighbourPath } from "../../runtime/engine/files/paths";
import type { FileInfo } from "../../runtime/engine/files/projectFiles";
import { parseLooseJson } from "../../runtime/engine/files/text";
import { DiskFiles, locateInside, realPath } from "./diskFiles";
import { pathInside } from "./diskPaths";

/** A folder that is kept elsewhere, and the path at which the game sees it. */
export interface Mount {
  path: string;
  folder: string;
}

/** A game's folder, with those beside it that its config.json names, and any mod that is kept elsewhere. */
export class GameFiles extends DiskFiles {
  /** Empty while the constructor reads config.json. */
  readonly mounts: readonly Mount[] = [];
  /** Those of the mounts that the game has chosen for itself. */
  private readonly neighbours: readonly Mount[];

  constructor(
    root: string,
    private readonly mods: readonly Mount[] = [],
    { isTrusted = true } = {},
  ) {
    super(root);
    this.neighbours = isTrusted ? this.configuredMounts() : [];
    this.mounts = [
      ...mods.map(({ path, folder }) => ({ path, folder: realpathSync(folder) })),
      ...this.neighbours,
    ];
  }

  /** The same game, with no say in what it may read. */
  distrusted(): GameFiles {
    return new GameFiles(this.root, this.mods, { isTrusted: false });
  }

  /** What the user is to be told at the start of each run. */
  get notices(): string[] {
    const folders = new Set(this.neighbours.map(({ folder }) => folder));
    return [...folders].map(
      (folder) => t`config.json lets the game read ${folder}, which is outside its folder.`,
    );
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
    // The engine reports whatever is wrong with the file.
    const config = this.stat("config.json");
    if (config?.kind !== "file" || config.size > MAX_CONFIG_BYTES) return [];
    const resources: unknown = parseLooseJson(this.read("config.json"))?.file_system?.resources;
    const parent = new DiskFiles(dirname(this.root));
    return (Array.isArray(resources) ? resources : []).flatMap((resource) => {
      const path = typeof resource?.path === "string" ? neighbourPath(resource.path) : undefined;
      const inner = path?.slice(NEIGHBOURS.length + 1);
      if (!path || !inner || parent.stat(inner)?.kind !== "directory") return [];
      // A link, or a short name on Windows, must not lead where the true name could not.
      const trueInner = pathInside(realPath(parent.root), realPath(join(parent.root, inner)));
      return neighbourPath(`../${trueInner ?? ""}`) ? { path, folder: locateInside(parent.root, inner) } : [];
    });
  }
}
