import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { t } from "../../l10n";
import { formatRecording, parseRecording } from "../../runtime/debug/recording/format";
import type { Recording } from "../../runtime/debug/recording/recording";
import { decodeText } from "../../runtime/engine/files/text";
import type { Launch } from "../../webview/protocol";
import { replaceFile } from "./replaceFile";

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

/** @param game the file or folder that was run */
export function writeRecording(file: string, recording: Recording, game: string): void {
  const path = relative(dirname(resolve(file)), resolve(game)).replaceAll(sep, "/") || ".";
  replaceFile(file, formatRecording({ game: path, ...recording }));
}

/** The launch, starting as the recording did. Which file is the sketch stays the launch's choice, as it may have been renamed. */
export function replaying(launch: Launch, { settings, frames, inputs, edits }: Recording): Launch {
  return {
    ...launch,
    settings: { ...settings, sketch: launch.settings.sketch },
    replay: { frames, inputs, edits },
  };
}
