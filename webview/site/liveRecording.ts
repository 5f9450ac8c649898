import type { RunSettings } from "../../runtime/engine/gameTypes";
import type { InputState } from "../../runtime/engine/input/inputState";
import {
  digitsOf,
  type Recording,
  recordingOf,
  runInputsOf,
} from "../../runtime/session/recording/recording";
import type { RunInputs } from "../../runtime/session/timeline/gameInstance";

/** A recording that the page keeps as the game is played, so that it is ready at once, and outlives the worker. */
export class LiveRecording {
  private readonly runInputs: RunInputs;
  private readonly checks = new Map<string, number[]>();
  private checkedFrames = 0;

  constructor(
    private readonly blank: Recording,
    settings: RunSettings,
  ) {
    this.runInputs = runInputsOf(settings);
  }

  /** That of the next frame. */
  addInput(input: InputState): InputState {
    this.runInputs.inputs.append(input);
    return input;
  }

  /** Those of the next frame that the game has finished. */
  addChecks(checks: Record<string, number>): void {
    this.checkedFrames++;
    for (const [name, value] of Object.entries(checks)) {
      if (!this.checks.get(name)?.push(value)) this.checks.set(name, [value]);
    }
  }

  /** The frame that fails belongs to the recording, which then shows the error. */
  toFile(title: string, { hasFailed }: { hasFailed: boolean }): File {
    const frames = Math.max(1, this.checkedFrames + Number(hasFailed));
    const checks = [...this.checks].map(([name, values]) => [name, values.map(digitsOf).join("")] as const);
    const recording = { ...this.blank, ...recordingOf(this.runInputs, frames, Object.fromEntries(checks)) };
    return new File([`${JSON.stringify(recording)}\n`], `${title}-frame-${frames}.lstgrec`, {
      type: "application/octet-stream",
    });
  }
}
