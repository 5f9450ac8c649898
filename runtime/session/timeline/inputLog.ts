import { type InputState, NO_INPUT } from "../../engine/input/inputState";

export interface InputChange {
  /** The first frame with this input, from 1. */
  frame: number;
  input: InputState;
}

/** The input of every frame of a run. It keeps only the changes, so hours of play stay small. */
export class InputLog {
  constructor(
    readonly changes: InputChange[] = [],
    public length = 0,
  ) {}

  append(input: InputState): void {
    this.length++;
    // Compared as JSON, so that this need not know what an input holds.
    const last = this.changes.at(-1)?.input ?? NO_INPUT;
    if (JSON.stringify(last) !== JSON.stringify(input)) this.changes.push({ frame: this.length, input });
  }

  at(frame: number): InputState {
    return this.changes[this.changesUpTo(frame) - 1]?.input ?? NO_INPUT;
  }

  truncate(length: number): void {
    this.changes.length = this.changesUpTo(length);
    this.length = length;
  }

  private changesUpTo(frame: number): number {
    let [low, high] = [0, this.changes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.changes[middle].frame <= frame) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
