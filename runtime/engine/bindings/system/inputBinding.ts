import { INPUT_FUNCTIONS } from "../../../catalog/lstg/input";
import { MOUSE_CODES } from "../../../catalog/lstg/keys";
import type { BindingContext } from "../common/bindingContext";

const NUMBERED_BUTTONS = [
  MOUSE_CODES.Left,
  MOUSE_CODES.Middle,
  MOUSE_CODES.Right,
  MOUSE_CODES.X1,
  MOUSE_CODES.X2,
];
const UNITS_PER_NOTCH = 120;

export function bindInput({ binder, world: { display, input } }: BindingContext): void {
  function mousePosition(fromTop: boolean): number[] {
    const { mouseX, mouseY } = input.state;
    return [mouseX, fromTop ? mouseY : display.height - mouseY].map(Math.fround);
  }

  binder.bind(INPUT_FUNCTIONS, {
    "lstg.GetKeyState": (key) => input.isKeyDown(key),
    "lstg.GetLastKey": () => input.lastKey,
    "lstg.GetMouseState": (button) =>
      button in NUMBERED_BUTTONS && input.isButtonDown(NUMBERED_BUTTONS[button]),
    "lstg.GetMousePosition": mousePosition,
    "lstg.GetMouseWheelDelta": () => Math.round(input.state.wheel * UNITS_PER_NOTCH),
    "lstg.Input.Keyboard.GetKeyState": (key) => input.isKeyDown(key),
    "lstg.Input.Mouse.GetKeyState": (button) => input.isButtonDown(button),
    "lstg.Input.Mouse.GetPosition": mousePosition,
    "lstg.Input.Mouse.GetWheelDelta": () => input.state.wheel,
  });
}
