import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium } from "playwright-core";
import { CHROMIUM_ADVICE, CHROMIUM_FLAGS, findChromium } from "../../host/browser/chromium";
import { killWithDescendants, startProgram, succeeds } from "../tools/commands";
import type { Profile } from "./profile";

const SERVER_FLAGS = [
  "--bind-addr=127.0.0.1:0",
  "--auth=none",
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-proxy",
];

interface CodeServer {
  url: string;
  stop(): void;
}

/** The arguments and environment that keep code-server inside a profile. */
function within(profile: Profile): { args: string[]; env: NodeJS.ProcessEnv } {
  return {
    args: [`--config=${join(profile.root, "config.yaml")}`, ...profile.args],
    env: { EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: join(profile.root, "data") },
  };
}

/** Says whether it succeeded. */
export function installInCodeServer(
  [program, ...command]: string[],
  profile: Profile,
  vsix: string,
): boolean {
  const { args, env } = within(profile);
  return succeeds(program, [...command, ...args, "--install-extension", vsix], env);
}

export async function startCodeServer(
  [program, ...command]: string[],
  profile: Profile,
  flags: string[],
): Promise<CodeServer> {
  const { args, env } = within(profile);
  const server = startProgram(program, [...command, ...args, ...SERVER_FLAGS, ...flags], env);
  const stop = (): void => {
    process.off("exit", stop);
    // Its extension hosts would outlive it.
    killWithDescendants(server);
  };
  process.on("exit", stop);

  const url = await new Promise<string>((resolve, reject) => {
    server
      .on("error", reject)
      .on("exit", (code) => reject(new Error(`code-server ended with status ${code}.`)));
    createInterface(server.stdout).on("line", (line) => {
      const address = /listening on (http:\S+)/.exec(line);
      if (address) resolve(address[1]);
    });
  });
  return { url, stop };
}

export function launchChromium(flags: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(CHROMIUM_ADVICE);
  return chromium.launch({ executablePath, args: [...CHROMIUM_FLAGS, ...flags] });
}
