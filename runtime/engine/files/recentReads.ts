import { toText } from "../../files/bytes";
import { MEGABYTE } from "../../files/limits";
import { normalisePath } from "../../files/paths";
import { opaque } from "../../state/layouts";

const MAX_FILES = 64;
const MAX_BYTES = 16 * MEGABYTE;
/** Longer than any path. A chunk without a name has its whole source in place of one. */
const MAX_NAME_LENGTH = 1000;
const CARRIAGE_RETURN = 13;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/**
 * The files that a game has read last, by which a chunk is traced to its file. Its name alone cannot tell: a
 * script may spell a path in many ways, or read the file itself and give `loadstring` any name.
 */
export class RecentReads {
  /** Newest first. */
  private reads: readonly { path: string; bytes: Uint8Array }[] = opaque([]);

  note(path: string, bytes: Uint8Array): void {
    let total = 0;
    const older = this.reads.filter((read) => read.path !== path && (total += read.bytes.length) < MAX_BYTES);
    this.reads = opaque([{ path, bytes }, ...older.slice(0, MAX_FILES - 1)]);
  }

  /** The true path of the file that has this text or, if the script has changed the text, this name. */
  fileOfChunk(chunkName: string, source: string): string | undefined {
    const isNamed = chunkName !== source && chunkName.length <= MAX_NAME_LENGTH;
    const name = isNamed && normalisePath(toText(chunkName.replace(/^[@=]/, "")))?.toLowerCase();
    const hasName = ({ path }: { path: string }): boolean =>
      Boolean(name) && `/${path.toLowerCase()}`.endsWith(`/${name}`);
    const withText = this.reads.filter(({ bytes }) => hasText(bytes, source));
    return (withText.find(hasName) ?? withText.at(0) ?? this.reads.find(hasName))?.path;
  }
}

/** Reading in text mode drops carriage returns, and a script may drop the byte order mark. */
function hasText(bytes: Uint8Array, source: string): boolean {
  const dropsMark = BYTE_ORDER_MARK.every((byte, i) => bytes[i] === byte) && !source.startsWith("\xef");
  let matched = 0;
  for (let i = dropsMark ? BYTE_ORDER_MARK.length : 0; i < bytes.length; i++) {
    if (bytes[i] === source.charCodeAt(matched)) matched++;
    else if (bytes[i] !== CARRIAGE_RETURN) return false;
  }
  return matched === source.length;
}
