import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "../../scripts/bundles";
import type { Files } from "../support/files";

/** A small game in the shape of THlib, with the mod `garden`. It prints each menu, stage, card and line of dialogue. */
export const GAME_FOLDER = join(ROOT, "test/thlib/game");

function filesIn(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path)]),
  );
}

export const GAME = filesIn(GAME_FOLDER);
export const GARDEN = filesIn(join(GAME_FOLDER, "mod/garden"));
export const GAME_WITHOUT_MODS = Object.fromEntries(
  Object.entries(GAME).filter(([path]) => !path.startsWith("mod/")),
);

/** Presses each of some keys in turn, as `--keys` writes it. Each takes two frames. */
export const presses = (keys: string, firstFrame = 2) =>
  keys
    .split(" ")
    .map((key, index) => `${key}@${firstFrame + 2 * index}`)
    .join();
