// Lays out text as DirectWrite does, from the font files alone, so that every host gives scripts the same numbers.
// Lines are worked out along the text and across it, and only then turned into x and y.

import { type Outline, SYSTEM_TYPEFACE } from "../../formats/fonts/typeface";
import type { Region } from "../drawing/images";
import { type Face, FALLBACK_FACE, type FontRequest, matchFace } from "./fontMatching";
import type { PlacedRuns, TextFont, TextRun } from "./textTexture";
import { type Line, WIDE, wordsOf, wrapText } from "./wrapping";

export interface TextStyle extends FontRequest {
  underline: boolean;
  strikethrough: boolean;
}

/** Options have DirectWrite's numbers. */
export interface RichText {
  text: string;
  /** One for each UTF-16 unit, and one for the end of the text. */
  styles: TextStyle[];
  width: number;
  height: number;
  textAlignment: number;
  paragraphAlignment: number;
  readingDirection: number;
  flowDirection: number;
  wraps: boolean;
  tabStop: number;
  lineSpacing: { method: number; height: number; baseline: number };
}

export interface LaidOutText extends PlacedRuns {
  /** Around the lines, without and with the spaces at their ends. */
  box: Region;
  boxWithSpaces: Region;
  /** Around the glyphs' outlines. */
  ink: Region;
  lineCount: number;
}

interface Glyph {
  character: string;
  style: TextStyle;
  font: TextFont;
  face: Face;
  outline: Outline;
  /** In pixels. That of a tab depends on where it is. */
  advance: number;
  /** Whether it stands on its own in vertical text, and is not turned. */
  isUpright: boolean;
}

/** The part of the spare room that comes before the text, for each alignment. */
const SHARE_BEFORE = [0, 1, 0.5, 0];
const JUSTIFIED = 3;
const [UNIFORM, PROPORTIONAL] = [1, 2];
const UPRIGHT = new RegExp(`(?![〈-】〔-〛（）［］｛｝ー～])[${WIDE}]`, "u");
/** In vertical text, these move from the bottom left of their square to its top right. */
const [STOPS, STOP_SHIFT] = ["、。，．", 0.6];
/** In ems, from the top of an ideograph's square. */
const IDEOGRAPH_BASELINE = 0.88;
/** Boxes are often made from a measured width, which is a float. */
const TOLERANCE = 1e-3;

export function isVertical({ readingDirection }: RichText): boolean {
  return readingDirection >= 2;
}

export function layOutRichText(rich: RichText): LaidOutText {
  const setter = new Typesetter(rich);
  const [length, depth] = isVertical(rich) ? [rich.height, rich.width] : [rich.width, rich.height];
  const lines = wrapText(
    rich.text,
    (start, end) => !rich.wraps || setter.width(start, end) <= length + TOLERANCE,
  );
  const spacings = lines.map((line) => setter.spacingOf(line));
  const total = spacings.reduce((sum, { height }) => sum + height, 0);
  const alongShare = SHARE_BEFORE[rich.textAlignment];
  const [isReadBackwards, flowsBackwards] = [rich.readingDirection, rich.flowDirection].map(
    (n) => n % 2 === 1,
  );

  let passed = (depth - total) * SHARE_BEFORE[rich.paragraphAlignment];
  const boxes: Region[] = [];
  const boxesWithSpaces = lines.map((line, i) => {
    const { height, baseline } = spacings[i];
    const across = flowsBackwards ? depth - passed - height : passed;
    passed += height;
    const [width, withSpaces] = [line.end, line.spacesEnd].map((end) => setter.width(line.start, end));
    const words = wordsOf(rich.text.slice(line.start, line.end));
    const isJustified = rich.textAlignment === JUSTIFIED && !line.endsParagraph && words.length > 1;
    const slack = isJustified ? length - width : 0;
    const along = (length - width - slack) * (isReadBackwards ? 1 - alongShare : alongShare);
    setter.place(line, isJustified ? words : [words.join("")], slack, { along, across, height, baseline });
    boxes.push(setter.region(along, across, width + slack, height));
    return setter.region(along, across, withSpaces + slack, height);
  });
  const box = union(boxes);
  const { runs, bars, ink } = setter;
  return {
    ...{ runs, bars, box, boxWithSpaces: union(boxesWithSpaces), lineCount: lines.length },
    ink: ink.length + bars.length > 0 ? union([...ink, ...bars]) : { ...box, width: 0, height: 0 },
  };
}

/** The width of the longest word. */
export function minimumWidth(rich: RichText): number {
  const setter = new Typesetter(rich);
  let [start, widest] = [0, 0];
  for (const word of rich.text.split(/(?<=[\r\n])/).flatMap(wordsOf)) {
    widest = Math.max(widest, setter.width(start, start + word.trimEnd().length));
    start += word.length;
  }
  return widest;
}

class Typesetter {
  readonly runs: TextRun[] = [];
  readonly bars: Region[] = [];
  readonly ink: Region[] = [];
  /** By index of the text, so the second half of a surrogate pair has none. */
  private readonly glyphs: (Glyph | undefined)[] = [];
  /** The last width that was asked for, which the next usually extends. */
  private measured = { start: 0, end: 0, width: 0 };

  constructor(private readonly rich: RichText) {
    const matches = new Map([...new Set(rich.styles)].map((style) => [style, matchFace(style)]));
    let at = 0;
    let last: Glyph | undefined;
    // The line end after the text gives an empty last line its height.
    for (const character of `${rich.text}\n`) {
      const style = rich.styles[at];
      const { face, font } = matches.get(style) ?? matchFace(style);
      const isControl = character < " ";
      const own = face.outline(isControl ? " " : character);
      const outline = own ?? SYSTEM_TYPEFACE.outline(character);
      const isUpright = isVertical(rich) && UPRIGHT.test(character);
      const advance = isControl ? 0 : style.size * (isUpright ? 1 : outline.advance);
      // A font need not have a space, and its lines are still its own.
      const used = own || character.trim() === "" ? face : FALLBACK_FACE;
      if (
        last?.font === font &&
        last.face === used &&
        last.advance > 0 &&
        !isControl &&
        !isUpright &&
        !last.isUpright
      )
        last.advance += style.size * used.kerning(last.character, character);
      last = this.glyphs[at] = { character, style, font, face: used, outline, advance, isUpright };
      at += character.length;
    }
  }

  /** Of a line that starts at `start`. */
  width(start: number, end: number): number {
    if (this.measured.start !== start || this.measured.end > end)
      this.measured = { start, end: start, width: 0 };
    const { measured } = this;
    for (; measured.end < end; measured.end++)
      measured.width += this.advanceAt(this.glyphs[measured.end], measured.width);
    return measured.width;
  }

  spacingOf({ start, spacesEnd }: Line): { height: number; baseline: number } {
    const { method, height, baseline } = this.rich.lineSpacing;
    if (method === UNIFORM) return { height, baseline };
    let [ascent, descent] = [0, 0];
    for (const glyph of this.glyphs.slice(start, Math.max(spacesEnd, start + 1))) {
      if (!glyph) continue;
      ascent = Math.max(ascent, glyph.face.ascent * glyph.style.size);
      descent = Math.max(descent, glyph.face.descent * glyph.style.size);
    }
    return method === PROPORTIONAL
      ? { height: (ascent + descent) * height, baseline: ascent * baseline }
      : { height: ascent + descent, baseline: ascent };
  }

  /** @param slack the room to share out between the pieces of the line */
  place(
    line: Line,
    pieces: readonly string[],
    slack: number,
    { along, across, height, baseline }: Record<"along" | "across" | "height" | "baseline", number>,
  ): void {
    // The top of vertical text is on its right.
    const [base, up] = isVertical(this.rich) ? [across + height - baseline, 1] : [across + baseline, -1];
    const between = (start: number, length: number, low: number, high: number): Region =>
      this.region(start, base + Math.min(up * low, up * high), length, high - low);
    let [at, pen] = [line.start, 0];
    pieces.forEach((piece, i) => {
      const start = along + (i > 0 ? (slack * i) / (pieces.length - 1) : 0);
      const gap = i < pieces.length - 1 ? slack / (pieces.length - 1) : 0;
      let last: Glyph | undefined;
      for (const end = at + piece.length; at < end; at++) {
        const glyph = this.glyphs[at];
        if (!glyph) continue;
        const { style, face, outline } = glyph;
        const { size } = style;
        const [position, advance] = [start + pen, this.advanceAt(glyph, pen)];
        pen += advance;
        for (const kind of ["underline", "strikethrough"] as const) {
          const [top, thickness] = face[kind].map((ems) => ems * size);
          const length = advance + (at + glyph.character.length === end ? gap : 0);
          if (style[kind]) this.bars.push(between(position, length, top - thickness, top));
        }
        if (glyph.isUpright) this.placeUpright(glyph, position, across + height / 2);
        else if (glyph.character >= " ") {
          const { x, y } = between(position, 0, 0, 0);
          this.addToRun(glyph, last, x, y);
          const [left, right, bottom, top] = scaled(outline, size);
          if (right > left) this.ink.push(between(position + left, right - left, bottom, top));
        }
        last = glyph.isUpright || glyph.character < " " ? undefined : glyph;
      }
    });
  }

  region(along: number, across: number, length: number, depth: number): Region {
    return isVertical(this.rich)
      ? { x: across, y: along, width: depth, height: length }
      : { x: along, y: across, width: length, height: depth };
  }

  private advanceAt(glyph: Glyph | undefined, pen: number): number {
    const { tabStop } = this.rich;
    return glyph?.character === "\t" ? tabStop - (pen % tabStop) : (glyph?.advance ?? 0);
  }

  private addToRun(
    { character, font, face, advance }: Glyph,
    last: Glyph | undefined,
    x: number,
    y: number,
  ): void {
    const run = last?.font === font && last.face === face ? this.runs.at(-1) : undefined;
    if (run) Object.assign(run, { text: run.text + character, width: (run.width ?? 0) + advance });
    else this.runs.push({ text: character, font, x, y, width: advance, isSideways: isVertical(this.rich) });
  }

  private placeUpright({ character, font, outline }: Glyph, position: number, middle: number): void {
    const { size } = font;
    const shift = STOPS.includes(character) ? STOP_SHIFT * size : 0;
    const width = outline.advance * size;
    const [x, y] = [middle - width / 2 + shift, position + IDEOGRAPH_BASELINE * size - shift];
    const [left, right, bottom, top] = scaled(outline, size);
    this.runs.push({ text: character, font, x, y, width });
    if (right > left) this.ink.push({ x: x + left, y: y - top, width: right - left, height: top - bottom });
  }
}

function scaled({ left, right, bottom, top }: Outline, size: number): number[] {
  return [left, right, bottom, top].map((ems) => ems * size);
}

function union(regions: readonly Region[]): Region {
  return regions.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [
      Math.max(a.x + a.width, b.x + b.width),
      Math.max(a.y + a.height, b.y + b.height),
    ];
    return { x, y, width: right - x, height: bottom - y };
  });
}
