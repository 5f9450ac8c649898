import { inflateSync } from "fflate";
import pLimit from "p-limit";
import { t } from "../../l10n";
import type { FileService } from "../../protocol/files/fileService";
import {
  bytesAt,
  checkDownload,
  type Download,
  type Extent,
  isPassingFault,
  MS_BETWEEN_TRIES,
  type Manifest,
} from "../../protocol/site";

/** The files of a chunk are mostly wanted one after another. */
const CHUNKS_KEPT = 12;

/** The page's requests to the server. One that the network fails is repeated, so a run outlasts a lost connection. */
export class Downloads {
  private readonly inTurn = pLimit(6);
  /** How much has come of each request that is under way. */
  private readonly underWay = new Map<Download, number>();
  private readonly failing = new Set<Download>();
  private finishedBytes = 0;

  get isOffline(): boolean {
    return this.failing.size > 0;
  }

  /** Of all that has been asked for since nothing was under way. */
  get fraction(): number | undefined {
    let [done, total] = [this.finishedBytes, this.finishedBytes];
    for (const [{ size }, received] of this.underWay) [done, total] = [done + received, total + size];
    return this.underWay.size > 0 && total > 0 ? done / total : undefined;
  }

  async get(download: Download): Promise<Uint8Array<ArrayBuffer>> {
    if (location.protocol === "file:")
      throw new Error(
        t`This game must be on a web server. A browser cannot run it from a folder on the disk.`,
      );
    if (this.underWay.size === 0) this.finishedBytes = 0;
    this.underWay.set(download, 0);
    try {
      for (;;) {
        const response = await this.inTurn(() => this.request(download)).catch(() => undefined);
        if (response && !isPassingFault(response.status))
          return checkDownload(download, response.status, response.body);
        this.failing.add(download);
        await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_TRIES));
      }
    } finally {
      this.finishedBytes += download.size;
      this.underWay.delete(download);
      this.failing.delete(download);
    }
  }

  private async request(download: Download): Promise<{ status: number; body: Uint8Array<ArrayBuffer> }> {
    const response = await fetch(download.url);
    if (response.ok) this.failing.delete(download);
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (part, controller) => {
        this.underWay.set(download, (received += part.length));
        controller.enqueue(part);
      },
    });
    const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    return { status: response.status, body: new Uint8Array(body) };
  }
}

/** The textures, sounds and fonts of a site, for its page. Its worker has the manifest, and asks for nothing. */
export function siteFileService(
  manifest: Manifest,
  firstChunk: Uint8Array,
  downloads: Downloads,
): FileService {
  const extents = new Map(manifest.entries.map(({ path, extent }) => [path, extent]));
  /** Least recently used first. */
  const kept = new Map<number, Promise<Uint8Array>>();

  async function fetchChunk(index: number): Promise<Uint8Array> {
    const chunk = manifest.chunks[index - 1];
    const bytes = await downloads.get(chunk);
    return chunk.isDeflated ? inflateSync(bytes) : bytes;
  }

  async function read(extent: Extent): Promise<Uint8Array> {
    if (extent.chunk === 0) return bytesAt(firstChunk, extent);
    const chunk = kept.get(extent.chunk) ?? fetchChunk(extent.chunk);
    kept.delete(extent.chunk);
    kept.set(extent.chunk, chunk);
    for (const index of [...kept.keys()].slice(0, -CHUNKS_KEPT)) kept.delete(index);
    const bytes = await chunk;
    if (bytes.length === extent.length) kept.delete(extent.chunk);
    return bytesAt(bytes, extent);
  }

  const service: Pick<FileService, "read"> = {
    read: (paths) =>
      Promise.all(paths.map((path) => extents.get(path)).map(async (at) => (at ? read(at) : null))),
  };
  return service as FileService;
}
