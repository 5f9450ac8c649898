import { EXPLUS_DRAWING_FUNCTIONS } from "../../../catalog/flavours/older";
import { toText } from "../../../files/bytes";
import { HostError } from "../../../lua/errors";
import { RADIANS_PER_DEGREE } from "../../angles";
import type { BindingContext } from "../../bindings/common/bindingContext";
import type { Color } from "../../drawing/color";
import { type SamplerModes, SAMPLERS } from "../../drawing/drawList";
import { blendNamed, Paint } from "../../drawing/paint";
import type { Font, Glyph } from "../../text/font";
import type { World } from "../../world";

/** The engine has room for no more vertices. */
const MAX_DIVISIONS = 1023;
const DEPTH = 0.5;
/** The renderer can only repeat or clamp, so the others take the nearer of those. */
const ADDRESS_MODES = new Map<string, "wrap" | "clamp">([
  ["", "clamp"],
  ["clamp", "clamp"],
  ["wrap", "wrap"],
  ["mirror", "wrap"],
  ["mirroronce", "clamp"],
  ["border", "clamp"],
]);

type Surface = [
  texture: string,
  u1: number,
  v1: number,
  u2: number,
  v2: number,
  isAlongU: boolean,
  blend: string,
  inner: Color,
  outer: Color,
];

interface Sector {
  x: number;
  y: number;
  /** In degrees. It runs clockwise. */
  start: number;
  span: number;
  radii: [inner: number, outer: number];
  divisions: number;
}

export function bindDrawing({ script, binder, world }: BindingContext): void {
  const { fontRenderer, painter, reporter } = world;
  const modes = script.keep<SamplerModes>({ filter: "linear", address: "clamp" });

  binder.bind(EXPLUS_DRAWING_FUNCTIONS, {
    "lstg.SetTextureSamplerState"(state, mode, borderColor) {
      if (state === "address" || borderColor) {
        modes.address = ADDRESS_MODES.get(mode) ?? raise(`Invalid texture sampler address mode '${mode}'.`);
        if (mode && mode !== modes.address)
          reporter.warnOnce(`The address mode '${mode}' is drawn as '${modes.address}' here.`);
      } else if (state !== "filter") raise(`Invalid argument '${state}'.`);
      else if (mode === "point" || mode === "linear" || mode === "") modes.filter = mode || "linear";
      else raise(`Invalid texture sampler filter type '${mode}'.`);
      painter.setDefaultSampler(SAMPLERS[`${modes.filter}+${modes.address}`]);
    },
    "lstg.RenderTextureSector"(...args) {
      const [x, y, start, span, inner, outer, divisions] = args.slice(9) as number[];
      return drawSector(world, args.slice(0, 9) as Surface, {
        x,
        y,
        start,
        span,
        radii: [inner, outer],
        divisions,
      });
    },
    "lstg.RenderTextureAnnulus"(...args) {
      const [x, y, start, inner, outer, divisions, repeats] = args.slice(9) as number[];
      const span = 360 / repeats;
      for (let i = 0; i < repeats && divisions > 0; i++) {
        const sector: Sector = { x, y, start: start + i * span, span, radii: [inner, outer], divisions };
        if (!drawSector(world, args.slice(0, 9) as Surface, sector)) return false;
      }
      return true;
    },
    "lstg.FontRenderer.DrawText"(text, x, y, z, blend, { argb }) {
      const frame = { origin: [x, y, z], right: [1, 0, 0], down: [0, -1, 0] } as const;
      fontRenderer.draw(painter, toText(text), { ...frame, blend: blendNamed(blend), argb });
      return fontRenderer.font !== undefined;
    },
    "lstg.FontRenderer.MeasureString"(text, isStrict) {
      const [left, right, bottom, top] = measure(fontRenderer.font, toText(text), isStrict);
      // The box is scaled about its own corner, and not about the pen.
      return [
        left,
        left + (right - left) * fontRenderer.scaleX,
        top - (top - bottom) * fontRenderer.scaleY,
        top,
      ].map(Math.fround);
    },
    "lstg.FontRenderer.MeasureStringWidth"(text) {
      const glyphs = glyphsOf(fontRenderer.font, toText(text).replace(/^[^]*\n/, ""));
      const width = glyphs.reduce(
        (sum, glyph, i) => sum + (i + 1 < glyphs.length ? glyph.advance : glyph.width),
        0,
      );
      return Math.fround(width * fontRenderer.scaleX);
    },
  });
}

function drawSector({ painter, reporter, resources }: World, surface: Surface, sector: Sector): boolean {
  const [name, u1, v1, u2, v2, isAlongU, blend, inner, outer] = surface;
  const { x, y, start, span, radii, divisions } = sector;
  if (divisions < 1 || divisions > MAX_DIVISIONS) return divisions < 1;
  const texture = resources.textures.find(name);
  if (!texture) {
    reporter.warnOnce(`lstg.RenderTextureSector can't find texture '${toText(name)}'.`);
    return false;
  }
  const paint = new Paint();
  paint.blend = blendNamed(blend);
  paint.setCorners(outer.argb, outer.argb, inner.argb, inner.argb);
  const vertex = (division: number, ring: 0 | 1): number[] => {
    const part = division / divisions;
    const angle = (start - span * part) * RADIANS_PER_DEGREE;
    const [u, v] = isAlongU
      ? [u1 + (u2 - u1) * part, ring ? v1 : v2]
      : [ring ? u2 : u1, v1 + (v2 - v1) * part];
    return [
      x + Math.cos(angle) * radii[ring],
      y + Math.sin(angle) * radii[ring],
      DEPTH,
      u / texture.width,
      v / texture.height,
    ];
  };
  for (let i = 0; i < divisions; i++)
    painter.drawTexture(texture.id, paint, [
      ...vertex(i, 1),
      ...vertex(i + 1, 1),
      ...vertex(i + 1, 0),
      ...vertex(i, 0),
    ]);
  return true;
}

/** The left, right, bottom and top, unscaled. A strict measure ends each line at its last glyph's picture. */
function measure(font: Font | undefined, text: string, isStrict: boolean): number[] {
  let [left, right, bottom, top] = [Infinity, 0, 0, -Infinity];
  for (const [row, line] of text.split("\n").entries()) {
    const glyphs = glyphsOf(font, line);
    const y = -row * (font?.lineHeight ?? 0);
    let x = 0;
    for (const [i, glyph] of glyphs.entries()) {
      const strictWidth = Math.max(
        glyph.left + glyph.width,
        i + 1 < glyphs.length ? glyph.advance : -Infinity,
      );
      left = Math.min(left, x + glyph.left);
      right = Math.max(right, x + (isStrict ? strictWidth : glyph.left + glyph.advance));
      bottom = Math.min(bottom, y + glyph.top - glyph.height);
      top = Math.max(top, y + glyph.top);
      x += glyph.advance;
    }
  }
  return left === Infinity ? [0, 0, 0, 0] : [left, right, bottom, top];
}

function glyphsOf(font: Font | undefined, line: string): Glyph[] {
  return [...line].flatMap((character) => font?.glyph(character) ?? []);
}

function raise(message: string): never {
  throw new HostError(message);
}
