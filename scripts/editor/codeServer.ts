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

export async function startCodeServer(
  [program, ...command]: string[],
  profile: Profile,
  options: { vsix?: string; flags: string[] },
): Promise<CodeServer> {
  const env = { EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: join(profile.root, "data") };
  const args = [...command, `--config=${join(profile.root, "config.yaml")}`, ...profile.args];
  if (options.vsix && !succeeds(program, [...args, "--install-extension", options.vsix], env)) {
    throw new Error(`code-server could not install ${options.vsix}.`);
  }

  const server = startProgram(program, [...args, ...SERVER_FLAGS, ...options.flags], env);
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
