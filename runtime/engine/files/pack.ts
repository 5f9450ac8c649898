import type { AssetSource } from "../assets";

/** A zip file as a game sees it. Names have forward slashes, and those of directories end in one. */
export class Pack {
  /** In the order stored. */
  readonly names: ReadonlySet<string>;

  /** @param open takes the name of a file that the pack has, and may throw `ZipError` */
  constructor(
    readonly path: string,
    names: Iterable<string>,
    readonly open: (name: string) => AssetSource,
  ) {
    this.names = new Set(names);
  }

  hasFile(name: string): boolean {
    return !name.endsWith("/") && this.names.has(name);
  }

  /** The names below a directory, which is empty or ends in a slash. */
  list(directory: string, depth: "children" | "all"): string[] {
    const isWanted = (rest: string): boolean => rest !== "" && (depth === "all" || !/\/./.test(rest));
    return [...this.names].filter(
      (name) => name.startsWith(directory) && isWanted(name.slice(directory.length)),
    );
  }
}
