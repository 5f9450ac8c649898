// Runs the tests that touch the disk on Windows' Node, under Wine. Arguments keep only the files whose paths contain one.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildBundles, ROOT } from "./bundles";
import { bundleTests } from "./bundleTests";
import { runScript, succeeds } from "./tools/commands";
import { DRIVE_C, ensureWindowsNode, runWindowsNode } from "./tools/wine";

/** The command, files, saves, packing and the language server. A test that needs a browser cannot be among them. */
const TESTS = [
  /^test\/(cli|host|server|runtime\/project)\//,
  /^test\/runtime\/engine\/(packs|project|saves)\./,
  /^test\/faults\/(?!damage|limits|objects)/,
  /^test\/l10n\/hosts\./,
];
const SETUP = "test/support/windowsSetup.ts";
/** On `C:`. The names have a space and Chinese, as users' folders do. */
const [PACKAGES, COPY, TEMP] = ["lstg", "lstg/弹幕 IDE", "lstg/临时 Files"];
const NOT_COPIED = ["node_modules", ".git", ".cache"];

runScript(async () => {
  if (process.platform !== "linux")
    throw new Error("This needs Linux. On Windows itself, `npx vitest run` runs the same tests.");
  const tests = chooseTests(process.argv.slice(2));
  ensureWindowsNode();
  installVitest();
  await buildBundles();

  const [copy, temp] = [COPY, TEMP].map((folder) => join(DRIVE_C, folder));
  for (const folder of [copy, temp]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(temp);
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_COPIED.includes(basename(path)) });
  // That build of Vitest cannot read Windows' disks, so it gets tests that need no compiling.
  await bundleTests([...tests, SETUP], copy, (path) => encodeURI(`file:///C:/${COPY}/${path}`));
  writeFileSync(join(copy, "wine.config.mjs"), `export default ${JSON.stringify(configFor(tests))};`);

  const vitest = [
    "../node_modules/vitest/vitest.mjs",
    "run",
    "--config=wine.config.mjs",
    "--configLoader=native",
  ];
  if (!(await runWindowsNode(["--no-warnings", ...vitest], copy)))
    throw new Error("The tests failed on Windows' Node.");
});

function chooseTests(filters: string[]): string[] {
  const tests = readdirSync(join(ROOT, "test"), { recursive: true, encoding: "utf8" })
    .map((path) => `test/${path}`)
    .filter((path) => path.endsWith(".test.ts") && TESTS.some((pattern) => pattern.test(path)))
    .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)));
  if (tests.length === 0) throw new Error(`No test for Windows matches '${filters.join("' or '")}'.`);
  return tests;
}

/** Vitest loads a native library, whose build for Windows does not start on Wine 8. Its WebAssembly build does. */
function installVitest(): void {
  const folder = join(DRIVE_C, PACKAGES);
  const [installed, lock] = [join(folder, "installed.json"), readFileSync(join(ROOT, "package-lock.json"))];
  if (existsSync(installed) && readFileSync(installed).equals(lock)) return;
  for (const name of ["package.json", "package-lock.json"]) cpSync(join(ROOT, name), join(folder, name));
  const flags = [
    "--os=win32",
    "--cpu=wasm32",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ];
  if (!succeeds("npm", ["ci", "--prefix", folder, ...flags]))
    throw new Error("Vitest could not be installed.");
  writeFileSync(installed, lock);
}

function configFor(tests: string[]): object {
  const bundled = (path: string): string => path.replace(/\.ts$/, ".mjs");
  const temp = `C:/${TEMP}`.replaceAll("/", "\\");
  return {
    test: {
      include: tests.map(bundled),
      setupFiles: bundled(SETUP),
      env: { TEMP: temp, TMP: temp },
      experimental: { viteModuleRunner: false, nodeLoader: false },
      isolate: false,
      testTimeout: 300_000,
      hookTimeout: 300_000,
      expect: { poll: { timeout: 60_000 } },
    },
  };
}
