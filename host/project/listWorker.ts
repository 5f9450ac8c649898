// The thread in which the extension boots a game to list its cards and stages. It ends with its one answer.

import { parentPort, workerData } from "node:worker_threads";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";
import type { SceneList } from "../../runtime/project/thlib/scenes";
import { type ListedScene, listScenes, withCalls } from "../../runtime/session/thlib/listing";
import { GameFiles, type Mount } from "./gameFiles";
import { launchOf } from "./launch";

export interface ListRequest {
  root: string;
  mounts: readonly Mount[];
  openFolders: readonly string[];
  mod?: string;
  sketch?: string;
  choices: Partial<RunSettings>;
  engine: ScriptEngineName;
}

export interface Listing extends SceneList {
  scenes: ListedScene[];
}

const { root, mounts, openFolders, mod, sketch, choices, engine } = workerData as ListRequest;
// The extension has already decided which folders the game may read.
const files = new GameFiles(root, mounts, { openFolders, sketch });
const { settings } = launchOf({ files, mod, sketch }, choices);
const list = listScenes(settings, {
  files,
  createScriptEngine: SCRIPT_ENGINES[engine],
  print: () => undefined,
  log: () => undefined,
  now: () => performance.now(),
});
parentPort?.postMessage({ ...list, scenes: withCalls(list.scenes, files) } satisfies Listing);
