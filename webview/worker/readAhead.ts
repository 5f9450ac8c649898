import type { FileEntry } from "../../protocol/files/fileService";

const KIB = 1024;
const MAX_DATA_FILE_BYTES = 256 * KIB;
const MAX_DATA_FILES = 1000;
const MAX_AHEAD_BYTES = 32 * KIB * KIB;
const BATCH_BYTES = 4096 * KIB;
export const SCRIPT = /\.(lua|lstges|lstgproj)$/i;
/** Like pictures, these are for the page, which streams them. */
const MEDIA = /\.(wav|ogg|mp3|flac|ttf|ttc|otf)$/i;

export interface ReadBatch {
  paths: string[];
  bytes: number;
}

/** What to fetch before a script asks: scripts first, then data, for as long as the allowance lasts. */
export function planReadAhead(entries: readonly (readonly [path: string, FileEntry])[]): ReadBatch[] {
  const files = entries.flatMap(([path, { info, image }]) =>
    info.kind === "file" && !image ? [{ path, size: info.size }] : [],
  );
  const scripts = files.filter(({ path }) => SCRIPT.test(path));
  const data = files.filter(
    ({ path, size }) => size <= MAX_DATA_FILE_BYTES && !SCRIPT.test(path) && !MEDIA.test(path),
  );

  const batches: ReadBatch[] = [];
  let allowance = MAX_AHEAD_BYTES;
  let batch: ReadBatch | undefined;
  for (const { path, size } of [...scripts, ...data.slice(0, MAX_DATA_FILES)]) {
    if (size > allowance) continue;
    allowance -= size;
    if (!batch || batch.bytes >= BATCH_BYTES) batches.push((batch = { paths: [], bytes: 0 }));
    batch.paths.push(path);
    batch.bytes += size;
  }
  return batches;
}
