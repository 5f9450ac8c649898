import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { URI } from "vscode-uri";
import { GameFiles } from "../../host/project/gameFiles";
import { locateGame } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import { ProjectService } from "../../host/project/projectService";
import manifest from "../../package.json";
import { remoteFiles, serveFiles } from "../../protocol/files/fileService";
import { NotFetched } from "../../runtime/session/errors";
import { openDrive } from "../../server/disk";
import { withDefaults } from "../../server/settings";
import { Workspace } from "../../server/workspace";
import { FetchedFiles } from "../../webview/worker/fetchedFiles";
import { bootGame } from "../runtime/engine/harness";
import { writeFiles } from "../support/files";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";

const SHOW = `for _, name in ipairs({ "configured", "added", "packed", "link/linked", ".env", "../../secret", "../../.env" }) do
  if lstg.FileManager.FileExistEx(name .. ".lua") then print(lstg.LoadTextFile(name .. ".lua") and name) end
end`;

/** A game in `all/games/mine`, which reaches for `all/shared` in each way that it has. */
function makeFolders(hasLink: boolean, more = {}) {
  const top = temporaryFolder({
    "all/games/mine/config.json": JSON.stringify({
      file_system: { resources: [{ path: "..\\..\\shared\\a" }, { path: "../../.hidden/" }] },
    }),
    "all/games/mine/main.lua": `lstg.FileManager.AddSearchPath("../../shared/b/") lstg.LoadPack("../../shared/c.zip")\n${SHOW}`,
    "all/shared/a/configured.lua": "",
    "all/shared/a/.env.lua": "",
    "all/shared/b/added.lua": "",
    "all/shared/c.zip": zipSync({ "packed.lua": new Uint8Array() }),
    "all/shared/d/linked.lua": "",
    "all/.hidden/configured.lua": "",
    "all/.env.lua": "",
    "all/secret.lua": "",
    ...more,
  });
  const [all, root] = [join(top, "all"), join(top, "all/games/mine")];
  if (hasLink) symlinkSync(join(all, "shared/d"), join(root, "link"), "junction");
  return { top, all, root, shared: join(all, "shared") };
}

const seenWith = (files, evalSource?: string) => bootGame("compiled", {}, { files, evalSource }).printed;

// Wine can make no link.
describe.each([false, true])("the folders outside a project (with a link: %s)", (hasLink) => {
  const gameAmongFolders = (more = {}) => makeFolders(hasLink, more);
  const ifLinked = (name: string) => (hasLink ? [name] : []);
  const EVERY_WAY = ["configured", "added", "packed", ...ifLinked("link/linked")];

  it("are closed, and those that it names can be asked about, unless they are hidden", () => {
    const { root, shared } = gameAmongFolders();
    const files = new GameFiles(root);
    expect(seenWith(files)).toEqual([]);
    expect(files.closedFolders).toEqual(
      ["a", "b", "c.zip", ...ifLinked("d")].map((name) => join(shared, name)),
    );
    expect(seenWith(files.opening(files.closedFolders))).toEqual(EVERY_WAY);
  });

  it("show only the way to one that is allowed", () => {
    const { root, shared } = gameAmongFolders();
    const listing = `for _, folder in ipairs({ ".", "../..", "../../shared/a", "../../.." }) do
      for _, item in ipairs(lstg.FileManager.EnumFiles(folder)) do print(item[1]) end end os.exit()`;
    expect(seenWith(new GameFiles(root).opening([join(shared, "a")]), listing)).toEqual([
      "./config.json",
      "./main.lua",
      "../../shared/",
      "../../shared/a/configured.lua",
    ]);
  });

  it("are open within its git repository, but for dot files, and not in Restricted Mode", () => {
    const files = new GameFiles(gameAmongFolders({ "all/.git/HEAD": "" }).root);
    expect(seenWith(files)).toEqual([...EVERY_WAY, "../../secret"]);
    expect(files.closedFolders).toEqual([]);
    expect(seenWith(files.distrusted())).toEqual([]);
  });

  it("are open within a workspace that holds the project", () => {
    const { root, shared } = gameAmongFolders();
    expect(seenWith(new GameFiles(root).opening([], [root, shared]))).toEqual(EVERY_WAY);
    expect(seenWith(new GameFiles(root).opening([], [shared]))).toEqual([]);
  });

  it("do not open for a repository of the home folder, and a sketch there cannot read its dot files", () => {
    const { all, root } = gameAmongFolders({ "all/.git/HEAD": "" });
    for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, all);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(seenWith(new GameFiles(root))).toEqual([]);
    expect(new GameFiles(all).list("")).toEqual(["games", "secret.lua", "shared"]);
  });

  it("are the same in the panel, which gets those that are named ahead", async () => {
    const { root } = gameAmongFolders({ "all/.git/HEAD": "" });
    const files = new FetchedFiles(new ProjectService(new GameFiles(root)));
    await files.fetchAhead(() => undefined);
    const late: string[] = [];
    for (;;) {
      try {
        expect(seenWith(files)).toEqual([...EVERY_WAY, "../../secret"]);
        break;
      } catch (error) {
        if (!(error instanceof NotFetched)) throw error;
        late.push(error.message);
        await error.fetch();
      }
    }
    expect(late.join()).not.toMatch(/configured|added|linked/);
    expect(files.list("")).toEqual(["config.json", ...ifLinked("link"), "main.lua"]);
  });

  it("have one path in the game for each file on disk", () => {
    const { all, root } = gameAmongFolders({ "all/.git/HEAD": "" });
    const folder = new ProjectFolder(new GameFiles(root), root);
    for (const file of ["shared/b/added.lua", "secret.lua", "games/mine/main.lua"].map((path) =>
      join(all, path),
    ))
      expect(folder.fileOf(folder.pathOf(file))).toBe(file);
    expect(folder.pathOf(join(all, ".env.lua"))).toBeUndefined();
  });

  it("cannot be allowed by a project's own settings", () => {
    const settings = [manifest.contributes.configuration].flat().map(({ properties }) => properties);
    expect(Object.assign({}, ...settings)["luastg.allowedFolders"].scope).toBe("machine");
    const { root, shared } = gameAmongFolders();
    writeFiles(root, {
      ".vscode/settings.json": JSON.stringify({ "luastg.allowedFolders": { "*": [shared] } }),
      "a.lua": `require("configured")`,
    });
    expect(lstg(["check", "a.lua"], { cwd: root })).toMatchObject({
      stdout: expect.stringContaining("configured"),
      stderr: expect.stringContaining("use --allow-read"),
    });
  });

  it("are opened by --allow-read", () => {
    const { root } = gameAmongFolders();
    const run = (...args: string[]) => lstg(["run", ".", "--frames", "1", ...args], { cwd: root });
    expect(run()).toMatchObject({ stdout: "", stderr: expect.stringContaining("use --allow-read") });
    expect(run("--allow-read", "../../shared").stdout).toBe(`${EVERY_WAY.join("\n")}\n`);
  });

  it("are the same for the language server", () => {
    const { top, root, shared } = gameAmongFolders({
      "all/games/mine/loads.lua": `require("configured") dofile("../../secret.lua") dofile("../../shared/a/.env.lua")`,
    });
    const loadedWith = (settings, folders = []) => {
      const workspace = new Workspace(openDrive, () => withDefaults(settings, root, folders));
      const { files } = workspace.scriptAt(URI.file(join(root, "main.lua")).toString()).project;
      return [...files.keys()].filter((path) => !/^(main|loads)/.test(path)).sort();
    };
    const allowed = ["../../shared/a/configured.lua", ...ifLinked("link/linked.lua")];
    expect(loadedWith({ allowedFolders: { [top]: [shared] } })).toEqual([]);
    expect(loadedWith({ allowedFolders: { [root]: [shared] } })).toEqual(allowed);
    expect(loadedWith({}, [top])).toEqual(["../../secret.lua", ...allowed]);
  });
});

describe("a sketch among the user's own files", () => {
  const BESIDE = [
    "Level.txt",
    "img/a.png",
    "shot1.png",
    "ship.png",
    "taxes.pdf",
    "shot1.pdf",
    "work/a.txt",
    ".env",
  ];
  const NAMED = ["Level.txt", "img", "lib", "ship.png", "shot1.png", "sketch.lua"];

  function sketchIn(folder: string) {
    const top = temporaryFolder({
      [`${folder}/sketch.lua`]: `local paths = { "level.txt", "./img/a.png", ("shot%d.png"):format(1), ".env", "Documents/a.txt" }
        require("lib.util") -- "taxes.pdf"
        print(io.open("wo" .. "rk/a.txt") ~= nil)`,
      [`${folder}/lib/util.lua`]: `print(io.open("ship" .. ".png") ~= nil)`,
      ...Object.fromEntries([...BESIDE, "Documents/a.txt"].map((name) => [`${folder}/${name}`, ""])),
    });
    const root = join(top, folder);
    return { root, open: () => locateGame(join(root, "sketch.lua")).files };
  }

  it.each(["Downloads", "OneDrive/桌面", "home"])(
    "in %s sees, and has indexed, only what it names",
    async (folder) => {
      const { root, open } = sketchIn(folder);
      if (folder === "home") for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, root);
      onTestFinished(() => void vi.unstubAllEnvs());
      expect(open().list("")).toEqual(NAMED);
      const service = new ProjectService(open());
      expect((await service.index("")).map(({ directory }) => directory)).toEqual(["", "img", "lib"]);
      expect(await service.read(["taxes.pdf", "work/a.txt"])).toEqual([null, null]);
    },
  );

  it("sees all in a folder of its own, or once that is allowed", () => {
    expect(sketchIn("Downloads/mine").open().list("")).toContain("taxes.pdf");
    const { root, open } = sketchIn("Downloads");
    expect(open().opening([root]).list("")).toContain("taxes.pdf");
  });

  it("sees what an edit has named", () => {
    const { root, open } = sketchIn("Desktop");
    const files = open();
    expect(files.list("")).toEqual(NAMED);
    writeFiles(root, { "sketch.lua": `dofile("work/a.txt")` });
    expect(files.list("")).toEqual(["sketch.lua", "work"]);
  });

  it("is told how to allow a folder whose name it computes", () => {
    const { root } = sketchIn("Downloads");
    const run = (...args: string[]) => lstg(["run", "sketch.lua", "--frames", "1", ...args], { cwd: root });
    expect(run()).toMatchObject({
      stdout: "true\nfalse\n",
      stderr: expect.stringContaining(`--allow-read "${join(root, "work")}"`),
    });
    expect(run("--allow-read", "work")).toMatchObject({ stdout: "true\ntrue\n", stderr: "" });
  });
});

it("the panel reports once each closed folder that a game first reaches as it runs", async () => {
  const top = temporaryFolder({
    "game/main.lua": `for _, name in ipairs({ "lib/a.lua", "lib/b.lua", "c.lua", "none.lua", ".env", "" }) do
      io.open(".." .. "/" .. name) end`,
    ...Object.fromEntries(["lib/a.lua", "lib/b.lua", "c.lua", ".env"].map((name) => [name, ""])),
  });
  const game = new GameFiles(join(top, "game"));
  const refused: string[] = [];
  game.onRefused = (file) => refused.push(file);
  const service = new ProjectService(game);
  const files = new FetchedFiles(remoteFiles(serveFiles(service)));
  await files.fetchAhead(() => undefined);
  seenWith(files);
  await vi.waitFor(() => expect(refused).toEqual([join(top, "lib"), join(top, "c.lua")]));
});
