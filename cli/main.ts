import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addCheckCommand } from "./check";
import { addLuaCommand } from "./lua";
import { addPlayCommand } from "./play";
import { addRunCommand } from "./run";

const WRONG_USAGE = 2;

/** Each adds its command with `program.command(…)`, which passes on the settings below. */
const COMMANDS: ((program: Command) => void)[] = [
  addLuaCommand,
  addRunCommand,
  addPlayCommand,
  addCheckCommand,
];

async function main(): Promise<void> {
  const program = new Command("lstg")
    .description("Run, play and check LuaSTG games.")
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError("(add --help for usage)")
    .exitOverride();
  for (const register of COMMANDS) register(program);

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  }
}

void main();
