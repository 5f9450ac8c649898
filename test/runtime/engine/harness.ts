import { PNG } from "pngjs";
import { type DrawList, WORDS_PER_VERTEX } from "../../../runtime/engine/drawing/drawList";
import { Game } from "../../../runtime/engine/game";
import type { GameHost, RunSettings } from "../../../runtime/engine/gameTypes";
import { type InputState, NO_INPUT } from "../../../runtime/engine/input/inputState";
import type { ProjectFiles } from "../../../runtime/files/projectFiles";
import { pictureSize } from "../../../runtime/formats/pictures/pictureSize";
import { joinRows } from "../../../runtime/formats/sound/spectrogram";
import { SCRIPT_ENGINES } from "../../../runtime/lua/backends";
import { ScriptError } from "../../../runtime/lua/errors";
import type { ScriptEngineName } from "../../../runtime/lua/scriptEngine";
import { extractImGuiLibrary } from "../../../scripts/imguiLibrary";
import type { Files } from "../../support/files";
import { cachingEngine } from "../../support/scriptEngines";

export const ENGINE_NAMES = Object.keys(SCRIPT_ENGINES) as ScriptEngineName[];

export const picture = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }));

let imguiLibrary: Uint8Array | undefined;

export function memoryFiles(files: Files): ProjectFiles {
  const read = (path: string) => Buffer.from(files[path]);
  const list = (directory: string) => {
    const prefix = directory && `${directory}/`;
    const inside = Object.keys(files).filter((path) => path.startsWith(prefix));
    return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))].sort();
  };
  return {
    read,
    list,
    stat(path) {
      if (Object.hasOwn(files, path)) return { kind: "file", size: read(path).length };
      return path === "" || list(path).length > 0 ? { kind: "directory" } : undefined;
    },
    imageSize: (path) => pictureSize(read(path)),
    // Decoding is asynchronous, so a test that needs it gives its own.
    spectrogram: () => joinRows([]),
    imguiLibrary: () => (imguiLibrary ??= extractImGuiLibrary(process.cwd())),
  };
}

/** A game that is not booted yet, with what it prints and logs. */
export function createGame(
  engine: ScriptEngineName,
  files: Files,
  options: Partial<RunSettings & GameHost> = {},
) {
  const printed: string[] = [];
  const logged: string[] = [];
  const game = new Game(
    { flavour: "sub", seed: 0, args: [], missingAssets: "error", ...options },
    {
      files: memoryFiles(files),
      createScriptEngine: cachingEngine(engine),
      print: (text) => printed.push(text.replace(/\n$/, "")),
      log: (level, message) => logged.push(`${level}: ${message}`),
      now: () => 0,
      ...options,
    },
  );
  const step = (input: Partial<InputState> = {}) => game.step({ ...NO_INPUT, ...input });
  return { game, printed, logged, step };
}

export function bootGame(...args: Parameters<typeof createGame>) {
  const run = createGame(...args);
  run.game.boot();
  return run;
}

export function failureOf(run: () => unknown): ScriptError {
  try {
    run();
  } catch (error) {
    if (error instanceof ScriptError) return error;
    throw error;
  }
  throw new Error("The script did not fail.");
}

/** The four vertices of a quad, each part as one flat list. */
export function quad({ vertices }: DrawList, index = 0) {
  const starts = [0, 1, 2, 3].map((corner) => (index * 4 + corner) * WORDS_PER_VERTEX * 4);
  const floats = (offset: number, count: number) =>
    starts.flatMap((start) =>
      [...new Float32Array(vertices, start + offset * 4, count)].map((n) => Math.round(n * 1e4) / 1e4 + 0),
    );
  const rgba = starts.map((start) => Buffer.from(vertices, start + 20, 4).toString("hex"));
  return { xy: floats(0, 2), z: floats(2, 1), uv: floats(3, 2), rgba };
}
