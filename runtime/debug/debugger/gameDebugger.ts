import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import type { ScriptError } from "../../lua/errors";
import type { ScriptDebugger, StackLevel, StopTarget } from "../../lua/scriptDebugger";
import { Cancelled } from "../cancelled";
import type { Supervisor } from "../timeline/playthrough";
import { summarize } from "../values/presentation";
import type { Amendment, Amendments } from "./amendments";
import { type Breakpoint, LiveBreakpoint } from "./breakpoints";
import { Stop, type StopListener } from "./stop";
import { installWatches, type Watch } from "./watches";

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

interface Halt {
  game: Game;
  stop: Stop;
  isFailure: boolean;
  resume(): void;
  abandon(): void;
}

/** Keeps the user's breakpoints from one replay to the next, and holds a frame still when one is hit. */
export class GameDebugger implements Supervisor {
  stopsAtErrors = true;
  private halt: Halt | undefined;
  private readonly breakpoints = new Map<string, LiveBreakpoint[]>();
  private watches: readonly Watch[] = [];
  /** The games that know the present breakpoints. */
  private informed = new WeakSet<Game>();
  private nextTarget: StopTarget | undefined;
  /** While on the way back to a statement, nothing else stops the game. */
  private isReturning = false;
  private reason: StopReason = { reason: "step" };
  /** The numbers of the statements stopped at so far. */
  private earlierStops: number[] = [];

  /** @param onChange hears that the user is changing a game in the middle of a frame */
  constructor(
    private readonly listener: DebuggerListener,
    private readonly amendments: Amendments,
    private readonly onChange: (game: Game) => void,
  ) {}

  /** The game that is standing still in the middle of a frame. */
  get haltedGame(): Game | undefined {
    return this.halt?.game;
  }

  get stop(): Stop {
    return this.requireHalt().stop;
  }

  setBreakpoints(file: string, breakpoints: readonly Breakpoint[]): void {
    const known = new Map(this.breakpoints.get(file)?.map((live) => [JSON.stringify(live.settings), live]));
    this.breakpoints.set(
      file,
      breakpoints.map((each) => known.get(JSON.stringify(each)) ?? new LiveBreakpoint(each)),
    );
    this.informAgain();
  }

  setWatches(watches: readonly Watch[]): void {
    this.watches = watches;
    this.informAgain();
  }

  /** Stops at the first statement of the next frame. */
  pause(): void {
    this.nextTarget = "in";
    this.reason = { reason: "pause" };
  }

  resume(target?: "in" | "over" | "out"): void {
    if (this.halt) controlsOf(this.halt.game).stopAt(target);
    this.halt?.resume();
  }

  /** The statement to go back to: the one before this stop, or that of the stop before. */
  statementBefore(unit: "statement" | "stop"): number {
    const { game, isFailure } = this.requireHalt();
    const controls = controlsOf(game);
    const now = controls.statementCount;
    if (unit === "stop") return this.earlierStops.findLast((statement) => statement < now) ?? 1;
    return (isFailure ? now : controls.previousStatement()) ?? Math.max(now - 1, 1);
  }

  /** Makes the next frame, which must be the one that has this statement, stop there. */
  returnTo(statement: number): void {
    this.nextTarget = statement;
    this.isReturning = true;
  }

  /** Gives up the frame that is standing still, and any plan to stop. */
  abandon(): void {
    this.nextTarget = undefined;
    this.isReturning = false;
    this.halt?.abandon();
  }

  beforeFrame(game: Game): void {
    // A watched object may have been born since the last frame, in a replay.
    if (!this.informed.has(game) || this.watches.length > 0) this.inform(game);
    if (this.nextTarget !== undefined) controlsOf(game).stopAt(this.nextTarget);
    this.nextTarget = undefined;
  }

  stopped(game: Game): Promise<void> {
    return this.hold(game, this.reason);
  }

  async failed(game: Game, error: ScriptError): Promise<void> {
    if (this.stopsAtErrors && error.stackEntries.length > 0)
      await this.hold(game, { reason: "exception", text: error.message });
  }

  private requireHalt(): Halt {
    if (!this.halt) throw new Error(t`The game is not stopped.`);
    return this.halt;
  }

  private async hold(game: Game, reason: StopReason): Promise<void> {
    const controls = controlsOf(game);
    const now = controls.statementCount;
    this.earlierStops = [...this.earlierStops.filter((statement) => statement < now), now];
    this.reason = { reason: "step" };
    this.isReturning = false;
    try {
      await new Promise<void>((resume, reject) => {
        const isFailure = reason.reason === "exception";
        this.halt = {
          game,
          // A game that has failed goes no further, so nothing comes of changing it.
          stop: new Stop(game, controls, controls.stack(), isFailure ? undefined : this.keeperFor(game)),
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

  private keeperFor(game: Game): StopListener {
    let amendment: Amendment | undefined;
    return {
      changed: (actions) => {
        amendment = this.amendments.keep(game, actions, amendment);
        this.onChange(game);
      },
      touched: () => this.amendments.touch(game),
    };
  }

  private informAgain(): void {
    this.informed = new WeakSet();
    if (this.halt) this.inform(this.halt.game);
  }

  private inform(game: Game): void {
    const controls = controlsOf(game);
    this.informed.add(game);
    for (const [file, breakpoints] of this.breakpoints) {
      controls.setBreakpoints(
        file,
        breakpoints.map(({ settings }) => settings.line),
      );
    }
    controls.onBreakpoint = (level) => this.isHit(game, level);
    installWatches(game, this.watches, (text) => {
      if (!controls.isEnabled || this.isReturning || this.halt) return;
      // One event often brings another before the next statement; the first is the cause.
      if (this.reason.reason !== "data breakpoint") this.reason = { reason: "data breakpoint", text };
      controls.stopAt("in");
    });
  }

  private isHit(game: Game, level: StackLevel): boolean {
    if (this.isReturning) return false;
    const here =
      this.breakpoints.get(level.file ?? "")?.filter(({ settings }) => settings.line === level.line) ?? [];
    if (here.some(({ mayChange }) => mayChange)) this.amendments.touch(game);
    // Each is asked, as it may count the hit or log it.
    const verdicts = here.map((breakpoint) =>
      breakpoint.shouldStop(level, {
        log: (text) => this.listener.log(text),
        summarize: (value) => summarize(game, value),
      }),
    );
    if (!verdicts.includes(true)) return false;
    this.reason = { reason: "breakpoint" };
    return true;
  }
}

function controlsOf({ script }: Game): ScriptDebugger {
  if (!script.debugger)
    throw new Error(t`The ${script.name} engine has no breakpoints; choose the compiled one.`);
  return script.debugger;
}
