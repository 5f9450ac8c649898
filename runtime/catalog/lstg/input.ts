import { boolean, defaulted, integer, number } from "../parameters";
import { PIXELS } from "../shorthands";
import type { FunctionEntries } from "../types";

const DOWN = [boolean("down")] as const;
const KEY_STATE = {
  parameters: [integer("key")],
  results: DOWN,
  en: "Whether a key is down in this frame, by its code in `lstg.Input.Keyboard`.",
  zh: "判断按键在本帧是否按下，键码见 `lstg.Input.Keyboard`。",
} as const;
const POSITION = {
  parameters: [defaulted(boolean("fromTop"), false)],
  results: [number("x", PIXELS), number("y", PIXELS)],
  en: "The mouse's position on the canvas, from its bottom left, or with `fromTop` its top left.",
  zh: "返回鼠标在画布上的位置，原点在左下角；`fromTop` 为真时在左上角。",
} as const;

export const INPUT_FUNCTIONS = {
  "lstg.GetKeyState": KEY_STATE,
  "lstg.GetLastKey": {
    parameters: [],
    results: [integer("key")],
    en: "The key that went down in this frame, or 0.",
    zh: "返回本帧新按下的键，没有则为 0。",
  },
  "lstg.GetMouseState": {
    parameters: [integer("button", { is: "range", min: 0, max: 4 })],
    results: DOWN,
    en: "Whether a mouse button is down: 0 left, 1 middle, 2 right, 3 and 4 the side buttons.",
    zh: "判断鼠标键是否按下：0 左键，1 中键，2 右键，3 和 4 为侧键。",
  },
  "lstg.GetMousePosition": POSITION,
  "lstg.GetMouseWheelDelta": {
    parameters: [],
    results: [integer("delta")],
    en: "How far the wheel turned in this frame, at 120 a notch.",
    zh: "返回本帧滚轮的滚动量，每格为 120。",
  },
  "lstg.Input.Keyboard.GetKeyState": { ...KEY_STATE, flavours: ["sub"] },
  "lstg.Input.Mouse.GetKeyState": {
    parameters: [integer("button")],
    results: DOWN,
    flavours: ["sub"],
    en: "Whether a mouse button is down, by its code in `lstg.Input.Mouse`.",
    zh: "判断鼠标键是否按下，键码见 `lstg.Input.Mouse`。",
  },
  "lstg.Input.Mouse.GetPosition": { ...POSITION, flavours: ["sub"] },
  "lstg.Input.Mouse.GetWheelDelta": {
    parameters: [],
    results: [number("notches")],
    flavours: ["sub"],
    en: "The notches that the wheel turned in this frame.",
    zh: "返回本帧滚轮滚动的格数。",
  },
} as const satisfies FunctionEntries;
