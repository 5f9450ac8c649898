import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProject, TEMPLATES } from "../../host/authoring/templates";
import { locateGame } from "../../host/project/locateGame";
import { ROOT } from "../../scripts/bundles";
import { runPath } from "../runtime/scripts/sketch/runSketch";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";
import { GAME_FOLDER } from "../thlib/testGame";

function create(id: string, folder = join(temporaryFolder({}), "我的 game")) {
  const template = TEMPLATES.find((other) => other.id === id);
  createProject(ROOT, template, folder);
  return join(folder, template.entry);
}

test("no template has a fault that the editor would show", () => {
  const folder = temporaryFolder({});
  for (const { id } of TEMPLATES) create(id, join(folder, id));
  const { stdout, stderr } = lstg(["check", folder]);
  expect(stderr + stdout).toBe("No problems found.\n");
});

test("the sketch fires three rings of 24 in a second", () => {
  // Besides the stage, the player and the effects.
  expect(runPath(create("sketch"), { frames: 60 })).toMatchObject({ error: null, objects: 3 * 24 + 3 });
});

test("the Sub project runs on the engine's API alone: it is lost, begins again, and quits", () => {
  const entry = create("sub");
  expect(locateGame(entry)).toMatchObject({ sketch: undefined });
  expect(runPath(entry, { frames: 500, keys: "Escape@400" })).toMatchObject({
    error: null,
    unsupported: [],
    frames: 400,
    lines: ["You were hit.", "You were hit."],
  });
});

test("the Sub project can be won", () => {
  const evalSource = `local check = lstg.CollisionCheck
    function lstg.CollisionCheck(group, other) if group ~= 1 then check(group, other) end end`;
  expect(runPath(create("sub"), { frames: 1000, keys: "Z@1-1000", evalSource }).lines).toContain("You won!");
});

test("the THlib mod has a stage on each difficulty, which plays its midboss, its dialogue and its boss", () => {
  const mod = [create("thlib"), "--game", GAME_FOLDER];
  expect(JSON.parse(lstg(["list", ...mod, "--json"]).stdout).map(({ id }) => id)).toEqual([
    ...["Easy", "Normal", "Hard", "Lunatic"].map((group) => `Stage 1@${group}`),
    "my_midboss#1",
    'Ring Sign "First Light"',
  ]);
  expect(
    lstg(["run", ...mod, "--stage", "Stage 1@Lunatic", "--invincible", "--frames", "2500"]),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/card\tMy Midboss.*say.*say.*card\tMy Boss/s),
  });
});

test("a folder that holds only what Windows' Explorer has put there counts as empty", () => {
  const folder = temporaryFolder({ "Desktop.ini": "", "Thumbs.db": "" });
  create("sketch", folder);
  expect(readdirSync(folder).sort()).toEqual(["Desktop.ini", "Thumbs.db", "main.lua"]);
});

test("a project is made beside hidden files, but never among others", () => {
  const [repository, used] = [temporaryFolder({ ".git/HEAD": "" }), temporaryFolder({ "notes.txt": "" })];
  create("sketch", repository);
  expect(() => create("sketch", used)).toThrow(`${used} is not empty.`);
  expect(() => create("sketch", join(used, "notes.txt"))).toThrow("notes.txt is a file.");
  expect([repository, used].map((folder) => readdirSync(folder).sort())).toEqual([
    [".git", "main.lua"],
    ["notes.txt"],
  ]);
});
