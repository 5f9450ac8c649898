import { readdirSync } from "node:fs";
import { join } from "node:path";
import Mocha from "mocha";

/** VS Code calls this in its extension host. Every test file has been bundled beside this one. */
export async function run() {
  const mocha = new Mocha({ ui: "bdd", timeout: 120_000, slow: 10_000, failZero: true });
  for (const name of readdirSync(__dirname)) {
    if (name.endsWith(".test.js")) mocha.addFile(join(__dirname, name));
  }
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} failed`);
}
