import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../host/browser/chromium";
import { succeeds } from "./commands";
import { CACHE, ensureSystemPackages, installWithConda } from "./systemPackages";

const HOME = join(CACHE, "windows");
const NODE = join(HOME, "node", "node.exe");
const NODE_VERSION = "22";
const PREFIX = join(HOME, "prefix");
/** With no Mono or Gecko, Wine offers to download neither, and needs no display. */
const WINE_ENV = {
  WINEPREFIX: PREFIX,
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree=;mshtml=",
  LC_ALL: "C.UTF-8",
};
const MS_BETWEEN_READS = 500;

/** The folder that Windows programs see as `C:\`. */
export const DRIVE_C = join(PREFIX, "drive_c");

/** Installs Wine and Windows' Node, or throws with advice. */
export function ensureWindowsNode(): void {
  const isPresent = (): boolean => findProgram("wine") !== undefined;
  ensureSystemPackages([
    { isPresent, apt: ["wine", "wine64"], advice: "Install Wine 8 or later, for 64 bits." },
  ]);
  if (!existsSync(NODE) && !installWithConda(join(HOME, "node"), `nodejs=${NODE_VERSION}`, "win-64"))
    throw new Error("Windows' Node could not be installed. It needs micromamba, mamba or conda on the PATH.");

  const configured = join(PREFIX, "configured");
  if (existsSync(configured)) return;
  console.log(`Setting up Wine in ${PREFIX}`);
  if (!succeeds("wine", ["winecfg", "-v", "win10"], WINE_ENV)) throw new Error("Wine could not be set up.");
  writeFileSync(configured, "");
}

/** Runs Windows' Node in a folder of `DRIVE_C`, shows its output, and says whether it succeeded. */
export async function runWindowsNode(args: string[], cwd: string): Promise<boolean> {
  // Node under Wine cannot use a pipe or terminal of Linux, so its output comes through a file.
  const [input, output] = [join(HOME, "input.txt"), join(HOME, "output.txt")];
  for (const file of [input, output]) writeFileSync(file, "");
  const [stdin, stdout] = [openSync(input, "r"), openSync(output, "a")];
  let shown = 0;
  const showMore = (): void => {
    const bytes = readFileSync(output);
    process.stdout.write(bytes.subarray(shown));
    shown = bytes.length;
  };
  const timer = setInterval(showMore, MS_BETWEEN_READS);
  const env = { ...process.env, ...WINE_ENV };
  try {
    const [status] = await once(
      spawn("wine", [NODE, ...args], { cwd, env, stdio: [stdin, stdout, stdout] }),
      "exit",
    );
    return status === 0;
  } finally {
    clearInterval(timer);
    showMore();
    for (const descriptor of [stdin, stdout]) closeSync(descriptor);
  }
}
