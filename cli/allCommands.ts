import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addCompileCommands, addNewCommand, addPackCommand } from "./commands/authoring";
import { addCheckCommand } from "./commands/check";
import { addDodgeCommand } from "./commands/dodge";
import { addExportCommand } from "./commands/export";
import { addListCommand } from "./commands/list";
import { addLspCommand } from "./commands/lsp";
import { addLuaCommand } from "./commands/lua";
import { addPlayCommand } from "./commands/play";
import { addRunCommand } from "./commands/run";
import { addTestCommand } from "./commands/test";
import { WRONG_USAGE } from "./terminal/failures";
import { redirectConsole, STDERR, STDOUT, writeText } from "./terminal/standardStreams";

const COMMANDS = [
  addNewCommand,
  addRunCommand,
  addPlayCommand,
  addListCommand,
  addTestCommand,
  addDodgeCommand,
  addCheckCommand,
  addCompileCommands,
  addPackCommand,
  addExportCommand,
  addLuaCommand,
  addLspCommand,
];

/** It sets `process.exitCode`. */
export async function runCommand(args: string[]): Promise<void> {
  redirectConsole();
  // Each command inherits these settings.
  const program = new Command("lstg")
    .description("Make, run, check and pack LuaSTG games.")
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError("(add --help for usage)")
    .configureOutput({
      writeOut: (text) => writeText(STDOUT, text),
      writeErr: (text) => writeText(STDERR, text),
    })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  await program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  });
}
