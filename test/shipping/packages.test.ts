import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { TEMPLATES } from "../../host/authoring/templates";
import manifest from "../../package.json";
import { createVsix } from "../../scripts/editor/vsix";
import { temporaryFolder } from "../support/temporaryFolder";

test("the .vsix is small, and has all that the manifest and the templates name, but no source", async () => {
  const vsix = join(temporaryFolder({}), "extension.vsix");
  await createVsix(vsix);
  expect(statSync(vsix).size).toBeLessThan(7.5e6);
  const files = unzipSync(readFileSync(vsix));
  const packed = Object.keys(files).map((path) => path.replace("extension/", ""));
  const { main, icon, contributes } = manifest;
  const named = JSON.stringify([main, icon, contributes]).match(/\b(dist|docs|syntaxes)\/[\w./-]+\.\w+/g);
  const entries = TEMPLATES.map(({ folder, entry }) => `${folder}/${entry}`);
  const texts = ["package.nls.json", "package.nls.zh.json", "l10n/bundle.l10n.zh-cn.json"];
  const needed = [
    ...named,
    ...entries,
    ...texts,
    "LICENSE.txt",
    "dist/ThirdPartyNotices.txt",
    "dist/site/leanWorker.js",
    "dist/codicon.css",
    "dist/imgui.wasm",
    "dist/codicon.ttf",
    "dist/stylua.wasm",
    "docs/guide/tutorial.md",
  ];
  expect(needed.filter((path) => !packed.includes(path))).toEqual([]);
  expect(packed.filter((path) => /\.(ts|map)$|^(node_modules|test)\/|\/cli\w*\.js$/.test(path))).toEqual([]);

  // The extension's page takes pictures and links from the web alone.
  const [readme, changelog] = ["readme", "changelog"].map((name) => strFromU8(files[`extension/${name}.md`]));
  expect(readme).toContain("LuaSTG: Open Tutorial");
  expect(changelog).toContain("# Changelog");
  expect(readme + changelog).not.toMatch(/\]\((?!https:|#)/);
});

test("the notices cover what is bundled, however it got there, and nothing that is not", () => {
  const notices = readFileSync("dist/ThirdPartyNotices.txt", "utf8");
  const names = [...notices.matchAll(/^=+\n(\S+) \d/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["fengari", "pixi.js", "eventemitter3", "brace-expansion"]));
  expect(names).toEqual(expect.arrayContaining(["preact", "lit-html", "@vscode/codicons"]));
  expect(names).not.toContain("typescript");
  expect(notices).toContain("Copyright 2011 notmasteryet");
});

test("lstg works from the files of the npm package alone", () => {
  const [{ files }] = JSON.parse(
    execSync("npm pack --dry-run --json --ignore-scripts", { encoding: "utf8" }),
  );
  expect(files.map(({ path }) => path)).toContain("l10n/bundle.l10n.zh-cn.json");
  const home = temporaryFolder({});
  for (const { path } of files) cpSync(path, join(home, "installed", path));
  const lstg = (...args: string[]) =>
    execFileSync(process.execPath, [join("installed", manifest.bin.lstg), ...args], {
      cwd: home,
      encoding: "utf8",
    });
  for (const { id } of TEMPLATES) lstg("new", id, id);
  expect(lstg("pack", "thlib")).toBe("Packed 3 files into thlib.zip.\n");
  expect(lstg("export", "sketch", "-o", "site.zip")).toContain("Wrote 1 file");
  writeFileSync(join(home, "sum.lua"), "print(1 + 2)");
  expect(lstg("lua", "sum.lua")).toBe("3\n");
  lstg("run", "sub", "--frames", "2", "--screenshot", "sub.png");
  expect(readFileSync(join(home, "sub.png")).toString("latin1", 1, 4)).toBe("PNG");
});

test("the scene list's thread runs on the engine that the panel's worker has", async () => {
  const root = temporaryFolder({ "main.lua": `error("reached " .. lstg.GetVersionName())` });
  for (const engine of ["compiled", "fengari"]) {
    const workerData = { root, mounts: [], openFolders: [], choices: {}, engine };
    const listing = once(new Worker("./dist/listWorker.js", { workerData }), "message");
    await expect(listing).rejects.toThrow("reached LuaSTG");
  }
  for (const name of ["worker", "tunerWorker", "listWorker"])
    expect(statSync(`dist/${name}.js`).size).toBeLessThan(statSync("dist/engine.js").size / 10);
});
