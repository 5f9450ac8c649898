import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { locateGame } from "../../host/project/locateGame";
import { describeMismatch, readRecording, writeRecording } from "../../host/project/recordingFiles";
import { parseRecording } from "../../runtime/session/recording/format";
import { holding, openSession } from "../runtime/session/harness";
import { temporaryFolder } from "../support/temporaryFolder";
import { lstgInProcess } from "./inProcess";

const STORED = resolve("test/cli/recordings");
const SKETCH = `function main()
  for wave = 1, INFINITE do
    New(bullet, "rice", wave, 0, 100, 2, Angle(0, 100, player) + ran:Float(-9, 9))
    task.Wait(5)
  end
end`;

async function lstgRun(folder: string, ...args: string[]) {
  const { status, stdout, stderr } = await lstgInProcess(["run", "main.lua", "--json", ...args], {
    cwd: folder,
  });
  return { status, stderr, ...JSON.parse(stdout || "{}") };
}

describe("lstg run --replay", () => {
  it("repeats a recorded run, and names the first frame that other code changes", async () => {
    const folder = temporaryFolder({ "main.lua": SKETCH });
    const { stateHash } = await lstgRun(
      folder,
      "--frames",
      "60",
      "--seed",
      "7",
      "--keys",
      "Left@10-30",
      "--record",
      "a.lstgrec",
    );
    expect(await lstgRun(folder, "--replay", "a.lstgrec")).toMatchObject({
      status: 0,
      frames: 60,
      stateHash,
    });

    writeFileSync(
      join(folder, "main.lua"),
      SKETCH.replace("task.Wait(5)", "if wave == 4 then ran:Sign() end task.Wait(5)"),
    );
    const message = "a.lstgrec: desync at frame 16, in the random numbers drawn";
    expect(await lstgRun(folder, "--replay", "a.lstgrec")).toMatchObject({
      status: 1,
      stderr: `error: ${message}\n`,
      error: { message },
    });
  });

  it("checks what the panel saved, edits and all", async () => {
    const folder = temporaryFolder({ "main.lua": SKETCH });
    const { session, stateHash } = await openSession(folder);
    await session.step(holding(0x25), 12);
    await session.edit(await session.look((game) => game.world.pool.all.last.serial), "self.vx = 3");
    await session.step(holding(), 12);
    await writeRecording(join(folder, "a.lstgrec"), await session.record(), join(folder, "main.lua"));
    expect(await lstgRun(folder, "--replay", "a.lstgrec")).toMatchObject({
      status: 0,
      frames: 24,
      stateHash: await stateHash(),
    });
  });

  it("makes an edit to the same object after the code has changed, or says that it is dropped", async () => {
    const sketch = (...names: string[]) =>
      `shot = Class()\nfunction shot:init(name) self.name = name end\nfunction main()\n${names.map((name) => `New(shot, "${name}")\n`).join("")}end`;
    const folder = temporaryFolder({ "main.lua": sketch("first", "second") });
    const { session } = await openSession(folder);
    await session.step(holding(), 1);
    const serial = await session.look((game) => game.world.pool.all.last.serial);
    await session.edit(serial, "print('edited ' .. self.name)");
    await writeRecording(join(folder, "a.lstgrec"), await session.record(), join(folder, "main.lua"));
    const replayWith = (...names: string[]) => {
      writeFileSync(join(folder, "main.lua"), sketch(...names));
      return lstgInProcess(["run", "main.lua", "--replay", "a.lstgrec"], { cwd: folder });
    };
    expect((await replayWith("added", "first", "second")).stdout).toContain("edited second");
    const { stdout, stderr } = await replayWith("added", "first", "third");
    expect(stdout).not.toContain("edited");
    expect(stderr).toContain("was dropped. That object is no longer found.");
  });

  it("shows again the error that ended a run", async () => {
    const folder = temporaryFolder({ "main.lua": "function main() task.Wait(8) error('late') end" });
    const { error } = await lstgRun(folder, "--frames", "60", "--record", "a.lstgrec");
    expect(await lstgRun(folder, "--replay", "a.lstgrec")).toMatchObject({ status: 1, frames: 8, error });
  });

  it("plays a recording of format version 1 in sync", async () => {
    expect(await lstgRun(STORED, "--replay", "version1.lstgrec")).toMatchObject({ status: 0, frames: 40 });
  });

  it("plays a recording of format version 2 in sync, on its own engine", async () => {
    const result = await lstgRun(STORED, "--replay", "version2.lstgrec");
    expect(result).toMatchObject({ status: 0, frames: 40, flavour: "sub@0.20.14" });
  });

  it("plays a recording of format version 4 in sync", async () => {
    expect(await lstgRun(STORED, "--replay", "version4.lstgrec")).toMatchObject({ status: 0, frames: 40 });
  });

  it("clears weak entries in a recording of version 3, and keeps them in one of version 2", async () => {
    const game = readFileSync(join(STORED, "main.lua"), "utf8");
    const folder = temporaryFolder({
      "main.lua": `${game}
        local weak = setmetatable({ {} }, { __mode = "v" })
        collectgarbage()
        function GameExit() lstg.Log(3, weak[1] and "kept" or "cleared") end`,
    });
    const replay = (file: string) => lstgRun(folder, "--replay", join(STORED, file));
    expect(await replay("version2.lstgrec")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("kept"),
    });
    expect(await replay("version3.lstgrec")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("cleared"),
    });
  });

  it("plays a recording of version 1 whose game calls the world functions, which its Sub had", async () => {
    const game = readFileSync(join(STORED, "main.lua"), "utf8");
    const folder = temporaryFolder({
      "main.lua": `${game}\nlstg.SetWorldFlag(3) assert(lstg.IsSameWorld(lstg.GetWorldFlag(), 4))`,
    });
    const result = await lstgRun(folder, "--replay", join(STORED, "version1.lstgrec"));
    expect(result).toMatchObject({ status: 0, frames: 40, flavour: "sub@0.21.129" });
  });

  it.each([
    [["--replay", "none.lstgrec"], "The recording none.lstgrec cannot be read (ENOENT)"],
    [["--replay", "main.lua"], "main.lua is not a LuaSTG recording"],
    [["--replay", "version1.lstgrec", "--seed", "1"], "cannot be used with option '--seed"],
  ])("refuses %j as wrong usage", async (args, message) => {
    expect(await lstgRun(STORED, ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("a replay that checks less than was recorded", () => {
  it.each(["return n == 10", "if n == 10 then os.exit() end"])(
    "fails when the game ends by '%s'",
    async (ending) => {
      const game = (rest: string) => `local n = 0 function FrameFunc() n = n + 1 ${rest} end`;
      const folder = temporaryFolder({ "main.lua": game("return n == 100") });
      await lstgRun(folder, "--frames", "200", "--record", "a.lstgrec");
      expect(await lstgRun(folder, "--replay", "a.lstgrec")).toMatchObject({
        status: 0,
        frames: 100,
        stderr: "",
      });
      writeFileSync(join(folder, "main.lua"), game(ending));
      expect(await lstgRun(folder, "--replay", "a.lstgrec")).toMatchObject({
        status: 1,
        error: { message: "a.lstgrec: the game quit at frame 10 of 100" },
      });
    },
  );

  it("fails on a recording of no frames, which is no longer written", async () => {
    const stored = JSON.parse(readFileSync(join(STORED, "version1.lstgrec"), "utf8"));
    const empty = JSON.stringify({ ...stored, frames: 0, inputs: [], checks: {} });
    const folder = temporaryFolder({ "main.lua": SKETCH, "a.lstgrec": empty });
    expect(await lstgRun(folder, "--replay", "a.lstgrec")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("a.lstgrec has no frames"),
    });
    expect((await lstgRun(folder, "--frames", "0", "--record", "b.lstgrec")).status).toBe(1);
    expect(existsSync(join(folder, "b.lstgrec"))).toBe(false);
  });
});

describe("lstg run --record", () => {
  const [game, before] = ["main.lua", "version2.lstgrec"].map((name) =>
    readFileSync(join(STORED, name), "utf8"),
  );

  it.each([
    ["a syntax error", "function", ["--frames", "60"]],
    ["a desync", game.replace("or 2", "or 3"), ["--replay", "a.lstgrec"]],
    ["a part of its own replay", game, ["--replay", "./a.lstgrec", "--frames", "5"]],
  ])("keeps the earlier recording after %s", async (_, code, args) => {
    const folder = temporaryFolder({ "main.lua": code, "a.lstgrec": before });
    expect(await lstgRun(folder, ...args, "--record", "a.lstgrec")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("a.lstgrec was not saved"),
    });
    expect(readFileSync(join(folder, "a.lstgrec"), "utf8")).toBe(before);
  });

  it("replaces an earlier recording", async () => {
    const folder = temporaryFolder({
      "main.lua": SKETCH,
      "a.lstgrec": readFileSync(join(STORED, "version1.lstgrec")),
    });
    expect((await lstgRun(folder, "--frames", "3", "--record", "a.lstgrec")).status).toBe(0);
    expect(readRecording(join(folder, "a.lstgrec")).frames).toBe(3);
  });

  it.each(["--record", "--screenshot", "--save-preset"])(
    "refuses a script as the file of %s",
    async (option) => {
      const folder = temporaryFolder({ "main.lua": SKETCH, "keep.lua": "return {}" });
      expect(await lstgRun(folder, "--frames", "3", option, "keep.lua")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("keep.lua is another kind of file"),
      });
      expect(readFileSync(join(folder, "keep.lua"), "utf8")).toBe("return {}");
    },
  );
});

describe("a recording that was moved", () => {
  const mismatchAt = (file: string, game: string) =>
    describeMismatch(file, readRecording(file), locateGame(game));

  const OTHER = "function main() for i = 1, 3 do print(i) task.Wait(60) end end";

  it("knows its game when that is edited, moved or both, and no other game", async () => {
    const root = temporaryFolder({
      "one/main.lua": SKETCH,
      "one/b.lua": OTHER,
      "two/main.lua": OTHER,
      "other/one/main.lua": OTHER,
      "edited/new.lua": `\ufeff${SKETCH.replace("100, 2", "100, 3").replaceAll("\n", "\r\n")} ${OTHER}`,
      "split/main.lua": "require('lib.waves') task.Wait(0)",
      "split/lib/waves.lua": SKETCH,
    });
    await lstgRun(join(root, "one"), "--frames", "3", "--record", "a.lstgrec");
    const moved = join(root, "two/a.lstgrec");
    renameSync(join(root, "one/a.lstgrec"), moved);
    expect(await lstgRun(join(root, "two"), "--replay", "a.lstgrec")).toEqual({
      status: 1,
      stderr: expect.stringContaining(
        "error: a.lstgrec was recorded with one/main.lua, and this game is two/",
      ),
    });
    expect(mismatchAt(moved, join(root, "one/b.lua"))).toContain("this game is one/b.lua");
    expect(mismatchAt(moved, join(root, "other/one"))).toContain("another game that is also called one/");

    writeFileSync(join(root, "one/main.lua"), OTHER);
    for (const game of ["one/main.lua", "edited/new.lua", "split/main.lua"])
      expect(mismatchAt(moved, join(root, game))).toBeUndefined();
  });

  it("of version 1 knows its game by the path alone", () => {
    const file = join(STORED, "version1.lstgrec");
    expect(mismatchAt(file, STORED)).toBeUndefined();
    expect(mismatchAt(file, temporaryFolder({ "main.lua": SKETCH }))).toContain("was recorded with main.lua");
  });
});

describe("a recording", () => {
  const text = readFileSync(join(STORED, "version1.lstgrec"), "utf8");

  it.each([
    [
      "is newer",
      text.replace('"version": 1', '"version": 99'),
      "is of version 99, and this release reads up to 4",
    ],
    ["is cut short", text.slice(0, -200), "is damaged: line 9 is not valid JSON"],
    ["has a wrong value", text.replace('"seed":3', '"seed":"3"'), "is damaged: settings.seed: Invalid input"],
    ["has lost checks", text.replace('"frames": 40', '"frames": 90'), "does not cover its 90 frames"],
  ])("that %s is refused with the reason", (_, damaged, message) => {
    expect(() => parseRecording(damaged, "a.lstgrec")).toThrow(message);
  });

  it("opens with a byte order mark and Windows line ends", () => {
    expect(parseRecording(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "a")).toEqual(parseRecording(text, "a"));
  });

  it("is read or refused by name, however it is damaged", () => {
    const property = fc.property(
      fc.nat(900),
      fc.nat(40),
      fc.string({ maxLength: 4 }),
      (at, cut, inserted) => {
        try {
          parseRecording(text.slice(0, at) + inserted + text.slice(at + cut), "a.lstgrec");
        } catch (error) {
          expect(error.message).toContain("a.lstgrec");
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
