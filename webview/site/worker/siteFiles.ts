import { inflateSync } from "fflate";
import { t } from "../../../l10n";
import {
  bytesAt,
  checkDownload,
  type Download,
  type Extent,
  isPassingFault,
  MS_BETWEEN_TRIES,
  type SiteEntry,
  type SiteLaunch,
  spectrogramName,
} from "../../../protocol/site";
import type { Progress } from "../../../protocol/worker";
import { baseName, directoryOf, PARENT } from "../../../runtime/files/paths";
import type { FileInfo, ImageSize, MediaInfo, ProjectFiles } from "../../../runtime/files/projectFiles";
import { BadFile } from "../../../runtime/files/reader";
import { failedSpectrogram } from "../../../runtime/formats/sound/spectrogram";
import { crc32 } from "../../../runtime/formats/zip/encryption";

/**
 * A site's files, for the engine. A worker may wait for a request, so a file that is not here yet is downloaded in
 * the middle of the frame that reads it. Nothing is replayed, and the game needs no snapshots.
 */
export class SiteFiles implements ProjectFiles {
  /** How long the game has waited for downloads, which is no work of its scripts. */
  waitedMs = 0;
  private readonly entries = new Map<string, SiteEntry>();
  private readonly listings = new Map<string, string[]>();
  private readonly packs = new Map<string, Map<string, number>>();
  private readonly chunks = new Map<number, Uint8Array>();

  constructor(
    private readonly launch: SiteLaunch,
    private readonly showProgress: (progress: Progress | undefined) => void,
  ) {
    this.chunks.set(0, launch.firstChunk);
    for (const entry of launch.manifest.entries) {
      const { path, info, extent, packed } = entry;
      this.entries.set(path, entry);
      if (info.kind === "file" && !extent) this.packs.set(path, new Map());
      if (packed) this.packs.get(packed.pack)?.set(path.slice(packed.pack.length + 1), packed.checksum);
      else if (baseName(path) !== PARENT) this.listingOf(directoryOf(path)).push(baseName(path));
    }
  }

  stat(path: string): FileInfo | undefined {
    return path === "" ? { kind: "directory" } : this.entries.get(path)?.info;
  }

  list(directory: string): string[] {
    return this.listingOf(directory).toSorted();
  }

  read(path: string): Uint8Array {
    const extent = this.entries.get(path)?.extent;
    if (!extent) throw new BadFile(`${path} was unpacked for the web, and can only be loaded as a pack`);
    return this.bytesAt(extent);
  }

  packedFiles(path: string): ReadonlyMap<string, number> | undefined {
    return this.packs.get(path);
  }

  imageSize(path: string): ImageSize | undefined {
    return this.entries.get(path)?.image;
  }

  mediaInfo(path: string): MediaInfo | undefined {
    return this.entries.get(path)?.media;
  }

  spectrogram(sound: Uint8Array): Uint8Array {
    const extent = this.launch.manifest.engineFiles[spectrogramName(crc32(sound), sound.length)] as
      | Extent
      | undefined;
    return extent
      ? this.bytesAt(extent)
      : failedSpectrogram("it was not analysed when the game was exported");
  }

  imguiLibrary(): Uint8Array {
    return this.engineFile("imgui.wasm");
  }

  engineFile(name: string): Uint8Array {
    const extent = this.launch.manifest.engineFiles[name] as Extent | undefined;
    if (!extent)
      throw new Error(t`The engine's ${name} was not exported, because no script seemed to need it.`);
    return this.bytesAt(extent);
  }

  private listingOf(directory: string): string[] {
    const names = this.listings.get(directory) ?? [];
    this.listings.set(directory, names);
    return names;
  }

  private bytesAt(extent: Extent): Uint8Array {
    let bytes = this.chunks.get(extent.chunk);
    if (!bytes) {
      const chunk = this.launch.manifest.chunks[extent.chunk - 1];
      bytes = chunk.isDeflated ? inflateSync(this.download(chunk)) : this.download(chunk);
      this.chunks.set(extent.chunk, bytes);
    }
    return bytesAt(bytes, extent);
  }

  /** A failure must not reach the game as a missing file, or its recording would not replay. */
  private download(download: Download): Uint8Array {
    const start = performance.now();
    try {
      for (let label = t`Loading`; ; label = t`Waiting for the network`) {
        this.showProgress({ label, isDownload: true });
        const { status, body } = request(new URL(download.url, this.launch.baseUrl));
        if (!isPassingFault(status)) return checkDownload(download, status, body);
        // Without special headers from the server, a worker has no way to sleep.
        for (const end = performance.now() + MS_BETWEEN_TRIES; performance.now() < end;);
      }
    } finally {
      this.showProgress(undefined);
      this.waitedMs += performance.now() - start;
    }
  }
}

function request(url: URL): { status: number; body: Uint8Array } {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    return { status: request.status, body: new Uint8Array(request.response as ArrayBuffer) };
  } catch {
    return { status: 0, body: new Uint8Array() };
  }
}
