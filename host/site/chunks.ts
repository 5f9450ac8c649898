import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { deflateRaw } from "node:zlib";
import type { Download, Extent, Manifest } from "../../protocol/site";
import { DATA_FOLDER } from "./destination";

export const deflate = promisify(deflateRaw);

/** Small enough that a picture waits for little else, and large enough to spare most requests. */
const MIN_CHUNK_BYTES = 128 * 1024;
/** itch.io takes a zip of 1,000 files at most. No two chunks in a row are smaller than the target together. */
const MAX_CHUNK_PAIRS = 480;
/** Inflating costs the player time, so it must save this share. */
const MIN_SAVING = 0.25;

/** The name is safe on every server, whatever the game's own names are, and a cache can never hold it stale. */
export function downloadOf(bytes: Uint8Array, extension: "bin" | "js"): Download {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 20);
  return { url: `${DATA_FOLDER}/${hash}.${extension}`, size: bytes.length };
}

/** Files that are downloaded together. */
export class Chunk {
  length = 0;
  private readonly parts: Uint8Array[] = [];

  constructor(private readonly index: number) {}

  get bytes(): Uint8Array {
    return Buffer.concat(this.parts);
  }

  add(bytes: Uint8Array): Extent {
    const extent = { chunk: this.index, offset: this.length, length: bytes.length };
    this.parts.push(bytes);
    this.length += bytes.length;
    return extent;
  }
}

/** Joins small files that follow each other, and gives each large one a chunk of its own. */
export class LaterChunks {
  readonly finished: Manifest["chunks"] = [];
  /** The site's files that are ready. The caller takes them out. */
  readonly output: [string, Uint8Array][] = [];
  private readonly targetBytes: number;
  private open = new Chunk(1);
  private mayCompress = false;

  constructor(totalBytes: number) {
    this.targetBytes = Math.max(MIN_CHUNK_BYTES, totalBytes / MAX_CHUNK_PAIRS);
  }

  /** @param bytes not empty */
  async add(bytes: Uint8Array, { mayCompress }: { mayCompress: boolean }): Promise<Extent> {
    if (this.open.length + bytes.length > this.targetBytes) await this.finish();
    this.mayCompress ||= mayCompress;
    return this.open.add(bytes);
  }

  async finish(): Promise<void> {
    if (this.open.length === 0) return;
    const { bytes } = this.open;
    const deflated = this.mayCompress ? await deflate(bytes) : bytes;
    const isDeflated = deflated.length < bytes.length * (1 - MIN_SAVING);
    const stored = isDeflated ? deflated : bytes;
    const download = downloadOf(stored, "bin");
    this.output.push([download.url, stored]);
    this.open = new Chunk(this.finished.push({ ...download, isDeflated }) + 1);
    this.mayCompress = false;
  }
}
