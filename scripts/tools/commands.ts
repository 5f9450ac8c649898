import { type ChildProcess, type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import type { Readable } from "node:stream";

const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** Runs a program in this terminal, and says whether it succeeded. */
export function succeeds(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const { command, words, shell } = commandLineOf(program, args);
  return spawnSync(command, words, { stdio: "inherit", shell, env: { ...process.env, ...env } }).status === 0;
}

/** Starts a program whose output is to be read, and which `killWithDescendants` can end. */
export function startProgram(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): ChildProcessByStdio<null, Readable, null> {
  const { command, words, shell } = commandLineOf(program, args);
  return spawn(command, words, {
    stdio: ["ignore", "pipe", "inherit"],
    shell,
    env: { ...process.env, ...env },
    detached: HAS_PROCESS_GROUPS,
  });
}

export function killWithDescendants({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  if (HAS_PROCESS_GROUPS) process.kill(-pid, "SIGKILL");
  else spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
}

/** Runs a script's work. A failure ends the process with its message and no stack. */
export function runScript(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    console.error(`\n${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  });
}

/** Windows runs batch files, such as `code.cmd`, through its shell alone. */
function commandLineOf(
  program: string,
  args: string[],
): { command: string; words: string[]; shell: boolean } {
  const shell = /\.(cmd|bat)$/i.test(program);
  const [command, ...words] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  return { command, words, shell };
}
