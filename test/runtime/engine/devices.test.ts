import { describe, expect, test } from "vitest";
import { bootGame, ENGINE_NAMES } from "./harness";

const pressing = (...held: number[]) => Array.from({ length: 16 }, (_, i) => (held.includes(i) ? 255 : 0));

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  function everyFrame(code: string) {
    const run = bootGame(engine, { "main.lua": `function FrameFunc() ${code} end` });
    return { ...run, lines: () => run.printed.map((line) => line.replaceAll("\t", " ")) };
  }
  const gamepads = [
    {
      name: "Stick",
      isStandard: false,
      buttons: pressing(1),
      axes: [-32767, 0, 0, 0, 0, 0, 0, 0, 0, -14043],
    },
    { name: "Pad", isStandard: true, buttons: pressing(0, 7, 14), axes: [0, -32767, 0, 0] },
  ];

  test("a standard pad is an XInput pad, until it is unplugged", () => {
    const { step, lines } = everyFrame(`local x = require("xinput")
      print(x.refresh(), x.isConnected(1), x.getKeyState(x.A), x.getKeyState(1, x.Left), x.getKeyState(1, x.B),
        x.getLeftThumbY(), x.getRightTrigger(1), x.getLeftThumbY(2))`);
    step({ gamepads });
    step();
    expect(lines()).toEqual(["1 true true true false 1 1 0", "0 false false false false 0 0 0"]);
  });

  test("any other is a DirectInput device", () => {
    const { step, lines } = everyFrame(`dinput.update()
      local raw, range = dinput.getRawState(1), dinput.getAxisRange(1)
      print(dinput.count(), dinput.getDeviceName(1), raw.lX == range.XMin, raw.lY, raw.rgbButtons[2], raw.rgdwPOV[1],
        dinput.getState(1).wButtons == xinput.A + xinput.Right, dinput.getRawState(2))`);
    step({ gamepads });
    expect(lines()).toEqual(["1 Stick true 32767 true 9000 true"]);
  });

  test("the right stick and the left trigger are read too, and a pad of XInput is not a device of DirectInput", () => {
    const { step, lines } = everyFrame(`xinput.refresh() dinput.update()
      print(xinput.getRightThumbX(), xinput.getRightThumbY(), xinput.getLeftTrigger(), dinput.getProductName(1), dinput.isXInputDevice(1))`);
    step({ gamepads: [gamepads[0], { ...gamepads[1], buttons: pressing(6), axes: [0, 0, 32767, 32767] }] });
    expect(lines()).toEqual(["1 -1 1 Stick false"]);
  });

  test("a stopwatch leaves out a pause, and starts again when it is reset", () => {
    const { step, lines } = everyFrame(`watch, frame = watch or lstg.StopWatch(), (frame or 0) + 1
      if frame == 2 then watch:Pause() elseif frame == 4 then watch:Resume() elseif frame == 6 then watch:Reset() end
      if frame > 3 then print(("%.0f"):format(watch:GetElapsed() * 60)) end`);
    for (let i = 0; i < 7; i++) step();
    expect(lines()).toEqual(["1", "2", "0", "1"]);
  });

  test("LuaSocket's clock counts game time", () => {
    const main = `local clock = require("socket.core").gettime local start = clock()
      function FrameFunc() print(("%.2f"):format(clock() - start)) end`;
    const { step, printed } = bootGame(engine, { "main.lua": main }, { flavour: "sub@0.21.15" });
    for (let i = 0; i < 31; i++) step();
    expect(printed[30] - printed[0]).toBeCloseTo(0.5);
  });

  test("a stopwatch counts game time", () => {
    const { step, lines } = everyFrame(
      "watch = watch or lstg.StopWatch() print(('%.3f'):format(watch:GetElapsed()))",
    );
    for (let i = 0; i <= 30; i++) step();
    expect(lines().at(-1)).toBe("0.500");
  });

  test("a message box goes to the log, and an inert call does so once", () => {
    const { step, lines, logged, game } = everyFrame(
      "lstg.Clipboard.getText() print(lstg.MessageBox('Oh', 'Quit?', 4))",
    );
    step();
    step();
    expect(lines()).toEqual(["6", "6"]);
    expect(logged.filter((line) => line.includes("getText"))).toHaveLength(1);
    expect(logged).toContain('warning: Message box "Oh": Quit?');
    expect(game.unsupported).toEqual(["lstg.Clipboard.getText"]);
  });
});
