import { DiskFiles } from "../../../host/disk/diskFiles";
import { ProjectService } from "../../../host/project/projectService";
import { BYTES_PER_QUAD } from "../../../runtime/engine/drawing/drawList";
import { Game } from "../../../runtime/engine/game";
import type { RunSettings } from "../../../runtime/engine/gameTypes";
import { type InputState, NO_INPUT } from "../../../runtime/engine/input/inputState";
import type { ScriptEngineName } from "../../../runtime/lua/scriptEngine";
import type { StopReason } from "../../../runtime/session/gameDebugger";
import { Session, type SessionHost, type TimelineStatus } from "../../../runtime/session/session";
import { InputLog } from "../../../runtime/session/timeline/inputLog";
import { extractImGuiLibrary } from "../../../scripts/imguiLibrary";
import { FetchedFiles } from "../../../webview/worker/fetchedFiles";
import { cachingEngine } from "../../support/scriptEngines";

export const SKETCH: RunSettings = {
  sketch: "main.lua",
  flavour: "sub",
  seed: 5,
  args: [],
  missingAssets: "error",
};

export const PROJECT: RunSettings = { ...SKETCH, sketch: undefined };

export const holding = (...keys: number[]): InputState => ({ ...NO_INPUT, keys });

interface Options {
  settings?: RunSettings;
  engine?: ScriptEngineName;
  historyBytes?: number;
  onHalt?: (reason: StopReason) => void;
  host?: Partial<SessionHost>;
}

/** A session on a folder, with the files fetched as in the panel, and a record of all that it shows. */
export async function openSession(folder: string, options: Options = {}) {
  const { settings = SKETCH, engine = "compiled", historyBytes = 2 ** 24, onHalt } = options;
  const files = new FetchedFiles(new ProjectService(new DiskFiles(folder)), undefined, async () =>
    extractImGuiLibrary(process.cwd()),
  );
  await files.fetchAhead(() => undefined);
  const seen = {
    output: "",
    games: 0,
    status: {} as TimelineStatus,
    picture: "",
    voices: [] as unknown[],
    assets: [] as unknown[],
  };
  const host: SessionHost = {
    files,
    createScriptEngine: (engineOptions) => (seen.games++, cachingEngine(engine)(engineOptions)),
    print: (text) => (seen.output += text),
    log: (_level, text) => (seen.output += text),
    now: () => 0,
    yieldToEventLoop: async () => undefined,
    showProgress: () => undefined,
    fetchChanges: (paths) => files.fetchChanges(paths),
    reloading: () => (seen.output = ""),
    debugListener: onHalt && {
      stopped: onHalt,
      resumed: () => undefined,
      log: (text) => (seen.output += text),
    },
    show(status, picture) {
      seen.status = status;
      if (!picture) return;
      seen.picture = Buffer.from(picture.frameRecord.bulk.vertices).toString("base64");
      seen.voices = picture.frameRecord.voices;
      seen.assets.push(...picture.assets);
    },
    ...options.host,
  };
  const session = new Session({ settings, inputs: new InputLog(), edits: [] }, host, historyBytes);
  return { session, seen, stateHash: () => session.look((game) => game.stateHash()) };
}

/** The same game with no timeline: what every way of getting to a frame must agree with. */
export function straightRun(
  folder: string,
  inputs: readonly InputState[],
  settings = SKETCH,
  engine = "compiled",
) {
  let output = "";
  const game = new Game(settings, {
    files: new DiskFiles(folder),
    createScriptEngine: cachingEngine(engine),
    print: (text) => (output += text),
    log: (_level, text) => (output += text),
    now: () => 0,
  });
  game.boot();
  const last = inputs.map((input) => game.step(input)).at(-1);
  const { vertices, quadCount } = last?.drawList ?? {};
  const picture = vertices && Buffer.from(vertices, 0, (quadCount ?? 0) * BYTES_PER_QUAD).toString("base64");
  return { game, output, picture, voices: last?.voices, stateHash: game.stateHash() };
}
