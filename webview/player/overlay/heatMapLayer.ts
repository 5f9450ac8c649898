import type { HeatMap } from "../../../runtime/session/dodge/heatMap";
import { addCircle, type Pen } from "./pen";

const SAFE = "#3ddc84";
const SPOT_PIXELS = 6;
/** From seldom to often, as red, green, blue and alpha. They also grow lighter, so the hue need not be told apart. */
const COLORS = [
  [70, 30, 150, 110],
  [200, 50, 110, 150],
  [250, 140, 40, 175],
  [255, 250, 170, 200],
];

/** A heat map, ready to be drawn over each frame. */
export class HeatMapLayer {
  private readonly image: OffscreenCanvas;
  /** The sides of the safe cells that face others, each as the world's x and y of its two ends. */
  private readonly edges: number[][] = [];

  constructor(private readonly map: HeatMap) {
    const { left, bottom, cellSize, columns, rows } = map.grid;
    const pixels = new ImageData(columns, rows);
    // The boss's own place is threatened far more often than any other, so the scale is logarithmic.
    const top = Math.log(map.counts.reduce((a, b) => Math.max(a, b), 2));
    map.counts.forEach(
      (count, cell) => count > 0 && pixels.data.set(colorAt(Math.log(count) / top), 4 * cell),
    );
    this.image = new OffscreenCanvas(columns, rows);
    this.image.getContext("2d")?.putImageData(pixels, 0, 0);

    const safe = new Set(map.safeCells);
    for (const cell of safe) {
      const column = cell % columns;
      const [x, y] = [left + column * cellSize, bottom + Math.floor(cell / columns) * cellSize];
      const [right, above] = [x + cellSize, y + cellSize];
      if (column === 0 || !safe.has(cell - 1)) this.edges.push([x, y, x, above]);
      if (column === columns - 1 || !safe.has(cell + 1)) this.edges.push([right, y, right, above]);
      if (!safe.has(cell - columns)) this.edges.push([x, y, right, y]);
      if (!safe.has(cell + columns)) this.edges.push([x, above, right, above]);
    }
  }

  draw(pen: Pen): void {
    const { left, bottom, cellSize, columns, rows } = this.map.grid;
    pen.inWorld(() => pen.context.drawImage(this.image, left, bottom, columns * cellSize, rows * cellSize));
    const outline = new Path2D();
    for (const [x1, y1, x2, y2] of this.edges) {
      outline.moveTo(...pen.place(x1, y1));
      outline.lineTo(...pen.place(x2, y2));
    }
    for (const { x, y } of this.map.spots) addCircle(outline, pen.place(x, y), SPOT_PIXELS);
    pen.stroke(outline, SAFE, 1.5);
  }
}

/** @param share from 0 to 1 */
function colorAt(share: number): number[] {
  const place = share * (COLORS.length - 1);
  const index = Math.min(Math.floor(place), COLORS.length - 2);
  return COLORS[index].map((low, channel) => low + (COLORS[index + 1][channel] - low) * (place - index));
}
