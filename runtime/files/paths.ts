// All path logic: a game's paths, which have forward slashes, then letter case, then the paths of the machine.

import { UNDECODED } from "./text";

/** The name of the folder above, at the start of a game's path. No listing has it. */
export const PARENT = "(beside)";

/** Joins and normalises, taking either kind of slash. The result starts with `..` if it leads out of the root. */
export function resolvePath(...parts: string[]): string {
  return namesIn(parts.join("/"), "..").join("/");
}

/** The form that `ProjectFiles` takes. Absent for a path that is absolute or leads out of the root. */
export function normalisePath(path: string): string | undefined {
  const names = namesIn(path, "..");
  return isAbsolute(path) || names[0] === ".." ? undefined : names.join("/");
}

/** Like `normalisePath`, but a path may lead out of the root, through `PARENT`. */
export function toGamePath(path: string): string | undefined {
  return isAbsolute(path) ? undefined : namesIn(path, PARENT).join("/");
}

/** @param parent stands for each `..` that leads out of the root */
function namesIn(path: string, parent: string): string[] {
  const names: string[] = [];
  for (const name of path.split(/[\\/]/)) {
    if (name === ".." && names.some((other) => other !== parent)) names.pop();
    else if (name !== "." && name !== "") names.push(name === ".." ? parent : name);
  }
  return names;
}

/** Whether a path from a page is as `ProjectFiles` expects, so that it cannot lead out of the root. */
export function isNormalised(path: string): boolean {
  return path === "" || path.split("/").every((name) => !/^\.{0,2}$|[\\\0]/.test(name));
}

export function isOutsideRoot(path: string): boolean {
  return path === PARENT || path.startsWith(`${PARENT}/`);
}

export function isAbsolute(path: string): boolean {
  return /^([\\/]|[a-z]:)/i.test(path);
}

export function joinPath(directory: string, name: string): string {
  return directory ? `${directory}/${name}` : name;
}

export function directoryOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** A folder and all those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  return folder === "" ? [folder] : [folder, ...foldersUpFrom(directoryOf(folder))];
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether Windows lets a file have this name, which any other system then does too. */
export function isWindowsName(name: string): boolean {
  // eslint-disable-next-line no-control-regex -- these are among what it forbids
  const forbidden = /[<>:"/\\|?*\x00-\x1f]|[. ]$/;
  const device = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;
  return (
    name !== "" && !forbidden.test(name) && !device.test(name) && new TextEncoder().encode(name).length <= 255
  );
}

/** What went wrong in writing a path down, if that shows. */
export function misspelling(path: string): string | undefined {
  if (path.includes(UNDECODED)) return "the name is not in UTF-8; save the file that has it as UTF-8";
  return [..."\x07\b\f\n\r\t\v"].some((escape) => path.includes(escape))
    ? "a backslash in the name was read as an escape; write / or \\\\"
    : undefined;
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** The names in a folder or a zip file, to be looked up in any letter case, as on Windows. */
export class CaseBlindNames {
  /** By their lower-case form. A disk where case matters may have several. */
  private readonly spellings = new Map<string, readonly string[]>();

  constructor(names: Iterable<string> = []) {
    for (const name of names) this.add(name);
  }

  /** The name itself if it is there, or else the first that differs from it only in letter case. */
  find(name: string): string | undefined {
    const spellings = this.spellings.get(name.toLowerCase());
    return spellings?.includes(name) ? name : spellings?.[0];
  }

  add(name: string): void {
    const spellings = this.spellings.get(name.toLowerCase()) ?? [];
    if (!spellings.includes(name)) this.spellings.set(name.toLowerCase(), [...spellings, name]);
  }

  delete(name: string): void {
    const others = this.spellings.get(name.toLowerCase())?.filter((other) => other !== name) ?? [];
    if (others.length > 0) this.spellings.set(name.toLowerCase(), others);
    else this.spellings.delete(name.toLowerCase());
  }

  all(): string[] {
    return [...this.spellings.values()].flat();
  }
}

/** The path of a file's URI as its drive, or its network share, and a path within that. */
export function splitDrive(path: string, isOnNetwork: boolean): { drive: string; path: string } {
  const [drive = "/"] = (isOnNetwork ? /^\/[^/]*\// : /^\/([a-z]:\/)?/i).exec(path) ?? [];
  return { drive, path: path.slice(drive.length).replace(/\/$/, "") };
}

/** As VS Code spells it, where a dialogue, a setting or a shell may have a capital. */
export function withSmallDriveLetter(path: string): string {
  return path.replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
}

/** What is needed of `node:path`. */
interface SystemRules {
  sep: string;
  resolve(...paths: string[]): string;
  relative(from: string, to: string): string;
  join(...paths: string[]): string;
  dirname(path: string): string;
  parse(path: string): { root: string };
  isAbsolute(path: string): boolean;
}

/** The paths of a machine. It takes the system's rules, so that Windows' can be tested anywhere. */
export class SystemPaths {
  constructor(private readonly system: SystemRules) {}

  /** As `resolve`, and turns `\\?\C:\game`, which Windows' own tools print for a long path, into `C:\game`. */
  absolute(path: string): string {
    return this.system
      .resolve(path)
      .replace(/^\\\\[?.]\\UNC\\/i, "\\\\")
      .replace(/^\\\\[?.]\\(?=[a-z]:)/i, "");
  }

  /** The containment check. With forward slashes, and empty for the folder itself. Absent for what lies outside it. */
  inside(folder: string, file: string): string | undefined {
    const inner = this.system.relative(folder, file);
    const names = inner.split(this.system.sep);
    return names[0] === ".." || this.system.isAbsolute(inner) ? undefined : names.join("/");
  }

  /**
   * Where a path that a file holds leads. Absent for a network share other than the file's own, since Windows
   * signs in to one at the first look.
   */
  resolveFrom(file: string, path: string): string | undefined {
    const resolved = this.system.resolve(this.system.dirname(file), path);
    const { root } = this.system.parse(resolved);
    return root.startsWith("\\\\") && this.inside(root, file) === undefined ? undefined : resolved;
  }

  /**
   * Windows' `final` name for a path on a mapped drive is on a network share, which VS Code may refuse to open.
   * Such a path stays on its drive, and takes only the letter case.
   */
  onSameDrive(typed: string, final: string): string {
    const { root } = this.system.parse(typed);
    if (isSameName(root, this.system.parse(final).root)) return final;
    return this.system.join(root.toUpperCase(), this.withCaseOf(final, typed.slice(root.length)));
  }

  /** Gives a relative path the letter case of the `final` path that it ends, and forward slashes. */
  withCaseOf(final: string, path: string): string {
    const { sep } = this.system;
    const [names, finalNames] = [path.replaceAll(sep, "/").split("/"), final.split(sep)];
    const spelt = names.map((name, index) => {
      const finalName = finalNames.at(index - names.length) ?? "";
      return isSameName(name, finalName) ? finalName : name;
    });
    return spelt.join("/");
  }
}
