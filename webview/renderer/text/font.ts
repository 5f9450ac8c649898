import { AtlasPage } from "./atlasPage";
import type { FontMetrics } from "./layout";
import type { Typeface } from "./typeface";

/** In the font's pixels. */
export interface Glyph {
  advance: number;
  page: AtlasPage;
  /** Where its picture is on the page. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** From the pen to the picture's top left, with y up. */
  left: number;
  top: number;
}

/** Clear pixels around each glyph, so that filtering never reaches its neighbour. */
const MARGIN = 1;
const MIN_PAGE_SIZE = 512;

/** A typeface at one size. Each glyph is drawn on an atlas page when it is first needed. */
export class Font implements FontMetrics {
  readonly ascender: number;
  readonly lineHeight: number;
  private readonly css: string;
  private readonly glyphs = new Map<string, Glyph>();
  private readonly pages: AtlasPage[] = [];

  constructor(
    typeface: Typeface,
    private readonly pixelSize: number,
  ) {
    this.ascender = typeface.ascender * pixelSize;
    this.lineHeight = typeface.lineHeight * pixelSize;
    this.css = `${pixelSize}px ${typeface.family}`;
  }

  advance(character: string): number {
    return this.glyph(character).advance;
  }

  glyph(character: string): Glyph {
    let glyph = this.glyphs.get(character);
    if (!glyph) this.glyphs.set(character, (glyph = this.rasterise(character)));
    return glyph;
  }

  dispose(): void {
    for (const page of this.pages) page.dispose();
  }

  private rasterise(character: string): Glyph {
    let page = this.pages.at(-1) ?? this.addPage(this.pixelSize);
    const box = page.measure(character);
    const left = Math.floor(-box.actualBoundingBoxLeft) - MARGIN;
    const top = Math.ceil(box.actualBoundingBoxAscent) + MARGIN;
    const width = Math.ceil(box.actualBoundingBoxRight) + MARGIN - left;
    const height = Math.ceil(box.actualBoundingBoxDescent) + MARGIN + top;

    let place;
    while (!(place = page.reserve(width, height))) page = this.addPage(Math.max(width, height));
    page.write(character, place.x - left, place.y + top);
    // The real engine's advances are hinted to whole pixels.
    return { advance: Math.round(box.width), page, ...place, width, height, left, top };
  }

  private addPage(glyphSize: number): AtlasPage {
    const page = new AtlasPage(Math.max(MIN_PAGE_SIZE, Math.ceil(glyphSize) * 2), this.css);
    this.pages.push(page);
    return page;
  }
}
