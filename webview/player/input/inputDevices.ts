import { AXIS_LIMIT, BUTTON_LIMIT } from "../../../runtime/engine/input/gamepads";
import type { GamepadState, InputState } from "../../../runtime/engine/input/inputState";
import { isModifier, isShortcut, MOUSE_BUTTONS, virtualKeys } from "./keys";
import { TextInput } from "./textInput";

const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

/** Follows the keyboard and the mouse while `surface` has the focus, and gives each step its input. */
export class InputDevices {
  readonly text: TextInput;
  /** The virtual keys that are down, by the physical key or button that holds them. */
  private readonly held = new Map<string, number[]>();
  /** Of the physical keys that are down, those that were kept from the editor, but for modifiers. */
  private readonly playing = new Set<string>();
  /** Pressed since the last sample: a tap shorter than a step still counts. */
  private readonly tapped = new Set<number>();
  private mouseX = 0;
  private mouseY = 0;
  private wheel = 0;

  constructor(
    private readonly surface: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.text = new TextInput(surface);
    surface.addEventListener("keydown", (event) => this.keyDown(event));
    surface.addEventListener("keyup", (event) => this.keyUp(event));
    // Whatever has the focus next gets the key-up events.
    surface.addEventListener("blur", () => this.releaseAll());

    surface.addEventListener("mousedown", (event) => {
      this.press(`Mouse${event.button}`, MOUSE_BUTTONS.slice(event.button, event.button + 1));
    });
    window.addEventListener("mouseup", (event) => this.held.delete(`Mouse${event.button}`));
    window.addEventListener("mousemove", (event) => this.move(event));
    surface.addEventListener("wheel", (event) => this.turn(event), { passive: true });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  sample(): InputState {
    const keys = [...new Set([...this.tapped, ...[...this.held.values()].flat()])].sort((a, b) => a - b);
    const { mouseX, mouseY, wheel } = this;
    this.tapped.clear();
    this.wheel = 0;
    const focused = document.hasFocus() && document.activeElement === this.surface;
    return { keys, mouseX, mouseY, wheel, focused, gamepads: sampleGamepads(focused), ...this.text.take() };
  }

  releaseAll(): void {
    this.held.clear();
    this.playing.clear();
    this.tapped.clear();
    this.wheel = 0;
  }

  private keyDown(event: KeyboardEvent): void {
    // The keys of a button over the picture are its own.
    if (event.metaKey || event.target !== this.surface) return;
    if (!this.held.has(event.code)) this.press(event.code, virtualKeys(event));
    if (this.text.handles(event)) {
      // The Ctrl of a quick Ctrl+V may be up again before the next step.
      for (const key of [...this.held.values()].flat()) this.tapped.add(key);
      return event.stopPropagation();
    }
    if (isShortcut(event, this.playing.size > 0)) return;
    if (!isModifier(event)) this.playing.add(event.code);
    event.preventDefault();
    // VS Code acts on whatever reaches the window, prevented or not.
    event.stopPropagation();
  }

  private keyUp(event: KeyboardEvent): void {
    this.held.delete(event.code);
    this.playing.delete(event.code);
    // macOS sends no key-up while Command is down, and Windows only one for both Shift keys.
    if (event.key === "Meta") for (const keys of [this.held, this.playing]) keys.clear();
    if (!event.shiftKey) for (const code of ["ShiftLeft", "ShiftRight"]) this.held.delete(code);
  }

  private press(source: string, keys: number[]): void {
    this.held.set(source, keys);
    for (const key of keys) this.tapped.add(key);
  }

  private move(event: MouseEvent): void {
    const box = this.canvas.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    this.mouseX = ((event.clientX - box.left) / box.width) * this.canvas.width;
    this.mouseY = ((event.clientY - box.top) / box.height) * this.canvas.height;
  }

  private turn(event: WheelEvent): void {
    this.wheel -=
      event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH);
  }
}

/** A stick at rest trembles, and every change of input is kept. Games' own dead zones are far wider. */
const DEAD_ZONE = 0.08;

/** The connected pads, which a browser shows once one of their buttons is pressed. Unless `isHeard`, they are at rest. */
function sampleGamepads(isHeard: boolean): GamepadState[] | undefined {
  const pads = connectedPads().map(({ id, mapping, buttons, axes }) => ({
    name: id,
    isStandard: mapping === "standard",
    buttons: isHeard ? buttons.map(({ value }) => Math.round(value * BUTTON_LIMIT)) : [],
    axes: isHeard
      ? axes.map((value) => (Math.abs(value) < DEAD_ZONE ? 0 : Math.round(value * AXIS_LIMIT)))
      : [],
  }));
  return pads.length > 0 ? pads : undefined;
}

/** A page that is framed without leave to use gamepads gets an error instead of an empty list. */
let isAllowed = true;

function connectedPads(): Gamepad[] {
  try {
    return isAllowed ? navigator.getGamepads().filter((pad) => pad !== null) : [];
  } catch {
    isAllowed = false;
    return [];
  }
}
