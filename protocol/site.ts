// An exported game: what `host/site/` writes, and what the page and the worker in `webview/site/` read.
// A site carries its own player, so this format needs no version.

import { t, type Translation } from "../l10n";
import type { Recording } from "../runtime/session/recording/recording";
import type { FileEntry } from "./files/fileService";
import type { Launch } from "./player";

/** A file on the server. Its name is a hash of its content. */
export interface Download {
  url: string;
  size: number;
}

/** In `index.html`. */
export interface SiteStart {
  worker: Download;
  /** Deflated: the manifest and the first chunk, joined by `joinFiles`. */
  start: Download;
  translations: Translation[];
}

export interface Manifest {
  title: string;
  /** Tells this game's saves from those of others on the same server. */
  saveId: string;
  /** A recording of no frames. It has the run's settings, and the format and identity for a tester's recording. */
  blankRecording: Recording;
  /** If not, each run takes its seed from the clock. */
  hasFixedSeed: boolean;
  /** Whether the scripts read gamepads themselves. */
  readsGamepads: boolean;
  entries: SiteEntry[];
  /** What only some games need of the engine, by name. */
  engineFiles: Record<string, Extent>;
  /** The chunks after the first. */
  chunks: (Download & { isDeflated: boolean })[];
}

/** A chunk holds one large file, or several small ones. The first has the scripts and the small data. */
export interface Extent {
  chunk: number;
  offset: number;
  length: number;
}

export interface SiteEntry extends Omit<FileEntry, "name"> {
  path: string;
  /** Absent for a directory, and for a pack whose files are entries. */
  extent?: Extent;
  /** Present for a file in a pack. */
  packed?: { pack: string; checksum: number };
}

export interface SiteLaunch extends Launch {
  manifest: Manifest;
  firstChunk: Uint8Array;
  /** A worker that is made from a blob has no address of its own. */
  baseUrl: string;
}

export function bytesAt(chunk: Uint8Array, { offset, length }: Extent): Uint8Array {
  return length === chunk.length ? chunk : chunk.slice(offset, offset + length);
}

/** The name in `engineFiles` of a sound's spectrogram. */
export function spectrogramName(checksum: number, length: number): string {
  return `spectrogram ${checksum} ${length}`;
}

export const MS_BETWEEN_TRIES = 1000;

/** Whether a later request may do better. Status 0 is no answer at all. */
export function isPassingFault(status: number): boolean {
  return status === 0 || status === 408 || status === 429 || status >= 500;
}

/** Some servers answer for a missing file with a page of their own, and call that a success. */
export function checkDownload<Body extends Uint8Array>(
  { url, size }: Download,
  status: number,
  body: Body,
): Body {
  if (status === 200 && body.length === size) return body;
  throw new Error(
    t`${url} is missing from the server, or damaged. If the game was updated, reload the page.`,
  );
}
