import { boolean, integer, number, optional, string, table } from "../parameters";
import { onlyInSub, SUB } from "../shorthands";
import type { ConstantEntry } from "../types";

/** The bit of each button. */
export const XINPUT_BUTTONS = {
  Null: 0,
  Up: 0x1,
  Down: 0x2,
  Left: 0x4,
  Right: 0x8,
  Start: 0x10,
  Back: 0x20,
  LeftThumb: 0x40,
  RightThumb: 0x80,
  LeftShoulder: 0x100,
  RightShoulder: 0x200,
  A: 0x1000,
  B: 0x2000,
  X: 0x4000,
  Y: 0x8000,
} as const;

const PAD = integer("pad");
const READING = { parameters: [optional(PAD)], results: [number("position")] } as const;
const TRIGGER = {
  ...READING,
  en: "How far a trigger is pulled, from 0 to 1, on a pad or the first one.",
  zh: "返回指定手柄（默认为第一个）扳机的行程，范围 0 到 1。",
} as const;
const STICK = {
  ...READING,
  en: "How far a stick leans right or up, from -1 to 1, on a pad or the first one.",
  zh: "返回指定手柄（默认为第一个）摇杆向右或向上的偏移，范围 -1 到 1。",
} as const;
const COUNT = { parameters: [], results: [integer("count")] } as const;
const REFRESH = { ...COUNT, en: "Counts the pads that are there.", zh: "返回已连接手柄的数量。" } as const;
const UPDATE = {
  parameters: [],
  en: "Reads the pads, whose states hold until the next call.",
  zh: "读取各手柄的状态，该状态保持到下一次调用。",
} as const;
const STATE = {
  parameters: [PAD],
  results: [optional(table("state"))],
  variableResults: true,
} as const;
const NAME = {
  ...STATE,
  results: [optional(string("name"))],
  en: "The name of a device.",
  zh: "返回设备的名称。",
} as const;

export const GAMEPAD_FUNCTIONS = onlyInSub({
  "xinput.refresh": REFRESH,
  "xinput.update": UPDATE,
  "xinput.isConnected": {
    parameters: [PAD],
    results: [boolean("connected")],
    en: "Whether pad 1, 2, 3 or 4 is there.",
    zh: "判断 1 到 4 号手柄是否已连接。",
  },
  "xinput.getKeyState": {
    forms: [
      { parameters: [PAD, integer("button")], results: [boolean("down")] },
      { parameters: [integer("button")], results: [boolean("down")] },
    ],
    en: "Whether a button such as `xinput.A` is down, on a pad or the first one.",
    zh: "判断指定手柄（默认为第一个）的按键（如 `xinput.A`）是否按下。",
  },
  "xinput.getLeftTrigger": TRIGGER,
  "xinput.getRightTrigger": TRIGGER,
  "xinput.getLeftThumbX": STICK,
  "xinput.getLeftThumbY": STICK,
  "xinput.getRightThumbX": STICK,
  "xinput.getRightThumbY": STICK,
  "dinput.count": REFRESH,
  "dinput.refresh": REFRESH,
  "dinput.update": UPDATE,
  "dinput.reset": {
    parameters: [],
    en: "Puts every device at rest until the next update.",
    zh: "把所有设备恢复为静止状态，直到下一次更新。",
  },
  "dinput.getAxisRange": {
    ...STATE,
    en: "The ends of each axis, as `XMin`, `XMax` and so on up to `RzMax`.",
    zh: "返回各轴的范围，字段为 `XMin`、`XMax` 直至 `RzMax`。",
  },
  "dinput.getRawState": {
    ...STATE,
    en: "The axes `lX` to `lRz`, `rglSlider`, the hats in `rgdwPOV`, and the buttons in `rgbButtons`.",
    zh: "返回各轴 `lX` 到 `lRz`、滑块 `rglSlider`、方向帽 `rgdwPOV` 和按键 `rgbButtons`。",
  },
  "dinput.getState": {
    ...STATE,
    en: "A device's state in XInput's terms: `wButtons`, `sThumbLX` and so on.",
    zh: "以 XInput 的形式返回设备状态：`wButtons`、`sThumbLX` 等。",
  },
  "dinput.getDeviceName": NAME,
  "dinput.getProductName": NAME,
  "dinput.isXInputDevice": {
    parameters: [PAD],
    results: [boolean("isXInput")],
    en: "Whether `xinput` has this device too.",
    zh: "判断该设备是否同时是 `xinput` 手柄。",
  },
});

export const GAMEPAD_CONSTANTS: Readonly<Record<string, ConstantEntry>> = Object.fromEntries(
  Object.entries(XINPUT_BUTTONS).map(([name, value]) => [
    `xinput.${name}`,
    { ...SUB, type: "integer", value, en: `The pad button ${name}.`, zh: `手柄按键 ${name}。` },
  ]),
);
