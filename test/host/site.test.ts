import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, inflateRawSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { trySite } from "../../host/playtest/siteTrial";
import { TestRunner } from "../../host/playtest/testRunner";
import { launchOf } from "../../host/project/launch";
import { installMod, locateGame } from "../../host/project/locateGame";
import { MachinePaths } from "../../host/site/machinePaths";
import { listOf, remindersFor } from "../../host/site/report";
import { hidingSaves } from "../../host/site/selection";
import { Site } from "../../host/site/site";
import { splitFiles } from "../../protocol/files/fileService";
import { spectrogramName } from "../../protocol/site";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { wav } from "../runtime/formats/soundFiles";
import { encodePng } from "../support/browser/pixels";
import { type Files, filesIn, under, writeFiles } from "../support/files";
import { code, sharpFile } from "../support/sharpFiles";
import { temporaryFolder } from "../support/temporaryFolder";
import { GAME, GAME_WITHOUT_MODS } from "../thlib/testGame";

const LOOP = "function FrameFunc() end\n";
const PICTURE = encodePng([[[1, 2, 3, 255]]]);
const zip = (files: Files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

function prepare(path: string, destination: string, { practice = undefined, host = "", ...options } = {}) {
  const located = locateGame(path);
  const game = host ? installMod(located, host) : located;
  const { settings } = launchOf(game, { practice, flavour: "sub" });
  return Site.prepare(game, { destination, bundles: "dist", settings, ...options });
}

async function select(files: Files, entry = "", options = {}) {
  const folder = temporaryFolder(under("game", files));
  const site = await prepare(join(folder, "game", entry), join(folder, "out"), options);
  const leftOut = site.selection.leftOut.map(({ path, reason }) => [path, reason]);
  return {
    folder,
    site,
    published: site.files.map(({ path }) => path),
    leftOut: Object.fromEntries(leftOut),
  };
}

/** What a visitor can get out of a site: its manifest, and all its bytes but the player's. */
function openSite(files: Files) {
  const { start } = JSON.parse(/id="site"[^>]*>(.*)<\/script>/.exec(String(files["index.html"]))[1]);
  const [json, first] = splitFiles(inflateRawSync(files[start.url])).map((part) => Buffer.from(part));
  const manifest = JSON.parse(String(json));
  const later = manifest.chunks.map(({ url, isDeflated }) =>
    isDeflated ? inflateRawSync(files[url]) : files[url],
  );
  const rest = [files["index.html"], files["lstg-export.json"]];
  return { manifest, text: String(Buffer.concat([json, first, ...later, ...rest])) };
}

describe("what is published", () => {
  it("is the scripts, the assets and the data that those name, in a folder and in a pack", async () => {
    const kept = {
      "lib/util.lua": "",
      "art/弹 #1.PNG": PICTURE,
      "Level.json": '[["maps\\\\cave%20one.map"]]',
      "maps/cave one.map": "",
      "text/en.lang": "",
      "waves/one": "",
    };
    const dropped = {
      ".env": "hidden",
      "art/.cache/a.png": "hidden",
      "Game.exe": "program",
      "waves/tool": "program",
      "boss.lstges": "source",
      "art/ship.psd": "source",
      "art/ship.png~": "source",
      "engine.log": "save",
      "userdata/snapshot/a.png": "save",
      "score/me.lang": "save",
      "passwords.txt": "unnamed",
      "waves/README": "unnamed",
    };
    const others = {
      ...Object.fromEntries(Object.keys(dropped).map((path) => [path, "x"])),
      "waves/tool": "\x7fELF",
    };
    const main = `${LOOP} lstg.LoadPack("data.zip") io.open("level.json") io.open(language .. ".lang") -- "passwords.txt"
      lstg.FileManager.EnumFiles("waves/") local BEST = "best.txt" io.open(BEST, "w")`;
    const { published, leftOut } = await select({
      "main.lua": main,
      ...kept,
      ...others,
      "best.txt": "9",
      "data.zip": zip({ ...kept, ...others }),
      "backup.zip": zip(kept),
    });
    expect(published).toEqual(["main.lua", ...Object.keys({ ...kept, ...under("data.zip", kept) })].sort());
    const { "art/.cache/a.png": _, ...onDisk } = dropped;
    expect(leftOut).toMatchObject({ ...onDisk, "art/.cache": "hidden", ...under("data.zip", dropped) });
    expect(leftOut).toMatchObject({ "best.txt": "save", "backup.zip": "unnamed" });
  });

  it("is, for a sketch among other files, only what it names", async () => {
    const { published } = await select(
      {
        "ring.lua": `require("util") LoadTexture("a", "img/" .. file) function main() print("level", "x") end`,
        "util.lua": `io.open("tiles.json")`,
        "tiles.json": '["tiles.png"]',
        ...Object.fromEntries(["tiles.png", "img/a.png", "holiday.png"].map((path) => [path, PICTURE])),
        "other.lua": "",
        "x/secret.lua": "",
        "level/main.lua": "",
      },
      "ring.lua",
    );
    expect(published).toEqual(["img/a.png", "ring.lua", "tiles.json", "tiles.png", "util.lua"]);
  });

  it("has one mod of a THlib game, and says whose the stock art is", async () => {
    const files = {
      ...GAME,
      "mod/secret/root.lua": "",
      "mod/garden/garden.zip": zip({ "root.lua": "" }),
      "data/THlib/a.png": PICTURE,
    };
    const { site, published, leftOut } = await select(files, "mod/garden");
    expect(published).toContain("mod/garden/root.lua");
    expect(leftOut).toMatchObject({ "mod/secret": "otherGame", "mod/garden/garden.zip": "unnamed" });
    expect(listOf(site)).toMatch(
      /Published:[^]* 1 KB {2}mod\/garden\/root.lua[^]*Left out:[^]*mod\/secret\/ {2}\(another/,
    );
    expect(remindersFor(site).join()).toMatch(
      /THlib's stock art and music are not yours.*in THlib's folders/,
    );
  });

  it("has what the game names above its folder, and follows no link in a circle", async () => {
    const folder = temporaryFolder({
      ".git/HEAD": "",
      "game/main.lua": `${LOOP} lstg.FileManager.AddSearchPath("../shared/")`,
      "shared/a.lua": "",
      "private/b.lua": "",
    });
    symlinkSync(join(folder, "game"), join(folder, "game/again"), "junction");
    const site = await prepare(join(folder, "game"), join(folder, "out"));
    expect(site.files.map(({ path }) => path)).toEqual(["(beside)/shared/a.lua", "main.lua"]);
  });

  it("follows the author's choices, and refuses a path that the game does not have", async () => {
    const files = {
      "main.lua": LOOP,
      "userdata/setting.json": "",
      "userdata/score.json": "",
      "music/a.png": PICTURE,
    };
    const { published } = await select(files, "", {
      include: ["UserData\\setting.json"],
      exclude: ["music/"],
    });
    expect(published).toEqual(["main.lua", "userdata/setting.json"]);
    await expect(select(files, "", { exclude: ["musik"] })).rejects.toThrow("The game has no musik");
  });

  it("does not take a file for a save because a variable of its name is written to elsewhere", async () => {
    const main = `${LOOP} local path = "level.json" io.open(path) function save(path) io.open(path, "w") end`;
    expect((await select({ "main.lua": main, "level.json": "" })).published).toContain("level.json");
  });

  it.each([
    ["traditional", 'lstg.LoadPack(("%s.zip"):format("data"), "密码pw")'],
    ["aes128", 'KEYS = {} KEYS.data = "password" lstg.FileManager.LoadArchive("data.zip", 0, KEYS.data)'],
    ["aes256", 'lstg.LoadPackSub("data.zip")'],
  ])("unpacks a %s pack whose password is in a script", async (name, load) => {
    const pack = readFileSync(`test/runtime/engine/packs/${name}.zip`);
    const { site, published } = await select({ "main.lua": LOOP + load, "data.zip": pack });
    expect(published).toContain("data.zip/a.lua");
    expect(String(Buffer.from(await site.selection.read("data.zip/a.lua")))).toContain("secret");
  });

  it("takes a pack with an unknown password whole, unless that would publish a source", async () => {
    const pack = readFileSync("test/runtime/engine/packs/aes256.zip");
    const main = `${LOOP} lstg.LoadPack("data.zip", "pass" .. "word")`;
    expect((await select({ "main.lua": main, "data.zip": pack })).published).toEqual([
      "data.zip",
      "main.lua",
    ]);
    const withSource = Buffer.from(zip({ "boss.lstges": "" }));
    withSource[withSource.indexOf("PK\x01\x02") + 8] |= 1;
    await expect(select({ "main.lua": main, "data.zip": withSource })).rejects.toThrow(
      "data.zip holds boss.lstges",
    );
  });

  it("has an Editor Sharp project as Lua, and nothing of the machine or of the files left out", async () => {
    const folder = temporaryFolder(
      under("game", { ...GAME_WITHOUT_MODS, "userdata/Alice's scores/a.json": "" }),
    );
    writeFiles(folder, {
      "project/art/leaf.png": PICTURE,
      "project/mod.lstges": sharpFile([
        ["Graphics.LoadImage", { Path: join(folder, "project/art/leaf.png"), "Resource name": "leaf" }],
        code(`-- from C:\\Users\\alice\\old.lua and ${join(folder, "game", "x")}\nprint("hello")`),
      ]),
    });
    const preset = { file: join(folder, "mine.lua"), text: "return {}" };
    const practice = { kind: "card", query: "a", invincible: false, preset };
    const site = await prepare(join(folder, "project/mod.lstges"), join(folder, "out"), {
      host: join(folder, "game"),
      practice,
    });
    await site.write();
    const { text } = openSite(filesIn(join(folder, "out")));
    expect(text).toMatch(/'leaf\.png'[^]*print\("hello"\)/);
    for (const secret of ["$type", "alice", "Alice", folder]) expect(text).not.toContain(secret);
    expect(listOf(site)).toContain("mod.lstges  (compiled to Lua)");
    expect(site.warnings).toEqual([expect.stringMatching(/mod\.lstges has a path of your computer/)]);
  });
});

describe("the trial of a site", () => {
  async function warningsOf(main: string, options = {}) {
    const files = {
      "main.lua": main,
      "a.log": "",
      "userdata/a.json": "",
      "userdata/setting.json": "",
      "z.log": "",
    };
    const { folder, site } = await select(files, "", options);
    const { files: onDisk } = locateGame(join(folder, "game"));
    const runner = new TestRunner({
      files: onDisk,
      createScriptEngine: SCRIPT_ENGINES.compiled,
      now: () => 0,
    });
    await trySite(site, (test) => runner.run(test));
    return site.warnings;
  }

  it("names the file that is left out, if the game fails without it", async () => {
    const main = `function FrameFunc() if began then assert(io.open("userdata/setting.json"), "no mod") end began = true end`;
    await expect(warningsOf(main)).rejects.toThrow(/needs userdata\/setting\.json, .*main\.lua:1: no mod/);
    expect(await warningsOf(main, { include: ["userdata/setting.json"] })).toEqual([]);
  });

  it("hides a folder that is left out with one save, as a game may have only 10,000", async () => {
    const { site } = await select({ "main.lua": LOOP, "doc/a/b.md": "", "doc/c.md": "", "userdata/d": "" });
    expect(hidingSaves(site.selection).map(({ path }) => path)).toEqual(["doc", "userdata", "userdata/d"]);
  });

  it("only warns of a game that does not start with all its files either", async () => {
    expect(await warningsOf(`${LOOP} error("broken")`)).toEqual([
      "The exported game will fail as it starts: main.lua:2: broken",
    ]);
  });
});

describe("a machine's path", () => {
  const blank = (file: string | Buffer) =>
    Buffer.from(new MachinePaths(["/srv/alice/game"]).blank(Buffer.from(file)));

  it("is blanked in the tags of an Ogg file, which keeps valid checksums", () => {
    const tone = readFileSync("test/runtime/formats/sounds/tone.ogg");
    const tagged = Buffer.from(tone);
    tagged.write(String.raw`C:\Users\alice\a`, tone.indexOf("Xiph.Org"));
    const blanked = blank(tagged);
    expect(blanked.includes("alice")).toBe(false);
    // Every page gets a new checksum, and those of the unchanged pages must be libogg's.
    const [tags, sound] = [tone.indexOf("OggS", 4), tone.lastIndexOf("OggS")];
    expect(blanked.subarray(0, tags + 22)).toEqual(tone.subarray(0, tags + 22));
    expect(blanked.readUInt32LE(tags + 22)).not.toBe(tone.readUInt32LE(tags + 22));
    expect(blanked.subarray(sound)).toEqual(tone.subarray(sound));
  });

  it.each([
    [String.raw`f("D:\\alice\\a.png")`, `f("/_________/a.png")`],
    [String.raw`-- C:\Users\alice\art\a.png`, `-- /_________________/a.png`],
    [String.raw`file="D:\touhou\art\a.png"`, `file="/____________/a.png"`],
    [String.raw`"D:\temp\work\x"`, `"/___________/x"`],
    [String.raw`f("a") -- isn't in D:\temp\art\x`, `f("a") -- isn't in /__________/x`],
    [String.raw`a, b = "D:\\temp\\", "D:\\temp", "D:/a/art"`, `a, b = "/________/", "/______/", "/______/"`],
    [String.raw`map_Kd D:\touhou\a.png`, `map_Kd /________/a.png`],
    [`{"home": "c:/Users/小明"}`, `{"home": "/_____________/"}`],
    [
      `f("/srv/alice/game/a.png", '/home/bob/art/a.png')`,
      `f("/_____________//a.png", '/________/art/a.png')`,
    ],
  ])("is blanked in %s", (text, blanked) => expect(String(blank(text))).toBe(blanked));

  it.each([
    String.raw`print("A:\nB:\nC") f("C:\\Windows\\Fonts\\msyh.ttc")`,
    String.raw`print("Z:\tshoot\nbomb\n", "say \"A:\nno\nyes\"", "Q:\nSee a.txt", [[A:\nyes]], "A:/B")`,
    `f("https://a.org/home/b/c/", dir .. "/home/bg/night/a.png", "^%a:/x/", "Z:/game/a/")`,
  ])("is not seen in %s", (text) => expect(String(blank(text))).toBe(text));

  it("is blanked in UTF-16", () => {
    const text = Buffer.from("\ufeff// D:\\弹幕\\a.fx", "utf16le");
    expect(blank(text).toString("utf16le")).toBe("\ufeff// /____/a.fx");
  });

  it("is blanked in a picture's notes, which stays a valid file", () => {
    const note = Buffer.from("\0\0\0\x19tEXtFile\0C:\\Users\\alice\\a.psd????");
    note.writeUInt32BE(crc32(note.subarray(4, -4)), note.length - 4);
    const blanked = blank(Buffer.concat([PICTURE.subarray(0, 33), note, PICTURE.subarray(33)]));
    expect(blanked.includes("alice")).toBe(false);
    expect(blanked.readUInt32BE(33 + note.length - 4)).toBe(
      crc32(blanked.subarray(37, 33 + note.length - 4)),
    );
    expect([...PNG.sync.read(blanked).data]).toEqual([1, 2, 3, 255]);
  });
});

describe("the parts of the engine", () => {
  async function manifestOf(files: Files) {
    const { folder, site } = await select(files);
    await site.write();
    return openSite(filesIn(join(folder, "out"))).manifest;
  }

  it("include the code pages for ExPlus's conversion, which needs no ffi", async () => {
    const { engineFiles } = await manifestOf({ "main.lua": `${LOOP} print(lstg.ANSIToUTF8("a"))` });
    expect(Object.keys(engineFiles)).toContain("codePages.json");
  });

  it("include the spectrogram of a sound as it is published, with a path blanked", async () => {
    const sound = Buffer.concat([wav(0.1), Buffer.from(String.raw`C:\Users\alice\a.flp`)]);
    const blanked = new MachinePaths([]).blank(sound);
    const { engineFiles } = await manifestOf({ "main.lua": `${LOOP} lstg.GetMusicFFT("a")`, "a.wav": sound });
    expect(Object.keys(engineFiles)).toContain(spectrogramName(crc32(blanked), sound.length));
  });
});

describe("the destination", () => {
  it("is refused if it holds anything else", async () => {
    const files = {
      "game/main.lua": LOOP,
      "blog/index.html": "mine",
      "photos.zip": zip({ "index.html": "" }),
      "a.txt": "a",
    };
    const folder = temporaryFolder(files);
    const before = filesIn(folder);
    for (const [name, message] of Object.entries({
      blog: "not empty",
      game: "not empty",
      "photos.zip": "another kind",
      "a.txt": "is a file",
    }))
      await expect(prepare(join(folder, "game"), join(folder, name))).rejects.toThrow(message);
    expect(filesIn(folder)).toEqual(before);
  });

  it("loses only its earlier export, which is not published either, and keeps the players' saves", async () => {
    const folder = temporaryFolder({ "game/main.lua": `${LOOP} -- first` });
    const out = join(folder, "game/web");
    await (await prepare(join(folder, "game"), out)).write();
    const first = filesIn(out);
    writeFiles(out, { CNAME: "a.org", "data/mine.bin": "b" });
    writeFileSync(join(folder, "game/main.lua"), `${LOOP} -- second`);
    const site = await prepare(join(folder, "game"), out);
    await site.write();
    const second = filesIn(out);
    expect(site.files.map(({ path }) => path)).toEqual(["main.lua"]);
    expect(Object.keys(second)).toHaveLength(Object.keys(first).length + 2);
    expect(second).toMatchObject({ CNAME: Buffer.from("a.org"), "data/mine.bin": Buffer.from("b") });
    expect(openSite(second).text).toContain("-- second");

    const [a, b] = ["a", "b"].map((name) => join(folder, name, "sketch"));
    for (const place of [a, b]) writeFiles(place, { "main.lua": LOOP });
    const saveIdOf = async (game: string, name: string) => {
      await (await prepare(game, join(folder, name))).write();
      return openSite(filesIn(join(folder, name))).manifest.saveId;
    };
    const saveId = await saveIdOf(a, "site");
    expect(await saveIdOf(b, "site")).toBe(saveId);
    expect(await saveIdOf(b, "another")).not.toBe(saveId);
  });

  it("may be a zip, with index.html at its top and small files joined", async () => {
    const pictures = Array.from({ length: 100 }, (_, i) => [`art/${i}.png`, PICTURE]);
    const folder = temporaryFolder({
      "game/main.lua": LOOP,
      "game/art.zip": zip(Object.fromEntries(pictures)),
      "game/a.lua": 'f("art.zip")',
    });
    const out = join(folder, "new/game.zip");
    for (const title of ["One", "<Two>"]) await (await prepare(join(folder, "game"), out, { title })).write();
    const files = unzipSync(readFileSync(out));
    expect(String(Buffer.from(files["index.html"]))).toContain("<title>&lt;Two&gt;</title>");
    expect(
      Object.keys(files)
        .filter((name) => !/^data\/[\da-f]+\.(bin|js)$/.test(name))
        .sort(),
    ).toEqual(["ThirdPartyNotices.txt", "index.html", "lstg-export.json"]);
    expect(Object.keys(files).length).toBeLessThan(10);
  });
});
