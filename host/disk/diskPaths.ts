// Those that do not look at the disk take the system's rules as an argument, so that Windows' can be tested anywhere.

import { realpathSync } from "node:fs";
import nodePath, { type PlatformPath } from "node:path";

/**
 * The one spelling of a path that exists: absolute, with no links, and in the letter case that the disk has.
 * `realpathSync` alone keeps the case as it was typed.
 */
export function canonicalPath(path: string): string {
  const typed = realpathSync(absolutePath(path));
  try {
    return onSameDrive(typed, realpathSync.native(typed));
  } catch {
    // The drivers of some RAM disks and cloud drives cannot answer.
    return typed;
  }
}

/** As `resolve`, and turns `\\?\C:\game`, which Windows' own tools print for a long path, into `C:\game`. */
export function absolutePath(path: string, system: PlatformPath = nodePath): string {
  return system
    .resolve(path)
    .replace(/^\\\\[?.]\\UNC\\/i, "\\\\")
    .replace(/^\\\\[?.]\\(?=[a-z]:)/i, "");
}

/**
 * Windows' `final` name for a path on a mapped drive is on a network share, which VS Code may refuse to open.
 * Such a path stays on its drive, and takes only the letter case.
 */
export function onSameDrive(typed: string, final: string, system: PlatformPath = nodePath): string {
  const { root } = system.parse(typed);
  if (isSameName(root, system.parse(final).root)) return final;
  return system.join(root.toUpperCase(), withCaseOf(final, typed.slice(root.length), system));
}

/** Gives a relative path the letter case of the `final` path that it ends, and forward slashes. */
export function withCaseOf(final: string, path: string, system: PlatformPath = nodePath): string {
  const [names, finalNames] = [path.replaceAll(system.sep, "/").split("/"), final.split(system.sep)];
  const spelt = names.map((name, index) => {
    const finalName = finalNames.at(index - names.length) ?? "";
    return isSameName(name, finalName) ? finalName : name;
  });
  return spelt.join("/");
}

/** With forward slashes, and empty for the folder itself. Absent for what lies outside it. */
export function pathInside(
  folder: string,
  file: string,
  system: PlatformPath = nodePath,
): string | undefined {
  const inner = system.relative(folder, file);
  const names = inner.split(system.sep);
  return names[0] === ".." || system.isAbsolute(inner) ? undefined : names.join("/");
}

/** As VS Code spells it, where a dialogue, a setting or a shell may have a capital. */
export function withSmallDriveLetter(path: string): string {
  return path.replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
}

/**
 * Where a path that a file holds leads. Absent for a network share other than the file's own, since Windows
 * signs in to one at the first look.
 */
export function resolveFrom(file: string, path: string, system: PlatformPath = nodePath): string | undefined {
  const resolved = system.resolve(system.dirname(file), path);
  const { root } = system.parse(resolved);
  return root.startsWith("\\\\") && pathInside(root, file, system) === undefined ? undefined : resolved;
}

function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
