import { TEXT_INPUT_FUNCTIONS } from "../../../catalog/flavours/evo";
import { EVO_INPUT_CONSTANTS } from "../../../catalog/lstg/constants";
import { INPUT_FUNCTIONS } from "../../../catalog/lstg/input";
import {
  EVO_MOUSE_CODES,
  KEYBOARD_CODES as KEY,
  MOUSE_CODES,
  SDL_KEY_CODES,
} from "../../../catalog/lstg/keys";
import { fromText, toText } from "../../../files/bytes";
import { HostError } from "../../../lua/errors";
import { type Input, lastCharacter } from "../../input/input";
import type { EvoContext } from "./context";

// A run's input has Windows' codes in every flavour. Only what scripts see of it is SDL's.

const KEYS_BY_SDL_CODE = new Map(Object.entries(SDL_KEY_CODES).map(([name, code]) => [code, KEY[name]]));
const SDL_CODES = new Map([...KEYS_BY_SDL_CODE].map(([code, key]) => [key, code]));
const BUTTONS_BY_SDL_CODE = new Map<number, number>(
  (Object.keys(MOUSE_CODES) as (keyof typeof MOUSE_CODES)[]).map((name) => [
    EVO_MOUSE_CODES[name],
    MOUSE_CODES[name],
  ]),
);
const NO_KEY = -1;
const UNITS_PER_NOTCH = 120;

export function bindInput(evo: EvoContext): void {
  const { binder } = evo;
  const { clock, input, settings } = evo.base.world;
  const text = evo.base.script.keep(new TextInput());
  // Evo never resets it.
  const wheel = evo.base.script.keep({ notches: 0 });
  input.onUpdate = () => {
    wheel.notches = Math.round(input.state.wheel) || wheel.notches;
    text.type(input);
  };

  const keys = new Map(KEYS_BY_SDL_CODE);
  // The scripts of a sketch ask for either Shift key, which Evo has no name for.
  if (settings.sketch !== undefined) keys.set(KEY.Shift, KEY.Shift);
  function isKeyDown(code: number): boolean {
    const key = keys.get(code) ?? KEY.None;
    return input.isKeyDown(key) && !(key === KEY.Enter && input.isKeyDown(KEY.NumPadEnter));
  }

  for (const [name, { value }] of Object.entries(EVO_INPUT_CONSTANTS)) binder.define(name, value);
  const implementations = {
    "lstg.GetKeyState": isKeyDown,
    "lstg.Input.Keyboard.GetKeyState": isKeyDown,
    "lstg.GetLastKey": () =>
      input.pressed.map((key) => SDL_CODES.get(key)).findLast(Boolean) ?? (clock.frame > 1 ? NO_KEY : 0),
    "lstg.Input.Mouse.GetKeyState": (button: number) =>
      input.isButtonDown(BUTTONS_BY_SDL_CODE.get(button) ?? 0),
    "lstg.GetMouseWheelDelta": () => wheel.notches,
    "lstg.Input.Mouse.GetWheelDelta": () => wheel.notches / UNITS_PER_NOTCH,
  };
  binder.bind(pick(INPUT_FUNCTIONS, implementations), implementations);
  bindTextInput(evo, text);
}

function pick<Entries, Name extends keyof Entries>(
  entries: Entries,
  names: Record<Name, unknown>,
): Pick<Entries, Name> {
  return Object.fromEntries(Object.keys(names).map((name) => [name, entries[name as Name]])) as Pick<
    Entries,
    Name
  >;
}

/** The line of text that Evo's window edits. */
class TextInput {
  isEnabled = true;
  takesEnter = false;
  characters: string[] = [];
  cursor = 0;
  clipboard = "";

  /** A Lua string of some of the characters. */
  slice(start?: number, end?: number): string {
    return fromText(this.characters.slice(start, end).join(""));
  }

  insert(text: string, movesCursor: boolean): void {
    const added = Array.from(new Intl.Segmenter("en").segment(toText(text)), ({ segment }) => segment);
    const { characters, cursor } = this;
    this.characters = [...characters.slice(0, cursor), ...added, ...characters.slice(cursor)];
    if (movesCursor) this.cursor += added.length;
  }

  /** Gives the number of bytes. */
  remove(count: number, isAfterCursor: boolean): number {
    const [start, end] = isAfterCursor
      ? [this.cursor, this.cursor + count]
      : [Math.max(0, this.cursor - count), this.cursor];
    const { length } = this.slice(start, end);
    this.characters.splice(start, end - start);
    this.cursor = start;
    return length;
  }

  type(input: Input): void {
    if (!this.isEnabled || input.lastKey === KEY.None || input.isKeyDown(KEY.Alt)) return;
    const byWord = input.isKeyDown(KEY.Control);
    const character = lastCharacter(input);
    if (input.lastKey === KEY.Back)
      this.remove(byWord ? wordLength(this.characters.slice(0, this.cursor).reverse()) : 1, false);
    else if (input.lastKey === KEY.Delete)
      this.remove(byWord ? wordLength(this.characters.slice(this.cursor)) : 1, true);
    else if (byWord) return;
    else if (character === "\r" && this.takesEnter) this.insert("\n", true);
    else if (character >= " ") this.insert(character, true);
  }
}

/** Of the letters and digits at the start, or else of one character. */
function wordLength(characters: string[]): number {
  return [...characters, " "].findIndex((character) => !/^[\p{L}\p{N}_]/u.test(character)) || 1;
}

function bindTextInput({ binder }: EvoContext, text: TextInput): void {
  const setText = (contents: string): void => {
    Object.assign(text, { characters: [], cursor: 0 }).insert(contents, true);
  };
  /** Evo counts a negative position back from the length in bytes. */
  function toPosition(given: number, subject: string): number {
    const { length } = text.slice();
    const position = given < 0 ? given + length + 1 : given;
    if (position >= 0 && position <= length) return Math.min(position, text.characters.length);
    throw new HostError(`${subject} must be less than or equal to length of the text input`);
  }

  binder.bind(TEXT_INPUT_FUNCTIONS, {
    "lstg.Window.setTextInputEnable": (enabled) => (text.isEnabled = enabled),
    "lstg.Window.setTextInputReturnEnable": (enabled) => (text.takesEnter = enabled),
    "lstg.Window.getTextInput": () => text.slice(),
    "lstg.Window.setTextInput": setText,
    "lstg.Window.clearTextInput": () => setText(""),
    "lstg.Window.getTextInputLength": () => text.slice().length,
    "lstg.Window.getTextCursorPos": () => text.cursor,
    "lstg.Window.getTextCursorPosRaw": () => text.slice(0, text.cursor).length,
    "lstg.Window.setTextCursorPos": (position) =>
      (text.cursor = toPosition(position, "text cursor position")),
    "lstg.Window.insertInputTextAtCursor": (added, movesCursor) => text.insert(added, movesCursor),
    "lstg.Window.insertInputText"(added, position) {
      toPosition(position, "position for insertInputText");
      text.insert(added, false);
    },
    "lstg.Window.removeInputTextAtCursor": (count, isAfterCursor) =>
      text.remove(Math.max(0, count), isAfterCursor),
    "lstg.Window.removeInputText"(count, given) {
      const position = toPosition(given, "position for removeInputText");
      const { length } = text.slice(position, position + count);
      text.characters = [...text.characters.slice(0, position), ...text.characters.slice(count)];
      text.cursor = Math.min(text.cursor, text.characters.length);
      return length;
    },
    "lstg.Window.getIMEComp": () => "",
    "lstg.Window.getIMECursorPos": () => -1,
    "lstg.Window.getClipboardText": () => text.clipboard,
    "lstg.Window.setClipboardText"(contents) {
      text.clipboard = contents;
      return true;
    },
  });
}
