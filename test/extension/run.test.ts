import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import { eventually, openFiles, useRun } from "./helpers";

const { executeCommand } = vscode.commands;

describe("Run", () => {
  const run = useRun();

  const reaches = (state: string) => eventually(() => run.session.state === state);
  const runProblems = (uri) =>
    vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "LuaSTG run");

  it("finds the project from any of its files, and saves them first", async () => {
    const editor = await openFiles({
      "saves/lib/greeting.lua": `return "old"`,
      "saves/main.lua": `print((require("lib.greeting"))) function FrameFunc() end`,
    });
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 8, 0, 11), "new"));
    await executeCommand("luastg.run");
    assert.equal(await eventually(() => /^(old|new)$/m.exec(run.output)?.[0]), "new");
    assert.equal(editor.document.isDirty, false);
  });

  it("gets every file of a game that has hundreds of small ones", async () => {
    const numbers = Array.from({ length: 300 }, (_, i) => i + 1);
    await openFiles({
      ...Object.fromEntries(numbers.map((n) => [`many/part${n}.lua`, `sum = sum + ${n}`])),
      "many/main.lua": `sum = 0 for n = 1, 300 do require("part" .. n) end
        print("sum", sum) function FrameFunc() end`,
    });
    await executeCommand("luastg.run");
    assert.equal(await eventually(() => /^sum\t(\d+)$/m.exec(run.output)?.[1]), String((300 * 301) / 2));
  });

  it("plays a way through that it has found", async () => {
    await openFiles({
      "dodges/main.lua": `function main()
        task.Wait(60) New(bullet, "rice", "red", 0, -176)
        task.Wait(5) print("hits", player.hits)
        if player.hits == 0 then os.exit() end
      end`,
    });
    await executeCommand("luastg.run");
    await eventually(() => run.output.includes("hits\t1"));
    await executeCommand("luastg.goToFrame", 1);
    await executeCommand("luastg.findWayThrough");
    await eventually(() => run.output.includes("hits\t0"));
  });

  it("pauses the game to map its safe spots", async () => {
    await openFiles({ "maps/main.lua": `function main() end` });
    await executeCommand("luastg.run");
    await reaches("running");
    await executeCommand("luastg.mapSafeSpots");
    await reaches("paused");
  });

  it("restarts, stops, and ends with its panel", async () => {
    await openFiles({ "restarts/main.lua": `print("boot") function FrameFunc() end` });
    await executeCommand("luastg.run");
    await reaches("running");
    await executeCommand("luastg.stop");
    await reaches("ended");
    await executeCommand("luastg.restart");
    await reaches("running");
    await eventually(() => run.output.match(/^boot$/gm)?.at(1));
    await executeCommand("workbench.action.closeAllEditors");
    await reaches("ended");
  });

  it("gives the next run what a game saved on Stop or Restart", async () => {
    await openFiles({
      "keeps/main.lua": `print("score", lstg.LoadTextFile("score")) function FrameFunc() end
        local score = lstg.LoadTextFile("score") or 6
        function GameExit() io.open("score", "w"):write(score + 1) end`,
    });
    let hasSaved = false;
    const listener = run.session.listen({ saved: () => (hasSaved = true) });
    await executeCommand("luastg.run");
    await reaches("running");
    await executeCommand("luastg.stop");
    await eventually(() => hasSaved);
    listener.dispose();
    await executeCommand("luastg.restart");
    await eventually(() => run.output.includes("score\t7"));
    await reaches("running");
    await executeCommand("luastg.restart");
    await eventually(() => run.output.includes("score\t8"));
    assert.deepEqual(await vscode.workspace.findFiles("keeps/score"), []);
  });

  it("pauses while another editor covers the panel", async () => {
    const { document } = await openFiles({ "pauses/main.lua": `function FrameFunc() print("step") end` });
    await executeCommand("luastg.run");
    await reaches("running");
    await vscode.window.showTextDocument(document, vscode.ViewColumn.Two);
    await reaches("paused");
    // Any request will do: it is answered after the steps that were under way, and after their output.
    await run.session.game.record();
    run.output = "";
    await delay(500);
    assert.deepEqual([run.session.state, run.output], ["paused", ""]);
    await executeCommand("workbench.action.closeActiveEditor");
    await eventually(() => run.output.includes("step"));
  });

  it("marks an error in Problems until the line is edited", async () => {
    const editor = await openFiles({
      "fails/main.lua": `function FrameFunc()\n  local boss\n  boss.hp = 1\nend`,
    });
    await executeCommand("luastg.run");
    const problem = await eventually(() => runProblems(editor.document.uri)[0]);
    assert.equal(problem.message, "attempt to index local 'boss' (a nil value)");
    assert.deepEqual(problem.range, new vscode.Range(2, 2, 2, 13));
    assert.match(run.output, /error: .*main\.lua.*:3: attempt to index[^]*stack traceback:/);

    await editor.edit((edit) => edit.insert(new vscode.Position(1, 12), " = {}"));
    await eventually(() => runProblems(editor.document.uri).length === 0);
    await editor.document.save();
  });

  it("passes on the settings, and reports the resources that the game loads", async () => {
    const settings = vscode.workspace.getConfiguration("luastg.run");
    await settings.update("args", ["hard mode"], true);
    await settings.update("missingAssets", "placeholder", true);
    let loaded;
    const listener = run.session.listen({ resources: (names) => (loaded = names) });
    try {
      await openFiles({
        "loads/main.lua": `print(lstg.args[#lstg.args]) lstg.LoadTexture("sky", "gone.png") function FrameFunc() end`,
      });
      await executeCommand("luastg.run");
      await eventually(() => loaded);
      await eventually(() => /^hard mode$/m.test(run.output));
      assert.match(run.session.root.path, /\/loads$/);
      assert.match(JSON.stringify(loaded), /"sky"/);
    } finally {
      listener.dispose();
      for (const name of ["args", "missingAssets"]) await settings.update(name, undefined, true);
    }
  });
});
