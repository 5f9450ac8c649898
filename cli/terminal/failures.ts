// How a command reports what went wrong, and with which exit status.

import type { Command } from "commander";
import { failureText, toFailure } from "../../protocol/output";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import type { ScriptError } from "../../runtime/lua/errors";
import { UnknownScene } from "../../runtime/project/thlib/scenes";

export const WRONG_USAGE = 2;

export const MENUS_HINT =
  "This run skipped the game's menus. If they set something that it needs, play through them with " +
  "--save-preset NAME, and then add --preset NAME.";

/** The command goes on, and exits with 1. */
export function fail(message: string): void {
  console.error(`error: ${message}`);
  process.exitCode = 1;
}

/** An error that it throws is wrong usage, and ends the command. */
export function orExit<Result>(command: Command, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    return command.error(`error: ${(error as Error).message}`);
  }
}

/** Does nothing without a file. A failure leaves the other files to be saved. */
export async function save(file: string | undefined, write: (file: string) => unknown): Promise<void> {
  try {
    if (file !== undefined) await write(file);
  } catch (error) {
    fail(`${file} was not saved. ${(error as Error).message}`);
  }
}

/** A wrong name of a card is wrong usage. A script's error may come from the menus that were skipped. */
export function reportErrors(errors: readonly ScriptError[], { practice }: RunSettings): void {
  for (const error of errors) fail(failureText(toFailure(error)));
  const first = errors.at(0);
  if (first instanceof UnknownScene) process.exitCode = WRONG_USAGE;
  else if (practice && !practice.preset && first?.stackEntries.length) console.error(`info: ${MENUS_HINT}`);
}
