import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import { positionOf } from "./breakpoints";
import { Stop, type StopAction } from "./stop";

/** What the user did to a game at one stop of the debugger. */
export interface DebuggerEdit {
  frame: number;
  /** The number of the statement that was about to run. */
  statement: number;
  actions: readonly StopAction[];
}

/**
 * The changes made in the debugger, which every replay makes again at the same statement. The calls in watches,
 * conditions and log messages are too many to keep, so replays are only checked for having gone without them.
 */
export class DebuggerEdits {
  /** In order of statement. */
  private kept: DebuggerEdit[] = [];
  /** The frame under way, if the debugger has run Lua in it that may have changed something. */
  private touchedFrame: number | undefined;
  /** The state at the end of such frames. */
  private readonly hashes = new Map<number, string>();
  private hasWarned = false;

  constructor(private readonly warn: (message: string) => void) {}

  get count(): number {
    return this.kept.length;
  }

  /** The first frame that the debugger may have changed. Here loading, which is part of frame 1, is 0. */
  get firstFrame(): number {
    const first = Math.min(
      this.kept.at(0)?.frame ?? Infinity,
      this.touchedFrame ?? Infinity,
      ...this.hashes.keys(),
    );
    return first === 1 ? 0 : first;
  }

  /** Keeps a change to a game that stands still, in place of an earlier account of the same stop. */
  keep(game: Game, actions: readonly StopAction[], earlier?: DebuggerEdit): DebuggerEdit {
    const debuggerEdit = { ...positionOf(game), actions };
    const { frame } = debuggerEdit;
    this.drop(({ statement }) => statement > debuggerEdit.statement, t`the run changed at frame ${frame}`);
    this.forgetHashesAfter(frame - 1);
    this.kept = [...this.kept.filter((each) => each !== earlier), debuggerEdit];
    game.script.debugger?.setStatementHooks([]);
    this.touch(game);
    return debuggerEdit;
  }

  touch(game: Game): void {
    this.touchedFrame = positionOf(game).frame;
  }

  /** For when the run changes after this frame, and its statements with it. 0 is for new files. */
  forgetAfter(frame: number): void {
    this.drop(
      (each) => each.frame > frame,
      frame === 0 ? t`the files changed` : t`the run changed at frame ${frame}`,
    );
    this.forgetHashesAfter(frame);
  }

  beforeFrame(game: Game, frame: number): void {
    const controls = game.script.debugger;
    this.touchedFrame = undefined;
    controls?.setStatementHooks(
      this.kept
        .filter((each) => each.frame === frame && each.statement > controls.statementCount)
        .map(({ statement, actions }) => ({
          statement,
          run: (levels) => new Stop(game, controls, levels).repeat(actions),
        })),
    );
  }

  afterFrame(game: Game): void {
    const wasTouched = this.touchedFrame !== undefined;
    this.touchedFrame = undefined;
    const expected = this.hashes.get(game.frame);
    if (expected === undefined) {
      if (wasTouched) this.hashes.set(game.frame, game.stateHash());
    } else if (!this.hasWarned && expected !== game.stateHash()) {
      this.hasWarned = true;
      this.warn(
        t`The replay differs from the run from frame ${game.frame} on: a call in a watch, a condition or a log message changed the game, and replays do not repeat those.`,
      );
    }
  }

  private forgetHashesAfter(frame: number): void {
    for (const checked of this.hashes.keys()) if (checked > frame) this.hashes.delete(checked);
    this.hasWarned = false;
  }

  private drop(isLost: (debuggerEdit: DebuggerEdit) => boolean, cause: string): void {
    const frames = new Set(this.kept.filter(isLost).map(({ frame }) => frame));
    if (frames.size === 0) return;
    this.kept = this.kept.filter((each) => !isLost(each));
    this.warn(
      t`The changes made in the debugger at frame ${[...frames].join(", ")} no longer apply, because ${cause}.`,
    );
  }
}
