import { mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { t } from "../../l10n";
import { locateInside } from "./diskFiles";

/** What Windows says while another program has either file open, as a virus scanner has for a moment. */
const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const PAUSES_MS = [5, 20, 75, 200];

/**
 * Writes a file in one step, so that a failure leaves the old one whole. A link in its place is replaced, and
 * never followed.
 */
export function replaceFile(path: string, contents: string | Uint8Array, draftFolder = dirname(path)): void {
  const draft = join(draftFolder, `.${process.pid}.part`);
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, contents, { flag: "wx", flush: true });
    renamePatiently(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes a file below a folder, and makes the folders on the way. `path` has forward slashes. */
export function writeInside(root: string, path: string, text: string): void {
  // A folder at a time, since any of them may be a link that leads out of the project.
  let folder = realpathSync(root);
  for (const name of path.split("/").slice(0, -1)) {
    mkdirSync(join(folder, name), { recursive: true });
    folder = locateInside(folder, name);
  }
  replaceFile(join(root, path), text);
}

function renamePatiently(from: string, to: string): void {
  for (const pause of [0, ...PAUSES_MS]) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
  throw new Error(t`${basename(to)} cannot be replaced: it is read-only, or open in another program.`);
}
