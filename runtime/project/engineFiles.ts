// The files that name a project's engine: its executable, and the logs that it wrote.

import { nearestSub } from "../catalog/flavours/flavour";
import type { Flavour } from "../catalog/types";
import { fromBytes } from "../files/bytes";
import { joinPath } from "../files/paths";
import { type Folder, isDirectory } from "./scripts";

export interface EngineFile {
  path: string;
  flavour: Flavour;
}

/** Sub and its forks keep this text in the executable, and log it. Authors often rewrite the version resource. */
const BANNER = /LuaSTG (Sub|Evo|Flux) v(\d+\.\d+\.\d+)/;
/** The older engines have no banner, and are known by the names that they give to Lua. */
const EXPORTS: readonly (readonly [Flavour | undefined, string])[] = [
  // A fork of Sub with a banner of its own, which leaves the version open.
  [undefined, "SetScissorRect"],
  ["x", "cc.Director"],
  ["explus", "SetSuperPause"],
  ["plus", "UpdateXY"],
];

/** THlib's configuration has the engine keep its earlier logs here, named by date. */
const KEPT_LOGS = "userdata/logs";
const MAX_EXECUTABLES = 6;
const MAX_FILE_BYTES = 64 << 20;
const LOG_HEAD_BYTES = 4096;

/** The engines in a project's folder. */
export function findExecutables(files: Folder): EngineFile[] {
  const programs = files.list("").filter((name) => /\.exe$/i.test(name));
  return programs.slice(0, MAX_EXECUTABLES).flatMap((path) => {
    const text = fromBytes(bytesOf(files, path));
    // Tools that come with an engine carry its banner too.
    if (!text.includes("UpdateXY\0")) return [];
    const flavour = namedBy(text) ?? EXPORTS.find(([, name]) => text.includes(`${name}\0`))?.[0];
    return flavour ? { path, flavour } : [];
  });
}

/** The log of the last run, if it names its engine. */
export function findLog(files: Folder): EngineFile | undefined {
  const kept = isDirectory(files, KEPT_LOGS)
    ? files.list(KEPT_LOGS).filter((name) => name.endsWith(".log"))
    : [];
  for (const path of [
    "engine.log",
    ...kept
      .sort()
      .slice(-1)
      .map((name) => joinPath(KEPT_LOGS, name)),
  ]) {
    const flavour = namedBy(fromBytes(bytesOf(files, path).subarray(0, LOG_HEAD_BYTES)));
    if (flavour) return { path, flavour };
  }
  return undefined;
}

function namedBy(text: string): Flavour | undefined {
  const [, family, version] = BANNER.exec(text) ?? [];
  if (!family) return undefined;
  return family === "Sub" ? nearestSub(version) : family === "Evo" ? "evo" : "flux";
}

/** Empty if the file is missing or huge. */
function bytesOf(files: Folder, path: string): Uint8Array {
  const info = files.stat(path);
  return info?.kind === "file" && info.size <= MAX_FILE_BYTES ? files.read(path) : new Uint8Array();
}
