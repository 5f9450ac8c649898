import { setTimeout as delay } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { PanelKeyboard, REACTION_MS } from "../../../client/run/panelKeyboard";

function keyboardAfter(states: Parameters<PanelKeyboard["note"]>[0][], canRefocus = true) {
  const refocus = vi.fn(() => {
    if (canRefocus) setImmediate(() => keyboard.note("released"));
    return canRefocus;
  });
  const keyboard = new PanelKeyboard(refocus);
  for (const state of states) keyboard.note(state);
  return { keyboard, refocus };
}

it("waits for a key that was down when a click took the focus", async () => {
  const { keyboard, refocus } = keyboardAfter(["held", "elsewhere"]);
  const moveFocus = vi.fn();
  const done = keyboard.whenReleased().then(moveFocus);
  await delay(30);
  keyboard.note("held");
  await delay(REACTION_MS + 50);
  expect(moveFocus).not.toHaveBeenCalled();
  keyboard.note("released");
  await done;
  expect(refocus).toHaveBeenCalledOnce();
});

it("asks only once about a key that was released elsewhere", async () => {
  const { keyboard, refocus } = keyboardAfter(["held", "elsewhere"]);
  await keyboard.whenReleased();
  keyboard.note("elsewhere");
  await keyboard.whenReleased();
  expect(refocus).toHaveBeenCalledOnce();
});

it("leaves the focus alone if no key was down, and does not wait for a page that cannot take it", async () => {
  const { keyboard, refocus } = keyboardAfter(["held", "released", "elsewhere"]);
  await keyboard.whenReleased();
  expect(refocus).not.toHaveBeenCalled();
  await expect(keyboardAfter(["held", "elsewhere"], false).keyboard.whenReleased()).resolves.toBeUndefined();
});
