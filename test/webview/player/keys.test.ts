import { expect, it } from "vitest";
import { isShortcut, virtualKeys } from "../../../webview/player/input/keys";

// The expected codes are those of WinUser.h, but for LuaSTG's own 0xe8.
it.each([
  ["an arrow", "ArrowLeft", 37, [0x25]],
  ["Z on a French keyboard", "KeyW", 90, [0x5a]],
  ["Z taken by an input method", "KeyZ", 229, [0x5a]],
  ["the left Shift", "ShiftLeft", 16, [0x10, 0xa0]],
  ["the right Ctrl", "ControlRight", 17, [0x11, 0xa3]],
  ["the keypad's Enter", "NumpadEnter", 13, [0x0d, 0xe8]],
  ["Firefox's minus", "Minus", 173, [0xbd]],
  ["a key with no code", "Fn", 0, []],
])("knows %s", (_, code, keyCode, expected) => {
  expect(virtualKeys({ code, keyCode })).toEqual(expected);
});

const [CTRL, CTRL_SHIFT] = [{ ctrlKey: true }, { ctrlKey: true, shiftKey: true }];

it.each([
  ["Ctrl+Shift+X", { ...CTRL_SHIFT, code: "KeyX", keyCode: 88 }, false, false],
  ["Ctrl+Shift+C under an input method", { ...CTRL_SHIFT, code: "KeyC", keyCode: 229 }, false, false],
  ["Ctrl+Z on a German keyboard", { ...CTRL, code: "KeyY", keyCode: 90 }, false, false],
  ["Ctrl+Left", { ...CTRL, code: "ArrowLeft", keyCode: 37 }, false, false],
  ["Ctrl+W", { ...CTRL, code: "KeyW", keyCode: 87 }, true, false],
  ["Ctrl+W", { ...CTRL, code: "KeyW", keyCode: 87 }, false, true],
  ["Ctrl+Shift+P", { ...CTRL_SHIFT, code: "KeyP", keyCode: 80 }, false, true],
  ["Ctrl+F5", { ...CTRL, code: "F5", keyCode: 116 }, true, true],
  ["F3", { code: "F3", keyCode: 114 }, false, false],
  ["Alt+Z", { altKey: true, code: "KeyZ", keyCode: 90 }, true, true],
])("gives %s to the editor only if it is no part of playing: %#", (_, event, isPlaying, expected) => {
  expect(isShortcut(event as KeyboardEvent, isPlaying)).toBe(expected);
});
