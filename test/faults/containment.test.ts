import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { copyLibrary } from "../../host/authoring/copyLibrary";
import { packMod } from "../../host/authoring/modZip";
import { SaveStore } from "../../host/disk/saveStore";
import { GameFiles } from "../../host/project/gameFiles";
import { ProjectService } from "../../host/project/projectService";
import { saveChanges } from "../../runtime/files/saves";
import { parseRecording } from "../../runtime/session/recording/format";
import { formatPattern } from "../../webview/tuner/pattern/pattern";
import { fromPreset, PRESETS } from "../../webview/tuner/pattern/presets";
import { bootGame, picture } from "../runtime/engine/harness";
import { HGE_FONT } from "../runtime/formats/fontFiles";
import { square } from "../runtime/formats/modelFiles";
import { wav } from "../runtime/formats/soundFiles";
import { under } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";

const WANTED = {
  "a.lua": "return true",
  "a.png": picture(2, 2),
  "a.wav": wav(0.1),
  "a.fnt": HGE_FONT.replace("letters", "a"),
  "a.gltf": JSON.stringify(square()),
  "a.hlsl": "float4 main() : SV_Target { return 1; }",
  "a.zip": zipSync({ "b.lua": strToU8("") }),
  "a.pattern.json": formatPattern(fromPreset(Object.keys(PRESETS)[0])),
};

/** Each makes ways from the game to the folder outside it, and names them. Windows may refuse to make the last. */
const WAYS_OUT = {
  paths: (_game: string, outside: string) => [
    ...["../outside", "..\\outside", "inside/../../outside", "Z:/game/../outside", "Z:../outside"],
    ...[
      "(beside)/outside",
      "res://x/../outside",
      outside,
      `C:${outside}`,
      `/${outside}`,
      `\\\\?\\${outside}`,
    ],
  ],
  "a link to a folder"(game: string, outside: string) {
    symlinkSync(outside, join(game, "link"), "junction");
    return ["link"];
  },
  "links to files"(game: string, outside: string) {
    mkdirSync(join(game, "links"));
    for (const name of Object.keys(WANTED)) symlinkSync(join(outside, name), join(game, "links", name));
    return ["links"];
  },
};
const EVERY_WAY_OUT = Object.keys(WAYS_OUT);

/** The same files in `outside/` and in `game/inside/`, with ways from the game to the first. */
function twoFolders(by: string, more = {}) {
  const copies = ["outside", "game/inside"].flatMap((folder) =>
    Object.entries(WANTED).map(([name, bytes]) => [`${folder}/${name}`, bytes]),
  );
  const root = temporaryFolder({ ...Object.fromEntries(copies), "game/main.lua": "", ...more });
  const [game, outside] = [join(root, "game"), join(root, "outside")];
  const ways: string[] = WAYS_OUT[by](game, outside);
  const contents = () => readdirSync(outside).map((name) => [name, readFileSync(join(outside, name))]);
  const before = contents();
  return { root, game, outside, ways, expectUntouched: () => expect(contents()).toEqual(before) };
}

/** Each is true if it has seen the folder `at`. */
const READS = [
  `io.open(at .. "/a.lua")`,
  `io.lines(at .. "/a.lua")`,
  `io.input(at .. "/a.lua")`,
  `dofile(at .. "/a.lua")`,
  `loadfile(at .. "/a.lua")`,
  `package.searchpath("a", at .. "/?.lua")`,
  `(function() package.path, package.loaded.a = at .. "/?.lua" return require("a") end)()`,
  `lfs.attributes(at .. "/a.lua", "mode")`,
  `select(2, lfs.dir(at)):next()`,
  `lfs.chdir(at) and io.open("a.lua")`,
  `F.SetCurrentDirectory(at) and io.open("a.lua")`,
  `F.FileExist(at .. "/a.lua")`,
  `F.FileExistEx(at .. "/a.lua")`,
  `F.EnumFiles(at)[1]`,
  `lstg.FindFiles(at)[1]`,
  `F.AddSearchPath(at) or lstg.LoadTextFile("a.lua")`,
  `lstg.DoFile(at .. "/a.lua")`,
  `lstg.LoadPack(at .. "/a.zip")`,
  `lstg.ExtractRes(at .. "/a.lua", "copy") or true`,
  `lstg.LoadTexture(at, at .. "/a.png") or true`,
  `lstg.LoadSound(at, at .. "/a.wav") or true`,
  `lstg.LoadFont(at, at .. "/a.fnt") or true`,
  `lstg.LoadModel(at, at .. "/a.gltf") or true`,
  `lstg.LoadFX(at, at .. "/a.hlsl") or true`,
  `require("lstg.columns").load(at .. "/a.pattern.json")`,
  `os.rename(at .. "/a.lua", "taken")`,
];

function run(game: string, ways: string[], body: string, openFolders?: string[]) {
  const evalSource = `F = lstg.FileManager for _, at in ipairs({ [[${ways.join("]], [[")}]] }) do ${body} end`;
  return bootGame("compiled", {}, { files: new GameFiles(game, [], { openFolders }), evalSource });
}

const ATTEMPTS = READS.map(
  (
    read,
    i,
  ) => `do local ok, seen = pcall(function() return ${read} end) if ok and seen then print(at, ${i}) end end
    lfs.chdir("Z:/game") F.ClearSearchPath()`,
).join("\n");

test.each(EVERY_WAY_OUT)("no function reads outside the project by %s, though each reads inside it", (by) => {
  const { game, ways } = twoFolders(by);
  const { printed } = run(game, [...ways, "inside"], ATTEMPTS);
  expect(printed).toEqual(READS.map((_, i) => `inside\t${i}`));
});

test("each function reads a folder that is open, but not its dot folders, and takes nothing from it", () => {
  const { root, game, outside } = twoFolders("paths", under("outside2/.private", WANTED));
  const open = [outside, join(root, "outside2")];
  const { printed } = run(game, ["../outside2/.private", "../outside"], ATTEMPTS, open);
  expect(printed).toEqual(
    READS.flatMap((read, i) => (read.startsWith("os.rename") ? [] : `../outside\t${i}`)),
  );
});

test.each(EVERY_WAY_OUT)("what a game writes or deletes by %s reaches only its saves", async (by) => {
  const { root, game, ways, expectUntouched } = twoFolders(by, {
    "game/b.zip": zipSync({ "../outside/new": strToU8("x") }),
  });
  const writes = `lstg.LoadPack("b.zip") pcall(lstg.ExtractRes, "../outside/new", at .. "/new")
    os.remove(at .. "/a.png") F.RemoveDirectory(at) lfs.rmdir(at) lfs.mkdir(at) F.CreateDirectory(at .. "/made")
    pcall(lstg.ExtractRes, "main.lua", at .. "/a.wav") pcall(io.output, at .. "/out")
    io.open("mine", "w"):close() os.rename("mine", at .. "/moved")
    local file = io.open(at .. "/a.lua", "a") if file then file:write("x") file:close() end`;
  const { saves } = run(game, [...ways, "inside"], writes).game;
  const path = `${by === "paths" ? "inside" : ways[0]}/a.lua`;
  expect(saves).toContainEqual(expect.objectContaining({ path, contents: "x" }));
  await new SaveStore(join(root, "saves")).apply(saveChanges([], saves));
  expectUntouched();
  expect(readdirSync(root)).toEqual(["game", "outside", "saves"]);
  expect(readdirSync(join(root, "saves"))).toEqual(["files", "saves.json"]);
});

test.each(EVERY_WAY_OUT)("the panel's host serves nothing outside the project by %s", async (by) => {
  const { game, ways } = twoFolders(by);
  const service = new ProjectService(new GameFiles(game));
  for (const way of [...ways, "inside"]) {
    const answers = [
      ...(await service.read([`${way}/a.lua`, `${way}/a.zip/b.lua`])),
      await service.indexPack(`${way}/a.zip`),
      (await service.index(way))[0].entries.at(0),
    ];
    expect(answers.map(Boolean), way).toEqual(answers.map(() => way === "inside"));
  }
});

test.each([
  { path: "link/new", kind: "file", contents: "x" },
  { path: "links/a.lua", kind: "file", contents: "x" },
  { path: "link/new", kind: "directory" },
  { path: "link/a.lua", kind: "removed" },
] as const)("a link among the saves is not followed, and costs no other save: %j", async (change) => {
  const by = change.path.startsWith("links/") ? "links to files" : "a link to a folder";
  const { root, game, expectUntouched } = twoFolders(by);
  mkdirSync(join(root, "saves"));
  symlinkSync(game, join(root, "saves/files"), "junction");
  const store = new SaveStore(join(root, "saves"));
  const score = { path: "score", kind: "file", contents: "1" } as const;
  await expect(store.apply([change, score])).rejects.toThrow("is a link");
  expect(store.load()).toContainEqual(score);
  expectUntouched();
});

test.each(["../outside/a.lua", "/a", "a/./b", "a/..", ""])(
  "a recording with a save at '%s' is refused",
  (path) => {
    const recording = JSON.parse(readFileSync("test/cli/recordings/version1.lstgrec", "utf8"));
    recording.settings.saves = [{ path, kind: "removed" }];
    expect(() => parseRecording(JSON.stringify(recording), "a.lstgrec")).toThrow(
      "a.lstgrec is damaged: settings.saves.0.path: it is not a path inside the game",
    );
  },
);

describe("a command run on a downloaded mod", () => {
  test("packs nothing from outside it, and writes through no link", async () => {
    const { game, outside, expectUntouched } = twoFolders("links to files");
    WAYS_OUT["a link to a folder"](game, outside);
    for (const name of ["game.zip", `.${process.pid}.part`])
      symlinkSync(join(outside, "a.lua"), join(game, name));
    await expect(packMod(game, join(game, "game.zip"))).rejects.toThrow("not an ordinary file");
    await packMod(game, join(game, "new.zip"));
    const names = Object.keys(unzipSync(readFileSync(join(game, "new.zip"))));
    expect(names.filter((name) => !name.startsWith("inside/"))).toEqual(["links/", "main.lua"]);
    expectUntouched();
  });

  // No file on Windows has such a name.
  test.skipIf(process.platform === "win32")(
    "does not pack a name that Windows would read as a way out",
    async () => {
      const name = "a\\..\\..\\x.lua";
      const folder = temporaryFolder({ [name]: "" });
      await expect(packMod(folder, join(folder, "a.zip"))).rejects.toThrow(`${name} cannot be packed`);
    },
  );

  test("adds no library through a link", async () => {
    const { game, outside, expectUntouched } = twoFolders("paths");
    symlinkSync(outside, join(game, "lstg"), "junction");
    await expect(copyLibrary(game, "lstg.kit")).rejects.toThrow("lstg is outside");
    expectUntouched();
  });
});
