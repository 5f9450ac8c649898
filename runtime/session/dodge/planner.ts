import type { Grid, Hazards } from "../frames/hazards";
import { type Area, clamp, gridOver, type Movement, type Vector } from "./movement";
import { holding, mayChange, MOVES, type Route, SHOOT } from "./route";

/** A plan prefers to keep this much more than the margin from every hazard. */
const COMFORT = 8;
/** A game's own test rounds differently from ours. */
const TOLERANCE = 0.05;
/** A touch is only a cost, since a hazard may turn out to be harmless. The others are far smaller. */
const COST = { touch: 1e5, closeness: 3, change: 1.5, awayFromHome: 0.1 };
/** The distance at which one frame costs `awayFromHome`. */
const HOME_RANGE = 200;
const BUCKET_SIZE = 16;
/** The beam covers the field in cells of the first size, and then of each next one while it has room. */
const CELL_SIZES = [32, 16, 8, 4, 2];

/** One frame of a forecast. */
export interface ForecastFrame {
  /** Absent while nothing can hurt the player. */
  hazards: Hazards | undefined;
  /** Whether the keys have no effect. */
  isLocked: boolean;
  /** How far the game itself moves the player. */
  drift: Vector;
}

export interface Problem {
  /** The plan's first keys are for the frame after this, which is the first of `forecast`. */
  frame: number;
  position: Vector;
  route: Route;
  forecast: readonly ForecastFrame[];
  movement: Movement;
  margin: number;
  maxKeyChanges: number;
  shoots: boolean;
  /** Where the player prefers to be. */
  home: Vector;
  /** How many routes are followed at once. */
  beamWidth: number;
  /** The keys may change once in so many frames. */
  stepFrames: number;
}

interface State extends Vector {
  cost: number;
  route: Route;
}

/**
 * Extends a route through a forecast, by a beam search that runs no script. The beam is spread over the whole field,
 * so it also has the routes that pay off only later. It yields after each step.
 */
export function* plan(problem: Problem): Generator<void, Route> {
  const { forecast, stepFrames, movement, margin } = problem;
  const buckets = gridOver(movement.area, BUCKET_SIZE);
  const cells = new CellSet(movement.area);
  let beam: State[] = [{ ...problem.position, cost: 0, route: problem.route }];
  for (let offset = 0; offset < forecast.length; offset += stepFrames) {
    const frames = forecast
      .slice(offset, offset + stepFrames)
      .map((frame) => new IndexedFrame(frame, buckets, margin));
    beam = thin(expand(beam, frames, problem.frame + offset + 1, problem, cells), problem.beamWidth, cells);
    yield;
  }
  return beam[0].route;
}

/** Gives the cheapest state in each cell that one step can reach, cheapest first. */
function expand(
  beam: readonly State[],
  frames: readonly IndexedFrame[],
  firstFrame: number,
  { movement: { area, velocities }, home, maxKeyChanges, shoots }: Problem,
  cells: CellSet,
): State[] {
  const states: State[] = [];
  const choices = MOVES.map((move) => move | (shoots ? SHOOT : 0));
  let limit = Infinity;
  cells.clear(CELL_SIZES[CELL_SIZES.length - 1]);
  for (const { x: startX, y: startY, cost: startCost, route } of beam) {
    const isFree = mayChange(route, firstFrame, maxKeyChanges);
    for (const keys of isFree ? choices : [route.keys]) {
      const velocity = velocities[keys & ~SHOOT];
      let x = startX;
      let y = startY;
      let cost = keys === route.keys ? startCost : startCost + COST.change;
      for (let i = 0; i < frames.length && cost < limit; i++) {
        const { drift, gain } = frames[i];
        x = clamp(x + gain * velocity.x + drift.x, area.left, area.right);
        y = clamp(y + gain * velocity.y + drift.y, area.bottom, area.top);
        cost += frames[i].costAt(x, y);
      }
      cost += (frames.length * COST.awayFromHome * ((x - home.x) ** 2 + (y - home.y) ** 2)) / HOME_RANGE ** 2;
      if (cost >= limit) continue;
      limit = Math.min(limit, cost + COST.touch / 2);
      const index = cells.claim(x, y, keys, states.length);
      if (index === states.length || cost < states[index].cost)
        states[index] = { x, y, cost, route: holding(route, firstFrame, keys) };
    }
  }
  return states.filter(({ cost }) => cost < limit).sort((p, q) => p.cost - q.cost);
}

/** Keeps their order. */
function thin(states: State[], width: number, cells: CellSet): State[] {
  if (states.length <= width) return states;
  const kept = new Uint8Array(states.length);
  let count = 0;
  for (const size of CELL_SIZES) {
    cells.clear(size);
    for (let i = 0; i < states.length && count < width; i++) {
      const { x, y, route } = states[i];
      if (cells.claim(x, y, route.keys, i) !== i || kept[i]) continue;
      kept[i] = 1;
      count++;
    }
  }
  return states.filter((_, i) => kept[i]);
}

/** Notes the first state in each cell. One that moves does not replace one at rest, as it still has to stop. */
class CellSet {
  private readonly owners: Int32Array;
  private readonly claimed: number[] = [];
  private grid: Grid;

  constructor(private readonly area: Area) {
    this.grid = gridOver(area, Math.min(...CELL_SIZES));
    this.owners = new Int32Array(2 * this.grid.columns * this.grid.rows).fill(-1);
  }

  clear(cellSize: number): void {
    for (const place of this.claimed.splice(0)) this.owners[place] = -1;
    this.grid = gridOver(this.area, cellSize);
  }

  /** Gives the cell's owner, which is `index` if it had none. */
  claim(x: number, y: number, keys: number, index: number): number {
    const place = 2 * cellAt(this.grid, x, y) + (keys & ~SHOOT ? 1 : 0);
    if (this.owners[place] >= 0) return this.owners[place];
    this.claimed.push(place);
    return (this.owners[place] = index);
  }
}

/** A frame with a linked list of the hazards near each cell. */
class IndexedFrame {
  readonly drift: Vector;
  readonly gain: number;
  private readonly hazards: Hazards | undefined;
  private readonly firsts: Int32Array;
  /** Pairs of a hazard and the place of the next pair. The first is unused, so 0 ends a list. */
  private readonly links = [0, 0];

  constructor(
    { hazards, drift, isLocked }: ForecastFrame,
    private readonly grid: Grid,
    private readonly margin: number,
  ) {
    this.hazards = hazards;
    this.drift = drift;
    this.gain = isLocked ? 0 : 1;
    this.firsts = new Int32Array(grid.columns * grid.rows);
    hazards?.forEachCell(grid, margin + COMFORT + grid.cellSize * Math.SQRT1_2, (index, column, row) => {
      const cell = row * grid.columns + column;
      this.firsts[cell] = this.links.push(index, this.firsts[cell]) - 2;
    });
  }

  costAt(x: number, y: number): number {
    const { hazards, links } = this;
    if (!hazards) return 0;
    let room = COMFORT;
    for (let link = this.firsts[cellAt(this.grid, x, y)]; link > 0; link = links[link + 1]) {
      room = Math.min(room, hazards.clearanceFrom(links[link], x, y) - this.margin);
      if (room < TOLERANCE) return COST.touch;
    }
    return COST.closeness * (1 - room / COMFORT) ** 2;
  }
}

function cellAt({ left, bottom, cellSize, columns }: Grid, x: number, y: number): number {
  return Math.floor((y - bottom) / cellSize) * columns + Math.floor((x - left) / cellSize);
}
