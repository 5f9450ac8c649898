import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateRawSync } from "node:zlib";
import { unzipSync } from "fflate";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { PNG } from "pngjs";
import * as vscode from "vscode";
import { splitFiles } from "../../protocol/files/fileService";
import { filesIn, under } from "../support/files";
import { activateExtension, eventually, inWorkspace, openFiles, usePrompts } from "./helpers";

const { executeCommand } = vscode.commands;

/** The delay, in hundredths of a second, and the first colour of each picture of a GIF. */
function picturesOf(gif: Buffer) {
  const pictures = [];
  let at = 10;
  let delay;
  const readPalette = (flags: number, start: number) => {
    at = start + (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
    return flags & 0x80 ? [...gif.subarray(start, start + 3)] : undefined;
  };
  const globalColor = readPalette(gif[10], 13);
  while (gif[at] !== 0x3b) {
    if (gif[at] === 0x2c) {
      pictures.push({ delay, color: readPalette(gif[at + 9], at + 10) ?? globalColor });
      at++;
    } else {
      if (gif[at + 1] === 0xf9) delay = gif.readUInt16LE(at + 4);
      at += 2;
    }
    while (gif[at] !== 0) at += gif[at] + 1;
    at++;
  }
  return pictures;
}

describe("Export", () => {
  let session;
  const redOnShow = async () => {
    const file = inWorkspace("export/shot.png");
    await executeCommand("luastg.exportScreenshot", file);
    return PNG.sync.read(readFileSync(file.fsPath)).data[0];
  };

  before(async () => {
    session = (await activateExtension()).run;
    await openFiles({
      "export/main.lua": `local frame = 0
        function FrameFunc() frame = frame + 1 assert(frame < 25) end
        function RenderFunc() lstg.BeginScene() lstg.RenderClear(lstg.Color(255, frame * 10, 0, 0)) lstg.EndScene() end`,
      "export/config.json": `{ "graphics_system": { "width": 64, "height": 48 } }`,
    });
    await executeCommand("luastg.run");
    await eventually(() => session.state === "failed");
    await executeCommand("luastg.goToFrame", 20);
  });
  after(() => executeCommand("workbench.action.closeAllEditors"));

  it("saves the picture on show", () => eventually(async () => (await redOnShow()) === 200));

  it("saves every second frame of a range as a GIF at the game's pace, and returns", async () => {
    const file = inWorkspace("export/clip.gif");
    await executeCommand("luastg.exportClip", file, "3-8");
    assert.deepEqual(picturesOf(readFileSync(file.fsPath)), [
      { delay: 3, color: [30, 0, 0] },
      { delay: 4, color: [50, 0, 0] },
      { delay: 3, color: [70, 0, 0] },
    ]);
    await eventually(async () => (await redOnShow()) === 200);
  });

  it("saves every frame of a range as a WebM", async () => {
    const file = inWorkspace("export/clip.webm");
    await executeCommand("luastg.exportClip", file, "1-12");
    const input = new Input({ formats: ALL_FORMATS, source: new BufferSource(readFileSync(file.fsPath)) });
    const track = await input.getPrimaryVideoTrack();
    const { packetCount, averagePacketRate } = await track.computePacketStats();
    assert.deepEqual(
      [track.codedWidth, track.codedHeight, packetCount, Math.round(averagePacketRate)],
      [64, 48, 12, 60],
    );
  });

  it("writes nothing for a range that the game does not get through", async () => {
    const file = inWorkspace("export/broken.gif");
    await executeCommand("luastg.exportClip", file, "20-30");
    assert.equal(existsSync(file.fsPath), false);
  });
});

describe("Export for the Web", () => {
  const prompts = usePrompts();
  const manifestIn = (folder: string) => {
    const read = (path: string) => readFileSync(inWorkspace(`${folder}/${path}`).fsPath);
    const [json] = splitFiles(inflateRawSync(read(/data\/\w+\.bin/.exec(String(read("index.html")))[0])));
    return JSON.parse(String(Buffer.from(json)));
  };
  after(() => executeCommand("workbench.action.closeAllEditors"));

  it("shows the files, writes the site, and opens a tester's recording at its last frame", async () => {
    const session = (await activateExtension()).run;
    await openFiles({
      "shared/launch": `lstg.SetResolution(8, 8)`,
      "shared/core.lua": `assert(not io.open("userdata/mine.txt")) local frame = 0
        function FrameFunc() frame = frame + 1 assert(frame < 9, "the ninth") end`,
      "shared/userdata/mine.txt": "",
    });
    prompts.answer("shared-web", "Export");
    await executeCommand("luastg.exportForWeb");
    assert.match(
      vscode.window.activeTextEditor.document.getText(),
      /THlib's[^]*core\.lua[^]*userdata\/mine\.txt {2}\(a save/,
    );
    assert.match(prompts.told[0], /^Exported 2 files/);

    const { blankRecording } = manifestIn("shared-web");
    const file = inWorkspace("from a tester.lstgrec");
    writeFileSync(
      file.fsPath,
      JSON.stringify({ ...blankRecording, frames: 9, checks: { objectCount: "0".repeat(64) } }),
    );
    await executeCommand("workbench.action.closeAllEditors");
    let failure, shownFrame;
    const listening = session.listen({
      failure: (shown) => (failure = shown),
      moved: (frame) => (shownFrame = frame),
    });
    await executeCommand("luastg.openRecording", file);
    assert.match((await eventually(() => failure)).message, /the ninth/);
    await eventually(() => shownFrame === 8);
    listening.dispose();
  });

  it("exports one stage of a THlib mod", async () => {
    const { extensionPath } = vscode.extensions.getExtension("luastg-ide.luastg-ide");
    const game = under("staged", filesIn(join(extensionPath, "test/thlib/game")));
    await openFiles({ "staged/mod/garden/root.lua": "", ...game });
    prompts.answer("stage…", "Stage 2@Hard", "stage-web", "Export");
    await executeCommand("luastg.exportForWeb");
    const { title, blankRecording } = manifestIn("stage-web");
    const { mod, practice } = blankRecording.settings;
    assert.deepEqual(
      [title, mod, practice.difficulty, practice.invincible],
      ["Stage 2@Hard", "garden", "Hard", false],
    );
  });
});

describe("New Project and Pack Mod", () => {
  after(() => executeCommand("workbench.action.closeAllEditors"));

  it("make a mod, open it, and pack it with its unsaved edits", async () => {
    await activateExtension();
    await executeCommand("luastg.newProject", "thlib", inWorkspace("fresh"));
    const editor = vscode.window.activeTextEditor;
    assert.equal(editor.document.uri.fsPath, inWorkspace("fresh/scripts/boss.lua").fsPath);
    const edit = new vscode.WorkspaceEdit();
    edit.insert(editor.document.uri, new vscode.Position(0, 0), "-- edited\n");
    assert.equal(await vscode.workspace.applyEdit(edit), true);
    const zip = inWorkspace("fresh.zip");
    await executeCommand("luastg.packMod", undefined, zip);
    assert.match(String(Buffer.from(unzipSync(readFileSync(zip.fsPath))["scripts/boss.lua"])), /^-- edited/);
  });
});
