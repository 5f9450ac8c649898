import { isUtf8 } from "node:buffer";
import { createMultibyteDecoder, createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteDecoder, createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import type { FileService, Listing, PackEntry } from "../../protocol/files/fileService";
import { joinPath } from "../../runtime/files/paths";
import { UNDECODED } from "../../runtime/files/text";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import { realPath, unlessFailing } from "../disk/diskFiles";
import type { GameFiles } from "./gameFiles";
import type { ProjectFolder } from "./projectFolder";

const BYTE_ORDER_MARK = "\ufeff";

/** Serves a project with other contents for some of its scripts, which are never written to disk. */
export class PreviewFiles implements Required<FileService> {
  private scripts: ReadonlyMap<string, Uint8Array> = new Map();

  constructor(private readonly service: Required<FileService>) {}

  /** @returns the paths whose contents may have changed */
  replaceAll(scripts: ReadonlyMap<string, Uint8Array>): string[] {
    const paths = new Set([...this.scripts.keys(), ...scripts.keys()]);
    this.scripts = scripts;
    return [...paths];
  }

  async index(root: string, options?: { isShallow: boolean }): Promise<Listing[]> {
    const listings = await this.service.index(root, options);
    if (this.scripts.size === 0) return listings;
    return listings.map(({ directory, entries }) => ({
      directory,
      entries: entries.map((entry) => {
        const size = this.scripts.get(joinPath(directory, entry.name))?.length;
        return size === undefined ? entry : { ...entry, info: { kind: "file", size } };
      }),
    }));
  }

  async read(paths: string[]): Promise<(Uint8Array | null)[]> {
    const stored = await this.service.read(paths);
    return paths.map((path, i) => (stored[i] && this.scripts.get(path)) ?? stored[i]);
  }

  indexPack(path: string): Promise<PackEntry[] | null> {
    return this.service.indexPack(path);
  }

  spectrogram(sound: Uint8Array): Promise<Uint8Array> {
    return this.service.spectrogram(sound);
  }

  noteMissing(paths: string[]): Promise<void> {
    return this.service.noteMissing(paths);
  }
}

/**
 * What a game would read if these texts were saved, by its paths.
 * @param texts by the files on disk
 */
export function scriptsIfSaved(
  files: GameFiles,
  folder: ProjectFolder,
  texts: ReadonlyMap<string, string>,
): Map<string, Uint8Array> {
  const scripts = new Map<string, Uint8Array>();
  const trees = new Map<string, string>();
  for (const [file, text] of texts) {
    const path = folder.pathOf(file);
    if (isSharpProject(file)) trees.set(realPath(file), text);
    else if (path !== undefined && files.stat(path)) scripts.set(path, encodeLike(files.read(path), text));
  }
  const { sharp } = files;
  if (sharp && trees.size > 0)
    for (const [path, bytes] of sharp.mod.scriptsOf(trees)) scripts.set(joinPath(sharp.path, path), bytes);
  return scripts;
}

/** Whether an editor has read a file in the wrong encoding, and so would damage it by saving. */
export function isMisread(stored: Uint8Array, text: string): boolean {
  return text.includes(UNDECODED) && !isUtf8(stored);
}

/**
 * A script's strings are its bytes, so a preview must have the file's encoding. VS Code does not say which that is,
 * so it is the one that gives the most of the text's own characters.
 */
function encodeLike(stored: Uint8Array, text: string): Uint8Array {
  const asUtf8 = Buffer.from(
    String(Buffer.from(stored.subarray(0, 3))) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK + text : text,
  );
  if (isUtf8(stored)) return asUtf8;
  const characters = new Set(text);
  const candidates = [
    ...["gbk", "gb18030", "shift_jis", "big5", "euc-kr"].map((name) => ({
      read: createMultibyteDecoder(name, true)(stored),
      encode: () => createMultibyteEncoder(name)(text),
    })),
    ...["windows-1252", "windows-1251"].map((name) => ({
      read: createSinglebyteDecoder(name, true)(stored),
      encode: () => createSinglebyteEncoder(name)(text),
    })),
  ].map(({ read, encode }) => ({
    encode,
    score: [...new Set(read)].filter((character) => characters.has(character)).length,
  }));
  const [best] = candidates.sort((a, b) => b.score - a.score);
  return unlessFailing(best.encode) ?? asUtf8;
}
