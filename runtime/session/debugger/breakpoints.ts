import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import { toText } from "../../files/bytes";
import { ScriptError } from "../../lua/errors";
import type { StackLevel } from "../../lua/scriptDebugger";
import { isTruthy } from "../../lua/values/values";
import { summarize } from "../values/presentation";
import { mayChange, parseText } from "./stop";

export interface Breakpoint {
  line: number;
  /** A Lua expression. */
  condition?: string;
  /** See `parseHitCondition`. */
  hitCondition?: string;
  /** Logged in place of stopping, with each `{expression}` filled in. */
  logMessage?: string;
}

/** A place in a run. A reload numbers the statements anew, so the frame comes first. */
export interface RunPosition {
  frame: number;
  statement: number;
}

/** The hits of the breakpoints that have a hit condition, as they stand at one place in a run. */
export interface HitCounts {
  at: RunPosition;
  /** By the place from which each counts. One that began before the game knew of it has no entry. */
  byStart: ReadonlyMap<RunPosition, number>;
}

export interface BreakpointHost {
  /** Whether the game is only on its way to a later statement, so that hits are counted and nothing more. */
  isPassing(game: Game): boolean;
  /** Lua that may change the game is about to run. */
  touch(game: Game): void;
  log(text: string): void;
  /** The game is about to stop. */
  hit(): void;
}

/** The user's breakpoints, which last from one replay to the next. */
export class Breakpoints {
  private readonly byFile = new Map<string, LiveBreakpoint[]>();
  private upToDate = new WeakSet<Game>();
  private counts = new Map<RunPosition, number>();
  /** Of those that have a hit condition. */
  private hitCounts: HitCount[] = [];

  constructor(private readonly host: BreakpointHost) {}

  /** @param now where those that are new begin to count */
  set(file: string, breakpoints: readonly Breakpoint[], now: RunPosition): void {
    const old = new Set(this.byFile.get(file));
    const take = (wanted: Breakpoint, mayHaveMoved: boolean): HitCount | undefined => {
      const found = [...old].find(
        ({ settings: { line, condition, hitCondition } }) =>
          (mayHaveMoved || line === wanted.line) &&
          condition === wanted.condition &&
          hitCondition === wanted.hitCondition,
      );
      if (found) old.delete(found);
      return found?.hits;
    };
    // An edit above a breakpoint moves it, and it keeps its count.
    const counts = breakpoints.map((each) => take(each, false));
    this.byFile.set(
      file,
      breakpoints.map(
        (each, i) =>
          new LiveBreakpoint(
            each,
            counts[i] ?? take(each, true) ?? new HitCount({ ...now }, () => this.counts),
          ),
      ),
    );
    this.hitCounts = [...this.byFile.values()].flat().flatMap((each) => (each.isCounted ? each.hits : []));
    this.upToDate = new WeakSet();
  }

  /** @param earlier what was counted when the game was here before */
  countsIn(game: Game, earlier?: HitCounts): HitCounts {
    return { at: positionOf(game), byStart: new Map([...(earlier?.byStart ?? []), ...this.counts]) };
  }

  /** @param counts absent for a new game */
  restore(counts: HitCounts | undefined): void {
    this.counts = new Map(counts?.byStart);
  }

  /** Whether the game ran past the start of a hit count before it knew of it. Its counts are then too low. */
  hasMissedHits({ at, byStart }: HitCounts): boolean {
    return this.hitCounts.some((hits) => !byStart.has(hits.start) && hits.isTooLateAt(at));
  }

  install(game: Game): void {
    const controls = game.script.debugger;
    for (const hits of this.hitCounts) hits.admit(game);
    if (!controls || this.upToDate.has(game)) return;
    this.upToDate.add(game);
    for (const [file, breakpoints] of this.byFile) {
      const lines = breakpoints.map(({ settings }) => settings.line);
      controls.setBreakpoints(file, lines);
    }
    controls.isCounting = this.hitCounts.length > 0;
    controls.onBreakpoint = (level) => this.isHit(game, level);
  }

  private isHit(game: Game, level: StackLevel): boolean {
    const { host } = this;
    const here =
      this.byFile.get(level.file ?? "")?.filter(({ settings }) => settings.line === level.line) ?? [];
    if (host.isPassing(game)) {
      for (const breakpoint of here) breakpoint.pass(game, level);
      return false;
    }
    if (here.some(({ mayChange }) => mayChange)) host.touch(game);
    // Each is asked, as it may count the hit or log it.
    const stops = here.map((breakpoint) => breakpoint.shouldStop(game, level, host)).includes(true);
    if (stops) host.hit();
    return stops;
  }
}

class LiveBreakpoint {
  /** Whether testing it runs Lua that might change the game. */
  readonly mayChange: boolean;
  readonly isCounted: boolean;
  private readonly acceptsHit: ((hits: number) => boolean) | undefined;
  private readonly message: MessagePart[];

  constructor(
    readonly settings: Breakpoint,
    readonly hits: HitCount,
  ) {
    const { condition = "", hitCondition = "", logMessage = "" } = settings;
    this.acceptsHit = parseHitCondition(hitCondition);
    this.isCounted = hitCondition.trim() !== "";
    this.message = parseLogMessage(logMessage);
    const logged = this.message.filter(({ isExpression }) => isExpression).map(({ text }) => text);
    this.mayChange = [condition, ...logged].some(mayChange);
  }

  shouldStop(game: Game, level: StackLevel, host: BreakpointHost): boolean {
    const verdict = this.test(level);
    if (verdict instanceof ScriptError) {
      // Stopping is the surest way to have the mistake seen.
      host.log(t`The condition at ${level.file ?? level.source}:${level.line} failed: ${verdict.message}\n`);
      return true;
    }
    if (!verdict || !this.acceptsHit?.(this.hits.add(game))) return false;
    if (this.message.length === 0) return true;
    const parts = this.message.map(({ text, isExpression }) =>
      isExpression ? interpolate(text, game, level) : text,
    );
    host.log(`${parts.join("")}\n`);
    return false;
  }

  pass(game: Game, level: StackLevel): void {
    if (this.isCounted && this.hits.hasBegunAt(positionOf(game)) && this.test(level) === true)
      this.hits.add(game);
  }

  private test(level: StackLevel): boolean | ScriptError {
    const { condition } = this.settings;
    return !condition || orScriptError(() => isTruthy(level.evaluate(condition)[0]));
  }
}

/** Counts a breakpoint's hits from the place where it was set. */
class HitCount {
  constructor(
    public start: RunPosition,
    private readonly counts: () => Map<RunPosition, number>,
  ) {}

  /** Begins to count, if no hit can have been missed. */
  admit(game: Game): void {
    if (!this.counts().has(this.start) && !this.isTooLateAt(positionOf(game)))
      this.counts().set(this.start, 0);
  }

  isTooLateAt(position: RunPosition): boolean {
    return position.statement > 0 && this.hasBegunAt(position);
  }

  hasBegunAt({ frame, statement }: RunPosition): boolean {
    return frame === this.start.frame ? statement >= this.start.statement : frame > this.start.frame;
  }

  add(game: Game): number {
    const counts = this.counts();
    // The user has gone back to before that place, and plays from there.
    if (!this.hasBegunAt(positionOf(game))) counts.set((this.start = positionOf(game)), 0);
    const count = (counts.get(this.start) ?? 0) + 1;
    if (counts.has(this.start)) counts.set(this.start, count);
    return count;
  }
}

/** Of a game in the middle of a frame. Loading is part of the first. */
export function positionOf(game: Game): RunPosition {
  return { frame: Math.max(game.frame, 1), statement: game.script.debugger?.statementCount ?? 0 };
}

const COMPARISONS: Record<string, (hits: number, count: number) => boolean> = {
  "": (hits, count) => hits === count,
  "==": (hits, count) => hits === count,
  ">": (hits, count) => hits > count,
  ">=": (hits, count) => hits >= count,
  "<": (hits, count) => hits < count,
  "<=": (hits, count) => hits <= count,
  "%": (hits, count) => hits % count === 0,
};

/** `5` is the fifth hit alone, `>= 5` that and all later ones, and `% 5` every fifth. Absent if it is none such. */
export function parseHitCondition(text: string): ((hits: number) => boolean) | undefined {
  if (text.trim() === "") return () => true;
  const match = /^\s*(==|[<>]=?|%|)\s*(\d+)\s*$/.exec(text);
  return match ? (hits) => COMPARISONS[match[1]](hits, Number(match[2])) : undefined;
}

interface MessagePart {
  text: string;
  isExpression: boolean;
}

function parseLogMessage(message: string): MessagePart[] {
  const parts: MessagePart[] = [];
  let done = 0;
  for (const { index: open } of message.matchAll(/\{/g)) {
    const source = open < done ? undefined : expressionAt(message.slice(open + 1));
    if (source === undefined) continue;
    parts.push(
      { text: message.slice(done, open), isExpression: false },
      { text: source, isExpression: true },
    );
    done = open + source.length + 2;
  }
  return done < message.length ? [...parts, { text: message.slice(done), isExpression: false }] : parts;
}

/** What follows a `{`, up to the first `}` that completes an expression. Absent if that brace is only text. */
function expressionAt(rest: string): string | undefined {
  if (/^\s*\}/.test(rest)) return undefined;
  const candidates = [...rest.matchAll(/\}/g)].map(({ index }) => rest.slice(0, index));
  // One with a mistake is still evaluated, so that the message shows the error.
  return candidates.find((source) => parseText(`return ${source}`)) ?? /^[^{}]+(?=\})/.exec(rest)?.[0];
}

function interpolate(source: string, game: Game, level: StackLevel): string {
  const values = orScriptError(() => level.evaluate(source));
  if (values instanceof ScriptError) return `<${values.message}>`;
  return (values.length > 0 ? values : [undefined])
    .map((value) => (typeof value === "string" ? toText(value) : summarize(game, value)))
    .join(", ");
}

function orScriptError<Result>(evaluate: () => Result): Result | ScriptError {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof ScriptError) return error;
    throw error;
  }
}
