// Touches and gamepads press keys, since nearly every game reads only the keyboard.

import { t } from "../../l10n";
import { KEYBOARD_CODES as KEY } from "../../runtime/catalog/lstg/keys";
import { XINPUT_BUTTONS as PAD } from "../../runtime/catalog/modules/gamepads";
import { AXIS_LIMIT, BUTTON_LIMIT, readPad } from "../../runtime/engine/input/gamepads";
import type { GamepadState, InputState } from "../../runtime/engine/input/inputState";
import { element, make } from "../common/elements";
import type { InputDevices } from "../player/input/inputDevices";

const SHIFT = [KEY.Shift, KEY.LeftShift];
/** THlib's own layout for a pad, with more ways to move slowly. */
const PAD_KEYS: [buttons: number, keys: number[]][] = [
  [PAD.Up, [KEY.Up]],
  [PAD.Down, [KEY.Down]],
  [PAD.Left, [KEY.Left]],
  [PAD.Right, [KEY.Right]],
  [PAD.A, [KEY.Z]],
  [PAD.B, [KEY.X]],
  [PAD.X, [KEY.C]],
  [PAD.Y, [KEY.Enter]],
  [PAD.LeftShoulder | PAD.RightShoulder, SHIFT],
  [PAD.Start, [KEY.Escape]],
];
/** As shares of a stick's reach. */
const PAD_DEAD_ZONE = 0.4;
const TOUCH_DEAD_ZONE = 0.2;

/** The keyboard and the mouse, with the keys that the touch controls and the gamepads hold. */
export class SiteInput {
  private readonly touch = new TouchControls();

  constructor(
    private readonly devices: InputDevices,
    /** Off for a game that reads pads itself, where a button would do two things. */
    public padPressesKeys: boolean,
  ) {}

  sample(): InputState {
    const input = this.devices.sample();
    const padKeys = this.padPressesKeys ? (input.gamepads ?? []).flatMap(keysOfPad) : [];
    const keys = new Set([...input.keys, ...this.touch.sample(), ...padKeys]);
    return { ...input, keys: [...keys].sort((a, b) => a - b) };
  }
}

function keysOfPad(pad: GamepadState): number[] {
  const { wButtons, bLeftTrigger, bRightTrigger, sThumbLX, sThumbLY } = readPad(pad);
  return [
    ...PAD_KEYS.flatMap(([buttons, keys]) => (wButtons & buttons ? keys : [])),
    ...arrowsFor(sThumbLX / AXIS_LIMIT, sThumbLY / AXIS_LIMIT, PAD_DEAD_ZONE),
    ...(Math.max(bLeftTrigger, bRightTrigger) > BUTTON_LIMIT / 2 ? SHIFT : []),
  ];
}

/** One of eight equal directions, with y up. */
function arrowsFor(x: number, y: number, deadZone: number): number[] {
  const length = Math.hypot(x, y);
  if (length < deadZone) return [];
  const along = (part: number, less: number, more: number): number[] =>
    Math.abs(part) / length > Math.sin(Math.PI / 8) ? [part < 0 ? less : more] : [];
  return [...along(x, KEY.Left, KEY.Right), ...along(y, KEY.Down, KEY.Up)];
}

/** A stick for the left thumb, and buttons for the right. The style sheet shows them on a touch screen. */
class TouchControls {
  private readonly held = new Map<HTMLElement, number[]>();
  /** Pressed since the last sample: a tap shorter than a step still counts. */
  private readonly tapped = new Set<number>();

  constructor() {
    const buttons = make(
      "div",
      { id: "touch-buttons" },
      this.button("Z", t`Shoot`, [KEY.Z]),
      this.button("X", t`Bomb`, [KEY.X]),
      this.button("C", "", [KEY.C]),
      // The thumb is needed on Z, so this one stays down until it is tapped again.
      this.button("Shift", t`Slow`, SHIFT, { isLatching: true }),
      this.button("Esc", "", [KEY.Escape]),
    );
    const controls = element("touch");
    controls.append(this.stick(), buttons);
    // A long press would select text or open a menu, and a tap would take the focus from the game.
    controls.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    for (const type of ["mousedown", "contextmenu"])
      controls.addEventListener(type, (event) => event.preventDefault());
  }

  sample(): number[] {
    const keys = [...this.tapped, ...[...this.held.values()].flat()];
    this.tapped.clear();
    return keys;
  }

  private button(name: string, action: string, keys: number[], { isLatching = false } = {}): HTMLElement {
    const button = make(
      "div",
      { id: `touch-${name.toLowerCase()}`, role: "button" },
      name,
      make("small", {}, action),
    );
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      this.hold(button, isLatching && this.held.get(button)?.length ? [] : keys);
    };
    button.onpointerup = button.onpointercancel = () => isLatching || this.hold(button, []);
    return button;
  }

  private stick(): HTMLElement {
    const knob = make("div");
    const stick = make("div", { id: "touch-stick", role: "application", ariaLabel: t`Arrow keys` }, knob);
    const push = (x: number, y: number): void => {
      const scale = 50 / Math.max(1, Math.hypot(x, y));
      knob.style.translate = `${x * scale}% ${y * scale}%`;
      this.hold(stick, arrowsFor(x, -y, TOUCH_DEAD_ZONE));
    };
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top, width } = stick.getBoundingClientRect();
      push((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1);
    };
    stick.onpointerdown = (event) => {
      stick.setPointerCapture(event.pointerId);
      follow(event);
    };
    stick.onpointermove = (event) => stick.hasPointerCapture(event.pointerId) && follow(event);
    stick.onpointerup = stick.onpointercancel = () => push(0, 0);
    return stick;
  }

  private hold(control: HTMLElement, keys: number[]): void {
    const before = this.held.get(control) ?? [];
    for (const key of keys) if (!before.includes(key)) this.tapped.add(key);
    this.held.set(control, keys);
    control.classList.toggle("held", keys.length > 0);
  }
}
