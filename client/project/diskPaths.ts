// Each takes the system's rules as an argument, so that Windows' can be tested anywhere.

import nodePath, { type PlatformPath } from "node:path";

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
