import type { ProjectFiles } from "../../../runtime/engine/files/projectFiles";
import { Game } from "../../../runtime/engine/game";
import type { Frame } from "../../../runtime/engine/gameTypes";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { fromText } from "../../../runtime/lua/bytes";
import { DEFAULT_SCRIPT_ENGINE, SCRIPT_ENGINES } from "../../../runtime/lua/engines";
import { ScriptError } from "../../../runtime/lua/errors";
import type { Pattern } from "../pattern/pattern";
import source from "./preview.lua";

export interface PictureRequest {
  pattern: Pattern;
  /** Frames since the spark. */
  frame: number;
}

export type Picture =
  /** `isFirst` says that the assets of earlier frames are gone. */
  { frame: Frame; bullets: number; isFirst: boolean } | { error: string };

const SKETCH = "preview.lua";
const BYTES = new TextEncoder().encode(source);
const FILES: ProjectFiles = {
  stat: (path) =>
    path === SKETCH ? { kind: "file", size: BYTES.length } : path ? undefined : { kind: "directory" },
  list: () => [SKETCH],
  read: () => BYTES,
  imageSize: () => undefined,
};

/** Gives any frame of any pattern. The pattern reaches Lua as data, and is never compiled. */
export class Simulation {
  private current: { game: Game; text: string; frame: number } | undefined;

  /** @param now real milliseconds, for the watchdog */
  constructor(private readonly now: () => number) {}

  picture({ pattern, frame }: PictureRequest): Picture {
    const previous = this.current;
    const text = JSON.stringify(pattern);
    const game = previous?.game ?? boot(this.now);
    const { script } = game;
    const { master, player } = pattern.preview;
    const continues = previous?.text === text && previous.frame <= frame;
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
      return { error: error.message.replace(/^(preview\.lua:\d+: |the pattern: |the column: )+/, "") };
    }
  }
}

function boot(now: () => number): Game {
  const game = new Game(
    { sketch: SKETCH, flavour: "sub", seed: 0, args: [], missingAssets: "error" },
    {
      files: FILES,
      createScriptEngine: SCRIPT_ENGINES[DEFAULT_SCRIPT_ENGINE],
      print: () => undefined,
      log: () => undefined,
      now,
    },
  );
  game.boot();
  return game;
}
