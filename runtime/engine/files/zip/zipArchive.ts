import { inflateSync } from "fflate";
import { readDirectory, ZipError, type ZipEntry } from "./centralDirectory";
import { crc32, decryptAes, decryptTraditional } from "./encryption";

const STORED = 0;
const DEFLATED = 8;
/** What Deflate can achieve at best, so a greater size in a header is false. */
const MAX_RATIO = 1032;

/**
 * A zip file in memory. Scripts cannot wait, and the libraries that know zip passwords are asynchronous,
 * so only the inflating and the ciphers come from libraries.
 */
export class ZipArchive {
  /** By name, in the order stored. Those of directories end in a slash. */
  readonly entries = new Map<string, ZipEntry>();

  /** @throws ZipError */
  constructor(
    readonly path: string,
    bytes: Uint8Array,
    private readonly password?: Uint8Array,
  ) {
    for (const entry of readDirectory(bytes)) {
      if (!this.entries.has(entry.name)) this.entries.set(entry.name, entry);
    }
  }

  fileNamed(name: string): ZipEntry | undefined {
    return name.endsWith("/") ? undefined : this.entries.get(name);
  }

  /** The names below a directory, which is empty or ends in a slash. */
  list(directory: string, depth: "children" | "all"): string[] {
    const isWanted = (rest: string): boolean => rest !== "" && (depth === "all" || !/\/./.test(rest));
    return [...this.entries.keys()].filter(
      (name) => name.startsWith(directory) && isWanted(name.slice(directory.length)),
    );
  }

  /** @throws ZipError */
  unpack(entry: ZipEntry): Uint8Array {
    const bytes = expand(entry, this.decrypt(entry));
    // AES has a check of its own, and may leave this one out.
    if (bytes.length !== entry.size || (!entry.aesKeyBytes && crc32(bytes) !== entry.crc))
      throw damaged(entry);
    return bytes;
  }

  private decrypt(entry: ZipEntry): Uint8Array {
    if (!entry.isEncrypted) return entry.data;
    if (!this.password?.length) throw new ZipError("it needs a password");
    if (!entry.aesKeyBytes) return decryptTraditional(entry.data, this.password);
    const bytes = decryptAes(entry.data, this.password, entry.aesKeyBytes);
    if (!bytes) throw damaged(entry);
    return bytes;
  }
}

function expand(entry: ZipEntry, packed: Uint8Array): Uint8Array {
  // A copy, as a view would take the whole archive with it to the page.
  if (entry.method === STORED) return new Uint8Array(packed);
  if (entry.method !== DEFLATED)
    throw new ZipError(`it is packed by method ${entry.method}; only Store and Deflate can be read`);
  if (entry.size > (packed.length + 1) * MAX_RATIO) throw damaged(entry);
  try {
    return inflateSync(packed, { out: new Uint8Array(entry.size) });
  } catch {
    throw damaged(entry);
  }
}

function damaged({ isEncrypted }: ZipEntry): ZipError {
  return new ZipError(isEncrypted ? "the password is wrong, or the pack is damaged" : "the pack is damaged");
}
