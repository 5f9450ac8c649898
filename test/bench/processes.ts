import { execFileSync } from "node:child_process";

export function outputOf(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
}

export function outputOfNode(...args: string[]): string {
  return outputOf(process.execPath, args);
}
