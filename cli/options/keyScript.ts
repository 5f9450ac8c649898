import { InvalidArgumentError, Option } from "commander";
import { KEYBOARD_CODES as KEY } from "../../runtime/catalog/lstg/keys";
import { type InputState, NO_INPUT } from "../../runtime/engine/input/inputState";
import type { InputLog } from "../../runtime/session/timeline/inputLog";

/** Keys held from one frame to another, both included. The first frame is 1. */
export interface KeyHold {
  codes: number[];
  from: number;
  to: number;
}

const CODES_BY_NAME = new Map(Object.entries(KEY).map(([name, code]) => [name.toLowerCase(), code]));
/** A real modifier key sets both its general code and that of its side. */
const MODIFIERS = [
  [KEY.Shift, KEY.LeftShift],
  [KEY.Shift, KEY.RightShift],
  [KEY.Control, KEY.LeftControl],
  [KEY.Control, KEY.RightControl],
  [KEY.Alt, KEY.LeftAlt],
  [KEY.Alt, KEY.RightAlt],
];

export function keysOption(): Option {
  return new Option("--keys <holds>", "keys held over frames, such as Z@60-600,Left@100-130")
    .argParser(parseKeyScript)
    .conflicts("gameReplay");
}

/** The input changes only where a key goes down or up, so the frames after the last such are not listed. */
export function appendKeys(inputs: InputLog, keys: readonly KeyHold[], frames: number): void {
  const last = Math.min(frames, Math.max(inputs.length + 1, ...keys.map(({ to }) => to + 1)));
  const changes = [inputs.length + 1, ...keys.flatMap(({ from, to }) => [from, to + 1])];
  for (const frame of changes.sort((a, b) => a - b)) {
    if (frame <= inputs.length || frame > last) continue;
    inputs.length = frame - 1;
    inputs.append(inputAt(keys, frame));
  }
  inputs.length = Math.max(inputs.length, last);
}

/** Reads `Z@60-600,Left@100`. */
export function parseKeyScript(text: string): KeyHold[] {
  return text.split(",").map((item) => {
    const match = /^(\w+)@(\d+)(?:-(\d+))?$/.exec(item.trim());
    if (!match) throw new InvalidArgumentError(`"${item}" is not KEY@FRAME or KEY@FROM-TO.`);
    const [, name, from, to = from] = match;
    const code = CODES_BY_NAME.get(name.toLowerCase().replace(/^\d$/, "d$&"));
    if (!code) throw new InvalidArgumentError(`"${name}" is not a key of lstg.Input.Keyboard.`);
    if (Number(to) < Number(from)) throw new InvalidArgumentError(`"${item}" ends before it starts.`);
    return {
      codes: MODIFIERS.find((pair) => pair.includes(code)) ?? [code],
      from: Number(from),
      to: Number(to),
    };
  });
}

export function inputAt(holds: readonly KeyHold[], frame: number): InputState {
  const held = holds.filter(({ from, to }) => from <= frame && frame <= to);
  return { ...NO_INPUT, keys: [...new Set(held.flatMap(({ codes }) => codes))] };
}
