import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import { t } from "../../l10n";
import {
  formatRecording,
  isRecording,
  parseRecording,
  RECORDING_EXTENSION,
} from "../../runtime/debug/recording/format";
import type { GameIdentity, Recording } from "../../runtime/debug/recording/recording";
import { decodeText } from "../../runtime/engine/files/text";
import { codeOf, sampleScripts } from "../../runtime/project/scripts";
import type { Launch } from "../../webview/protocol";
import { absolutePath, resolveFrom } from "./diskPaths";
import { folderNameOf, type LocatedGame, locateGame } from "./locateGame";
import { checkDestination, replaceFile } from "./replaceFile";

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
export function writeRecording(file: string, recording: Recording, source: string, game?: LocatedGame): void {
  if (recording.frames === 0) throw new Error(t`The run has no frames to record.`);
  checkRecordingDestination(file);
  const path = relative(dirname(absolutePath(file)), absolutePath(source)).replaceAll(sep, "/") || ".";
  const identity = game && identityOf({ ...game, mod: recording.settings.mod });
  replaceFile(file, formatRecording({ game: path, identity, ...recording }));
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
  return game === undefined ? undefined : resolveFrom(absolutePath(file), game);
}

/** What to tell the user, unless the recording was made with this game. */
export function describeMismatch(file: string, recording: Recording, given: LocatedGame): string | undefined {
  const game = { ...given, mod: modFor(recording, given.mod) };
  const { identity } = recording;
  const isSame = identity
    ? identity.name === nameOf(game) || (identity.digest !== undefined && identity.digest === digestOf(game))
    : isAt(recordedSource(file, recording), game) &&
      game.sketch === recording.settings.sketch &&
      game.mod === recording.settings.mod;
  if (isSame) return undefined;
  return t`${file} was recorded with ${identity?.name ?? recording.game ?? "?"}, and this game is ${nameOf(game)}.`;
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
  if (located && "modFolder" in located) return basename(located.modFolder) === mod;
  return located?.files.root === files.root;
}

function identityOf(game: LocatedGame): GameIdentity {
  return { name: nameOf(game), digest: digestOf(game) };
}

/** Comments, line ends and a byte order mark make no difference. */
function digestOf({ files, sketch, mod }: LocatedGame): string | undefined {
  const scripts = sketch ? [codeOf(files, sketch)] : [...sampleScripts(files, mod ? `mod/${mod}` : "")];
  const code = scripts.map((script) => script.replace(/^\xef\xbb\xbf|\s+/g, "")).join("");
  return code ? createHash("sha256").update(code).digest("hex").slice(0, 16) : undefined;
}
