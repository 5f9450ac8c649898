import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { t } from "../../l10n";
import type { Launch } from "../../protocol/player";
import { toBytes } from "../../runtime/files/bytes";
import { decodeText } from "../../runtime/files/text";
import { crc32 } from "../../runtime/formats/zip/encryption";
import { codeOf, sampleScripts } from "../../runtime/project/scripts";
import {
  formatRecording,
  isRecording,
  parseRecording,
  RECORDING_EXTENSION,
} from "../../runtime/session/recording/format";
import type { GameIdentity, Recording } from "../../runtime/session/recording/recording";
import { diskPaths } from "../disk/diskFiles";
import { checkDestination, replaceFile } from "../disk/replaceFile";
import { folderNameOf, type LocatedGame, locateGame, modNameOf } from "./locateGame";
import { NamedFiles } from "./namedFiles";

const FINGERPRINT_SIZE = 64;
const MIN_SHARE_KEPT = 0.4;

/** @throws Error that names the file and the cause */
export function readRecording(file: string): Recording {
  let text: string;
  try {
    text = decodeText(readFileSync(file));
  } catch (error) {
    throw new Error(t`The recording ${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  return parseRecording(text, file);
}

/** @throws Error if the path is taken by anything but a recording, by its name or its contents */
export function checkRecordingDestination(file: string): void {
  checkDestination(
    file,
    (path) =>
      path.toLowerCase().endsWith(`.${RECORDING_EXTENSION}`) || isRecording(decodeText(readFileSync(path))),
  );
}

/** @param source the file or folder that was run, and `game` what it belongs to */
export async function writeRecording(
  file: string,
  recording: Recording,
  source: string,
  game?: LocatedGame,
): Promise<void> {
  if (recording.frames === 0) throw new Error(t`The run has no frames to record.`);
  checkRecordingDestination(file);
  const path =
    relative(dirname(diskPaths.absolute(file)), diskPaths.absolute(source)).replaceAll(sep, "/") || ".";
  const identity = game && identityOf({ ...game, mod: recording.settings.mod });
  await replaceFile(file, formatRecording({ game: path, identity, ...recording }));
}

/** The launch, starting as the recording did. Which sketch or mod it is stays the launch's choice, as it may have been renamed. */
export function replaying(launch: Launch, recording: Recording): Launch {
  const { settings, frames, inputs, edits } = recording;
  return {
    ...launch,
    settings: { ...settings, sketch: launch.settings.sketch, mod: modFor(recording, launch.settings.mod) },
    replay: { frames, inputs, edits },
  };
}

/** The file or folder that a recording was made with, if the two still lie as they did. */
export function recordedSource(file: string, { game }: Recording): string | undefined {
  return game === undefined ? undefined : diskPaths.resolveFrom(diskPaths.absolute(file), game);
}

/** What to tell the user, unless the recording was made with this game. */
export function describeMismatch(file: string, recording: Recording, given: LocatedGame): string | undefined {
  const game = { ...given, mod: modFor(recording, given.mod) };
  const { identity } = recording;
  const isSame = identity
    ? hasIdentity(game, identity)
    : isAt(recordedSource(file, recording), game) &&
      game.sketch === recording.settings.sketch &&
      game.mod === recording.settings.mod;
  if (isSame) return undefined;
  if (identity?.name === nameOf(game))
    return t`${file} was recorded with another game that is also called ${identity.name}.`;
  return t`${file} was recorded with ${identity?.name ?? recording.game ?? "?"}, and this game is ${nameOf(game)}.`;
}

/** Whether this is the very game that was recorded, and not only one with much the same code. */
export function isInRecordedPlace(recording: Recording, game: LocatedGame): boolean {
  return recording.identity?.location === locationOf({ ...game, mod: modFor(recording, game.mod) });
}

export function nameOf({ files, sketch, mod }: LocatedGame): string {
  const part = sketch ?? (mod && `mod/${mod}`);
  return part ? `${folderNameOf(files.root)}/${part}` : folderNameOf(files.root);
}

function modFor({ settings }: Recording, given: string | undefined): string | undefined {
  return settings.mod && (given ?? settings.mod);
}

function isAt(source: string | undefined, { files, mod }: LocatedGame): boolean {
  const located = source === undefined ? undefined : locateGame(source);
  if (located && "modFolder" in located) return modNameOf(located) === mod;
  return located?.files.root === files.root;
}

export function identityOf(game: LocatedGame): GameIdentity {
  // The lowest hashes are a fair sample, and the same one each time.
  const fingerprint = [...Uint32Array.from(phrasesOf(game)).sort().subarray(0, FINGERPRINT_SIZE)];
  return { name: nameOf(game), location: locationOf(game), fingerprint };
}

/** In its old place a game may have changed in any way. Elsewhere, enough of the recorded code must be left. */
function hasIdentity(game: LocatedGame, { name, location, fingerprint = [] }: GameIdentity): boolean {
  if (location === locationOf(game)) return true;
  const phrases = phrasesOf(game);
  if (fingerprint.length === 0 || phrases.size === 0) return name === nameOf(game);
  return fingerprint.filter((hash) => phrases.has(hash)).length >= fingerprint.length * MIN_SHARE_KEPT;
}

function locationOf({ files, sketch, mod }: LocatedGame): string {
  return createHash("sha256").update([files.root, sketch, mod].join("\n")).digest("hex").slice(0, 16);
}

/** A hash of each three words in a row. Comments, layout and a byte order mark make no difference. */
function phrasesOf({ files, sketch, mod }: LocatedGame): Set<number> {
  const scripts = sketch
    ? new NamedFiles(files, [sketch]).scripts.map((path) => codeOf(files, path))
    : sampleScripts(files, mod ? `mod/${mod}` : "");
  const hashes = new Set<number>();
  for (const code of scripts) {
    const words = code.match(/\w+/g) ?? [];
    for (let i = 2; i < words.length; i++)
      hashes.add(crc32(toBytes(`${words[i - 2]} ${words[i - 1]} ${words[i]}`)));
  }
  return hashes;
}
