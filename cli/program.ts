import { Command, CommanderError } from "commander";
import { version } from "../package.json";

const WRONG_USAGE = 2;

/** @param commands each adds its own with `program.command(…)`, which passes on the settings below */
export async function runProgram(commands: ((program: Command) => void)[]): Promise<void> {
  const program = new Command("lstg")
    .description("Make, run, check and pack LuaSTG games.")
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError("(add --help for usage)")
    .exitOverride();
  for (const register of commands) register(program);

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  }
}
