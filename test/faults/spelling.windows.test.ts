import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, join, toNamespacedPath } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { savesOf } from "../../client/project/projectSaves";
import { GameFiles } from "../../host/project/gameFiles";
import { locateGame } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import { under } from "../support/files";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";
import { GAME_WITHOUT_MODS, GARDEN } from "../thlib/testGame";

const SAVE = `local file = io.open("score", "w") file:write(setting.mod) file:close()`;
const MISTAKE = "lstg.GetKeyState(1) print(nowhere)";

const installation = () =>
  temporaryFolder({ ...under("Game", GAME_WITHOUT_MODS), ...under("Game/mod/My Mod", GARDEN) });

function run(...args: string[]) {
  const { status, stdout, stderr } = lstg(["run", ...args, "--frames", "20", "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout.trimEnd().split("\n").at(-1)).stateHash;
}

describe.for([
  { how: "in capitals", spell: (path: string) => path.toUpperCase() },
  { how: "in small letters", spell: (path: string) => path.toLowerCase() },
  { how: "with \\\\?\\", spell: toNamespacedPath },
])("a path that is written $how", ({ spell }) => {
  test("is checked", () => {
    const root = temporaryFolder({ "config.json": "{}", "main.lua": MISTAKE, "Scripts/Util.lua": MISTAKE });
    for (const path of ["main.lua", "Scripts"]) {
      const problems = JSON.parse(lstg(["check", spell(join(root, path)), "--json"]).stdout);
      expect(problems).toMatchObject([{ code: "undefined-global" }]);
      expect(readFileSync(problems[0].file, "utf8")).toBe(MISTAKE);
    }
  });

  test("runs the same mod, with the same saves, and its recording plays", () => {
    const root = installation();
    const [mod, recording] = [join(root, "Game/mod/My Mod"), join(root, "a.lstgrec")];
    const options = (saves: string) => ["--card", "Shell Sign", "--setup", SAVE, "--saves", saves];
    const hash = run(mod, ...options(join(root, "a")));
    expect(run(spell(mod), ...options(spell(join(root, "b"))), "--record", spell(recording))).toBe(hash);
    expect(readFileSync(join(root, "b/files/score"), "utf8")).toBe("My Mod");
    expect(run(mod, "--replay", spell(recording))).toBe(hash);
  });

  test("names the same stray mod and its game", () => {
    const root = temporaryFolder({ ...under("Game", GAME_WITHOUT_MODS), ...under("My Mod", GARDEN) });
    const [mod, game] = [join(root, "My Mod"), join(root, "Game")];
    expect(run(spell(mod), "--game", spell(game))).toBe(run(mod, "--game", game));
  });

  test("packs the same zip, and not the earlier one", () => {
    const mod = join(installation(), "Game/mod/My Mod");
    const zip = join(mod, "My Mod.zip");
    for (const args of [[mod], [spell(mod)], [mod, "-o", join(spell(mod), "my mod.zip")]]) {
      expect(lstg(["pack", ...args])).toMatchObject({ status: 0, stderr: "" });
      expect(Object.keys(unzipSync(readFileSync(zip))).sort()).toEqual(Object.keys(GARDEN).sort());
    }
  });

  test("takes a new project, and runs a script", () => {
    const root = temporaryFolder({ "Sum.lua": "print(1 + 2)" });
    expect(lstg(["new", "sketch", spell(join(root, "New"))]).status).toBe(0);
    expect(run(spell(join(root, "New/main.lua")))).toBe(run(join(root, "New")));
    expect(lstg(["lua", spell(join(root, "Sum.lua"))]).stdout).toBe("3\n");
  });
});

test("a script that the editor has opened in another letter case is the same to a run", () => {
  const game = temporaryFolder({ "main.lua": "", "config.json": "{}", "Scripts/Util.lua": "" });
  const opened = join(game, "scripts/UTIL.lua");
  expect(new ProjectFolder(new GameFiles(game), opened).pathOf(opened)).toBe("Scripts/Util.lua");
});

test("a project has one set of saves in any letter case, and keeps those that were stored under another", () => {
  const home = realpathSync.native(temporaryFolder({ "Game/main.lua": "", "Game/config.json": "{}" }));
  const [game, storage] = [join(home, "Game"), { fsPath: join(home, "storage") }];
  const folderFor = (source: string) =>
    savesOf(locateGame(source) as never, source, storage as never).filesFolder;
  const typed = game.toLowerCase();
  expect(folderFor(typed)).toBe(folderFor(game));

  const digest = createHash("sha256").update(typed).digest("hex").slice(0, 12);
  const earlier = join(storage.fsPath, "saves", `${basename(typed)}-${digest}`, "files");
  mkdirSync(earlier, { recursive: true });
  expect(folderFor(join(typed, "main.lua"))).toBe(earlier);
});
