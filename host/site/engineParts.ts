// The parts of the player that only some games need. scripts/siteBundles.ts keeps them out of its bundles.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { spectrogramName } from "../../protocol/site";
import { familyOf } from "../../runtime/catalog/flavours/flavour";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { crc32 } from "../../runtime/formats/zip/encryption";
import { LIBRARY_SCRIPTS } from "../../runtime/scripts/lib";
import { LIBRARIES } from "../authoring/copyLibrary";
import { spectrogramOf } from "../sound/spectrogramProcess";
import type { Selection } from "./selection";

export interface EngineFile {
  name: string;
  bytes: Uint8Array;
  /** If not, it is downloaded when the engine first asks. */
  isNeededAtStart: boolean;
}

/** The families whose code the lean worker lacks. */
const LARGE_FAMILIES = ["x", "evo"];
/** THlib only copies the function to a global. */
const MUSIC_FFT = /(?<!\bGetMusicFFT\s*=\s*lstg\.)\bGetMusicFFT\b(?!\s*=)/;

export function needsFullWorker(selection: Selection, { flavour }: RunSettings): boolean {
  return LARGE_FAMILIES.includes(familyOf(flavour)) || mayUse(selection, /\bffi\b/);
}

/**
 * @param bundles the path of dist/
 * @param read gives a file of the game as it is published
 */
export async function* engineFilesFor(
  selection: Selection,
  { sketch }: RunSettings,
  bundles: string,
  read: (path: string) => Promise<Uint8Array>,
): AsyncGenerator<EngineFile> {
  const bundled = async (path: string, isNeededAtStart = false): Promise<EngineFile> => ({
    name: path.replace("site/", ""),
    bytes: await readFile(join(bundles, path)),
    isNeededAtStart,
  });
  if (sketch !== undefined) yield bundled("site/atlas.webp", true);
  if (mayUse(selection, /\b(ffi|ANSIToUTF8)\b/)) yield bundled("site/codePages.json");
  if (mayUse(selection, /\bimgui\b/i)) yield bundled("imgui.wasm");
  // Every `require` that finds nothing looks among the libraries.
  const libraries = new RegExp(`["'[](${LIBRARIES.map(({ module }) => module).join("|")}|lstg\\.["'])`);
  const scripts = mayUse(selection, libraries) ? LIBRARY_SCRIPTS : {};
  yield { name: "libraries.json", bytes: Buffer.from(JSON.stringify(scripts)), isNeededAtStart: true };

  // A browser's own decoders would give other bits, and the recordings would not replay.
  if (!selection.mentions.uses(MUSIC_FFT)) return;
  for (const { path } of selection.published.filter(({ media }) => media?.kind === "sound")) {
    const sound = await read(path);
    yield {
      name: spectrogramName(crc32(sound), sound.length),
      bytes: await spectrogramOf(sound),
      isNeededAtStart: false,
    };
  }
}

/** The scripts of a sealed pack cannot be searched. */
function mayUse({ mentions, published }: Selection, pattern: RegExp): boolean {
  return mentions.uses(pattern) || published.some(({ form }) => form === "sealed");
}
