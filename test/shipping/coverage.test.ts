// A search by name: it cannot tell how well something is tested, only that it has not been forgotten.

import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import { ALL_FUNCTIONS } from "../../runtime/catalog/catalog";
import { ROOT } from "../../scripts/bundles";
import { filesIn } from "../support/files";

const TESTS = Object.entries(filesIn(join(ROOT, "test")))
  .filter(([path]) => /\.(ts|lua)$/.test(path) && !/^(bench|pictures)\//.test(path))
  .map(([, text]) => text.toString())
  .join("\n");

test("a test names each function that the catalog does not mark as inert", () => {
  const words = new Set(TESTS.match(/\w+/g));
  const names = ALL_FUNCTIONS.filter(([, { inert }]) => !inert).map(([name]) => name);
  const isNamed = (name: string) => /[.:]__/.test(name) || words.has(name.split(/[.:]/).at(-1));
  expect(names.filter((name) => !isNamed(name))).toEqual([]);
});

test("a test names each command", () => {
  const commands = manifest.contributes.commands.map(({ command }) => command);
  expect(commands.filter((command) => !TESTS.includes(`"${command}"`))).toEqual([]);
});
