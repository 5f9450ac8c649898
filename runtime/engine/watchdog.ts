import { askWatchdogSoon } from "../lua/values/budget";
import type { GameHost } from "./gameTypes";

const TIME_LIMIT_SECONDS = 4;
/** Of large values. A worker cannot measure its heap, and would crash well within the time limit. */
const MEMORY_LIMIT_MB = 1024;
/** Work is measured once in this much real time, so an ordinary frame pays nothing for it. */
const INTERVAL_MS = 400;
const SAMPLE_MS = INTERVAL_MS / 4;
/** Without a CPU clock, the rest of a longer interval is taken for suspension. */
const MAX_INTERVAL_MS = 1000;

/** Several of the scheduler's time slices. */
const PROBE_MS = 50;
/** For a clock that stands still. */
const MAX_PROBE_READINGS = 500_000;
/** Above the resolution of a browser's clock. */
const MIN_PREEMPTION_MS = 1.5;
const MIN_CPU_SHARE = 0.02;

/** Ends a script that takes too much of one frame. It counts work: not suspension, compiling or other programs. */
export class Watchdog {
  private workMs = 0;
  private bytesTaken = 0;
  private intervalStart = 0;
  /** The two clocks, read together in or shortly before the present interval. */
  private sample = { realTime: -Infinity, cpuTime: 0 };
  /** Within the present interval. */
  private compilingMs = 0;
  /** Whether the script's turns may be slow, so that only frequent questions can tell them from suspension. */
  private hadLongInterval = false;

  constructor(private readonly clocks: Pick<GameHost, "now" | "cpuTime">) {
    this.restart();
  }

  restart(): void {
    this.workMs = this.bytesTaken = 0;
    this.hadLongInterval = false;
    this.startInterval();
  }

  /** Why the script must stop, if it must. */
  ask(bytesTaken: number): string | undefined {
    const question = "without finishing the frame; is this an endless loop?";
    if ((this.bytesTaken += bytesTaken) > MEMORY_LIMIT_MB * 2 ** 20)
      return `not enough memory (the script took ${MEMORY_LIMIT_MB} MB ${question})`;
    const elapsed = this.clocks.now() - this.intervalStart;
    if (elapsed >= INTERVAL_MS) {
      this.workMs += this.workIn(elapsed);
      this.startInterval();
    }
    if (this.hadLongInterval) askWatchdogSoon();
    return this.workMs > TIME_LIMIT_SECONDS * 1000
      ? `the script ran for ${TIME_LIMIT_SECONDS} seconds ${question}`
      : undefined;
  }

  whileCompiling<Result>(compile: () => Result): Result {
    const start = this.clocks.now();
    try {
      return compile();
    } finally {
      this.compilingMs += this.clocks.now() - start;
    }
  }

  private startInterval(): void {
    this.intervalStart = this.clocks.now();
    // Reading the CPU clock is a system call, which is too slow for every frame.
    if (this.intervalStart - this.sample.realTime >= SAMPLE_MS)
      this.sample = { realTime: this.intervalStart, cpuTime: this.clocks.cpuTime?.() ?? 0 };
    this.compilingMs = 0;
  }

  private workIn(elapsed: number): number {
    const { clocks, sample } = this;
    const running = elapsed - this.compilingMs;
    // The process has other threads, such as the collector's, so its CPU time can be more than the real time.
    if (clocks.cpuTime)
      return running * Math.min((clocks.cpuTime() - sample.cpuTime) / (clocks.now() - sample.realTime), 1);
    this.hadLongInterval ||= running > MAX_INTERVAL_MS;
    return Math.min(running, MAX_INTERVAL_MS) * measureCpuShare(() => clocks.now());
  }
}

/**
 * How much of a core this thread gets at present, from 0 to 1. A browser has no CPU clock, so this reads the real
 * one in a loop for a moment. Where that jumps, another thread had the core.
 */
export function measureCpuShare(now: () => number): number {
  const start = now();
  let last = start;
  let preempted = 0;
  for (let readings = 0; readings < MAX_PROBE_READINGS && last - start < PROBE_MS; readings++) {
    const step = now() - last;
    if (step >= MIN_PREEMPTION_MS) preempted += step;
    last += step;
  }
  return preempted === 0 ? 1 : Math.max(1 - preempted / (last - start), MIN_CPU_SHARE);
}
