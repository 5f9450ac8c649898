import { t } from "../../l10n";
import type { Game } from "../engine/game";
import { toText } from "../files/bytes";
import type { ScriptError, StackEntry } from "../lua/errors";
import type { ScriptDebugger, StopTarget } from "../lua/scriptDebugger";
import { Hasher } from "../state/hasher";
import { type Breakpoint, Breakpoints, positionOf } from "./debugger/breakpoints";
import type { DebuggerEdit, DebuggerEdits } from "./debugger/debuggerEdits";
import { Stop, type StopListener } from "./debugger/stop";
import { installWatches, type Watch } from "./debugger/watches";
import { Cancelled } from "./errors";
import type { StopHandler } from "./timeline/gameInstance";
import type { Timeline } from "./timeline/timeline";

export interface StopReason {
  reason: "breakpoint" | "step" | "pause" | "exception" | "data breakpoint";
  text?: string;
}

export interface DebuggerListener {
  stopped(reason: StopReason): void;
  resumed(): void;
  /** What logpoints write. */
  log(text: string): void;
}

export interface CallView extends StackEntry {
  /** For `GameDebugger.textOf`. It is a checksum, as an editor keeps a text by its number from run to run. */
  chunkId: number;
}

interface Halt {
  game: Game;
  stop: Stop;
  isFailure: boolean;
  resume(): void;
  abandon(): void;
}

/** Keeps the user's breakpoints from one replay to the next, and holds a frame still when one is hit. */
export class GameDebugger implements StopHandler {
  stopsAtErrors = true;
  readonly breakpoints = new Breakpoints({
    isPassing: (game) => this.isPassing(game),
    touch: (game) => this.debuggerEdits.touch(game),
    log: (text) => this.listener.log(text),
    hit: () => (this.reason = { reason: "breakpoint" }),
  });
  private halt: Halt | undefined;
  /** What the user has been looking at since the game came to rest between two frames. */
  private betweenFrames: { game: Game; stop: Stop } | undefined;
  private watches: readonly Watch[] = [];
  /** The game's frame when it last began one under the debugger. After a jump, it has been restored since. */
  private lastFrame: number | undefined;
  private areWatchesNew = false;
  private nextTarget: StopTarget | undefined;
  private isStepping = false;
  /** The statement that the game is on its way back to. Until it has passed that, no breakpoint stops it. */
  private returning: number | undefined;
  /** The same, for the next frame that runs. */
  private nextReturn: number | undefined;
  private reason: StopReason = { reason: "step" };
  /** The numbers of the statements stopped at so far. */
  private earlierStops: number[] = [];
  /** By text, for each chunk that a stack has shown. */
  private readonly chunkIds = new Map<string, number>();

  constructor(
    private readonly listener: DebuggerListener,
    private readonly debuggerEdits: DebuggerEdits,
    private readonly timeline: () => Timeline,
  ) {}

  /** The game that is standing still in the middle of a frame. */
  get haltedGame(): Game | undefined {
    return this.halt?.game;
  }

  get stop(): Stop {
    const { stop } = this.halt ?? this.betweenFrames ?? {};
    if (!stop) throw new Error(t`The game is not stopped.`);
    return stop;
  }

  /** For the game that is halted, or one that rests between frames. That one can only be read. */
  stopOf(game: Game): Stop {
    if (!this.halt && this.betweenFrames?.game !== game) {
      // A replay can repeat a change only before a statement.
      const refuse = (): never => {
        throw new Error(t`Between frames, values can only be read. Step to a line to call or assign.`);
      };
      const stop = new Stop(game, controlsOf(game), [], { changed: refuse, touched: refuse });
      this.betweenFrames = { game, stop };
    }
    return this.stop;
  }

  stack(): CallView[] {
    return this.stop.stack().map(({ file, source, line, what, chunkText }) => {
      // The protocol wants a positive 32-bit integer.
      const chunkId = this.chunkIds.get(chunkText) ?? (new Hasher().text(chunkText).high >>> 2) + 1;
      this.chunkIds.set(chunkText, chunkId);
      return { file, source, line, what, chunkId };
    });
  }

  textOf(chunkId: number): string {
    for (const [text, id] of this.chunkIds) if (id === chunkId) return toText(text);
    throw new Error(t`That script is from an earlier run.`);
  }

  setBreakpoints(file: string, breakpoints: readonly Breakpoint[]): void {
    const game = this.haltedGame;
    const now = game ? positionOf(game) : { frame: this.timeline().position + 1, statement: -1 };
    this.breakpoints.set(file, breakpoints, { ...now, statement: now.statement + 1 });
    if (game) this.breakpoints.install(game);
  }

  setWatches(watches: readonly Watch[]): void {
    this.watches = watches;
    this.areWatchesNew = true;
    if (this.halt) this.inform(this.halt.game);
  }

  /** Stops at the first statement of the next frame. */
  pause(): void {
    this.nextTarget = "in";
    this.reason = { reason: "pause" };
  }

  /** Between frames, any step ends at the first statement of the next. */
  resume(target?: "in" | "over" | "out"): void {
    this.isStepping = target !== undefined;
    if (this.halt) controlsOf(this.halt.game).stopAt(target);
    else this.nextTarget = target && "in";
    this.halt?.resume();
  }

  /** The statement to go back to: the one before the present place, or that of the stop before. */
  statementBefore(unit: "statement" | "stop"): number {
    const { halt } = this;
    const { statistics, position } = this.timeline();
    const now = halt ? controlsOf(halt.game).statementCount : statistics.lastStatementOf(position) + 1;
    if (unit === "stop") return this.earlierStops.findLast((statement) => statement < now) ?? 1;
    if (halt?.isFailure) return now;
    return (halt && controlsOf(halt.game).previousStatement()) ?? Math.max(now - 1, 1);
  }

  /** Makes the next frame, which must be the one that has this statement, stop there. */
  returnTo(statement: number): void {
    this.nextTarget = this.nextReturn = statement;
  }

  /** Gives up the frame that is standing still, and any plan to stop. */
  abandon(): void {
    this.nextTarget = this.nextReturn = this.betweenFrames = this.lastFrame = undefined;
    this.isStepping = false;
    this.halt?.abandon();
  }

  /** For when the files change, and the numbers of the statements with them. */
  forgetStops(): void {
    this.earlierStops = [];
  }

  beforeFrame(game: Game): void {
    const hasJumped = this.lastFrame !== game.frame - 1;
    this.lastFrame = game.frame;
    if (hasJumped) this.returning = undefined;
    // A watched object may have been born since the last frame, in a replay.
    if (hasJumped || this.areWatchesNew || this.watches.length > 0) this.inform(game);
    if (this.nextTarget !== undefined) controlsOf(game).stopAt(this.nextTarget);
    this.returning = this.nextReturn ?? this.returning;
    this.nextTarget = this.nextReturn = this.betweenFrames = undefined;
  }

  interrupted(game: Game): void {
    this.nextReturn = controlsOf(game).statementCount;
    // The calls that a step was following are gone.
    if (this.isStepping) this.nextTarget = this.nextReturn + 1;
  }

  stopped(game: Game): Promise<void> {
    return this.hold(game, this.reason);
  }

  async failed(game: Game, error: ScriptError): Promise<void> {
    if (this.stopsAtErrors && error.stackEntries.length > 0)
      await this.hold(game, { reason: "exception", text: error.message });
  }

  private isPassing(game: Game): boolean {
    const { isEnabled, statementCount } = controlsOf(game);
    return !isEnabled || statementCount <= (this.returning ?? -1);
  }

  private async hold(game: Game, reason: StopReason): Promise<void> {
    const controls = controlsOf(game);
    const now = controls.statementCount;
    this.earlierStops = [...this.earlierStops.filter((statement) => statement < now), now];
    this.reason = { reason: "step" };
    this.isStepping = false;
    try {
      await new Promise<void>((resume, reject) => {
        const isFailure = reason.reason === "exception";
        this.halt = {
          game,
          // A game that has failed goes no further, so nothing comes of changing it.
          stop: new Stop(game, controls, controls.stack(), isFailure ? undefined : this.listenerFor(game)),
          isFailure,
          resume,
          abandon: () => reject(new Cancelled()),
        };
        this.listener.stopped(reason);
      });
    } finally {
      this.halt = undefined;
      this.listener.resumed();
    }
  }

  private listenerFor(game: Game): StopListener {
    let debuggerEdit: DebuggerEdit | undefined;
    return {
      changed: (actions) => {
        debuggerEdit = this.debuggerEdits.keep(game, actions, debuggerEdit);
        this.timeline().addDebuggerEdit();
      },
      touched: () => this.debuggerEdits.touch(game),
    };
  }

  private inform(game: Game): void {
    this.areWatchesNew = false;
    installWatches(game, this.watches, (text) => {
      if (this.isPassing(game) || this.halt) return;
      // One event often brings another before the next statement; the first is the cause.
      if (this.reason.reason !== "data breakpoint") this.reason = { reason: "data breakpoint", text };
      controlsOf(game).stopAt("in");
    });
  }
}

function controlsOf({ script }: Game): ScriptDebugger {
  if (!script.debugger)
    throw new Error(t`The ${script.name} engine has no breakpoints; choose the compiled one.`);
  return script.debugger;
}
