import { readFileSync } from "node:fs";
import { join, toNamespacedPath } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { under } from "../support/files";
import { lstg } from "../support/lstg";
import { IGNORES_CASE, temporaryFolder } from "../support/temporaryFolder";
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

// `npm run test:windows` runs these on Linux.
describe.for([
  { how: "in capitals", applies: IGNORES_CASE, spell: (path: string) => path.toUpperCase() },
  { how: "in small letters", applies: IGNORES_CASE, spell: (path: string) => path.toLowerCase() },
  { how: "with \\\\?\\", applies: process.platform === "win32", spell: toNamespacedPath },
])("a path that is written $how", ({ applies, spell }) => {
  test.runIf(applies)("is checked", () => {
    const root = temporaryFolder({ "config.json": "{}", "main.lua": MISTAKE, "Scripts/Util.lua": MISTAKE });
    for (const path of ["main.lua", "Scripts"]) {
      const problems = JSON.parse(lstg(["check", spell(join(root, path)), "--json"]).stdout);
      expect(problems).toMatchObject([{ code: "undefined-global" }]);
      expect(readFileSync(problems[0].file, "utf8")).toBe(MISTAKE);
    }
  });

  test.runIf(applies)("runs the same mod, with the same saves, and its recording plays", () => {
    const root = installation();
    const [mod, recording] = [join(root, "Game/mod/My Mod"), join(root, "a.lstgrec")];
    const options = (saves: string) => ["--card", "Shell Sign", "--setup", SAVE, "--saves", saves];
    const hash = run(mod, ...options(join(root, "a")));
    expect(run(spell(mod), ...options(spell(join(root, "b"))), "--record", spell(recording))).toBe(hash);
    expect(readFileSync(join(root, "b/files/score"), "utf8")).toBe("My Mod");
    expect(run(mod, "--replay", spell(recording))).toBe(hash);
  });

  test.runIf(applies)("names the same stray mod and its game", () => {
    const root = temporaryFolder({ ...under("Game", GAME_WITHOUT_MODS), ...under("My Mod", GARDEN) });
    const [mod, game] = [join(root, "My Mod"), join(root, "Game")];
    expect(run(spell(mod), "--game", spell(game))).toBe(run(mod, "--game", game));
  });

  test.runIf(applies)("packs the same zip, and not the earlier one", () => {
    const mod = join(installation(), "Game/mod/My Mod");
    const zip = join(mod, "My Mod.zip");
    for (const args of [[mod], [spell(mod)], [mod, "-o", join(spell(mod), "my mod.zip")]]) {
      expect(lstg(["pack", ...args])).toMatchObject({ status: 0, stderr: "" });
      expect(Object.keys(unzipSync(readFileSync(zip))).sort()).toEqual(Object.keys(GARDEN).sort());
    }
  });

  test.runIf(applies)("takes a new project, and runs a script", () => {
    const root = temporaryFolder({ "Sum.lua": "print(1 + 2)" });
    expect(lstg(["new", "sketch", spell(join(root, "New"))]).status).toBe(0);
    expect(run(spell(join(root, "New/main.lua")))).toBe(run(join(root, "New")));
    expect(lstg(["lua", spell(join(root, "Sum.lua"))]).stdout).toBe("3\n");
  });
});
