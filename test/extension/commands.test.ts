import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import * as vscode from "vscode";
import { eventually, inWorkspace, openFiles, usePrompts, useRun } from "./helpers";

const { executeCommand } = vscode.commands;

describe("The commands for saves", () => {
  const [run, prompts] = [useRun(), usePrompts()];
  const GAME = `local runs = (lstg.LoadTextFile("runs") or 0) + 1
    print("run " .. runs)
    function FrameFunc() end
    function GameExit() io.open("runs", "w"):write(runs) end`;

  /** Leaves the game in its second run, so that the first has been stored. */
  async function playTwice(name: string) {
    run.output = "";
    const { document } = await openFiles({ [`${name}/main.lua`]: GAME });
    await executeCommand("luastg.run");
    await eventually(() => run.session.state === "running");
    await executeCommand("luastg.restart");
    await eventually(() => run.output.includes("run 2") && run.session.state === "running");
    return document.uri;
  }

  async function folderOfSaves(game: vscode.Uri) {
    const opened = [];
    vscode.commands.executeCommand = async (name, ...args) =>
      /openFolder|revealFileInOS/.test(name) ? opened.push(args[0].fsPath) : executeCommand(name, ...args);
    try {
      await executeCommand("luastg.openSaves", game);
    } finally {
      vscode.commands.executeCommand = executeCommand;
    }
    return opened.at(0);
  }

  it("open and reset one game's saves, when the user agrees, and the running game does not put them back", async () => {
    const [other, game] = [await playTwice("otherSaves"), await playTwice("resetSaves")];
    const [otherFolder, folder] = [await folderOfSaves(other), await folderOfSaves(game)];

    prompts.cancel();
    await executeCommand("luastg.resetSaves", game);
    assert.equal(readFileSync(join(folder, "runs"), "utf8"), "1");
    assert.equal(run.session.state, "running");

    prompts.answer("Reset");
    await executeCommand("luastg.resetSaves", game);
    assert.deepEqual(prompts.asked, Array(2).fill("Reset the saves of resetSaves?"));
    await eventually(() => run.session.state === "ended");
    assert.equal(await folderOfSaves(game), undefined);
    assert.deepEqual(prompts.told, ["resetSaves has not saved anything."]);

    run.output = "";
    await executeCommand("luastg.restart");
    assert.equal(await eventually(() => /run \d/.exec(run.output)?.[0]), "run 1");
    assert.equal(existsSync(folder), false);
    assert.equal(readFileSync(join(otherFolder, "runs"), "utf8"), "2");
    assert.equal(readFileSync(game.fsPath, "utf8"), GAME);
  });
});

describe("The commands for time", () => {
  const [run, prompts] = [useRun(), usePrompts()];
  const LAST_FRAME = 59;
  const reaches = (state: string) => eventually(() => run.session.state === state);

  async function displayedFrame() {
    const file = inWorkspace("frame.png");
    await executeCommand("luastg.exportScreenshot", file);
    return PNG.sync.read(readFileSync(file.fsPath)).data[0];
  }

  async function leadsTo(frame: number, command: string, ...args: unknown[]) {
    await executeCommand(command, ...args);
    await eventually(async () => (await displayedFrame()) === frame);
  }

  const setArguments = (args?: string[]) =>
    vscode.workspace.getConfiguration("luastg.run").update("args", args, true);
  before(() => setArguments(["recorded"]));
  after(() => setArguments());

  beforeEach(async () => {
    await openFiles({
      "time/main.lua": `local frame = 0 print(lstg.args[#lstg.args])
        function FrameFunc() frame = frame + 1 assert(frame <= ${LAST_FRAME}) end
        function RenderFunc() lstg.BeginScene() lstg.RenderClear(lstg.Color(255, frame, 0, 0)) lstg.EndScene() end`,
      "time/config.json": `{ "graphics_system": { "width": 16, "height": 16 } }`,
    });
    await executeCommand("luastg.run");
    await reaches("failed");
    await leadsTo(10, "luastg.goToFrame", 10);
  });

  it("step, loop, play and pause", async () => {
    await leadsTo(11, "luastg.stepFrame");
    await leadsTo(10, "luastg.stepBackFrame");
    await leadsTo(5, "luastg.stepFrames", -5);
    await executeCommand("luastg.loopFromHere");
    prompts.answer("20");
    await leadsTo(25, "luastg.stepFrames");
    await executeCommand("luastg.loopToHere");

    await executeCommand("luastg.play");
    const seen = [25];
    await eventually(async () => {
      seen.push(await displayedFrame());
      // It has gone back twice.
      return seen.filter((frame, i) => frame < seen[i - 1]).length === 2;
    });
    assert.ok(Math.min(...seen) >= 5 && Math.max(...seen) <= 25, String(seen));

    await executeCommand("luastg.pause");
    await reaches("paused");
    await executeCommand("luastg.toggleLoop");
    await executeCommand("luastg.togglePause");
    await reaches("failed");
    assert.equal(await displayedFrame(), LAST_FRAME);
  });

  it("add bookmarks, move between them, and return to one after Stop", async () => {
    prompts.answer("early");
    await executeCommand("luastg.addBookmark");
    await leadsTo(20, "luastg.goToFrame", 20);
    await executeCommand("luastg.addBookmark", "late");
    await leadsTo(10, "luastg.previousBookmark");
    await leadsTo(20, "luastg.nextBookmark");
    await executeCommand("luastg.removeBookmark", "late");

    await executeCommand("luastg.stop");
    await reaches("ended");
    prompts.answer("early");
    await executeCommand("luastg.goToBookmark");
    await reaches("paused");
    await eventually(async () => (await displayedFrame()) === 10);
    await executeCommand("luastg.removeBookmark", "early");
  });

  it("take over, save the run, and open it again", async () => {
    const file = inWorkspace("time/run.lstgrec");
    async function savedFrames() {
      await executeCommand("luastg.saveRecording", file);
      return JSON.parse(readFileSync(file.fsPath, "utf8")).frames;
    }
    assert.ok((await savedFrames()) >= LAST_FRAME);

    // At this speed the rest of the run would take 13 seconds.
    await executeCommand("luastg.setSpeed", 1 / 16);
    await executeCommand("luastg.takeOver");
    await reaches("running");
    const frames = await savedFrames();
    assert.ok(frames >= 10 && frames < LAST_FRAME, String(frames));

    await setArguments();
    run.output = "";
    await executeCommand("luastg.openRecording", file);
    await eventually(() => /^recorded$/m.test(run.output));
  });
});

describe("The commands for objects", () => {
  const run = useRun();
  usePrompts();

  it("suspend, resume, kill and delete", async () => {
    await openFiles({
      "objects/main.lua": `local function say(text) return function(self) print(text .. " " .. self.name) end end
        local function grow(self) self.age = self.age + 1 end
        local thing = { is_class = true, function(self, name) self.name, self.age = name, 0 end, say("del"), grow, print, print, say("kill") }
        local a, b, wasHeld = lstg.New(thing, "a"), lstg.New(thing, "b"), false
        function FrameFunc()
          local age = lstg.IsValid(a) and a.age
          lstg.ObjFrame()
          if age and (a.age == age) ~= wasHeld then wasHeld = not wasHeld print(wasHeld and "held" or "free") end
          lstg.AfterFrame()
        end`,
    });
    await executeCommand("luastg.run");
    await eventually(() => run.session.state === "running");
    for (const [command, serial, effect] of [
      ["luastg.suspendObject", 0, "held"],
      ["luastg.resumeObject", 0, "free"],
      ["luastg.killObject", 0, "kill a"],
      ["luastg.deleteObject", 1, "del b"],
    ] as const) {
      await executeCommand("luastg.pause");
      await eventually(() => run.session.state === "paused");
      run.output = "";
      await executeCommand(command, serial);
      await executeCommand("luastg.play");
      await eventually(() => run.output.includes(effect));
    }
  });
});

describe("Debug", () => {
  const run = useRun();
  usePrompts();

  it("runs the active file's game under the debugger", async () => {
    await openFiles({ "debugged/main.lua": `print("debugged") function FrameFunc() end` });
    await executeCommand("luastg.debug");
    try {
      await eventually(() => run.output.includes("debugged"));
      assert.equal(await eventually(() => vscode.debug.activeDebugSession?.type), "luastg");
    } finally {
      await vscode.debug.stopDebugging();
    }
  });
});

describe("Choose Flavour", () => {
  const [run, prompts] = [useRun(), usePrompts()];
  after(() => vscode.workspace.getConfiguration("luastg").update("flavour", undefined));

  it("sets the engine of the next run", async () => {
    await openFiles({ "flavour/main.lua": `print(lstg.GetVersionNumber()) function FrameFunc() end` });
    prompts.answer("LuaSTG Sub 0.20.14");
    await executeCommand("luastg.chooseFlavour");
    await executeCommand("luastg.run");
    assert.equal(await eventually(() => /^\d.*/m.exec(run.output)?.[0]), "0\t20\t14");
  });
});

describe("Open Tutorial", () => {
  after(() => executeCommand("workbench.action.closeAllEditors"));

  it("shows its preview", async () => {
    await executeCommand("luastg.openTutorial");
    const label = await eventually(() => vscode.window.tabGroups.activeTabGroup.activeTab?.label);
    assert.equal(label, "Preview tutorial.md");
  });
});
