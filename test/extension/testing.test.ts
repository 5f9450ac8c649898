import assert from "node:assert/strict";
import { join } from "node:path";
import * as vscode from "vscode";
import { SceneIndex } from "../../client/thlib/sceneIndex";
import { locateGame } from "../../host/project/locateGame";
import { filesIn, under } from "../support/files";
import { eventually, openFiles, usePrompts, useRun } from "./helpers";

const { executeCommand } = vscode.commands;

describe("The Testing view", () => {
  const run = useRun();
  usePrompts();

  it("boots a game without THlib only once to list it", async () => {
    const { document } = await openFiles({
      "bare/main.lua": "function FrameFunc() end function RenderFunc() end",
      "bare/config.json": "{}",
    });
    const index = new SceneIndex(vscode.extensions.getExtension("luastg-ide.luastg-ide"));
    // The watcher may yet hear of the new files, so one listing is allowed to go out of date.
    const list = () => index.list(locateGame(document.uri.fsPath), document.uri);
    await eventually(async () => (await list()) === (await list())).finally(() => index.dispose());
  });

  it("finds the card that fails, opens the panel just before its error, and debugs it", async () => {
    const { extensionPath } = vscode.extensions.getExtension("luastg-ide.luastg-ide");
    const { document } = await openFiles({
      "tested/mod/short/root.lua": `Include "THlib.lua"
        boss.card.New("Sound", 0, 0, 1, 9)
        boss.card.New("Broken", 0, 0, 9, 9).init = function(self)
          task.New(self, function() task.Wait(100)
            error("oops")
          end)
        end`,
      ...under("tested", filesIn(join(extensionPath, "test/thlib/game"))),
    });
    await executeCommand("luastg.testGame", document.uri);

    // Nothing asks which test is meant, as only one has failed.
    await executeCommand("luastg.showTest", document.uri);
    const { recorder } = run.session.panel.call;
    const shown = () => recorder.runSoFar().catch(() => undefined);
    const { title, frame, frames } = await eventually(async () => {
      const now = await shown();
      return now?.frame > 30 && run.session.state === "paused" ? now : undefined;
    });
    assert.deepEqual([title, frames - frame], ["Broken", 61]);

    await executeCommand("luastg.debugTest", document.uri);
    await eventually(() => run.session.isHalted);
    assert.equal((await run.session.game.stack()).find(({ line }) => line)?.line, 5);
    await vscode.debug.stopDebugging();
  });
});
