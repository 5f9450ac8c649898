import { describe, expect, test } from "vitest";
import { saveChanges, type SaveEntry } from "../../../runtime/files/saves";
import { bootGame, ENGINE_NAMES } from "./harness";

const WRITE =
  "local function write(path, text) local f = assert(io.open(path, 'wb')) f:write(text) f:close() end";

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  test("the saves hold the last state of what was written", () => {
    const { game } = bootGame(engine, {
      "old.txt": "",
      "main.lua": `${WRITE}
        lfs.mkdir("User") write("user/new", "\\255\\0") os.rename("user/new", "user/score") os.remove("old.txt")`,
    });
    expect(game.saves).toEqual([
      { path: "User", kind: "directory" },
      { path: "User/score", kind: "file", contents: "\xff\0" },
      { path: "old.txt", kind: "removed" },
    ]);
  });

  test("closing saves what GameExit wrote, even to a file left open", () => {
    const { game } = bootGame(engine, {
      "main.lua": "function GameExit() io.open('score', 'w'):write(7) end",
    });
    game.close();
    expect(game.saves).toEqual([{ path: "score", kind: "file", contents: "7" }]);
  });

  test("a run starts from the saves that it is given, and changes none by reading", () => {
    const saves: SaveEntry[] = [
      { path: "user", kind: "directory" },
      { path: "user/score", kind: "file", contents: "9" },
      { path: "setting", kind: "file", contents: "saved" },
      { path: "old.txt", kind: "removed" },
    ];
    const main = "print(io.open('USER/score'):read(), lstg.LoadTextFile('setting'), (io.open('old.txt')))";
    const { printed, game } = bootGame(
      engine,
      { "main.lua": main, setting: "stock", "old.txt": "" },
      { saves },
    );
    expect(printed).toEqual(["9\tsaved\tnil"]);
    expect(saveChanges(saves, game.saves)).toEqual([]);
  });
});
