import { expect, it } from "vitest";
import { virtualKeys } from "../../webview/input/keys";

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
