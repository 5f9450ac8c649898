// What the author is told before a site is written.

import { t } from "../../l10n";
import { MEGABYTE } from "../../runtime/files/limits";
import { directoryOf } from "../../runtime/files/paths";
import type { Reason } from "./fileKinds";
import { byPath, type Site } from "./site";

/** The most that itch.io takes unless its staff are asked. */
const ITCH_MEGABYTES = 500;

const reasons = (): Record<Reason, string> => ({
  hidden: t`hidden`,
  program: t`a program`,
  source: t`a source or a backup`,
  save: t`a save or a log`,
  unnamed: t`no script names it`,
  otherGame: t`another game or mod`,
  export: t`an earlier export`,
  excluded: t`you excluded it`,
});

/** Every file that is published, and every one that is not, with the reason. */
export function listOf(site: Site): string {
  const labels = reasons();
  const compiled = new Set(
    site.selection.published.flatMap(({ path, form }) => (form === "compiled" ? path : [])),
  );
  const published = site.files.map(
    ({ path, size }) =>
      `  ${sizeText(size).padStart(9)}  ${path}${compiled.has(path) ? `  (${t`compiled to Lua`})` : ""}`,
  );
  // A folder that is left out only for being empty has its files here.
  const parents = new Set(site.selection.leftOut.map(({ path }) => directoryOf(path)));
  const leftOut = site.selection.leftOut
    .filter(({ path }) => !path.endsWith("/") && !parents.has(path))
    .sort(byPath)
    .map(({ path, info, reason }) => `  ${path}${info.kind === "directory" ? "/" : ""}  (${labels[reason]})`);
  return [t`Published:`, ...published, ...(leftOut.length > 0 ? ["", t`Left out:`, ...leftOut] : [])].join(
    "\n",
  );
}

export function summaryOf({ files, totalBytes }: Site): string {
  return t`${files.length} files of the game (${sizeText(totalBytes)})`;
}

/** What to think of before the site is uploaded. */
export function remindersFor({ files, totalBytes, selection }: Site): string[] {
  const inThlib = selection.published.filter(
    ({ path, image, media }) => (image ?? media) && /thlib/i.test(path),
  );
  const sealed = selection.published.filter(({ form }) => form === "sealed").map(({ path }) => path);
  return [
    t`Anyone can download these files and read the scripts. Publish only what you have the right to: THlib's stock art and music are not yours.`,
    inThlib.length > 0 &&
      t`${inThlib.length} files of the ${files.length} are pictures, sounds and fonts in THlib's folders. Much of the stock set comes from the Touhou games.`,
    sealed.length > 0 &&
      t`A pack with a password is published as it is, and is downloaded whole: ${sealed.join(", ")}.`,
    totalBytes > ITCH_MEGABYTES * MEGABYTE &&
      t`itch.io takes ${ITCH_MEGABYTES} MB at most, unless you ask its staff for more.`,
  ].filter((text) => text !== false);
}

function sizeText(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}
