import { describe, expect, test } from "vitest";
import { squareFont } from "../../support/browser/squareFont";
import { bootGame, ENGINE_NAMES, picture } from "./harness";
import { casesIn } from "./luaCases";
import prelude from "./prelude.lua";
import { expectCasesToRestore } from "./restoring";

// Each case runs after prelude.lua as the entry script of a new game.

const CASES = casesIn(new URL("cases/", import.meta.url));
const FILES = {
  "atlas.png": picture(64, 32),
  "square.otf": squareFont(),
  "data/Notes.txt": "héllo\r\n",
  "data/more/deep.txt": "deep",
  "old/module.lua": "return 'old', ...",
  "old/package/init.lua": "return { name = ... }",
  "new/module.lua": "return 'new', 2",
  "new/loose.lua": "return 'on the path'",
  "loose.lua": "return 'loose'",
  "yields.lua": "coroutine.yield()",
  "new/broken.lua": "\nlocal = 1",
};

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  describe.each(CASES)("%s", (_, cases) => {
    for (const { title, code } of cases) {
      test(title, () => {
        const files = { ...FILES, "main.lua": code };
        expect(bootGame(engine, files, { evalSource: prelude }).printed).toEqual(["true"]);
      });
    }

    test("restores", () => {
      expectCasesToRestore(bootGame(engine, { ...FILES, "main.lua": "" }, { evalSource: prelude }), cases);
    });
  });
});
