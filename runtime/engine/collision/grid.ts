/** A centre and half a side. */
interface Square {
  x: number;
  y: number;
  radius: number;
}

/** A square this many times the mean size would widen every search, so it stays out of the cells. */
const OVERSIZE = 4;
/** Beyond this, an object has been parked or lost, and must not stretch the grid. */
const FAR_AWAY = 1e4;
/** Covers the rounding of any sum of coordinates within `FAR_AWAY`. */
const SLACK = 1e-6;

/** Squares sorted into cells by their centres, each cell in the order given. */
export class Grid {
  private readonly side: number;
  private readonly columns: Axis;
  private readonly rows: Axis;
  /** Where each cell begins in `sorted`. The one after the last holds the squares that fit in none. */
  private readonly starts: Int32Array;
  private readonly sorted: Int32Array;
  private reach = 0;

  /** @param squares x, y and radius of each */
  constructor(private readonly squares: Float64Array) {
    const count = squares.length / 3;
    const side = (this.side = Math.ceil(Math.sqrt(count / 2)));
    this.columns = new Axis(squares, 0, side);
    this.rows = new Axis(squares, 1, side);
    const largest = OVERSIZE * meanRadius(squares);

    const cells = new Int32Array(count);
    const starts = (this.starts = new Int32Array(side * side + 2));
    for (let i = 0; i < count; i++) {
      const [x, y, radius] = [squares[3 * i], squares[3 * i + 1], squares[3 * i + 2]];
      const fits = radius <= largest && Math.abs(x) < FAR_AWAY && Math.abs(y) < FAR_AWAY;
      if (fits) this.reach = Math.max(this.reach, radius);
      cells[i] = fits ? this.rows.cellOf(y) * side + this.columns.cellOf(x) : side * side;
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    this.sorted = new Int32Array(count);
    for (let i = count - 1; i >= 0; i--) this.sorted[--starts[cells[i]]] = i;
  }

  /** The lowest index from `from` on whose square touches this one, or else the number of squares. */
  firstNear(square: Square, from: number): number {
    const { side, columns, rows } = this;
    const { x, y, radius } = square;
    let best = this.search(square, side * side, from, this.sorted.length);
    const reach = this.reach + SLACK;
    const [left, right] = [columns.cellOf(x - radius - reach), columns.cellOf(x + radius + reach)];
    const top = rows.cellOf(y + radius + reach);
    for (let row = rows.cellOf(y - radius - reach); row <= top; row++)
      for (let column = left; column <= right; column++)
        best = this.search(square, row * side + column, from, best);
    return best;
  }

  private search({ x, y, radius }: Square, cell: number, from: number, best: number): number {
    const { squares, sorted, starts } = this;
    for (let at = starts[cell]; at < starts[cell + 1] && sorted[at] < best; at++) {
      const i = sorted[at];
      const reach = squares[3 * i + 2];
      const isFar =
        x + radius < squares[3 * i] - reach ||
        x - radius > squares[3 * i] + reach ||
        y + radius < squares[3 * i + 1] - reach ||
        y - radius > squares[3 * i + 1] + reach;
      if (i >= from && !isFar) return i;
    }
    return best;
  }
}

/** Divides the span of one coordinate evenly. */
class Axis {
  private readonly low: number;
  private readonly scale: number;

  constructor(
    squares: Float64Array,
    offset: number,
    private readonly cells: number,
  ) {
    let [low, high] = [FAR_AWAY, -FAR_AWAY];
    for (let i = offset; i < squares.length; i += 3) {
      if (!(Math.abs(squares[i]) < FAR_AWAY)) continue;
      low = Math.min(low, squares[i]);
      high = Math.max(high, squares[i]);
    }
    this.low = low;
    this.scale = cells / Math.max(high - low, 1);
  }

  cellOf(value: number): number {
    return Math.min(Math.max((value - this.low) * this.scale, 0), this.cells - 1) | 0;
  }
}

function meanRadius(squares: Float64Array): number {
  let sum = 0;
  for (let i = 2; i < squares.length; i += 3) if (squares[i] > 0) sum += Math.min(squares[i], FAR_AWAY);
  return sum / (squares.length / 3);
}
