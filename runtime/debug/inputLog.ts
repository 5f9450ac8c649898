import { NO_INPUT, type InputState } from "../engine/input/inputState";

/** The input of every step of a run. It keeps only the changes, so hours of play stay small. */
export class InputLog {
  private readonly changes: { step: number; input: InputState }[] = [];
  private count = 0;

  get length(): number {
    return this.count;
  }

  append(input: InputState): void {
    const last = this.changes.at(-1)?.input ?? NO_INPUT;
    if (!sameInput(last, input)) this.changes.push({ step: this.count, input });
    this.count++;
  }

  *[Symbol.iterator](): Iterator<InputState> {
    let input = NO_INPUT;
    let next = 0;
    for (let step = 0; step < this.count; step++) {
      if (this.changes[next]?.step === step) input = this.changes[next++].input;
      yield input;
    }
  }
}

function sameInput(a: InputState, b: InputState): boolean {
  return (
    a.mouseX === b.mouseX &&
    a.mouseY === b.mouseY &&
    a.wheel === b.wheel &&
    a.focused === b.focused &&
    a.keys.length === b.keys.length &&
    a.keys.every((key, i) => key === b.keys[i])
  );
}
