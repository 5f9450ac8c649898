import { spawnSync } from "node:child_process";

/** Runs a program in this terminal, and says whether it succeeded. */
export function succeeds(program: string, args: string[], env: NodeJS.ProcessEnv = {}): boolean {
  // Windows runs batch files, such as `code.cmd`, through its shell alone.
  const shell = /\.(cmd|bat)$/i.test(program);
  const [command, ...rest] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  return spawnSync(command, rest, { stdio: "inherit", shell, env: { ...process.env, ...env } }).status === 0;
}

/** Runs a script's work. A failure ends the process with its message and no stack. */
export function runScript(main: () => Promise<void>): void {
  main().catch((error: unknown) => {
    console.error(`\n${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  });
}
