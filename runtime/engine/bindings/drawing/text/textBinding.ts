import { EARLIER_TEXT_FORMS, EARLIER_TEXT_FUNCTIONS } from "../../../../catalog/lstg/earlier";
import { entriesIn } from "../../../../catalog/lstg/history";
import { FONT_RENDERER_FUNCTIONS, TEXT_FUNCTIONS } from "../../../../catalog/lstg/text";
import { toText } from "../../../../files/bytes";
import { HostError } from "../../../../lua/errors";
import { LuaTable, type LuaValue } from "../../../../lua/values/values";
import type { Alignment } from "../../../drawing/drawList";
import { blendNamed } from "../../../drawing/paint";
import type { Painter } from "../../../drawing/painter";
import { type FaceRequest, FontLoader } from "../../../resources/fontLoader";
import { need } from "../../../resources/resourceTable";
import type { BitmapFont } from "../../../text/bitmapFont";
import type { Font } from "../../../text/font";
import type { TextFrame } from "../../../text/fontRenderer";
import { type AnchoredText, boxAround, placeInBox } from "../../../text/layout";
import type { BindingContext } from "../../common/bindingContext";
import { Stream } from "../../files/streamBinding";

/** The real engine draws vector text at half the size it was loaded at. */
const VECTOR_SCALE = 0.5;
const WRAP = 16;

export function bindText(context: BindingContext): void {
  const { binder, world } = context;
  const { fontRenderer, painter, resources } = world;
  const loader = context.script.keep(new FontLoader(world));

  function select(font: Font, scale: number): void {
    fontRenderer.font = font;
    fontRenderer.scaleX = fontRenderer.scaleY = scale;
  }

  binder.bind(TEXT_FUNCTIONS, {
    "lstg.LoadFont"(name, path, third, mipmaps = true) {
      if (typeof third === "string") loader.bitmap(name, path, third, mipmaps);
      else loader.bitmap(name, path, undefined, third !== false);
    },
    "lstg.SetFontState"(name, blend, color) {
      const { paint } = need(resources.bitmapFonts, "sprite font", name);
      paint.blend = blendNamed(blend);
      if (color) paint.argb = color.argb;
    },
    "lstg.RenderText"(name, text, x, y, scale, align) {
      if ((align & 3) === 3 || (align & 12) === 12) throw new HostError("invalid align mode.");
      const font = resources.bitmapFonts.find(name);
      if (!font) throw new HostError(`can't draw text '${name}'.`);
      select(font, scale * painter.imageScale);
      drawAt(painter, font, { text: toText(text), x, y, scale: fontRenderer.scaleX, ...alignmentOf(align) });
    },
    "lstg.LoadTTF": (name, path, width, height) => loader.vector(name, [{ path, index: 0, width, height }]),
    "lstg.LoadTrueTypeFont": (name, faces) => loader.vector(name, toFaceRequests(faces, "font_face")),
    "lstg.RenderTTF"(name, text, left, right, bottom, top, format, { argb }, scale) {
      const font = resources.fonts.find(name);
      if (!font)
        throw new HostError(`can't render font '${name}'. ${loader.failures.get(name) ?? ""}`.trim());
      select(font, scale * painter.imageScale * VECTOR_SCALE);
      const box = { left, right, bottom, top, ...alignmentOf(format), wrap: (format & WRAP) !== 0 };
      painter.drawInView({
        kind: "text",
        font: font.id,
        text: toText(text),
        ...box,
        scale: fontRenderer.scaleX,
        argb,
      });
    },
  });
  binder.bind(entriesIn(world.settings.flavour, EARLIER_TEXT_FORMS), {
    "lstg.LoadTTF": (name, source, width, height) =>
      loader.vector(name, [{ path: pathOf(source), index: 0, width, height }]),
    "lstg.LoadTrueTypeFont": (name, _atlas, faces) =>
      loader.vector(name, toFaceRequests(faces, "face_index")),
  });
  binder.bind(entriesIn(world.settings.flavour, EARLIER_TEXT_FUNCTIONS), {
    "lstg.FontRenderer.MeasureString": (text, strict) =>
      fontRenderer.extent(toText(text), strict).map(Math.fround),
    "lstg.FontRenderer.MeasureStringWidth": (text) => Math.fround(fontRenderer.width(toText(text))),
  });
  bindFontRenderer(context);
}

function bindFontRenderer({ binder, world: { fontRenderer, painter, resources } }: BindingContext): void {
  const floats = (numbers: readonly number[]): number[] => numbers.map(Math.fround);

  /** Gives whether there is a font, and where the pen ends. */
  function render(text: string, frame: TextFrame): LuaValue[] {
    return [fontRenderer.font !== undefined, ...floats(fontRenderer.draw(painter, toText(text), frame))];
  }

  binder.bind(FONT_RENDERER_FUNCTIONS, {
    "lstg.FontRenderer.SetFontProvider"(name) {
      const font = resources.fonts.find(name);
      fontRenderer.font = font ?? fontRenderer.font;
      return font !== undefined;
    },
    "lstg.FontRenderer.SetScale": (x, y) => ([fontRenderer.scaleX, fontRenderer.scaleY] = floats([x, y])),
    "lstg.FontRenderer.GetFontAscender": () => fontRenderer.font?.ascender ?? 0,
    "lstg.FontRenderer.GetFontDescender": () => fontRenderer.font?.descender ?? 0,
    "lstg.FontRenderer.GetFontLineHeight": () => fontRenderer.font?.lineHeight ?? 0,
    "lstg.FontRenderer.MeasureTextAdvance": (text) => floats(fontRenderer.advance(toText(text))),
    "lstg.FontRenderer.MeasureTextBoundary": (text) => floats(fontRenderer.boundary(toText(text))),
    "lstg.FontRenderer.RenderText"(text, x, y, z, blend, { argb }) {
      const flat = { right: [1, 0, 0], down: [0, -1, 0] } as const;
      return render(text, { origin: [x, y, z], ...flat, blend: blendNamed(blend), argb }).slice(0, 3);
    },
    "lstg.FontRenderer.RenderTextInSpace": (text, x, y, z, rx, ry, rz, dx, dy, dz, blend, { argb }) =>
      render(text, {
        origin: [x, y, z],
        right: [rx, ry, rz],
        down: [dx, dy, dz],
        blend: blendNamed(blend),
        argb,
      }),
  });
}

function drawAt(painter: Painter, font: BitmapFont, request: AnchoredText): void {
  const { ascender, lineHeight, paint } = font;
  const metrics = {
    ascender,
    lineHeight,
    advance: (character: string) => font.glyph(character)?.advance ?? 0,
  };
  font.draw(painter, placeInBox(boxAround(request, metrics), metrics, paint.blend, paint.argb));
}

function alignmentOf(bits: number): Alignment {
  return {
    align: bits & 1 ? "center" : bits & 2 ? "right" : "left",
    verticalAlign: bits & 4 ? "middle" : bits & 8 ? "bottom" : "top",
  };
}

/** @param indexKey the field that picks a face of a collection */
function toFaceRequests(faces: LuaTable, indexKey: string): FaceRequest[] {
  return Array.from({ length: faces.length() }, (_, i) => toFaceRequest(faces.get(i + 1), i + 1, indexKey));
}

/** A field of the wrong type counts as left out. */
function toFaceRequest(face: LuaValue, position: number, indexKey: string): FaceRequest {
  if (!(face instanceof LuaTable))
    throw new HostError(`invalid value #${position} in parameter #2, required table`);
  const [index, width, height] = [indexKey, "width", "height"].map((key) => {
    const value = face.get(key);
    return typeof value === "number" ? value : 0;
  });
  return { path: pathOf(face.get("source") ?? face.get("file")), index: Math.trunc(index), width, height };
}

function pathOf(source: LuaValue): string {
  return typeof source === "string" ? source : ((source instanceof Stream ? source.path : undefined) ?? "");
}
