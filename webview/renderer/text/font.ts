import type { AssetEvent } from "../../../runtime/engine/assets";
import type { Glyph } from "../../../runtime/engine/text/font";
import type { FontMetrics } from "../../../runtime/engine/text/layout";
import { AtlasPage } from "./atlasPage";

export interface AtlasGlyph extends Glyph {
  page: AtlasPage;
  /** The top left of its picture on the page. */
  x: number;
  y: number;
}

/** Clear pixels around each glyph, so that filtering never reaches its neighbour. */
const MARGIN = 1;
const MIN_PAGE_SIZE = 512;

/** A typeface at one size. Each glyph is drawn on an atlas page when it is first needed. */
export class Font implements FontMetrics {
  readonly ascender: number;
  readonly lineHeight: number;
  private readonly pixelSize: number;
  /** How much wider than its design it is. */
  private readonly stretch: number;
  private readonly glyphs = new Map<string, AtlasGlyph>();
  private readonly pages: AtlasPage[] = [];

  constructor(
    { ascender, lineHeight, faces: [{ width, height }] }: AssetEvent & { kind: "font" },
    private readonly css: string,
  ) {
    this.ascender = ascender;
    this.lineHeight = lineHeight;
    this.pixelSize = height;
    this.stretch = width / height;
  }

  advance(character: string): number {
    return this.glyph(character).advance;
  }

  glyph(character: string): AtlasGlyph {
    let glyph = this.glyphs.get(character);
    if (!glyph) this.glyphs.set(character, (glyph = this.rasterise(character)));
    return glyph;
  }

  dispose(): void {
    for (const page of this.pages) page.dispose();
  }

  private rasterise(character: string): AtlasGlyph {
    let page = this.pages.at(-1) ?? this.addPage(this.pixelSize);
    const box = page.measure(character);
    const left = Math.floor(-box.actualBoundingBoxLeft * this.stretch) - MARGIN;
    const top = Math.ceil(box.actualBoundingBoxAscent) + MARGIN;
    const width = Math.ceil(box.actualBoundingBoxRight * this.stretch) + MARGIN - left;
    const height = Math.ceil(box.actualBoundingBoxDescent) + MARGIN + top;

    let place;
    while (!(place = page.reserve(width, height))) page = this.addPage(Math.max(width, height));
    page.write(character, place.x - left, place.y + top, this.stretch);
    // The real engine's advances are hinted to whole pixels.
    return { advance: Math.round(box.width * this.stretch), page, ...place, width, height, left, top };
  }

  private addPage(glyphSize: number): AtlasPage {
    const page = new AtlasPage(Math.max(MIN_PAGE_SIZE, Math.ceil(glyphSize) * 2), this.css);
    this.pages.push(page);
    return page;
  }
}
