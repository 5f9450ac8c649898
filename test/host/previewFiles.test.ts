import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GameFiles } from "../../host/project/gameFiles";
import { isMisread, PreviewFiles, scriptsIfSaved } from "../../host/project/previewFiles";
import { ProjectFolder } from "../../host/project/projectFolder";
import { ProjectService } from "../../host/project/projectService";
import { ServedFiles } from "../../host/project/servedFiles";
import { writeFiles } from "../support/files";
import { code, sharpFile } from "../support/sharpFiles";
import { temporaryFolder } from "../support/temporaryFolder";

const script = (name: string, number: number) => `boss("${name}")\r\nv = ${number}\r\n`;
const bytesOf = (hex: string, number: number) =>
  Buffer.from(script(Buffer.from(hex, "hex").toString("latin1"), number), "latin1");

function open(stored: Uint8Array) {
  const root = temporaryFolder({ "main.lua": stored });
  const [file, files] = [join(root, "main.lua"), new GameFiles(root)];
  const ifSaved = (text: string) =>
    scriptsIfSaved(files, new ProjectFolder(files, file), new Map([[file, text]]));
  return { root, file, files, ifSaved };
}

describe("a preview", () => {
  it.each([
    ["UTF-8", "弹幕", "e5bcb9e5b995"],
    ["GBK", "弹幕", "b5afc4bb"],
    ["Shift-JIS", "弾幕", "9265968b"],
    ["Windows-1252", "é", "e9"],
  ])("has the bytes that saving a file in %s would give", (_, name, hex) => {
    const bytes = open(bytesOf(hex, 1)).ifSaved(script(name, 25)).get("main.lua");
    expect(Buffer.from(bytes)).toEqual(bytesOf(hex, 25));
  });

  it("keeps a byte order mark", () => {
    expect(String(Buffer.from(open(Buffer.from("\ufeffv = 1")).ifSaved("v = 2").get("main.lua")))).toBe(
      "\ufeffv = 2",
    );
  });

  it("is not for a GBK file that was read as UTF-8", () => {
    const stored = bytesOf("b5afc4bb", 1);
    expect([isMisread(stored, String(stored)), isMisread(stored, script("弹幕", 1))]).toEqual([true, false]);
    expect(isMisread(Buffer.from("\ufffd"), "\ufffd")).toBe(false);
  });

  it("reaches the game and not the disk, and saving it is then no change", async () => {
    const { root, file, files, ifSaved } = open(Buffer.from("v = 1"));
    const previews = new PreviewFiles(new ProjectService(files));
    const served = new ServedFiles(previews);
    await Promise.all([served.index(""), served.read(["main.lua"])]);
    expect(await served.takeChanged(previews.replaceAll(ifSaved("v = 25")))).toEqual(["main.lua"]);
    expect(String(Buffer.from((await served.read(["main.lua"]))[0]))).toBe("v = 25");
    expect(readFileSync(file, "utf8")).toBe("v = 1");
    writeFiles(root, { "main.lua": "v = 25" });
    expect(await served.takeChanged(previews.replaceAll(new Map()))).toEqual([]);
  });

  it("of an Editor Sharp file is what that file would compile to", () => {
    const root = temporaryFolder({ "game/main.lua": "", "src/a.lstges": sharpFile([code("v = 1")]) });
    const [project, text] = [join(root, "src/a.lstges"), sharpFile([code("v = 25")])];
    const files = new GameFiles(join(root, "game"), [{ path: "mod/a", folder: join(root, "src"), project }]);
    const scripts = scriptsIfSaved(files, new ProjectFolder(files, project), new Map([[project, text]]));
    expect(String(files.read("mod/a/a.lstges"))).toContain("v = 1");
    writeFiles(root, { "src/a.lstges": text });
    expect(scripts).toEqual(new Map([["mod/a/a.lstges", files.read("mod/a/a.lstges")]]));
  });
});
