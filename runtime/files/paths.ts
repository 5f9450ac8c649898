import { UNDECODED } from "./text";

/** The form that `ProjectFiles` takes. Absent for a path that is absolute or leads out of the root. */
export function normalisePath(path: string): string | undefined {
  if (isAbsolute(path)) return undefined;
  const names: string[] = [];
  for (const name of path.split(/[\\/]/)) {
    if (name === ".." && names.pop() === undefined) return undefined;
    if (name !== ".." && name !== "." && name !== "") names.push(name);
  }
  return names.join("/");
}

/** The name of the folder above, at the start of a game's path. No listing has it. */
export const PARENT = "(beside)";

/** Like `normalisePath`, but a path may lead out of the root, through `PARENT`. */
export function toGamePath(path: string): string | undefined {
  if (isAbsolute(path)) return undefined;
  const names: string[] = [];
  for (const name of path.split(/[\\/]/)) {
    if (name === ".." && names.some((other) => other !== PARENT)) names.pop();
    else if (name !== "." && name !== "") names.push(name === ".." ? PARENT : name);
  }
  return names.join("/");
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
