import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { readRecording } from "../../host/project/recordingFiles";
import { CLI } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";
import { lstgInProcess } from "./inProcess";

const FOR_EVER = ["--frames", "4000000000"];
const GAME = `local scores = io.open("scores", "ab") scores:write(WHO or "") scores:close()
  function FrameFunc() print("frame") end
  function GameExit() io.open("exit", "w"):close() end`;

function start(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]);
  return { child, ended: ended.then(([[status], stderr]) => ({ status, stderr })) };
}

// Node cannot send a signal to a process on Windows: it can only end it.
describe.runIf(process.platform !== "win32")("Ctrl+C", () => {
  test("stores the saves of two runs in one folder, and the recording so far", async () => {
    const folder = temporaryFolder({ "main.lua": GAME });
    const runs = ["a", "b"].map((who) =>
      start(
        folder,
        "run",
        ".",
        ...FOR_EVER,
        "--saves",
        ".saves",
        "--eval",
        `WHO = "${who}"`,
        "--record",
        who,
      ),
    );
    await Promise.all(runs.map(({ child }) => once(child.stdout.resume(), "data")));
    for (const { child } of runs) child.kill("SIGINT");
    for (const { ended } of runs) expect(await ended).toEqual({ status: 130, stderr: "" });
    expect(readFileSync(join(folder, ".saves/files/scores"), "utf8")).toMatch(/^(ab|ba)$/);
    expect(readFileSync(join(folder, ".saves/files/exit"), "utf8")).toBe("");
    expect(await lstgInProcess(["run", ".", "--replay", "a"], { cwd: folder })).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});

describe("output into a pipe", () => {
  test("waits for its reader, and loses no line", async () => {
    const folder = temporaryFolder({
      "main.lua": `function FrameFunc() for i = 1, 40000 do print(i, ("x"):rep(50)) end io.stderr:write("done") end`,
    });
    const { child } = start(folder, "run", ".", "--frames", "1");
    let lines = 0;
    const linesWhenDone = once(child.stderr, "readable").then(() => lines);
    for await (const chunk of child.stdout) lines += String(chunk).split("\n").length - 1;
    expect(lines).toBe(40000);
    // The game is ahead by no more than the system's buffers hold.
    expect(await linesWhenDone).toBeGreaterThan(30000);
  });

  test("ends a run quietly when its reader leaves, with the recording stored", async () => {
    const folder = temporaryFolder({ "main.lua": GAME });
    async function leaveEarly() {
      const { child, ended } = start(folder, "run", ".", ...FOR_EVER, "--record", "a");
      await once(child.stdout, "data");
      child.stdout.destroy();
      return ended;
    }
    expect(await leaveEarly()).toEqual({ status: 141, stderr: "" });
    expect((await leaveEarly()).stderr).toContain("the earlier recording is kept");
    expect(readRecording(join(folder, "a")).frames).toBeGreaterThan(0);
  });

  test.each([
    [["lua", "loop.lua"], 141],
    [["check", "wrong.lua"], 1],
    [["--help"], 0],
  ])("is quiet for %j with no reader, which ends with %d", async (args, status) => {
    const folder = temporaryFolder({ "loop.lua": "while true do print(1) end", "wrong.lua": "if" });
    const { child, ended } = start(folder, ...args);
    child.stdout.destroy();
    expect(await ended).toEqual({ status, stderr: "" });
  });
});
