import { CaseBlindNames, joinPath, resolvePath } from "../../runtime/files/paths";
import { decodeText, UNDECODED } from "../../runtime/files/text";
import { findLookalikes } from "../../runtime/lua/syntax/lookalikes";
import type { Folder } from "../../runtime/project/scripts";
import { getOrInsert } from "../collections";

const SKIPPED = /^(\..*|node_modules)$/;
/** Spares a look at the disk for each of a game's thousands of assets. */
const PLAINLY_A_FILE = /\.(lua|png|jpe?g|wav|ogg|mp3|json|fnt|psi|ttf|otf|hlsl|fx|dll|exe|md|txt|rep|dat)$/i;
const MAX_ENTRIES = 50_000;

export function isScript(path: string): boolean {
  return /\.lua$|(^|\/)launch$/i.test(path);
}

/** A folder's listing, read as far as it is needed and then remembered. */
export class FileTree {
  private readonly listings = new Map<string, CaseBlindNames>();
  private files?: string[];

  constructor(
    private readonly drive: Folder,
    readonly root: string,
  ) {}

  list(directory: string): string[] {
    return this.namesIn(directory).all();
  }

  isDirectory(path: string): boolean {
    return !PLAINLY_A_FILE.test(path) && this.drive.stat(resolvePath(this.root, path))?.kind === "directory";
  }

  /** The true spelling of a normalised path, whose letter case may be wrong. */
  find(path: string): string | undefined {
    let found = "";
    for (const name of path.split("/")) {
      const match = name === ".." ? name : this.namesIn(found).find(name);
      if (match === undefined) return undefined;
      found = joinPath(found, match);
    }
    return found;
  }

  /** Nearest the root first. */
  allFiles(): string[] {
    if (this.files) return this.files;
    const files: string[] = [];
    const directories = [""];
    for (const directory of directories) {
      if (files.length + directories.length > MAX_ENTRIES) break;
      if (directory && this.drive.isLinkLoop?.(resolvePath(this.root, directory))) continue;
      for (const name of this.list(directory)) {
        const path = joinPath(directory, name);
        if (!SKIPPED.test(name)) (this.isDirectory(path) ? directories : files).push(path);
      }
    }
    return (this.files = files);
  }

  read(path: string): Uint8Array | undefined {
    try {
      return this.drive.read(resolvePath(this.root, path));
    } catch {
      // It was never there, has just gone, or may not be read: none of which should stop the analysis.
      return undefined;
    }
  }

  /** Without its byte order mark, as an editor shows it. */
  readText(path: string): string | undefined {
    const bytes = this.read(path);
    return bytes && (isScript(path) ? decodeScript(bytes) : decodeText(bytes));
  }

  forget(): void {
    this.listings.clear();
    this.files = undefined;
  }

  private namesIn(directory: string): CaseBlindNames {
    const list = (): CaseBlindNames => new CaseBlindNames(this.drive.list(resolvePath(this.root, directory)));
    return getOrInsert(this.listings, directory, list);
  }
}

/** An editor takes any file for UTF-8, and positions should agree with it. GBK is read only to name what was mistyped. */
function decodeScript(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (!text.includes(UNDECODED) || findLookalikes(text).length > 0) return text;
  const asGbk = new TextDecoder("gbk").decode(bytes);
  return !asGbk.includes(UNDECODED) && findLookalikes(asGbk).length > 0 ? asGbk : text;
}
