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
import { redirectConsole, STDERR, STDOUT, writeText } from "./terminal/standardStreams";

const WRONG_USAGE = 2;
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

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
});
