// An export first plays the game's start with only the files that it will publish.

import { t } from "../../l10n";
import { hidingSaves } from "../site/selection";
import type { Site } from "../site/site";
import type { TestCase, TestResult } from "./testCase";

/** Enough for most games to load their scripts and show a menu. */
const FRAMES = 60;

/**
 * Adds to the site's warnings if the game cannot start with all its files either.
 * @throws Error that names a file which is left out, if the game fails without it
 */
export async function trySite(
  { settings, selection, warnings }: Site,
  run: (test: TestCase) => TestResult | Promise<TestResult>,
): Promise<void> {
  // Files come before their folders, so that the file is named.
  const hidden = hidingSaves(selection).reverse();
  const without = async (count: number): Promise<TestResult> =>
    run({
      kind: "game",
      id: "",
      name: "",
      frames: FRAMES,
      settings: { ...settings, saves: hidden.slice(0, count) },
    });

  const published = await without(hidden.length);
  let { failure } = published;
  if (!failure) return;
  if (hidden.length === 0 || (await without(0)).failure) {
    if (!published.summary?.frames)
      warnings.push(t`The exported game will fail as it starts: ${failure.message}`);
    return;
  }
  // A binary search for the first file whose loss makes it fail.
  let [passing, failing] = [0, hidden.length];
  while (passing + 1 < failing) {
    const middle = (passing + failing) >> 1;
    const result = await without(middle);
    if (result.failure) [failing, failure] = [middle, result.failure];
    else passing = middle;
  }
  throw new Error(
    t`The game needs ${hidden[passing].path}, which is left out. Publish it with --include or the setting luastg.export.include, or change the script. Without it: ${failure.message}`,
  );
}
