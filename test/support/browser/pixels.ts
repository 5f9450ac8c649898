import { PNG } from "pngjs";

export type Rgb = [number, number, number];

export class Picture {
  private readonly png: PNG;

  constructor(file: Buffer) {
    this.png = PNG.sync.read(file);
  }

  get width() {
    return this.png.width;
  }

  get height() {
    return this.png.height;
  }

  at(x: number, y: number): Rgb {
    const offset = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [this.png.data[offset], this.png.data[offset + 1], this.png.data[offset + 2]];
  }

  /** The smallest box around every pixel near a colour. Right and bottom are exclusive. */
  boxOf(color: Rgb, tolerance = 40) {
    const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (distance(this.at(x, y), color) > tolerance) continue;
        box.left = Math.min(box.left, x);
        box.top = Math.min(box.top, y);
        box.right = Math.max(box.right, x + 1);
        box.bottom = Math.max(box.bottom, y + 1);
      }
    }
    return box.right ? box : undefined;
  }
}

export function distance(a: number[], b: number[]) {
  return Math.max(...a.map((channel, i) => Math.abs(channel - b[i])));
}

/** A PNG file from rows of RGBA pixels. */
export function encodePng(rows: number[][][]) {
  const png = new PNG({ width: rows[0].length, height: rows.length });
  png.data.set(rows.flat(2));
  return PNG.sync.write(png);
}
