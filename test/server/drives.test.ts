import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scriptPaths } from "../../runtime/project/scripts";
import { diagnose } from "../../server/diagnostics/diagnose";
import { openDrive } from "../../server/disk";
import { references } from "../../server/features/references";
import { withDefaults } from "../../server/settings";
import { Workspace } from "../../server/workspace";
import { memoryFiles } from "../runtime/engine/harness";
import { under } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";

const UTIL = "shared = 1";
const GAME = {
  "config.json": "{}",
  "main.lua": "print(shared, lstg.GetKeyState(1)) function FrameFunc() end",
  "Scripts/Util.lua": UTIL,
};

/** The files in which the global at the start of a script is used. */
const usesFrom = (workspace: Workspace, uri: string) =>
  references(workspace.scriptAt(uri), 0, true)
    .map((location) => location.uri.replace("file:///c%3A/", ""))
    .sort();

/** A workspace on `C:`, which holds `files` and follows changes to them. */
function workspaceOn(files: Record<string, string>, { ignoresCase }: { ignoresCase: boolean }) {
  const spell = (path: string) =>
    (ignoresCase &&
      Object.keys(files)
        .find((other) => `${other}/`.toLowerCase().startsWith(`${path}/`.toLowerCase()))
        ?.slice(0, path.length)) ||
    path;
  const disk = {
    stat: (path) => memoryFiles(files).stat(spell(path)),
    list: (path) => memoryFiles(files).list(spell(path)),
    read: (path) => memoryFiles(files).read(spell(path)),
  };
  return new Workspace(
    () => disk,
    () => withDefaults(),
  );
}

describe("on a disk that ignores letter case", () => {
  const USES = ["Game/Scripts/Util.lua", "Game/main.lua"];

  test.each(["c%3A/Game/scripts/util.lua", "C:/GAME/Scripts/Util.lua"])(
    "%s is one script, with its edits",
    (path) => {
      const workspace = workspaceOn(under("Game", GAME) as never, { ignoresCase: true });
      const uri = `file:///${path}`;
      workspace.setText(uri, UTIL);
      expect(usesFrom(workspace, uri)).toEqual(USES);
      workspace.setText(uri, "other = 1");
      const main = workspace.scriptAt("file:///c%3A/Game/main.lua");
      expect(diagnose(main).map(({ code }) => code)).toEqual(["undefined-global"]);
    },
  );

  test("a change is seen in a workspace that was opened in another case", () => {
    const files = under("Game", GAME) as Record<string, string>;
    const workspace = workspaceOn(files, { ignoresCase: true });
    usesFrom(workspace, "file:///c%3A/game/Scripts/Util.lua");
    files["Game/New.lua"] = "print(shared)";
    workspace.noteDiskChange("file:///c%3A/game/New.lua", "existence");
    expect(usesFrom(workspace, "file:///c%3A/game/Scripts/Util.lua")).toEqual(["Game/New.lua", ...USES]);
  });

  test.each([
    ["Scripts/Util.lua", "Scripts/util.lua", "Scripts/util.lua"],
    ["Scripts", "scripts", "scripts/Util.lua"],
  ])("an open script stays one when %s is renamed to %s", (from, to, renamed) => {
    const files = under("Game", GAME) as Record<string, string>;
    const workspace = workspaceOn(files, { ignoresCase: true });
    const uri = "file:///c%3A/Game/Scripts/Util.lua";
    workspace.setText(uri, `${UTIL} print(shared)`);
    usesFrom(workspace, uri);
    delete files["Game/Scripts/Util.lua"];
    files[`Game/${renamed}`] = UTIL;
    for (const path of [from, to]) workspace.noteDiskChange(`file:///c%3A/Game/${path}`, "existence");
    expect(usesFrom(workspace, uri)).toEqual([`Game/${renamed}`, `Game/${renamed}`, "Game/main.lua"].sort());
  });
});

test("where letter case matters, a new script is not taken for one in another case", () => {
  const workspace = workspaceOn(under("Game", GAME) as never, { ignoresCase: false });
  const uri = "file:///c%3A/Game/Scripts/util.lua";
  workspace.setText(uri, UTIL);
  expect(usesFrom(workspace, uri)).toEqual([
    "Game/Scripts/Util.lua",
    "Game/Scripts/util.lua",
    "Game/main.lua",
  ]);
});

test("a project behind a junction to another drive has its files", () => {
  const machine = temporaryFolder({ "c/notes.txt": "", ...under("d/Game", GAME) });
  symlinkSync(join(machine, "d/Game"), join(machine, "c/Game"), "junction");
  const workspace = new Workspace(
    (_, reader) => openDrive(join(machine, "c"), reader),
    () => withDefaults(),
  );
  expect(usesFrom(workspace, "file:///c%3A/Game/Scripts/Util.lua")).toEqual([
    "Game/Scripts/Util.lua",
    "Game/main.lua",
  ]);
});

test("links that lead in a circle give no second copy of a script", () => {
  const machine = temporaryFolder(under("Game", { ...GAME, "Art/a.png": "" }));
  for (const [link, target] of [
    ["Art/up", ""],
    ["Scripts/again", "Scripts"],
  ]) {
    symlinkSync(join(machine, "Game", target), join(machine, "Game", link), "junction");
  }
  const workspace = new Workspace(
    (_, reader) => openDrive(machine, reader),
    () => withDefaults(),
  );
  expect(usesFrom(workspace, "file:///c%3A/Game/Scripts/Util.lua")).toEqual([
    "Game/Scripts/Util.lua",
    "Game/main.lua",
  ]);
  expect([...scriptPaths(openDrive(machine), "Game", 100)]).toEqual([
    "Game/main.lua",
    "Game/Scripts/Util.lua",
  ]);
});

test("a drive that is not there has no files", () => {
  expect(openDrive(join(temporaryFolder({}), "e")).list("")).toEqual([]);
});
