import { NATIVE_MODULES } from "../../runtime/catalog/flavours";
import { baseName, directoryOf, resolvePath } from "../../runtime/files/paths";
import { parseLooseJson } from "../../runtime/files/text";
import { HOST_FOLDER } from "../files/hostGame";
import type { SourceFile } from "../source/sourceFile";
import type { Project } from "./project";

export interface FoundPath {
  /** From the project's root, in its true letter case. */
  path: string;
  /** What was asked for, in the true letter case. */
  spelling: string;
}

/** How a script names a file: by its path, or as `require` does. */
export type Naming = "path" | "module";

interface Config {
  include?: unknown;
  file_system?: { resources?: unknown };
}

/** Frameworks add each folder that holds one of these, a mod or a plugin, to the search paths. */
const PACKAGE_ENTRY = /(^|\/)root\.lua$|(^|\/)plugins?\/[^/]+\/(__init__|index)\.lua$/;
/** Where the older engines, which have no settings file, keep what a release packs into archives. */
const USUAL_FOLDERS = ["data", "data_assets", "src", "res", "Library"];

/** Finds files as the engine would: in the project's root and on its search paths. */
export class Paths {
  private roots?: string[];

  constructor(private readonly project: Project) {}

  /** Those that hold the script itself come first. */
  searchPathsFor(from: SourceFile): string[] {
    this.roots ??= this.findRoots();
    const own = this.roots.filter((root) => root !== "" && from.path.startsWith(`${root}/`));
    // A package that no setting mounts yet still finds its own files.
    const ownPackage = /^packages\/[^/]+(?=\/)/.exec(from.path) ?? [];
    return [...new Set([...own.reverse(), ...this.roots, ...ownPackage])];
  }

  find(naming: Naming, written: string, from: SourceFile): FoundPath | undefined {
    return naming === "module" ? this.findModule(written, from) : this.findFile(written, from);
  }

  /** Whether `require` finds a module that is no script. */
  isNativeModule(name: string): boolean {
    const [first] = name.split(".");
    if (this.project.goneWithout().has(name)) return true;
    if (this.project.api.symbols.has(first) || NATIVE_MODULES.required.includes(first)) return true;
    return this.project
      .knownFiles()
      .some((path) => baseName(path).toLowerCase() === `${first.toLowerCase()}.dll`);
  }

  forget(): void {
    this.roots = undefined;
  }

  private findFile(written: string, from: SourceFile): FoundPath | undefined {
    const isBeside = written.startsWith("~");
    let inexact: FoundPath | undefined;
    for (const root of isBeside ? [directoryOf(from.path)] : this.searchPathsFor(from)) {
      const full = resolvePath(root, isBeside ? written.slice(1) : written);
      const path = this.project.tree.find(full);
      if (path === full) return { path, spelling: written };
      if (path !== undefined) inexact ??= { path, spelling: respell(written, path) };
    }
    return inexact;
  }

  private findModule(name: string, from: SourceFile): FoundPath | undefined {
    const found = [".lua", "/init.lua"].flatMap((ending) => {
      const file = this.findFile(name.replaceAll(".", "/") + ending, from);
      return file ? { path: file.path, spelling: respell(name, file.spelling.slice(0, -ending.length)) } : [];
    });
    return found.find(({ spelling }) => spelling === name) ?? found[0];
  }

  private findRoots(): string[] {
    const { tree, files, isSketch } = this.project;
    const added = [...files.values()].flatMap(searchPathsAddedBy);
    if (isSketch) return [...new Set(["", ...added])];
    const packages = tree
      .allFiles()
      .filter((path) => PACKAGE_ENTRY.test(path))
      .map(directoryOf);
    const game = this.project.layout.hostPath === undefined ? "" : HOST_FOLDER;
    const inGame = (paths: string[]): string[] => paths.map((path) => resolvePath(game, path));
    const configured = this.configuredPaths(game).reverse();
    // Without its settings, a game is taken to mount all of its packages.
    if (configured.length === 0)
      configured.push(...tree.list(resolvePath(game, "packages")).map((name) => `packages/${name}`));
    const roots = new Set([
      "",
      ...inGame(["", ...configured, ...added]),
      ...added,
      ...packages,
      ...inGame(USUAL_FOLDERS),
    ]);
    return [...roots].filter((root) => root === "" || tree.isDirectory(root));
  }

  private configuredPaths(game: string): string[] {
    const read = (path: string): Config | undefined =>
      parseLooseJson(this.project.tree.read(resolvePath(game, path)) ?? "");
    const main = read("config.json");
    return [main, ...pathsIn(main?.include).map(read)].flatMap((config) =>
      pathsIn(config?.file_system?.resources),
    );
  }
}

function pathsIn(list: unknown): string[] {
  return Array.isArray(list)
    ? list.flatMap((item) => (typeof item?.path === "string" ? resolvePath(item.path) : []))
    : [];
}

/** From `AddSearchPath("folder/")`, and from templates such as `"folder/?.lua"` for `package.path`. */
function searchPathsAddedBy(file: SourceFile): string[] {
  const calls = [...file.callsTo("AddSearchPath"), ...file.callsTo("addSearchPath")];
  const added = calls.flatMap(({ arguments: [path] }) => (path?.kind === "string" ? path.value : []));
  const templates = file.text.includes("package.path")
    ? file.index.strings.flatMap(({ value }) => value.split(";"))
    : [];
  return [...added, ...templates.flatMap((template) => /^(.*)\?\.lua$/.exec(template)?.[1] ?? [])].map(
    (path) => resolvePath(path),
  );
}

/** Gives a written path the letter case of the path that it ends, keeping its separators. */
function respell(written: string, actual: string): string {
  const letters = actual.match(/[a-z]/gi) ?? [];
  let next = letters.length - (written.match(/[a-z]/gi)?.length ?? 0);
  return written.replace(/[a-z]/gi, (letter) =>
    letters[next++]?.toLowerCase() === letter.toLowerCase() ? letters[next - 1] : letter,
  );
}
