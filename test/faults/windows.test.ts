import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, win32 } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { replaceFile } from "../../host/disk/replaceFile";
import { SaveStore } from "../../host/disk/saveStore";
import { SystemPaths, withSmallDriveLetter } from "../../runtime/files/paths";
import { bootGame } from "../runtime/engine/harness";
import { temporaryFolder } from "../support/temporaryFolder";

const windows = new SystemPaths(win32);

/** Puts something in front of a function of `node:fs`, for the current test. */
function intercept(
  name: string,
  through: (real: (...args: unknown[]) => unknown, args: unknown[]) => unknown,
) {
  const real = fs[name];
  const spy = vi.spyOn(fs, name as never).mockImplementation(((...args) => through(real, args)) as never);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test.each([
  ["C:\\My Game", "c:\\my game\\弹幕\\A.lua", "弹幕/A.lua"],
  ["c:\\game", "C:/game/..a.lua", "..a.lua"],
  ["c:\\", "C:\\a", "a"],
  ["\\\\nas\\share\\game", "\\\\NAS\\share\\game\\a", "a"],
  ["c:\\game", "c:\\game2\\a", undefined],
  ["c:\\game", "d:\\game\\a", undefined],
  ["c:\\game", "\\\\nas\\game\\a", undefined],
  ["\\\\nas\\share\\", "\\\\nas\\other\\a", undefined],
])("in %s, %s is %s", (folder, file, inner) => expect(windows.inside(folder, file)).toBe(inner));

test.each([
  ["c:\\runs\\a.lstgrec", "../game/main.lua", "c:\\game\\main.lua"],
  ["c:\\runs\\a.lstgrec", "d:/game", "d:\\game"],
  ["\\\\nas\\share\\runs\\a.lstgrec", "../game", "\\\\nas\\share\\game"],
  ["\\\\nas\\share\\a.lstgrec", "//nas/other/game", undefined],
  ["c:\\a.lstgrec", "//nas/share/game", undefined],
  ["c:\\a.lstgrec", "\\\\?\\UNC\\nas\\share", undefined],
])("the recording %s that names %s is of %s", (file, path, game) =>
  expect(windows.resolveFrom(file, path)).toBe(game),
);

test.each([
  ["\\\\?\\C:\\game", "C:\\game"],
  ["\\\\.\\c:\\game", "c:\\game"],
  ["\\\\?\\UNC\\nas\\share\\game", "\\\\nas\\share\\game"],
  ["\\\\nas\\share\\game", "\\\\nas\\share\\game"],
  ["\\\\.\\pipe\\game", "\\\\.\\pipe\\game"],
])("%s is %s", (path, plain) => expect(windows.absolute(path)).toBe(plain));

test.each([
  ["c:\\MYGAME~1\\MOD", "C:\\My Game\\mod", "C:\\My Game\\mod"],
  ["z:\\GAME\\MOD", "\\\\nas\\share\\deep\\Game\\mod", "Z:\\Game\\mod"],
  ["s:\\", "C:\\games", "S:\\"],
  ["c:\\volume\\MOD", "D:\\mod", "C:\\volume\\mod"],
])("%s, which Windows calls %s, is spelt %s", (typed, final, spelt) =>
  expect(windows.onSameDrive(typed, final)).toBe(spelt),
);

test("a drive letter has one spelling", () => {
  expect(["C:\\Game", "c:\\Game", "/C:"].map(withSmallDriveLetter)).toEqual(["c:\\Game", "c:\\Game", "/C:"]);
});

test("a game cannot save under a name that Windows keeps or changes", () => {
  const names = [
    "CON",
    "nul.txt",
    "aux .dat",
    "COM¹",
    "conout$",
    "a.",
    "a ",
    "a:b",
    "a?",
    "a*",
    "console",
    "存档 1.dat",
  ];
  const main = `for _, name in ipairs({ "${names.join('", "')}" }) do if io.open(name, "w") then print(name) end end`;
  expect(bootGame("compiled", { "main.lua": main }).printed).toEqual(["console", "存档 1.dat"]);
});

test("a save that comes back in another letter case is kept, on a disk that ignores case", async () => {
  const folder = temporaryFolder({ "files/score": "old" });
  const fold = (path: unknown) => (typeof path === "string" ? path.replace(/Score$/, "score") : path);
  for (const name of ["existsSync", "lstatSync", "statSync", "readFileSync", "rmSync"])
    intercept(name, (real, args) => real(...args.map(fold)));
  const store = new SaveStore(folder);
  const score = { path: "score", kind: "file", contents: "new" } as const;
  await store.apply([
    { path: "Score", kind: "forgotten", was: { path: "Score", kind: "file", contents: "old" } },
    score,
  ]);
  expect(store.load()).toEqual([score]);
});

test("replacing a file waits a moment for a program that has it open, and otherwise leaves it whole", async () => {
  const folder = temporaryFolder({ a: "old" });
  const file = join(folder, "a");
  let refusals = Infinity;
  intercept("renameSync", (real, args) => {
    if (refusals-- > 0) throw Object.assign(new Error(), { code: "EPERM" });
    return real(...args);
  });
  await expect(replaceFile(file, "new")).rejects.toThrow(
    "a cannot be replaced: it is read-only, or open in another program.",
  );
  expect([fs.readdirSync(folder), fs.readFileSync(file, "utf8")]).toEqual([["a"], "old"]);
  refusals = 2;
  await replaceFile(file, "new");
  expect(fs.readFileSync(file, "utf8")).toBe("new");
});
