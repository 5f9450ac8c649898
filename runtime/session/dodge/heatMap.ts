import { type Grid, Hazards } from "../frames/hazards";
import type { Branch } from "./branch";
import { type Area, clamp, gridOver, type Vector, waitForControl } from "./movement";
import type { Route } from "./route";

const CELL_SIZE = 2;
/** Each try plays the whole span, unless the player is hit. */
const MAX_TRIES = 24;
/** In cells. A further try in the same region keeps this far from the earlier ones. */
const SPACING = 24;

/** How often each place is threatened, and where the player can stand throughout. */
export interface HeatMap {
  grid: Grid;
  firstFrame: number;
  lastFrame: number;
  /** For each cell, the frames in which a player at its centre would touch a hazard, or have one within the margin. */
  counts: number[];
  /** Where the player has stood without a hit. */
  spots: Vector[];
  /** The cells that are safe with those. */
  safeCells: number[];
  /** How many places have been tried. */
  tries: number;
  /** How many separate regions look safe, and have not been tried. */
  untried: number;
  /** Whether `confirmNext` has more to do. */
  hasNext: boolean;
}

/** Connected cells that were never threatened. */
interface Region {
  cells: number[];
  /** Those that are still worth a try, the furthest from any threat first. */
  candidates: number[];
  tries: number;
}

/** Makes a heat map, and then confirms its safe spots one by one. Each call takes a branch from the same frame. */
export class SafeSpots {
  private readonly regions: Region[];

  private constructor(
    readonly map: HeatMap,
    private readonly area: Area,
    private readonly route: Route,
    private readonly margin: number,
  ) {
    this.regions = regionsOf(map);
    this.countRemaining();
  }

  /** The player stays where it is, and does not shoot. Absent if the keys move no player. */
  static async survey(branch: Branch, margin: number): Promise<SafeSpots | undefined> {
    const { area } = (await waitForControl(branch, Infinity)) ?? {};
    if (!area) return undefined;
    const { frame } = branch.game;
    // The cells' centres are on the edges of the field, where safe spots often are.
    const grid = {
      ...gridOver(area, CELL_SIZE),
      left: area.left - CELL_SIZE / 2,
      bottom: area.bottom - CELL_SIZE / 2,
    };
    const { counts } = await branch.withFiles(async () => {
      const counter = new ThreatCounter(grid, margin);
      for (await branch.goTo(frame); !branch.isOver; counter.add(branch)) await branch.stepUnharmed(0);
      return counter;
    });
    const span = { firstFrame: frame + 1, lastFrame: branch.game.frame };
    const found = { spots: [], safeCells: [], tries: 0, untried: 0, hasNext: false };
    const route = { frame: frame + 1, keys: 0, before: branch.route };
    return new SafeSpots({ grid, ...span, counts: [...counts], ...found }, area, route, margin);
  }

  /** Stands the player at the next place that looks safe, under the game's own collisions. */
  async confirmNext(branch: Branch): Promise<void> {
    const { map, area } = this;
    const region = this.nextRegion();
    if (!region) return;
    const [cell] = region.candidates;
    const { left, bottom, cellSize, columns } = map.grid;
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const spot = {
      x: clamp(left + (column + 0.5) * cellSize, area.left, area.right),
      y: clamp(bottom + (row + 0.5) * cellSize, area.bottom, area.top),
    };
    const counts = await branch.withFiles(() => this.standAt(branch, spot));
    // If the hazards follow the player, standing here says nothing of the places nearby.
    const isWholeRegion = counts?.every((count, i) => count === map.counts[i]);
    if (counts) {
      map.spots.push(spot);
      map.safeCells = map.safeCells.concat(isWholeRegion ? region.cells : cell);
    }
    const isFar = (other: number): boolean =>
      Math.hypot((other % columns) - column, Math.floor(other / columns) - row) > SPACING;
    region.candidates = isWholeRegion ? [] : region.candidates.filter(isFar);
    region.tries++;
    map.tries++;
    this.countRemaining();
  }

  /** Gives the counts of that run, unless the player is hit. */
  private async standAt(branch: Branch, { x, y }: Vector): Promise<Uint32Array | undefined> {
    const counter = new ThreatCounter(this.map.grid, this.margin);
    branch.route = this.route;
    await branch.goTo(this.map.firstFrame - 1);
    for (let placed: number | undefined; !branch.isOver; counter.add(branch)) {
      const { player } = branch.game.monitor;
      if (player && player.serial !== placed) branch.place(player, x, y);
      placed = player?.serial;
      await branch.follow();
      if (branch.hasFailed(this.margin)) return undefined;
    }
    return counter.counts;
  }

  /** Every region has a try before any has another. */
  private nextRegion(): Region | undefined {
    const open = this.regions.filter(({ candidates }) => candidates.length > 0);
    return this.map.tries < MAX_TRIES ? open.toSorted((p, q) => p.tries - q.tries).at(0) : undefined;
  }

  private countRemaining(): void {
    this.map.untried = this.regions.filter(({ tries }) => tries === 0).length;
    this.map.hasNext = this.nextRegion() !== undefined;
  }
}

class ThreatCounter {
  readonly counts: Uint32Array;
  /** The last frame that each cell was counted for. */
  private readonly countedAt: Uint32Array;
  private readonly hazards = new Hazards();

  constructor(
    private readonly grid: Grid,
    private readonly margin: number,
  ) {
    this.counts = new Uint32Array(grid.columns * grid.rows);
    this.countedAt = this.counts.slice();
  }

  /** Adds the frame that the game has just finished. */
  add({ game }: Branch): void {
    const { counts, countedAt, hazards, grid, margin } = this;
    const { left, bottom, cellSize, columns } = grid;
    const { frame } = game;
    const { player, canBeHit } = game.monitor;
    if (!player || !canBeHit) return;
    hazards.read(game, player).forEachCell(grid, margin, (index, column, row) => {
      const cell = row * columns + column;
      if (countedAt[cell] === frame) return;
      if (
        hazards.clearanceFrom(index, left + (column + 0.5) * cellSize, bottom + (row + 0.5) * cellSize) >
        margin
      )
        return;
      countedAt[cell] = frame;
      counts[cell]++;
    });
  }
}

/** The roomiest first. */
function regionsOf({ grid: { columns, rows }, counts }: HeatMap): Region[] {
  const neighboursOf = (cell: number): number[] =>
    [cell, ...(cell % columns > 0 ? [cell - 1] : []), ...((cell + 1) % columns > 0 ? [cell + 1] : [])]
      .flatMap((other) => [other - columns, other, other + columns])
      .filter((other) => other >= 0 && other < columns * rows);
  // A set visits what is added to it meanwhile, so each of these loops is a breadth-first search.
  const byDistance = new Set([...counts.keys()].filter((cell) => counts[cell] > 0));
  if (byDistance.size === 0) byDistance.add(0);
  for (const cell of byDistance) for (const other of neighboursOf(cell)) byDistance.add(other);

  const regions: Region[] = [];
  const regionOf = new Map<number, Region>();
  for (const start of [...byDistance].reverse().filter((cell) => counts[cell] === 0)) {
    if (!regionOf.has(start)) {
      const cells = new Set([start]);
      for (const cell of cells)
        for (const other of neighboursOf(cell)) if (counts[other] === 0) cells.add(other);
      const region = { cells: [...cells], candidates: [], tries: 0 };
      regions.push(region);
      for (const cell of cells) regionOf.set(cell, region);
    }
    regionOf.get(start)?.candidates.push(start);
  }
  return regions;
}
