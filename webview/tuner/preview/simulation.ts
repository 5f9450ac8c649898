import { Game } from "../../../runtime/engine/game";
import type { Frame } from "../../../runtime/engine/gameTypes";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { fromText } from "../../../runtime/files/bytes";
import type { ProjectFiles } from "../../../runtime/files/projectFiles";
import { joinRows } from "../../../runtime/formats/sound/spectrogram";
import { SCRIPT_ENGINES } from "../../../runtime/lua/backends";
import { ScriptError } from "../../../runtime/lua/errors";
import type { ScriptEngineName } from "../../../runtime/lua/scriptEngine";
import type { Pattern } from "../pattern/pattern";
import fastForward from "./fast_forward.lua";
import preview from "./preview.lua";

export interface FrameRequest {
  pattern: Pattern;
  /** Frames since the spark. */
  frame: number;
  /** Only that of the first request counts. */
  engine: ScriptEngineName;
}

export type PreviewFrame =
  /** `isFirst` says that the assets of earlier frames are gone. */
  { frame: Frame; bullets: number; isFirst: boolean } | { error: string };

/** Beyond this many frames ahead, a fast-forward from the start is quicker than playing on. */
const MAX_PLAYED_FRAMES = 120;
const SKETCH = "preview.lua";
const SCRIPTS: Record<string, Uint8Array> = {
  [SKETCH]: new TextEncoder().encode(preview),
  "fast_forward.lua": new TextEncoder().encode(fastForward),
};
const FILES: ProjectFiles = {
  spectrogram: () => joinRows([]),
  stat(path) {
    if (Object.hasOwn(SCRIPTS, path)) return { kind: "file", size: SCRIPTS[path].length };
    return path ? undefined : { kind: "directory" };
  },
  list: () => Object.keys(SCRIPTS),
  read: (path) => SCRIPTS[path],
  imageSize: () => undefined,
};

/** Gives any frame of any pattern. The pattern reaches Lua as data, and is never compiled. */
export class Simulation {
  private current: { game: Game; text: string; frame: number } | undefined;

  /** @param now real milliseconds, for the watchdog */
  constructor(private readonly now: () => number) {}

  play({ pattern, frame, engine }: FrameRequest): PreviewFrame {
    const previous = this.current;
    const text = JSON.stringify(pattern);
    const game = previous?.game ?? boot(engine, this.now);
    const { script } = game;
    const { master, player } = pattern.preview;
    const continues =
      previous?.text === text && previous.frame <= frame && frame - previous.frame <= MAX_PLAYED_FRAMES;
    const plan = continues ? [frame - previous.frame] : [frame, fromText(text), ...master, ...player];

    // A game that fails is left in the middle of a frame, and cannot be used again.
    this.current = undefined;
    try {
      game.restartWatchdog();
      script.call(script.globals.get("plan"), ...plan);
      const drawn = game.step(NO_INPUT);
      this.current = { game, text, frame };
      return { frame: drawn, bullets: Number(script.globals.get("bullet_count")), isFirst: !previous };
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      return { error: error.message.replace(/^(\w+\.lua:\d+: |the pattern: |the column: )+/, "") };
    }
  }
}

function boot(engine: ScriptEngineName, now: () => number): Game {
  const game = new Game(
    { sketch: SKETCH, flavour: "sub", seed: 0, args: [], missingAssets: "error" },
    {
      files: FILES,
      createScriptEngine: SCRIPT_ENGINES[engine],
      print: () => undefined,
      log: () => undefined,
      now,
    },
  );
  game.boot();
  return game;
}
