import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import pLimit from "p-limit";
import { t } from "../../l10n";
import { canonicalPath, locateInside, unlessFailing } from "./diskFiles";

/** What Windows says while another program has either file open, as a virus scanner has for a moment. */
const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const PAUSES_MS = [5, 20, 75, 200];
/** A file that is being written, with the id of the process that writes it. */
const DRAFT = /^\.(\d+)\.part$/;
/** No write takes this long, so the id has been given to another process. */
const MAX_DRAFT_AGE_MS = 3_600_000;
const WRITABLE = 0o200;

/** A process has one name for its drafts, so it replaces one file at a time. */
const inTurn = pLimit(1);
let currentDraft: string | undefined;

/**
 * For a path that the user has named for a new file, where a slip must not cost them a file of another kind.
 * @param isSameKind is asked about a file that is there already
 * @throws Error that says why nothing may be written there
 */
export function checkDestination(path: string, isSameKind: (path: string) => boolean): void {
  if (!unlessFailing(() => statSync(dirname(path)).isDirectory()))
    throw new Error(t`${path} cannot be written, because its folder does not exist.`);
  const existing = lstatSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (!existing.isFile()) throw new Error(t`${path} cannot be written, because it is not an ordinary file.`);
  if (existing.size > 0 && !unlessFailing(() => isSameKind(path)))
    throw new Error(t`${path} is another kind of file, and is not replaced. Choose another name.`);
  if (!(existing.mode & WRITABLE)) throw inUse(path);
}

/**
 * Writes a file in one step, so that a failure leaves the old one whole. A link in its place is replaced, and
 * never followed. The wait for a file that is in use does not block the thread.
 */
export function replaceFile(
  path: string,
  contents: string | Uint8Array,
  draftFolder = dirname(path),
): Promise<void> {
  return inTurn(async () => {
    clearStaleDrafts(draftFolder);
    const draft = (currentDraft = join(draftFolder, `.${process.pid}.part`));
    try {
      writeFileSync(draft, contents, { flag: "wx", flush: true });
      await renamePatiently(draft, path);
    } finally {
      currentDraft = undefined;
      rmSync(draft, { force: true });
    }
  });
}

/** Deletes what `replaceFile` has left in a folder when its process was killed. */
export function clearStaleDrafts(folder: string): void {
  for (const name of unlessFailing(() => readdirSync(folder)) ?? []) {
    const writer = DRAFT.exec(name)?.[1];
    const path = join(folder, name);
    if (writer === undefined || path === currentDraft) continue;
    // Another process may be clearing it too.
    unlessFailing(() => {
      if (!isAnotherProcess(Number(writer)) || Date.now() - statSync(path).mtimeMs > MAX_DRAFT_AGE_MS)
        rmSync(path);
    });
  }
}

/** Writes a file below a folder, and makes the folders on the way. `path` has forward slashes. */
export async function writeInside(root: string, path: string, contents: string | Uint8Array): Promise<void> {
  // A folder at a time, since any of them may be a link that leads out of the project.
  let folder = canonicalPath(root);
  for (const name of path.split("/").slice(0, -1)) {
    mkdirSync(join(folder, name), { recursive: true });
    folder = locateInside(folder, name);
  }
  await replaceFile(join(root, path), contents);
}

function isAnotherProcess(id: number): boolean {
  try {
    // Signal 0 only asks whether it exists.
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const pause of [0, ...PAUSES_MS]) {
    if (pause > 0) await delay(pause);
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
  throw inUse(to);
}

function inUse(path: string): Error {
  return new Error(t`${basename(path)} cannot be replaced: it is read-only, or open in another program.`);
}
