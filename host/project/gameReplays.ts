import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { t } from "../../l10n";
import type { Launch } from "../../protocol/player";
import type { GameReplay } from "../../runtime/engine/gameTypes";
import { fromBytes } from "../../runtime/files/bytes";
import { MEGABYTE } from "../../runtime/files/limits";
import { BadFile } from "../../runtime/files/reader";
import {
  isReplayFile,
  isSameGame,
  MAX_REPLAY_MEGABYTES,
  parseReplayFile,
  type ReplayFile,
} from "../../runtime/formats/thlibReplay";
import type { Folder } from "../../runtime/project/scripts";
import { installedMod } from "../../runtime/project/thlib/mods";
import { DiskFiles } from "../disk/diskFiles";

export interface OpenedReplay {
  replay: GameReplay;
  file: ReplayFile;
}

/** @throws Error that names the file and the cause */
export function readGameReplay(path: string): OpenedReplay {
  let bytes: Uint8Array | undefined;
  try {
    const info = statSync(path);
    if (info.size <= MAX_REPLAY_MEGABYTES * MEGABYTE)
      bytes = info.isFile() ? readFileSync(path) : new Uint8Array();
  } catch (error) {
    throw new Error(t`The replay ${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (!bytes) throw new Error(t`The replay ${path} is larger than the limit of ${MAX_REPLAY_MEGABYTES} MB.`);
  return openGameReplay(bytes, path);
}

/** @throws Error that names the file and the cause */
export function openGameReplay(bytes: Uint8Array, path: string): OpenedReplay {
  if (!isReplayFile(bytes)) throw new Error(t`${path} is not a THlib replay.`);
  try {
    return { file: parseReplayFile(bytes), replay: { name: basename(path), contents: fromBytes(bytes) } };
  } catch (error) {
    throw error instanceof BadFile ? new Error(t`The replay ${path} is damaged: ${error.message}.`) : error;
  }
}

/** The mod of a game that has the name in a replay, or else the only one that is another version of it. */
export function modOfReplay(files: Folder, { gameName }: ReplayFile): string | undefined {
  const names = files.stat("mod")?.kind === "directory" ? files.list("mod") : [];
  const mods = [...new Set(names.flatMap((name) => installedMod(files, `mod/${name}`) ?? []))];
  const versions = mods.filter((mod) => isSameGame(mod, gameName));
  return versions.length === 1 ? versions[0] : versions.find((mod) => mod === gameName);
}

/** The launch, playing a replay. If it has no mod yet, it gets the one that the replay names. */
export function playingReplay(launch: Launch, gameFolder: string, { replay, file }: OpenedReplay): Launch {
  const { mod = modOfReplay(new DiskFiles(gameFolder), file) } = launch.settings;
  return { ...launch, name: replay.name, settings: { ...launch.settings, mod, gameReplay: replay } };
}
