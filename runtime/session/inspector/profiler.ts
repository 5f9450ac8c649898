import { t } from "../../../l10n";
import { CLASS_CALLBACKS } from "../../catalog/lstg/callbacks";
import type { Game } from "../../engine/game";
import type { ProfilerHooks, PassName } from "../../engine/objects/passes/pass";
import type { SourceLine } from "../../lua/errors";
import { labelOfClass } from "../values/classNames";

/** Where the time of some frames went. Every figure is the mean for one frame. */
export interface Profile {
  frames: number;
  lastFrame: number;
  milliseconds: number;
  /** Slowest first. */
  rows: ProfileRow[];
}

export interface ProfileRow {
  name: string;
  kind: "class" | "engine" | "other";
  milliseconds: number;
  position?: SourceLine;
  /** A class's callbacks, or the engine's passes. */
  parts: { name: string; milliseconds: number; calls?: number }[];
}

interface TimeTotals {
  milliseconds: number;
  calls: number;
}

const CALLBACK_NAMES = new Map<number, string>(
  Object.entries(CLASS_CALLBACKS).map(([name, { slot }]) => [slot, name]),
);

/** Charges each stretch of a frame to the innermost callback, so an `init` is not counted for its caller too. */
export class Profiler implements ProfilerHooks {
  private frames = 0;
  private milliseconds = 0;
  /** By class and then by slot. */
  private readonly callbacks: TimeTotals[][] = [];
  private readonly passes = new Map<PassName, TimeTotals>();
  private readonly interrupted: (TimeTotals | undefined)[] = [];
  private current: TimeTotals | undefined = undefined;
  private since = 0;

  constructor(private readonly now: () => number) {}

  work(pass: PassName | undefined): void {
    // A callback that yields or fails is never left.
    if (this.interrupted.length > 0) this.interrupted.length = 0;
    if (pass && !this.passes.has(pass)) this.passes.set(pass, { milliseconds: 0, calls: 0 });
    this.switchTo(pass && this.passes.get(pass));
  }

  enter(classId: number, slot: number): void {
    const account = ((this.callbacks[classId] ??= [])[slot] ??= { milliseconds: 0, calls: 0 });
    account.calls++;
    this.interrupted.push(this.current);
    this.switchTo(account);
  }

  leave(): void {
    this.switchTo(this.interrupted.pop());
  }

  finishFrame(milliseconds: number): void {
    this.work(undefined);
    this.frames++;
    this.milliseconds += milliseconds;
  }

  /** Absent if no frame has been measured. */
  report(game: Game): Profile | undefined {
    const { frames } = this;
    if (frames === 0) return undefined;
    const milliseconds = this.milliseconds / frames;
    const passes = [...this.passes].map(([name, account]) => ({
      name,
      milliseconds: account.milliseconds / frames,
    }));
    const rows = [...this.classRows(game), rowOf({ name: t`Engine`, kind: "engine" }, passes)];
    const rest = Math.max(0, milliseconds - sumOf(rows));
    rows.push({ name: t`Outside objects`, kind: "other", milliseconds: rest, parts: [] });
    return { frames, lastFrame: game.frame, milliseconds, rows: slowestFirst(rows) };
  }

  private classRows(game: Game): ProfileRow[] {
    return this.callbacks.flatMap((accounts, classId) => {
      const objectClass = game.world.pool.classes.all.at(classId);
      // The game has gone back to before the class was first used.
      if (!objectClass) return [];
      const parts = accounts.flatMap(({ milliseconds, calls }, slot) => ({
        name: CALLBACK_NAMES.get(slot) ?? "",
        milliseconds: milliseconds / this.frames,
        calls: calls / this.frames,
      }));
      return rowOf({ ...labelOfClass(game, objectClass), kind: "class" }, parts);
    });
  }

  private switchTo(account: TimeTotals | undefined): void {
    const now = this.now();
    if (this.current) this.current.milliseconds += now - this.since;
    this.current = account;
    this.since = now;
  }
}

function rowOf(head: Omit<ProfileRow, "milliseconds" | "parts">, parts: ProfileRow["parts"]): ProfileRow {
  return { ...head, milliseconds: sumOf(parts), parts: slowestFirst(parts) };
}

function sumOf(timed: readonly { milliseconds: number }[]): number {
  return timed.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
}

function slowestFirst<Timed extends { milliseconds: number }>(timed: Timed[]): Timed[] {
  return timed.sort((a, b) => b.milliseconds - a.milliseconds);
}
