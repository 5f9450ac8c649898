import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { asScriptError, runHeadless } from "../../host/playtest/headless";
import { memoryShortage } from "../../host/playtest/memoryGuard";
import { checkRecordingDestination, writeRecording } from "../../host/project/recordingFiles";
import { Game } from "../../runtime/engine/game";
import { type GameHost, muted } from "../../runtime/engine/gameTypes";
import { Branch } from "../../runtime/session/dodge/branch";
import { FRAMES_PER_SECOND, MAX_MARGIN, MAX_SPAN_FRAMES } from "../../runtime/session/dodge/route";
import { DEFAULT_TRIES, findRoute, type SearchResult } from "../../runtime/session/dodge/search";
import { describeVerdict, Verifier } from "../../runtime/session/dodge/verdict";
import { appendChecks, type Checks } from "../../runtime/session/recording/checks";
import { recordingOf, runInputsOf } from "../../runtime/session/recording/recording";
import type { RunInputs } from "../../runtime/session/timeline/gameInstance";
import { SnapshotTooLarge } from "../../runtime/state/snapshot";
import { addGameOptions, findGame, type GameOptions, wholeNumber } from "../options/gameOptions";
import { appendKeys, type KeyHold, parseKeyScript } from "../options/keyScript";
import { orExit, reportErrors, save } from "../terminal/failures";
import { STDERR, writeText } from "../terminal/standardStreams";
import { TerminalHost } from "../terminal/terminalHost";

interface DodgeOptions extends GameOptions {
  frames?: number;
  margin: number;
  keyChanges?: number;
  shoot?: true;
  tries: number;
  keys?: KeyHold[];
  record?: string;
  json?: true;
}

export function addDodgeCommand(program: Command): void {
  addGameOptions(program.command("dodge").description("Search for keys with which the player is never hit."))
    .option(
      "--frames <n>",
      "how many frames to survive (default: to the end of the card or stage)",
      wholeNumber(1),
    )
    .option("--margin <units>", "the least gap between the player's hitbox and any other", parseMargin, 0)
    .option(
      "--key-changes <n>",
      "the most changes of the keys in any second (default: no limit)",
      wholeNumber(1),
    )
    .option("--shoot", "hold the shoot key throughout")
    .option("--tries <n>", "how often to try one place before giving up", wholeNumber(1), DEFAULT_TRIES)
    .addOption(
      new Option("--keys <holds>", "keys to play before the search starts, such as Z@60,Z@120").argParser(
        parseKeyScript,
      ),
    )
    .option("--record <file>", "save the way through as a recording, or else the route that lasted longest")
    .option("--json", "end the output with a line of JSON: {survived, frames, clearance, keyChanges, hit}")
    .action(dodge);
}

async function dodge(path: string, options: DodgeOptions, command: Command): Promise<void> {
  const { keys = [], record } = options;
  if (options.gameReplay !== undefined)
    command.error("error: a THlib replay takes no keys, so --game-replay cannot be used");
  const { game: located, files, launch } = findGame(path, options, command);
  const { settings } = launch;
  if (options.frames === undefined && !settings.practice)
    command.error(
      "error: required option '--frames <n>' not specified; only a card or stage has an end of its own",
    );
  const { frames = MAX_SPAN_FRAMES } = options;
  const firstFrame = Math.max(0, ...keys.map(({ to }) => to));
  if (firstFrame >= frames)
    command.error(`error: --keys lasts to frame ${firstFrame}, which leaves no frame to search`);
  if (record !== undefined) orExit(command, () => checkRecordingDestination(record));

  const terminal = new TerminalHost(files, launch.engine);
  const runInputs = runInputsOf(settings);
  appendKeys(runInputs.inputs, keys, firstFrame);
  const result = await search(runInputs, muted(terminal), frames, options, command);
  for (const input of result.inputs) runInputs.inputs.append(input);

  // The proof is a run of its own, in a game that no snapshot has touched.
  const verifier = new Verifier(result, firstFrame, options.margin);
  const checks: Checks = {};
  const { errors, framesBegun } = runHeadless(runInputs, terminal, {
    frames: runInputs.inputs.length,
    check(game) {
      verifier.observe(game);
      if (record !== undefined) appendChecks(checks, game);
      return memoryShortage();
    },
  });
  const verdict = { ...verifier.verdict, ...(errors.length > 0 && { survived: false, frames: framesBegun }) };
  if (!verdict.survived) process.exitCode = 1;
  reportErrors(errors, settings);
  if (errors.length === 0) terminal.printLine(describeVerdict(verdict, result.outcome, firstFrame));
  if (options.json) terminal.printLine(JSON.stringify(verdict));
  await save(record, async (file) => {
    if (!verdict.survived && existsSync(file))
      throw new Error(
        "No way was found, so the earlier recording is kept. To record this route, name a new file.",
      );
    await writeRecording(file, recordingOf(runInputs, framesBegun, checks), path, located);
  });
}

/** A script's error is left for the replay to meet again, and to report. */
async function search(
  { settings, inputs }: RunInputs,
  host: GameHost,
  lastFrame: number,
  { margin, tries, keyChanges = Infinity, shoot }: DodgeOptions,
  command: Command,
): Promise<SearchResult> {
  const game = new Game(settings, host);
  const isOver = ({ monitor }: Game): boolean =>
    settings.practice !== undefined && monitor.endedAt !== undefined;
  let shown = 0;
  const showProgress = (done: number): undefined => {
    if (!process.stderr.isTTY || done < shown + FRAMES_PER_SECOND) return;
    shown = done;
    writeText(STDERR, `\rSearching: frame ${inputs.length + done}`);
  };
  try {
    game.boot();
    while (game.frame < inputs.length) game.step(inputs.at(game.frame + 1));
    const branch = new Branch(game, { lastFrame, isOver }, showProgress);
    return await findRoute(branch, { margin, tries, maxKeyChanges: keyChanges, shoots: shoot === true });
  } catch (error) {
    if (error instanceof SnapshotTooLarge) command.error(`error: ${error.message}`);
    asScriptError(error);
    return { outcome: "error", inputs: [] };
  } finally {
    if (shown > 0) writeText(STDERR, "\r\x1b[K");
  }
}

function parseMargin(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= MAX_MARGIN) return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${MAX_MARGIN}.`);
}
