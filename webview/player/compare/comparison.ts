import type { Bookmark, PlayerEvents, TimelineState } from "../../../protocol/player";
import { type Remote, serviceOf } from "../../../protocol/rpc";
import { type InputState, NO_INPUT } from "../../../runtime/engine/input/inputState";
import type { MarkedEvent } from "../../../runtime/session/playtest/playReport";
import type { Requests } from "../../../runtime/session/requests";
import type { FrameRange } from "../../../runtime/session/timeline/timeline";
import { Pacer } from "../../common/pacer";
import type { RunLoop } from "../runLoop";
import type { MarkedRun } from "../ui/eventMarks";

/** As for one run: one step running and one waiting. */
const MAX_STEPS_IN_FLIGHT = 2;
const MAX_STEPS_OWED = 4;

/**
 * Several runs on one timeline. Each stays paused, and this gives them all the same steps and jumps, at the pace of
 * the slowest. To the controls and the timeline bar, it is one run.
 */
export class Comparison implements MarkedRun {
  isPaused = false;
  speed = 1;
  loopStart: number | undefined;
  bookmarks: readonly Bookmark[] = [];
  readonly isHalted = false;
  readonly onReselect = undefined;
  /** The run whose graph and marks the timeline shows. */
  chosen = 0;
  /** What is not about time goes to the chosen run. */
  readonly game = serviceOf<Remote<Requests>>((name, args) => {
    const request = this.requests[name] ?? this.runs[this.chosen].game[name];
    return Reflect.apply(request, undefined, args) as unknown;
  });

  private readonly requests: Partial<Remote<Requests>> = {
    goTo: (frame) => this.goTo(frame),
    goBack: (count) => this.goTo(this.destination - count),
    setLoop: async (range) => void (this.loop = range ?? undefined),
    cancel: () =>
      this.goTo(Math.min(...this.playable.map(({ timeline }) => timeline.frame), this.destination)),
    takeOver: () => {
      this.loop = undefined;
      return this.jump(({ game }) => game.takeOver());
    },
    relax: (changes) => this.replay(({ game }) => game.relax(changes)),
    events: async (revision, count) => {
      const { events, revision: current } = this.logs[this.chosen];
      // Another run's events must not be taken for more of the same.
      const own = current * this.runs.length + this.chosen;
      return { revision: own, events: events.slice(own === revision ? count : 0) };
    },
  };
  private readonly logs: { revision: number; events: MarkedEvent[]; isFetching?: boolean }[];
  private readonly pacer = new Pacer();
  private shown: TimelineState = { frame: 0, length: 0 };
  private loop: FrameRange | undefined;
  /** Where the steps and jumps that are under way will end. */
  private goal = 0;
  private steps: Promise<unknown> = Promise.resolve();
  private stepsInFlight = 0;
  private stepsOwed = 0;
  private jumpsInFlight = 0;

  constructor(
    readonly runs: readonly RunLoop[],
    readonly host: PlayerEvents,
    private readonly sample: () => InputState,
  ) {
    for (const run of runs) run.isPaused = true;
    this.logs = runs.map(() => ({ revision: -1, events: [] }));
  }

  /** That of the runs that have come furthest. It stays the same object until it changes. */
  get timeline(): TimelineState {
    const { shown, loop } = this;
    const frame = Math.max(...this.runs.map(({ timeline }) => timeline.frame));
    const length = Math.max(...this.runs.map(({ timeline }) => timeline.length));
    const isSame = frame === shown.frame && length === shown.length && loop === shown.loop;
    return isSame ? shown : (this.shown = { frame, length, loop });
  }

  get isPlaying(): boolean {
    return !this.isPaused && this.playable.length > 0;
  }

  /** Whether a run is yet to show its first frame, or waits for a file or a replay. */
  get isWaiting(): boolean {
    return this.playable.some(({ status, progress }) => !status || progress);
  }

  /** How often a run's player has been hit, up to the frame displayed. */
  hitsOf(index: number): number {
    const { frame: now } = this.runs[index].timeline;
    return this.logs[index].events.filter(({ kind, frame }) => kind === "hit" && frame <= now).length;
  }

  /** Call at each refresh of the display. */
  tick(nowMs: number, isHidden: boolean): void {
    const rate = this.playable.at(0)?.status?.frameRate ?? 0;
    const due = this.pacer.stepsDue(nowMs, rate * this.speed);
    const isGoing = this.isPlaying && !isHidden && !this.isWaiting && this.jumpsInFlight === 0;
    this.stepsOwed = isGoing ? Math.min(this.stepsOwed + due, MAX_STEPS_OWED * Math.ceil(this.speed)) : 0;
    if (this.stepsOwed > 0 && this.stepsInFlight < MAX_STEPS_IN_FLIGHT) {
      this.advance(this.stepsOwed, this.sample());
      this.stepsOwed = 0;
    }
    for (const run of this.runs) run.tick(nowMs, isHidden);
  }

  step(count: number): void {
    if (this.jumpsInFlight > 0) void this.goTo(this.destination + count);
    else if (this.playable.every(({ status }) => status))
      this.advance(count, { ...this.sample(), focused: true });
  }

  cancel(): Promise<void> {
    return this.game.cancel();
  }

  reload(paths: string[]): Promise<void> {
    return this.replay((run) => run.reload(paths));
  }

  /** Asks each run for its new hits and other events. */
  async fetchEvents(): Promise<void> {
    const fetch = async ({ game }: RunLoop, index: number): Promise<void> => {
      const log = this.logs[index];
      if (log.isFetching) return;
      log.isFetching = true;
      const { revision, events } = await game.events(log.revision, log.events.length);
      this.logs[index] = { revision, events: revision === log.revision ? log.events.concat(events) : events };
    };
    await Promise.allSettled(this.runs.map(fetch));
  }

  /** Those that have neither ended nor come to an error. */
  private get playable(): RunLoop[] {
    return this.runs.filter(({ outcome, timeline }) => !outcome && !timeline.failure);
  }

  private get destination(): number {
    return this.stepsInFlight + this.jumpsInFlight > 0 ? this.goal : this.timeline.frame;
  }

  private advance(count: number, input: InputState): void {
    const { destination: from, loop } = this;
    if (loop && from >= loop.to) return void this.goTo(loop.from);
    // A jump that was cut short leaves some runs longer than others, by frames in which no keys were held.
    const { length } = this.timeline;
    const isPast = from < length;
    this.goal = Math.min(from + count, loop?.to ?? Infinity, isPast ? length : Infinity);
    const steps = this.runs.map(({ link }) =>
      link.call.run.step(isPast ? NO_INPUT : input, this.goal - from),
    );
    this.stepsInFlight++;
    this.steps = Promise.allSettled([this.steps, ...steps]).then(() => this.stepsInFlight--);
  }

  private goTo(frame: number): Promise<void> {
    const goal = Math.max(1, frame);
    return this.jump(({ game }) => game.goTo(goal), goal);
  }

  /** A run that an error had stopped then catches up with the others. */
  private async replay(change: (run: RunLoop) => Promise<void>): Promise<void> {
    await this.jump(change);
    await this.goTo(this.destination);
  }

  /** It waits for the steps under way: cancelled, they would leave their keys in some of the runs only. */
  private async jump(move: (run: RunLoop) => Promise<void>, goal = this.destination): Promise<void> {
    this.goal = goal;
    this.jumpsInFlight++;
    await this.steps;
    // A run that has ended refuses.
    await Promise.allSettled(this.runs.map(move));
    this.jumpsInFlight--;
  }
}
