// Runs every check and every suite. The tests in VS Code mostly wait, and disturb each other's timing if they share
// the CPU, so they run one at a time while the rest keep the other cores busy.

import { concurrently } from "concurrently";
import { runScript } from "./tools/commands";

const IN_VS_CODE = "test/client/";

/** Runs the commands side by side, and each to its end. */
async function runAll(commands: Record<string, string>, env: Record<string, string> = {}): Promise<void> {
  const list = Object.entries(commands).map(([name, command]) => ({ name, command, env }));
  await concurrently(list, { timings: true }).result.catch(() => {
    throw new Error("A step failed; the table above shows which.");
  });
}

async function runTests(): Promise<void> {
  await runAll({ setup: "tsx scripts/setUp.ts", build: "npm run -s build" });
  await runAll(
    {
      vscode: `npm run -s test:extension && vitest run ${IN_VS_CODE} --maxWorkers=1`,
      others: `vitest run --exclude "${IN_VS_CODE}**"`,
    },
    // A second build would replace files in dist/ that tests are reading.
    { LUASTG_NO_BUILD: "1" },
  );
}

runScript(async () => {
  // These use the time in which the setup waits for downloads. ESLint is quicker with a larger young generation.
  const checks = runAll(
    { checks: "npm run -s typecheck && npm run -s lint" },
    { NODE_OPTIONS: "--max-semi-space-size=128" },
  );
  for (const result of await Promise.allSettled([checks, runTests()]))
    if (result.status === "rejected") throw result.reason;
});
