import { setImmediate as nextTurn } from "node:timers/promises";
import * as zlib from "node:zlib";
import type { PackEntry } from "../../protocol/files/fileService";
import type { ByteSource } from "../../runtime/files/reader";
import { describeMedia } from "../../runtime/formats/mediaInfo";
import { pictureSize } from "../../runtime/formats/pictures/pictureSize";
import type { ZipEntry } from "../../runtime/formats/zip/centralDirectory";
import { PORTABLE_CODEC, ZipArchive, type ZipCodec } from "../../runtime/formats/zip/zipArchive";

const MAX_DESCRIPTIONS = 50_000;
/** How long unpacking may keep a thread that other extensions share. */
const MS_BETWEEN_TURNS = 20;

const NATIVE_CODEC: ZipCodec = {
  inflate: (packed, size) =>
    zlib.inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + zlib.constants.Z_MIN_CHUNK }),
  // Node has had it since 20.15.
  crc32: zlib.crc32 ?? PORTABLE_CODEC.crc32,
};

/** By checksum and size, so a later run unpacks only those files of a pack that have changed. */
const descriptions = new Map<string, Pick<PackEntry, "image" | "media">>();

/** Unpacks a zip file for the player, a file at a time, so that the page never needs the whole of it. */
export class PackReader {
  private readonly archive: ZipArchive;

  /** @throws ZipError */
  constructor(source: ByteSource | Uint8Array, password = "") {
    this.archive = new ZipArchive(source, { codec: NATIVE_CODEC, password: Buffer.from(password) });
  }

  /** @throws ZipError unless every file can be read */
  async index(): Promise<PackEntry[]> {
    const entries: PackEntry[] = [];
    let turnAt = performance.now();
    for (const entry of this.archive.entries.values()) {
      const { name, size, crc: checksum } = entry;
      entries.push({ name, checksum, info: { kind: "file", size }, ...this.describe(entry) });
      if (performance.now() - turnAt < MS_BETWEEN_TURNS) continue;
      await nextTurn();
      turnAt = performance.now();
    }
    return entries;
  }

  /** @throws ZipError */
  read(name: string): Uint8Array | undefined {
    return this.archive.entries.has(name) ? this.archive.unpack(name) : undefined;
  }

  private describe({ name, crc, size, method, isEncrypted }: ZipEntry): Pick<PackEntry, "image" | "media"> {
    const key = `${crc} ${size} ${method}`;
    const known = descriptions.get(key);
    // AES may store no checksum, and only unpacking shows that the password is right.
    if (known && !isEncrypted) return known;
    const bytes = this.archive.unpack(name);
    const image = pictureSize(bytes);
    const description = { image, media: image ? undefined : describeMedia(bytes) };
    if (descriptions.size >= MAX_DESCRIPTIONS) descriptions.clear();
    descriptions.set(key, description);
    return description;
  }
}
