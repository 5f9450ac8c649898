import { join } from "node:path";
import { Worker } from "node:worker_threads";

/** Room for Lua's 20,000 levels of its largest functions. Only what is used takes memory. */
const STACK_MEGABYTES = 64;

/** Runs `luaAlone.ts` in a thread, as the main one's stack cannot be enlarged. Deep recursion is four times as fast. */
export function runLuaInThread(commandLine: string[]): void {
  const resourceLimits = { stackSizeMb: STACK_MEGABYTES };
  // The thread uses the descriptors itself. Node would open its streams on them, and make them non-blocking.
  const options = { argv: commandLine, resourceLimits, stdout: true, stderr: true };
  new Worker(join(__dirname, "cliLua.js"), options).on("exit", (status) => (process.exitCode = status));
}
