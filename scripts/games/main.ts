// npm run games -- FOLDER plays every game in a folder of checkouts, and writes docs/reference/games.md.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildBundle, buildBundles, IN_NODE, ROOT } from "../bundles";
import { code, formatPage, table } from "../markdown";
import { runScript } from "../tools/commands";
import type { Report } from "./play";

const PLAYER = join(ROOT, ".cache/games/play.js");
const USAGE = "Usage: npm run games -- FOLDER [--frames N] [--output FILE]";

runScript(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      frames: { type: "string", default: "3000" },
      output: { type: "string", default: join(ROOT, "docs/reference/games.md") },
    },
  });
  if (positionals.length !== 1 || !/^[1-9]\d*$/.test(values.frames)) throw new Error(USAGE);
  // npm runs a script in the project's root, wherever it was asked from.
  const [folder, output] = [positionals[0], values.output].map((path) =>
    resolve(process.env.INIT_CWD ?? "", path),
  );

  await buildBundles();
  await buildBundle({
    ...IN_NODE,
    entryPoints: ["scripts/games/play.ts"],
    outdir: undefined,
    outfile: PLAYER,
    // The product finds Dear ImGui and the sound decoders beside its own bundle.
    define: { __dirname: JSON.stringify(join(ROOT, "dist")) },
  });
  const checkouts = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isFile());
  const reports = checkouts.flatMap(({ name }) => playCheckout(join(folder, name), values.frames));
  if (reports.length === 0) throw new Error(`There is no LuaSTG game in ${folder}.`);
  await writeFile(output, await pageOf(reports, values.frames));
});

/** In a process of its own, so that one game's memory is not left to the next. */
function playCheckout(checkout: string, frames: string): Report[] {
  const { status, stdout } = spawnSync(process.execPath, [PLAYER, checkout, frames], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw new Error(`Playing ${checkout} crashed.`);
  return JSON.parse(stdout) as Report[];
}

function pageOf(reports: readonly Report[], frames: string): Promise<string> {
  const rows = reports.map(({ game, engine, progress, obstacle, without }) => [
    asCode(game),
    engine,
    progress,
    obstacle === undefined ? "" : asCode(obstacle),
    without.map(asCode).join(", "),
  ]);
  return formatPage([
    "# Public games",
    "This page shows how far public games get here, unmodified. `npm run games -- FOLDER` writes it from a folder of checkouts.",
    [
      "Each game runs without a window, on the engine that is [detected](flavours.md), and with placeholders for the files that its checkout lacks.",
      "The script has no special cases for any game. It tries a few patterns of keys on the menus until a stage has begun, which it detects by an object in the player's group, 4.",
      `It then holds Z for ${frames} frames, and presses it again now and then.`,
      "The last column lists the functions of private forks that the game had to [go without](../guide/missing.md).",
    ].join("\n"),
    "Some checkouts have no stage to reach, because they hold only a launcher or a demonstration. In others, a script or a pack that the game needs was never committed, which causes the error.",
    table(["Game", "Engine", "How far it gets", "What stops it", "Goes without"], rows),
  ]);
}

/** A game's text must not end the cell or the code span that it is in. */
function asCode(text: string): string {
  return code(text.replaceAll("`", "'").replaceAll("|", "\\|"));
}
