// The game that an Editor Sharp project runs in, as a folder for the language server. That folder seems to lie below the
// project's file, so the server takes it for a game of its own, in which the project is the only mod.

import { dirname, join, parse } from "node:path";
import type { Folder } from "../../runtime/project/scripts";
import { fileAt, GameFiles, gamePathOf } from "./gameFiles";

/** The folder's name spells the real game's path in hexadecimal, so the server needs to be told nothing else. */
const ROOT = /^(.*\.(?:lstges|lstgproj))[\\/]game-([0-9a-f]*)(?=[\\/]|$)/i;

export class SharpGame {
  readonly root: string;
  private readonly modName: string;
  private readonly files: GameFiles;

  /** @param host the folder of the THlib game, if one is known */
  constructor(
    readonly project: string,
    private readonly host: string | undefined,
  ) {
    this.root = join(project, `game-${Buffer.from(host ?? "").toString("hex")}`);
    this.modName = parse(project).name;
    const folder = dirname(project);
    this.files = new GameFiles(host ?? folder, [{ path: `mod/${this.modName}`, folder, project }]);
  }

  /** The root of the one that a path is in, if any. */
  static rootOf(path: string): string | undefined {
    return ROOT.exec(path)?.[0];
  }

  static at(root: string): SharpGame {
    const [, project, host] = ROOT.exec(root) ?? [];
    return new SharpGame(project, Buffer.from(host, "hex").toString() || undefined);
  }

  /** Where a file of the mod seems to be. */
  inMod(path: string): string {
    return join(this.root, "mod", this.modName, path);
  }

  /** The file on disk behind one that seems to be here. */
  realFileOf(file: string): string {
    const path = gamePathOf(this.root, file) ?? "";
    const inMod = path.split("/").slice(2).join("/");
    return (
      (path.startsWith("mod/") && this.files.sharp?.mod.entry(inMod)?.file) || fileAt(this.files.root, path)
    );
  }

  /** Where a file on disk seems to be. One that is packed twice is in two places. */
  placesOf(realFile: string): string[] {
    const packed = this.files.sharp?.mod.pathsOf(realFile).map((path) => this.inMod(path)) ?? [];
    const path = this.host === undefined ? undefined : gamePathOf(this.host, realFile);
    const place = path === undefined || !this.shows(path) ? undefined : fileAt(this.root, path);
    return place?.startsWith(this.root) ? [...packed, place] : packed;
  }

  /** With what Run would let the game read. Paths are from `root`. */
  open(allowed: (game: string) => readonly string[], workspace: readonly string[]): Folder {
    const files = this.files.opening(allowed(this.files.root), workspace);
    return {
      stat: (path) => (this.shows(path) ? files.stat(path) : undefined),
      list: (path) => files.list(path).filter((name) => this.shows(path ? `${path}/${name}` : name)),
      read: (path) => files.read(path),
    };
  }

  /** Other mods are left out, and with them the editor's own build of this one. */
  private shows(path: string): boolean {
    const [first, second = this.modName] = path.split("/");
    return first === "mod" ? second === this.modName : this.host !== undefined || path === "";
  }
}
