import { URI } from "vscode-uri";
import {
  baseName,
  CaseBlindNames,
  directoryOf,
  joinPath,
  resolvePath,
  splitDrive,
} from "../../runtime/files/paths";
import { encodingOf, UNDECODED } from "../../runtime/files/text";
import type { Folder } from "../../runtime/project/scripts";
import { getOrInsert } from "../collections";
import type { Settings } from "../settings";
import { isScript } from "./fileTree";

/** Gives the files under a path of the machine, such as `/` or `c:\`: all of them, or those that a project may read. */
export type OpenFolder = (path: string, reader?: Reader) => Folder;

interface Reader {
  /** The project's folder, from the root of the drive. */
  root: string;
  settings: Settings;
}

/** The files of one drive, with the editor's unsaved text laid over them. */
export class Drive implements Folder {
  private readonly disk: Folder;
  private readonly folderSpellings = new Map<string, string>();

  constructor(
    private readonly root: URI,
    private readonly openFolder: OpenFolder,
    private readonly reader?: Reader,
    readonly unsaved = new Map<string, string>(),
  ) {
    this.disk = openFolder(root.fsPath, reader);
  }

  /** The same drive, without what a project may not read. */
  confinedTo(reader: Reader): Drive {
    return new Drive(this.root, this.openFolder, reader, this.unsaved);
  }

  stat(path: string): ReturnType<Folder["stat"]> {
    const text = this.unsaved.get(path);
    return text === undefined ? this.disk.stat(path) : { kind: "file", size: text.length };
  }

  list(directory: string): string[] {
    return this.disk.list(directory);
  }

  isLinkLoop(path: string): boolean {
    return this.disk.isLinkLoop?.(path) ?? false;
  }

  read(path: string): Uint8Array {
    const text = this.unsaved.get(path);
    if (text !== undefined) return new TextEncoder().encode(text);
    const bytes = this.disk.read(path);
    // Positions count in the text as the editor would decode it.
    const decoded = this.reader?.settings.encoding && isScript(path) && this.decode(bytes);
    return decoded ? new TextEncoder().encode(decoded) : bytes;
  }

  /** Whether the editor shows a file with characters that it could not decode, or would if it were opened. */
  isUndecoded(path: string): boolean {
    if (this.unsaved.get(path)?.includes(UNDECODED) === false) return false;
    return this.disk.stat(path) !== undefined && this.decode(this.disk.read(path)) === undefined;
  }

  private decode(bytes: Uint8Array): string | undefined {
    const isMarked = encodingOf(bytes) !== "utf-8" || (bytes[0] === 0xef && bytes[1] === 0xbb);
    const encoding = (isMarked ? undefined : this.reader?.settings.encoding) ?? encodingOf(bytes);
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return undefined;
    }
  }

  /** The editor's text does not tell, as it has been decoded. */
  isSavedAsUtf16(path: string): boolean {
    try {
      return encodingOf(this.disk.read(path)) !== "utf-8";
    } catch {
      // It has yet to be saved.
      return false;
    }
  }

  /**
   * A path in the letter case that the disk has. The editor keeps the case in which a file or its workspace was
   * first named, as by a traceback or in a shell.
   */
  spell(path: string): string {
    const [folder, name] = [this.spellFolder(directoryOf(path)), baseName(path)];
    const names = this.disk.list(folder);
    const typed = joinPath(folder, name);
    // Where case matters, another case names another file.
    if (names.includes(name) || !this.disk.stat(typed)) return typed;
    return joinPath(folder, new CaseBlindNames(names).find(name) ?? name);
  }

  /** As `spell`, and remembered until `forgetSpellings`. */
  spellFolder(path: string): string {
    return path && getOrInsert(this.folderSpellings, path, () => this.spell(path));
  }

  forgetSpellings(): void {
    this.folderSpellings.clear();
  }

  uriOf(path: string): string {
    return this.root.with({ path: this.root.path + path }).toString();
  }

  /** A view that starts at one of its folders. */
  below(root: string): Folder {
    return redirected((path) => ({ drive: this, path: resolvePath(root, path) }));
  }
}

/** A folder each of whose paths is looked up somewhere else. */
export function redirected(locate: (path: string) => { drive: Folder; path: string }): Folder {
  const forward =
    <Result>(use: (drive: Folder, path: string) => Result) =>
    (wanted: string): Result => {
      const { drive, path } = locate(wanted);
      return use(drive, path);
    };
  return {
    stat: forward((drive, path) => drive.stat(path)),
    list: forward((drive, path) => drive.list(path)),
    read: forward((drive, path) => drive.read(path)),
    isLinkLoop: forward((drive, path) => drive.isLinkLoop?.(path) ?? false),
  };
}

/** A file's URI as its drive, or network share, and a path within that. */
export function splitUri(uri: string): { root: URI; path: string } {
  const parsed = URI.parse(uri);
  const { drive, path } = splitDrive(parsed.path, parsed.authority !== "");
  return { root: parsed.with({ path: drive }), path };
}
