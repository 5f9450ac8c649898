import { realpathSync } from "node:fs";
import { basename } from "node:path";
import type { FileInfo } from "../../runtime/engine/files/projectFiles";
import { DiskFiles, locateInside } from "../project/diskFiles";

/** A game's folder, as if a mod that is kept elsewhere were installed in it. */
export class ModdedFiles extends DiskFiles {
  readonly modFolder: string;
  readonly modName: string;

  constructor(root: string, modFolder: string) {
    super(root);
    this.modFolder = realpathSync(modFolder);
    this.modName = basename(this.modFolder);
  }

  /** Where the mod appears to be. */
  get modPath(): string {
    return `mod/${this.modName}`;
  }

  override stat(path: string): FileInfo | undefined {
    return path === "mod" ? { kind: "directory" } : super.stat(path);
  }

  override list(directory: string): string[] {
    const added = directory === "" ? ["mod"] : directory === "mod" ? [this.modName] : [];
    return [...new Set([...super.list(directory), ...added])].sort();
  }

  protected override locate(path: string): string {
    const isInMod = `${path}/`.startsWith(`${this.modPath}/`);
    return isInMod ? locateInside(this.modFolder, path.slice(this.modPath.length)) : super.locate(path);
  }
}
