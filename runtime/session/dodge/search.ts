import type { InputState } from "../../engine/input/inputState";
import { ScriptError } from "../../lua/errors";
import { Hazards } from "../frames/hazards";
import type { Branch } from "./branch";
import {
  clamp,
  isLocked,
  isStill,
  measureMovement,
  minus,
  type Movement,
  positionOf,
  STILL,
  type Vector,
  waitForControl,
} from "./movement";
import { type ForecastFrame, plan } from "./planner";
import { type Route, SHOOT, upTo } from "./route";

export const DEFAULT_TRIES = 24;

/** How far a forecast reaches. It is short after a hit, as aimed bullets soon outdate it. */
const FORECAST_FRAMES = { least: 150, most: 360 };
/** The end of a plan is not played, since it was made without knowing what follows. */
const UNPLAYED_FRAMES = 80;
/** Hits that are this close in time count as tries at the same place. */
const FRAMES_PER_PLACE = 30;
/** How far each try at a place goes back. A short way keeps the bullets that are already aimed as they were. */
const FRAMES_BACK = [30, 60, 16, 110, 40, 200, 75, 360];
/** The search's effort in each round of `FRAMES_BACK`. */
const ROUNDS = [
  { beamWidth: 300, stepFrames: 4 },
  { beamWidth: 700, stepFrames: 3 },
  { beamWidth: 1200, stepFrames: 2 },
];
/** What is avoided around a hit that no hitbox explains. The radius grows with each try. */
const UNEXPLAINED = { radius: 8, framesBefore: 4, framesAfter: 30 };

export interface SearchOptions {
  /** The least gap between the player's hitbox and any hazard. */
  margin: number;
  /** In any second. Keys that change in the same frame count once. */
  maxKeyChanges: number;
  /** Whether to hold the shoot key throughout. Otherwise the search shoots only where dodging alone has failed. */
  shoots: boolean;
  /** How often it tries to get past one place before it gives up. */
  tries: number;
}

export interface SearchResult {
  /** `noPlayer` means that the keys never moved one. `error` is a script's. */
  outcome: "survived" | "failed" | "error" | "noPlayer";
  /** Of the route that lasted longest, from the span's first frame to the one in which it ends. */
  inputs: InputState[];
}

/** What a frame of a forecast showed. */
interface Observation extends Omit<ForecastFrame, "drift"> {
  keys: number;
  position: Vector | undefined;
}

/** What to do differently in a try. */
interface Attempt {
  from: number;
  forecastFrames: number;
  /** How often this place has been tried. */
  count: number;
  /** The frame in which the last try failed. */
  failedAt?: number;
}

/** Searches for keys that are never hit. The same game and options always give the same result. */
export async function findRoute(branch: Branch, options: SearchOptions): Promise<SearchResult> {
  const { game, firstFrame } = branch;
  const resultOf = (outcome: SearchResult["outcome"], route: Route, lastFrame: number): SearchResult => {
    const inputs = new Array<InputState>(lastFrame - firstFrame);
    for (let frame = lastFrame; frame > firstFrame; frame--)
      inputs[frame - firstFrame - 1] = branch.inputOf((route = upTo(route, frame)).keys);
    return { outcome, inputs };
  };
  try {
    const movement = await waitForControl(branch, options.maxKeyChanges);
    if (!movement) return resultOf(game.monitor.wasHit ? "failed" : "noPlayer", branch.route, game.frame);
    const { hasSurvived, route, frame } = await new Search(branch, options, movement).run();
    return resultOf(hasSurvived ? "survived" : "failed", route, frame);
  } catch (error) {
    if (error instanceof ScriptError)
      return resultOf("error", branch.route, Math.max(game.frame, firstFrame));
    throw error;
  }
}

/**
 * Real frames are too costly to try many routes with. So each attempt plays ahead once to record the hazards, plans
 * against that forecast, and plays the plan for real. Where the forecast was wrong, it goes back and makes another.
 */
class Search {
  private readonly unexplained: (Vector & { frame: number; radius: number })[] = [];
  private shoots: boolean;

  constructor(
    private readonly branch: Branch,
    private readonly options: SearchOptions,
    private movement: Movement,
  ) {
    this.shoots = options.shoots;
  }

  async run(): Promise<{ hasSurvived: boolean; route: Route; frame: number }> {
    const { branch, options } = this;
    const earliest = branch.game.frame;
    const triesAt = new Map<number, number>();
    let best = { route: branch.route, frame: earliest };
    let attempt: Attempt = { from: earliest, forecastFrames: FORECAST_FRAMES.most, count: 0 };
    for (;;) {
      const hasFailed = await branch.withFiles(() => this.try(attempt));
      const { frame } = branch.game;
      if (!hasFailed && branch.isOver) return { hasSurvived: true, route: branch.route, frame };
      if (!hasFailed) {
        const forecastFrames = Math.min(1.5 * (frame - attempt.from + UNPLAYED_FRAMES), FORECAST_FRAMES.most);
        attempt = { from: frame, forecastFrames, count: 0 };
        continue;
      }
      if (frame > best.frame) best = { route: branch.route, frame };
      const place = Math.floor(frame / FRAMES_PER_PLACE);
      const count = (triesAt.get(place) ?? 0) + 1;
      if (count >= options.tries) return { hasSurvived: false, ...best };
      triesAt.set(place, count);
      const back = FRAMES_BACK[(count - 1) % FRAMES_BACK.length] * (1 + roundOf(count) / 2);
      const from = Math.max(earliest, Math.round(frame - back));
      attempt = { from, forecastFrames: frame - from + FORECAST_FRAMES.least, count, failedAt: frame };
      // Some enemies must be shot. Others fire when they die.
      if (!options.shoots && roundOf(count) > 0) this.shoots = count % 3 === 0;
    }
  }

  /** Answers whether the route has failed, in the frame that the game is left at. */
  private async try(attempt: Attempt): Promise<boolean> {
    const { branch, options } = this;
    const { from, count, forecastFrames } = attempt;
    await branch.goTo(from);
    const position = positionOf(branch.game);
    const observations = await this.observe(forecastFrames);
    const isToEnd = observations.length < forecastFrames;
    this.learnFrom(attempt, observations);

    let forecast = forecastOf(observations, position, this.movement);
    if (forecast.some(({ drift }) => !isStill(drift))) {
      await branch.goTo(from);
      this.movement = (await measureMovement(branch)) ?? this.movement;
      forecast = forecastOf(observations, position, this.movement);
    }
    const home = homeOf(this.movement, count);
    const planning = plan({
      ...options,
      ...ROUNDS[Math.min(roundOf(count), ROUNDS.length - 1)],
      frame: from,
      position: position ?? home,
      route: upTo(branch.route, from),
      forecast,
      movement: this.movement,
      shoots: this.shoots,
      home,
    });
    let step = planning.next();
    for (; !step.done; step = planning.next()) await branch.yieldToEventLoop();

    branch.route = step.value;
    await branch.goTo(from);
    const lastFrame = from + observations.length - (isToEnd ? 0 : UNPLAYED_FRAMES);
    do {
      await branch.follow();
      if (branch.hasFailed(options.margin)) return true;
    } while (branch.game.frame < lastFrame && !branch.isOver);
    return false;
  }

  /** Plays ahead with the keys of the last plan, so that bullets are aimed about where the next one will be. */
  private async observe(frames: number): Promise<Observation[]> {
    const { branch } = this;
    const { game } = branch;
    const observations: Observation[] = [];
    try {
      while (observations.length < frames && !branch.isOver) {
        const keys = upTo(branch.route, game.frame + 1).keys & ~SHOOT;
        await branch.stepUnharmed(this.shoots ? keys | SHOOT : keys);
        const { player, canBeHit } = game.monitor;
        const hazards = player && canBeHit ? new Hazards().read(game, player) : undefined;
        observations.push({ hazards, keys, position: positionOf(game), isLocked: isLocked(game) });
      }
    } catch (error) {
      // If a real route fails in the same way, it is reported then.
      if (!(error instanceof ScriptError)) throw error;
    }
    return observations;
  }

  /** A script may test for a hit by itself. The places where it did so are added to each forecast. */
  private learnFrom({ from, failedAt, count }: Attempt, observations: readonly Observation[]): void {
    const { hazards, position } = (failedAt && observations.at(failedAt - from - 1)) || {};
    if (failedAt && position && hazards && hazards.clearanceAt(position.x, position.y) > this.options.margin)
      this.unexplained.push({ ...position, frame: failedAt, radius: UNEXPLAINED.radius * count });
    for (const { x, y, radius, frame } of this.unexplained) {
      const range = [-UNEXPLAINED.framesBefore, UNEXPLAINED.framesAfter].map((by) =>
        Math.max(0, frame + by - from),
      );
      for (const observation of observations.slice(...range)) observation.hazards?.addCircle(x, y, radius);
    }
  }
}

/** Whatever motion the keys do not explain is taken to be the game's own, such as a wind. */
function forecastOf(
  observations: readonly Observation[],
  start: Vector | undefined,
  { velocities, area }: Movement,
): ForecastFrame[] {
  return observations.map(({ hazards, keys, position, isLocked }, i) => {
    const before = i === 0 ? start : observations[i - 1].position;
    if (!position || !before) return { hazards, isLocked, drift: STILL };
    const { x, y } = isLocked ? STILL : velocities[keys];
    const expected = {
      x: clamp(before.x + x, area.left, area.right),
      y: clamp(before.y + y, area.bottom, area.top),
    };
    const drift = minus(position, expected);
    const isHeld = !isStill(drift) && isStill(minus(position, before)) && keys !== 0;
    return { hazards, isLocked: isLocked || isHeld, drift: isHeld ? STILL : drift };
  });
}

function roundOf(count: number): number {
  return Math.floor(Math.max(count - 1, 0) / FRAMES_BACK.length);
}

/** Low in the middle at first. Later tries spread evenly over the field, by the R2 sequence. */
function homeOf({ area: { left, right, bottom, top } }: Movement, count: number): Vector {
  const [across, up] = count < 4 ? [0.5, 0.15] : [(count * 0.7548777) % 1, (count * 0.5698403) % 1];
  return { x: left + across * (right - left), y: bottom + up * (top - bottom) };
}
