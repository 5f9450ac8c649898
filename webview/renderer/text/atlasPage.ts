import { CanvasSource, type TextureSource } from "pixi.js";
import { t } from "../../../l10n";

/** A square texture of white glyphs, filled row by row. */
export class AtlasPage {
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly source: TextureSource;
  private changed = false;
  private nextX = 0;
  private rowTop = 0;
  private rowBottom = 0;

  constructor(
    readonly size: number,
    cssFont: string,
  ) {
    const canvas = new OffscreenCanvas(size, size);
    this.source = new CanvasSource({ resource: canvas, alphaMode: "premultiply-alpha-on-upload" });
    // Kept in main memory, the glyphs survive a lost GPU context.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error(t`There is no room for a font of ${cssFont}.`);
    this.context = Object.assign(context, { font: cssFont, fillStyle: "white" });
  }

  measure(character: string): TextMetrics {
    return this.context.measureText(character);
  }

  /** The top left of a free box, if there is one. */
  reserve(width: number, height: number): { x: number; y: number } | undefined {
    if (this.nextX + width > this.size) {
      this.nextX = 0;
      this.rowTop = this.rowBottom;
    }
    if (width > this.size || this.rowTop + height > this.size) return undefined;
    const place = { x: this.nextX, y: this.rowTop };
    this.nextX += width;
    this.rowBottom = Math.max(this.rowBottom, this.rowTop + height);
    return place;
  }

  write(character: string, penX: number, baseline: number, stretch: number): void {
    this.context.setTransform(stretch, 0, 0, 1, penX, baseline);
    this.context.fillText(character, 0, 0);
    this.changed = true;
  }

  /** With every glyph written so far. */
  texture(): TextureSource {
    if (this.changed) this.source.update();
    this.changed = false;
    return this.source;
  }

  dispose(): void {
    this.source.destroy();
  }
}
