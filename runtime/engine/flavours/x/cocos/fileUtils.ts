import { isAbsolute } from "../../../../files/paths";
import type { VirtualFileSystem } from "../../../files/virtualFileSystem";

/** Cocos2d-x's way of finding files, with LuaSTG-x's packs before it. Paths are text. */
export class FileUtils {
  writablePath = "./";
  isPopupNotify = true;
  /** Names to search for in place of others. */
  lookup = new Map<string, string>();
  /** Subfolders to try just before a file's own name. */
  resolutions = [""];
  /** Full, each with its closing slash, in the order that they are tried. */
  searchPaths: string[] = [];
  originalSearchPaths: string[] = [];
  root: string;
  /** A file that is made later on an earlier search path does not hide one that was found. */
  private readonly found = new Map<string, string>();

  constructor(private readonly files: VirtualFileSystem) {
    this.root = asFolder(files.directory.currentPath);
    this.setSearchPaths([]);
  }

  setRoot(path: string): void {
    this.root = asFolder(path);
    this.setSearchPaths(this.originalSearchPaths);
  }

  setSearchPaths(paths: readonly string[]): void {
    this.purge();
    this.originalSearchPaths = [...paths];
    this.searchPaths = paths.map((path) => this.toSearchPath(path));
    if (!paths.includes(this.root)) this.searchPaths.push(this.root);
  }

  addSearchPath(path: string, atFront: boolean): void {
    const add = atFront ? "unshift" : "push";
    this.originalSearchPaths[add](path);
    this.searchPaths[add](this.toSearchPath(path));
  }

  purge(): void {
    this.found.clear();
  }

  isAbsolute(path: string): boolean {
    return this.isPacked(path) || /^[a-z]:|^\/\//i.test(path);
  }

  isPacked(path: string): boolean {
    return [...this.files.packs.mounted.values()].some(({ names }) => names.has(path));
  }

  /** Empty if there is nothing of that name. An absolute path comes back unchecked. */
  fullPath(request: string): string {
    // Scripts build paths from `debug.getinfo(…).source`, which has no `@` in the real engine.
    const path = request.replace(/^@/, "");
    if (path === "" || this.isAbsolute(path)) return path;
    const known = this.found.get(path);
    if (known !== undefined) return known;
    const name = (this.lookup.get(path) ?? path).replaceAll("\\", "/");
    const cut = name.lastIndexOf("/") + 1;
    const full = this.searchPaths
      .flatMap((start) =>
        this.resolutions.map((folder) => start + name.slice(0, cut) + folder + name.slice(cut)),
      )
      .find(
        (candidate) => this.isLooseFolder(candidate) || (cut < name.length && this.isLooseFile(candidate)),
      );
    if (full !== undefined) this.found.set(path, full);
    return full ?? "";
  }

  /** What to give to a loader: the path itself if it is not found, so that the error names it. */
  resolve(path: string): string {
    return this.fullPath(path) || path;
  }

  hasFile(path: string): boolean {
    return this.isPacked(path) || this.isLooseFile(this.fullPath(path));
  }

  hasFolder(path: string): boolean {
    return path !== "" && (this.isPacked(path) || this.isLooseFolder(this.fullPath(asFolder(path))));
  }

  read(path: string): Uint8Array | undefined {
    const file = this.hasFile(path) ? this.files.find(this.fullPath(path)) : undefined;
    return file && this.files.read(file);
  }

  /** A pack lists only its files, and hides a loose folder if it has any. */
  list(path: string): string[] {
    const packed = [...this.files.packs.mounted.values()]
      .filter(({ names }) => names.has(path))
      .flatMap((pack) => pack.list(path, "children").filter((name) => pack.hasFile(name)));
    if (packed.length > 0 || !this.hasFolder(path)) return packed;
    const folder = this.fullPath(asFolder(path));
    return [`${folder}./`, `${folder}../`, ...this.listLoose(folder)];
  }

  listRecursively(path: string): string[] {
    return this.listLoose(this.fullPath(asFolder(path))).flatMap((item) =>
      item.endsWith("/") ? [item, ...this.listRecursively(item)] : [item],
    );
  }

  private listLoose(folder: string): string[] {
    if (!this.isLooseFolder(folder)) return [];
    return this.files.directory
      .list(folder)
      .map((name) => (this.isLooseFolder(folder + name) ? `${folder}${name}/` : folder + name));
  }

  private isLooseFile(fullPath: string): boolean {
    return fullPath !== "" && this.files.directory.findFile(fullPath) !== undefined;
  }

  private isLooseFolder(fullPath: string): boolean {
    return fullPath !== "" && this.files.directory.findDirectory(fullPath) !== undefined;
  }

  private toSearchPath(path: string): string {
    return asFolder(isAbsolute(path) ? path : this.root + path);
  }
}

export function asFolder(path: string): string {
  return path === "" || path.endsWith("/") ? path : `${path}/`;
}
