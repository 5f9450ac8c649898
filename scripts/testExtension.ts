// Runs test/extension/*.test.ts inside VS Code. Arguments keep only the files whose names contain one.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { runTests } from "@vscode/test-electron";
import { buildBundle, buildBundles, IN_NODE, ROOT } from "./bundles";
import { launchChromium, startCodeServer } from "./editor/codeServer";
import { Profile } from "./editor/profile";
import { runScript } from "./tools/commands";
import { ensureVsCode } from "./tools/vscode";

const TESTS = "test/extension";
const WORKBENCH_CHATTER = /^(Resolv|Creat|File not found|Ignoring|Updating|\[reconn|\[Service)/;
const TIME_LIMIT_MS = 10 * 60_000;

runScript(async () => {
  const vscode = await ensureVsCode();
  const profile = new Profile();
  try {
    const [suite] = await Promise.all([
      buildSuite(process.argv.slice(2)),
      process.env.LUASTG_NO_BUILD ?? buildBundles(),
    ]);
    if (vscode.kind === "desktop") await runOnDesktop(vscode.executable, profile, suite);
    else await runInCodeServer(vscode.command, profile, suite);
  } finally {
    profile.remove();
  }
});

/** Gives the path of the module that VS Code is to run. */
async function buildSuite(filters: string[]): Promise<string> {
  const tests = readdirSync(join(ROOT, TESTS)).filter(
    (name) =>
      name.endsWith(".test.ts") && (filters.length === 0 || filters.some((filter) => name.includes(filter))),
  );
  if (tests.length === 0) throw new Error(`No test in ${TESTS} matches '${filters.join("' or '")}'.`);
  const outdir = join(ROOT, ".cache", "extension-tests");
  rmSync(outdir, { recursive: true, force: true });
  const entryPoints = ["suite.ts", ...tests].map((name) => `${TESTS}/${name}`);
  await buildBundle({ ...IN_NODE, entryPoints, outdir, external: ["vscode", "mocha"] });
  return join(outdir, "suite.js");
}

async function runOnDesktop(executable: string, profile: Profile, suite: string): Promise<void> {
  await runTests({
    vscodeExecutablePath: executable,
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: suite,
    launchArgs: [profile.workspace, ...profile.args, "--enable-unsafe-swiftshader"],
  });
}

async function runInCodeServer(command: string[], profile: Profile, suite: string): Promise<void> {
  const server = await startCodeServer(command, profile, ["--disable-workspace-trust"]);
  const browser = await launchChromium();
  try {
    const remote = (path: string): string => `vscode-remote://${new URL(server.url).host}${path}`;
    const payload = JSON.stringify([
      ["extensionDevelopmentPath", remote(ROOT)],
      ["extensionTestsPath", remote(suite)],
      ["skipWelcome", "true"],
    ]);
    const page = await browser.newPage();
    await page.exposeFunction("codeAutomationLog", (_level: string, args: unknown[]) => {
      if (!WORKBENCH_CHATTER.test(String(args[0]))) console.log(...args);
    });
    const exited = new Promise((resolve, reject) => {
      page
        .exposeFunction("codeAutomationExit", resolve)
        .then(() => page.goto(`${server.url}?${new URLSearchParams({ folder: profile.workspace, payload })}`))
        .catch(reject);
    });
    const status = await Promise.race([exited, delay(TIME_LIMIT_MS, "out of time", { ref: false })]);
    if (status !== 0) throw new Error(`The extension tests failed (${String(status)}).`);
  } finally {
    await browser.close();
    server.stop();
  }
}
