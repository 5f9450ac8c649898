import type { Command } from "commander";
import { trySite } from "../../host/playtest/siteTrial";
import { TestRunner } from "../../host/playtest/testRunner";
import { isZip } from "../../host/site/destination";
import { listOf, remindersFor, summaryOf } from "../../host/site/report";
import { Site } from "../../host/site/site";
import { addGameOptions, findGame, type GameOptions } from "../options/gameOptions";
import { TerminalHost } from "../terminal/terminalHost";
import { pinScene } from "./list";

interface ExportOptions extends GameOptions {
  output: string;
  title?: string;
  include?: string[];
  exclude?: string[];
  saveId?: string;
  dryRun?: true;
  json?: true;
}

/** A site has one script engine, and each player's own saves. */
const NOT_FOR_A_SITE = ["--engine", "--game-replay", "--saves"];

export function addExportCommand(program: Command): void {
  const append = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  const command = addGameOptions(program.command("export").description("Write a game as a static web site."))
    .requiredOption(
      "-o, --output <folder>",
      "a folder that is new or empty or holds an earlier export, or a .zip",
    )
    .option("--title <text>", "the page's title (default: the game's name)")
    .option("--include <path>", "publish a file or folder that is left out; repeatable", append)
    .option("--exclude <path>", "leave a file or folder out; repeatable", append)
    .option("--save-id <text>", "under which browsers keep the saves (default: that of the earlier export)")
    .option("--dry-run", "list what would be published, and write nothing")
    .option("--json", "end the output with a line of JSON that lists the files")
    .action(exportGame);
  for (const option of command.options) if (NOT_FOR_A_SITE.includes(option.long ?? "")) option.hideHelp();
}

async function exportGame(path: string, options: ExportOptions, command: Command): Promise<void> {
  const given = command.options.filter(
    (option) => command.getOptionValueSource(option.attributeName()) === "cli",
  );
  const misplaced = given.find(({ long = "" }) => NOT_FOR_A_SITE.includes(long));
  if (misplaced) command.error(`error: ${misplaced.long} does not apply to an export`);
  const { game, files, launch } = findGame(path, options, command);
  pinScene(launch, files, command);
  const { output: destination, title, include, exclude, saveId } = options;
  const hasFixedSeed = given.some(({ long }) => long === "--seed");
  try {
    // This code runs from dist/.
    const choices = { destination, title, include, exclude, saveId, hasFixedSeed, bundles: __dirname };
    const site = await Site.prepare(game, { ...choices, settings: launch.settings });
    console.log(`${listOf(site)}\n\n${remindersFor(site).join("\n")}`);
    const runner = new TestRunner(new TerminalHost(files, "compiled"));
    await trySite(site, (test) => runner.run(test));
    if (!options.dryRun) await site.write();
    for (const warning of site.warnings) console.error(`warning: ${warning}`);
    const next = isZip(destination)
      ? "Upload it to itch.io as an HTML game."
      : "Put the folder on any web server.";
    console.log(
      options.dryRun
        ? `Would write ${summaryOf(site)} to ${destination}.`
        : `Wrote ${summaryOf(site)} and the player to ${destination}. ${next}`,
    );
    const leftOut = site.selection.leftOut.map(({ path, reason }) => ({ path, reason }));
    if (options.json) console.log(JSON.stringify({ published: site.files, leftOut }));
  } catch (error) {
    for (const line of (error as Error).message.split("\n")) console.error(`error: ${line}`);
    process.exitCode = 1;
  }
}
