import { describe, expect, test } from "vitest";
import type { Flavour } from "../../../../runtime/catalog/types";
import type { ScriptEngineName } from "../../../../runtime/lua/scriptEngine";
import { bootGame, ENGINE_NAMES } from "../harness";
import { casesIn } from "../luaCases";
import shared from "../prelude.lua";
import { expectCasesToRestore } from "../restoring";
import own from "./prelude.lua";

// The expected values are those that Microsoft documents.

const FILES = {
  launch: "",
  "data/a.txt": "first",
  "data/B.lua": "",
  "data/_c": "c",
  "data/东方.txt": "east",
  "data/inner/deep.txt": "deep",
};

function boot(code: string, engine: ScriptEngineName = "compiled", flavour: Flavour = "plus") {
  return bootGame(engine, { ...FILES, "core.lua": code }, { flavour, evalSource: shared + own });
}

describe.each(casesIn(new URL("cases/", import.meta.url)))("%s", (_, cases) => {
  test.each(cases)("$title", ({ code }) => {
    for (const engine of ENGINE_NAMES) expect(boot(code, engine).printed).toEqual(["true"]);
  });

  test.each(ENGINE_NAMES)("restores on the %s engine", (engine) => {
    expectCasesToRestore(boot("", engine), cases);
  });
});

test.each<Flavour>(["explus", "sub"])("follows the frames and the keys, in %s", (flavour) => {
  const code = "function FrameFunc() print(C.GetTickCount(), C.GetAsyncKeyState(90)) end";
  const { printed, step } = boot(code, "compiled", flavour);
  for (const keys of [[], [], [90], []]) step({ keys });
  const rows = printed.map((line) => line.split("\t").map(Number));
  expect(rows[3][0] - rows[0][0]).toBe(50);
  expect(rows.map(([, key]) => key)).toEqual([0, 0, -32768, 0]);
});

test("logs a message box, and says once that no program is started", () => {
  const { printed, logged } = boot(`
    print(C.MessageBoxA(nil, "继续?", "Title", 4))
    for _ = 1, 2 do print(ffi.load("shell32").ShellExecuteA(nil, "open", "manual.html", nil, nil, 1) > 32) end`);
  expect(printed).toEqual(["6", "true", "true"]);
  expect(logged).toEqual([`warning: Message box "Title": 继续?`, "warning: ShellExecute does nothing here."]);
});
