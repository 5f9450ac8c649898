import type { RunSettings } from "../../engine/gameTypes";
import type { Edit } from "../timeline/edits";
import type { RunInputs } from "../timeline/gameInstance";
import { type InputChange, InputLog } from "../timeline/inputLog";
import type { Checks } from "./checks";

/** What a run did, as plain data. */
export interface Replay {
  frames: number;
  inputs: InputChange[];
  edits: Edit[];
}

/** All that it takes to play a run again on the same files, and to tell whether it went the same way. */
export interface Recording extends Replay {
  settings: RunSettings;
  checks: Checks;
  /** The file or folder that was run, from the recording's own folder. */
  game?: string;
  /** Absent in version 1. */
  identity?: GameIdentity;
}

/** Tells a game from others, after it has been edited, moved or both. */
export interface GameIdentity {
  /** Its folder's name, followed by its sketch or mod. */
  name: string;
  /** A hash of its full path, which itself would show the user's name. */
  location?: string;
  /** A sample of the hashes of its scripts' phrases. Empty if the scripts are all in packs. */
  fingerprint?: number[];
}

export const DIGITS_PER_CHECK = 8;

/** One frame of one part of the checks. */
export function digitsOf(check: number): string {
  return check.toString(16).padStart(DIGITS_PER_CHECK, "0");
}

export function runInputsOf(settings: RunSettings, replay?: Replay): RunInputs {
  return {
    settings,
    inputs: new InputLog([...(replay?.inputs ?? [])], replay?.frames),
    edits: [...(replay?.edits ?? [])],
  };
}

export function recordingOf(
  { settings, inputs, edits }: RunInputs,
  frames: number,
  checks: Checks,
): Recording {
  const upToEnd = ({ frame }: { frame: number }): boolean => frame <= frames;
  return { settings, frames, inputs: inputs.changes.filter(upToEnd), edits: edits.filter(upToEnd), checks };
}
