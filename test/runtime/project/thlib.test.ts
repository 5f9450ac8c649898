import { join } from "node:path";
import { expect, test } from "vitest";
import { installMod, locateGame, nearbyHosts } from "../../../host/project/locateGame";
import { ProjectFolder } from "../../../host/project/projectFolder";
import { under } from "../../support/files";
import { lstg } from "../../support/lstg";
import { temporaryFolder } from "../../support/temporaryFolder";
import { GAME, GAME_FOLDER, GAME_WITHOUT_MODS, GARDEN } from "../../thlib/testGame";

test("a path in a game's mod folder, or its zip, names that mod", () => {
  const folder = temporaryFolder({ ...GAME, "mod/packed.zip": "" });
  const mods = ["mod/garden/bosses.lua", "mod/garden", "mod/packed.zip", "data/core.lua"].map(
    (path) => locateGame(join(folder, path))?.mod,
  );
  expect(mods).toEqual(["garden", "garden", "packed", undefined]);
});

test("a mod outside a game appears inside the one beside it, and nothing else of its surroundings does", () => {
  const folder = temporaryFolder({
    ...under("release/game", GAME_WITHOUT_MODS),
    ...under("work/mine", GARDEN),
    "work/secret": "",
  });
  const script = join(folder, "work/mine/bosses.lua");
  const mod = locateGame(script);
  const [host, ...others] = nearbyHosts(mod);
  const { files } = installMod(mod, host);
  expect([others, files.list("mod"), files.list("mod/mine")]).toEqual([
    [],
    ["mine"],
    Object.keys(GARDEN).sort(),
  ]);
  expect(files.stat("mod/mine/../secret")).toBeUndefined();
  expect(installMod(mod, join(folder, "work"))).toBeUndefined();

  const paths = new ProjectFolder(files, script);
  expect([paths.pathOf(script), paths.fileOf("mod/mine/bosses.lua")]).toEqual([
    "mod/mine/bosses.lua",
    script,
  ]);
  expect(paths.fileOf("launch")).toBe(join(folder, "release/game/launch"));
});

test("lstg list gives ids that lstg run accepts, and a wrong one is wrong usage", () => {
  const mod = [join(temporaryFolder(under("mine", GARDEN)), "mine"), "--game", GAME_FOLDER];
  const listed = JSON.parse(lstg(["list", ...mod, "--json"]).stdout);
  expect([listed.length, listed[4], listed[7]]).toEqual([
    9,
    {
      kind: "stage",
      id: "Stage 1@Hard",
      name: "Stage 1@Hard",
      difficulty: "Hard",
      file: "mod/mine/stages.lua",
      line: 44,
    },
    { kind: "card", id: "园丁#1", name: "", difficulty: null, file: "mod/mine/bosses.lua", line: 50 },
  ]);
  expect(lstg(["list", ...mod, "--difficulty", "hard"]).stdout.match(/@\w+/g)).toEqual(["@Hard", "@Hard"]);
  const run = (...args: string[]) => lstg(["run", ...mod, "--frames", "300", "--invincible", ...args]);
  expect(run("--boss", listed[7].id).stdout).toMatch(
    /say\tKeep off the grass.\ncard\tGardener\t\n.*Falling Petals/,
  );
  expect(run("--stage", "Stage 1", "--difficulty", "Easy", "--power", "250").stdout).toContain(
    "Stage 1@Easy\treimu_player\t250",
  );
  expect(run("--card", "nope")).toMatchObject({ status: 2, stderr: expect.stringContaining("园丁#1") });
});
