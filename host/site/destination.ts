// The folder or the zip that a site is written to. A marker shows that it is ours to replace.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { t } from "../../l10n";
import { parseLooseJson } from "../../runtime/files/text";
import { ZipArchive } from "../../runtime/formats/zip/zipArchive";
import { canonicalPath, DriveFiles, locateInside, unlessFailing } from "../disk/diskFiles";
import { checkDestination, replaceFile, writeInside } from "../disk/replaceFile";

/** Not a dot file, which some hosts refuse and others drop. */
export const MARKER_FILE = "lstg-export.json";
export const DATA_FOLDER = "data";
const FORMAT = "luastg-site";
const VERSION = 1;
/** What a site has in its data folder. Anything else there is someone else's. */
const DATA_FILE = /^[\da-f]{20}\.(bin|js)$/;
/** So that the same files make the same zip. */
const FIXED_TIME = new Date(2000, 0, 1);

export interface Marker {
  /** The game's name, as in a recording's identity. */
  game: string;
  saveId: string;
}

/** A site's files, with `index.html` last. */
export type SiteContents = AsyncIterable<[path: string, bytes: Uint8Array]>;

export function isZip(destination: string): boolean {
  return /\.zip$/i.test(destination) && !unlessFailing(() => statSync(destination).isDirectory());
}

/**
 * @returns the marker of the site that is there already, if one is
 * @throws Error if anything else is there
 */
export function checkSiteDestination(destination: string): Marker | undefined {
  if (!existsSync(destination)) return undefined;
  const marker = readMarker(destination);
  if (isZip(destination)) checkDestination(destination, () => marker !== undefined);
  else if (!statSync(destination).isDirectory())
    throw new Error(t`${destination} is a file. Name a folder, or a file that ends in .zip.`);
  else if (!marker && readdirSync(destination).length > 0)
    throw new Error(
      t`${destination} is not empty, and holds no earlier export. Choose a new or empty folder.`,
    );
  if (marker && marker.version > VERSION)
    throw new Error(
      t`${destination} was exported by a later release. Update LuaSTG IDE, or choose another place.`,
    );
  return marker;
}

/** Until its last file is written, an earlier site there stays whole. Files that others have added to a folder stay. */
export async function writeSite(destination: string, marker: Marker, contents: SiteContents): Promise<void> {
  checkSiteDestination(destination);
  const markerBytes = Buffer.from(
    `${JSON.stringify({ format: FORMAT, version: VERSION, ...marker }, null, 2)}\n`,
  );
  mkdirSync(isZip(destination) ? dirname(destination) : destination, { recursive: true });
  if (isZip(destination)) {
    const entries: Zippable = { [MARKER_FILE]: markerBytes };
    for await (const [path, bytes] of contents)
      entries[path] = [bytes, { level: path.endsWith(".bin") ? 0 : 6 }];
    return replaceFile(destination, zipSync(entries, { mtime: FIXED_TIME }));
  }

  await writeInside(destination, MARKER_FILE, markerBytes);
  const written = new Set<string>();
  for await (const [path, bytes] of contents) {
    written.add(basename(path));
    const isThere =
      DATA_FILE.test(basename(path)) &&
      unlessFailing(() => bytes.length === statSync(join(destination, path)).size);
    if (!isThere) await writeInside(destination, path, bytes);
  }
  const data = locateInside(canonicalPath(destination), DATA_FOLDER);
  for (const name of readdirSync(data))
    if (DATA_FILE.test(name) && !written.has(name)) rmSync(join(data, name));
}

function readMarker(destination: string): (Marker & { version: number }) | undefined {
  const read = (): Uint8Array =>
    isZip(destination)
      ? new ZipArchive(new DriveFiles(dirname(destination)).open(basename(destination)), {}).unpack(
          MARKER_FILE,
        )
      : readFileSync(join(destination, MARKER_FILE));
  const { format, version, game, saveId } = unlessFailing(() => parseLooseJson(read())) ?? {};
  return format === FORMAT
    ? { version: Number(version), game: String(game), saveId: String(saveId) }
    : undefined;
}
