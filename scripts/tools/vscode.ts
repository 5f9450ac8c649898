import { existsSync } from "node:fs";
import { join } from "node:path";
import { downloadAndUnzipVSCode } from "@vscode/test-electron";
import { findProgram } from "../../host/browser/chromium";
import { CACHE, installWithConda } from "./systemPackages";

export type VsCode = { kind: "desktop"; executable: string } | { kind: "server"; command: string[] };

const CODE_SERVER = join(CACHE, "code-server");
const DESKTOP_VERSION = "1.104.0";
const CODE_SERVER_VERSION = "4.114";
const DOWNLOAD_IDLE_TIMEOUT_MS = 5000;

/** Desktop VS Code where it can be downloaded and shown, and otherwise code-server. Throws with advice. */
export async function ensureVsCode(): Promise<VsCode> {
  const vscode = (await downloadDesktop()) ?? findCodeServer() ?? installCodeServer();
  if (vscode) return vscode;
  throw new Error(
    "The tests need VS Code. Either run them on a desktop that can download it, put `code-server` on the " +
      "PATH, or install micromamba, mamba or conda, which will fetch code-server from conda-forge.",
  );
}

async function downloadDesktop(): Promise<VsCode | undefined> {
  const { DISPLAY, WAYLAND_DISPLAY, LUASTG_VSCODE } = process.env;
  const hasDisplay = process.platform !== "linux" || DISPLAY || WAYLAND_DISPLAY;
  if (!hasDisplay || LUASTG_VSCODE === "code-server") return undefined;
  try {
    const options = {
      version: DESKTOP_VERSION,
      cachePath: join(CACHE, "vscode"),
      timeout: DOWNLOAD_IDLE_TIMEOUT_MS,
    };
    return { kind: "desktop", executable: await downloadAndUnzipVSCode(options) };
  } catch {
    console.log("VS Code could not be downloaded, so code-server takes its place.");
    return undefined;
  }
}

function findCodeServer(): VsCode | undefined {
  // Not conda-forge's launcher: it takes any `node` on the PATH, and splits paths at spaces.
  const command = [join(CODE_SERVER, "bin/node"), join(CODE_SERVER, "share/code-server/out/node/entry.js")];
  if (command.every(existsSync)) return { kind: "server", command };
  const onPath = findProgram("code-server");
  return onPath ? { kind: "server", command: [onPath] } : undefined;
}

function installCodeServer(): VsCode | undefined {
  return installWithConda(CODE_SERVER, `code-server=${CODE_SERVER_VERSION}`) ? findCodeServer() : undefined;
}
