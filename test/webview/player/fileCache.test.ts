import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { DiskFiles } from "../../../host/disk/diskFiles";
import { ProjectService } from "../../../host/project/projectService";
import { serveFiles } from "../../../protocol/files/fileService";
import { connect } from "../../../protocol/rpc";
import { FileCache } from "../../../webview/player/hosts/fileCache";
import { temporaryFolder } from "../../support/temporaryFolder";

/** A panel's files, which notes the messages that reach it. */
function panelWith(contents) {
  const folder = temporaryFolder(contents);
  let received = "";
  const page = connect((message) => host.receive(message), {});
  const host = connect(
    (reply) => {
      received += JSON.stringify(reply, (_, value) => (value instanceof Uint8Array ? textOf(value) : value));
      page.receive(structuredClone(reply));
    },
    { files: serveFiles(new ProjectService(new DiskFiles(folder))) },
  );
  const files = new FileCache(page.call.files);
  async function run(...paths) {
    received = "";
    files.beginRun();
    const read = await files.read(paths);
    const texts = read.map((bytes) => bytes && textOf(bytes));
    // As decoding a sound does.
    for (const bytes of read) bytes?.fill(0);
    return { texts, received };
  }
  return { folder, run };
}

const textOf = (bytes) => Buffer.from(bytes).toString();

it("carries a file only once while it stays the same", async () => {
  const { run } = panelWith({ "a.txt": "apple" });
  expect(await run("a.txt")).toEqual({ texts: ["apple"], received: expect.stringContaining("apple") });
  for (let restart = 0; restart < 2; restart++)
    expect(await run("a.txt")).toEqual({ texts: ["apple"], received: expect.not.stringContaining("apple") });
});

it("sees a change that keeps the size, and a deletion", async () => {
  const { folder, run } = panelWith({ "a.txt": "apple", "b.txt": "berry", "c.txt": "cress" });
  await run("a.txt", "b.txt", "c.txt");
  writeFileSync(join(folder, "a.txt"), "acorn");
  rmSync(join(folder, "b.txt"));
  expect((await run("a.txt", "b.txt", "c.txt")).texts).toEqual(["acorn", null, "cress"]);
});
