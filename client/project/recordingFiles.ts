import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { formatRecording, parseRecording } from "../../runtime/debug/recording/format";
import type { Recording } from "../../runtime/debug/recording/recording";
import type { Launch } from "../../webview/protocol";

/** @throws Error that names the file and the cause */
export function readRecording(file: string): Recording {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new Error(`The recording ${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  return parseRecording(bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8"), file);
}

/** @param game the file or folder that was run */
export function writeRecording(file: string, recording: Recording, game: string): void {
  const path = relative(dirname(resolve(file)), resolve(game)).replaceAll(sep, "/") || ".";
  // By way of another file, so that a failure cannot cost the recording that was there.
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, formatRecording({ game: path, ...recording }));
  renameSync(draft, file);
}

/** The launch, starting as the recording did. Which file is the sketch stays the launch's choice, as it may have been renamed. */
export function replaying(launch: Launch, { settings, frames, inputs, edits }: Recording): Launch {
  return {
    ...launch,
    settings: { ...settings, sketch: launch.settings.sketch },
    replay: { frames, inputs, edits },
  };
}
