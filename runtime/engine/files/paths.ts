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

export function isAbsolute(path: string): boolean {
  return /^([\\/]|[a-z]:)/i.test(path);
}

export function joinPath(directory: string, name: string): string {
  return directory ? `${directory}/${name}` : name;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
