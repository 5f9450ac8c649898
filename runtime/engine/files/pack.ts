import { CaseBlindNames } from "../../files/paths";
import type { AssetSource } from "../../files/projectFiles";
import { defineFields } from "../../state/layouts";

/** A zip file as a game sees it. Names have forward slashes, and those of directories end in one. */
export class Pack {
  /** In the order stored. */
  readonly names: ReadonlySet<string>;
  /** The highest is searched first. */
  priority = 0;
  /** Present if letter case is ignored. */
  private readonly spellings: CaseBlindNames | undefined;

  /** @param openEntry takes the name of a file that the pack has, and may throw `ZipError` */
  constructor(
    readonly path: string,
    names: Iterable<string>,
    private readonly openEntry: (name: string) => AssetSource,
    ignoresCase: boolean,
  ) {
    this.names = new Set(names);
    if (ignoresCase) this.spellings = new CaseBlindNames(this.names);
  }

  hasFile(name: string): boolean {
    return !name.endsWith("/") && this.names.has(this.spelled(name));
  }

  open(name: string): AssetSource {
    return this.openEntry(this.spelled(name));
  }

  /** The names below a directory, which is empty or ends in a slash. */
  list(directory: string, depth: "children" | "all"): string[] {
    const isWanted = (rest: string): boolean => rest !== "" && (depth === "all" || !/\/./.test(rest));
    const folded = (text: string): string => (this.spellings ? text.toLowerCase() : text);
    return [...this.names].filter(
      (name) => folded(name).startsWith(folded(directory)) && isWanted(name.slice(directory.length)),
    );
  }

  private spelled(name: string): string {
    return this.spellings?.find(name) ?? name;
  }
}

defineFields(Pack, { skipped: ["names", "spellings"] });
