import {
  DIRECT_WRITE_FUNCTIONS,
  OVERHANG_FIELDS,
  TEXT_METRICS_FIELDS,
} from "../../../../catalog/modules/directWrite";
import { fromText, toText } from "../../../../files/bytes";
import { MAX_SIDE } from "../../../../files/limits";
import { HostError } from "../../../../lua/errors";
import type { LuaTable } from "../../../../lua/values/values";
import { toFractions } from "../../../drawing/color";
import { FLAT_DEPTH } from "../../../drawing/drawList";
import type { Texture } from "../../../drawing/images";
import { Paint } from "../../../drawing/paint";
import { drawInPixels } from "../../../drawing/shapes";
import { withFontErrors } from "../../../files/loadErrors";
import { facesOf } from "../../../resources/fontLoader";
import { Loader } from "../../../resources/loader";
import { isPool } from "../../../resources/resourceTable";
import { CORNERS } from "../../../text/font";
import { type Face, readFaces } from "../../../text/fontMatching";
import {
  isVertical,
  type LaidOutText,
  layOutRichText,
  minimumWidth,
  type RichText,
  type TextStyle,
} from "../../../text/richText";
import { announceText } from "../../../text/textTexture";
import type { World } from "../../../world";
import type { BindingContext } from "../../common/bindingContext";
import type { HandleMaker } from "../../common/handleMaker";
import type { Handle, TextBrush } from "../../common/handles";
import { toRecord } from "../../common/records";

type Layout = Handle<RichText>;

const [WHITE, BLACK] = [
  [1, 1, 1, 1],
  [0, 0, 0, 1],
];
const NO_WRAP = 1;
const EMS_PER_TAB = 4;
/** The values that DirectWrite accepts. */
const RANGES = {
  weight: [1, 999],
  style: [0, 2],
  stretch: [1, 9],
  size: [Number.MIN_VALUE, MAX_SIDE],
  width: [0, Infinity],
  height: [0, Infinity],
  textAlignment: [0, 3],
  paragraphAlignment: [0, 2],
  readingDirection: [0, 3],
  flowDirection: [0, 3],
  tabStop: [Number.MIN_VALUE, Infinity],
};

export function bindDirectWrite({ script, binder, world }: BindingContext, handles: HandleMaker): void {
  const fill = (fields: readonly string[], values: readonly number[], table?: LuaTable): LuaTable =>
    toRecord(script, Object.fromEntries(fields.map((name, i) => [name, Math.fround(values[i] ?? 0)])), table);
  const option =
    (key: keyof RichText & keyof typeof RANGES) =>
    ({ subject }: Layout, value: number): unknown =>
      Object.assign(subject, checked({ [key]: Math.fround(value) }));
  const style =
    <Value>(changes: (value: Value) => Partial<TextStyle>) =>
    ({ subject }: Layout, value: Value, position: number, length: number): void =>
      restyle(subject, checked(changes(value)), position >>> 0, length >>> 0);

  binder.bind(DIRECT_WRITE_FUNCTIONS, {
    "DirectWrite.CreateFontCollection"(paths) {
      const faces = Array.from({ length: paths.length() }, (_, i) =>
        openFaces(world, String(paths.get(i + 1))),
      );
      return handles.wrap("DirectWrite.FontCollection", faces.flat());
    },
    "DirectWrite.FontCollection:GetDebugInformation": ({ subject }) =>
      fromText(subject.map(describe).join("")),
    "DirectWrite.CreateTextFormat": (family, collection, weight, slant, stretch, size) =>
      handles.wrap("DirectWrite.TextFormat", {
        ...checked({ weight, style: slant, stretch, size: Math.fround(size) }),
        ...{
          family: toText(family),
          collection: collection?.subject,
          underline: false,
          strikethrough: false,
        },
      }),
    "DirectWrite.CreateTextLayout"(bytes, { subject: format }, width, height) {
      const text = toText(bytes);
      return handles.wrap("DirectWrite.TextLayout", {
        ...checked({ width: Math.fround(width), height: Math.fround(height) }),
        ...{ text, styles: Array<TextStyle>(text.length + 1).fill(format) },
        ...{ textAlignment: 0, paragraphAlignment: 0, readingDirection: 0, flowDirection: 0 },
        ...{
          wraps: true,
          tabStop: EMS_PER_TAB * format.size,
          lineSpacing: { method: 0, height: 0, baseline: 0 },
        },
      });
    },

    "DirectWrite.TextLayout:SetFontCollection": style(({ subject }) => ({ collection: subject })),
    "DirectWrite.TextLayout:SetFontFamilyName": style((family) => ({ family: toText(family) })),
    "DirectWrite.TextLayout:SetFontSize": style((size) => ({ size: Math.fround(size) })),
    "DirectWrite.TextLayout:SetFontStyle": style((slant) => ({ style: slant })),
    "DirectWrite.TextLayout:SetFontWeight": style((weight) => ({ weight })),
    "DirectWrite.TextLayout:SetFontStretch": style((stretch) => ({ stretch })),
    "DirectWrite.TextLayout:SetUnderline": style((underline) => ({ underline })),
    "DirectWrite.TextLayout:SetStrikethrough": style((strikethrough) => ({ strikethrough })),
    "DirectWrite.TextLayout:SetTextAlignment": option("textAlignment"),
    "DirectWrite.TextLayout:SetParagraphAlignment": option("paragraphAlignment"),
    "DirectWrite.TextLayout:SetReadingDirection": option("readingDirection"),
    "DirectWrite.TextLayout:SetFlowDirection": option("flowDirection"),
    "DirectWrite.TextLayout:SetIncrementalTabStop": option("tabStop"),
    "DirectWrite.TextLayout:SetMaxWidth": option("width"),
    "DirectWrite.TextLayout:SetMaxHeight": option("height"),
    "DirectWrite.TextLayout:SetWordWrapping": ({ subject }, mode) => (subject.wraps = mode !== NO_WRAP),
    "DirectWrite.TextLayout:SetLineSpacing": ({ subject }, method, height, baseline) =>
      (subject.lineSpacing = { method, baseline, ...checked({ height }) }),

    "DirectWrite.CreateTextMetrics": () => fill(TEXT_METRICS_FIELDS, []),
    "DirectWrite.CreateOverhangMetrics": () => fill(OVERHANG_FIELDS, []),
    "DirectWrite.TextLayout:GetMaxWidth": ({ subject }) => subject.width,
    "DirectWrite.TextLayout:GetMaxHeight": ({ subject }) => subject.height,
    "DirectWrite.TextLayout:DetermineMinWidth": ({ subject }) => Math.fround(minimumWidth(subject)),
    "DirectWrite.TextLayout:GetMetrics"({ subject }, metrics) {
      const { box, boxWithSpaces, lineCount } = layOut(subject);
      const sizes = [box.width, boxWithSpaces.width, box.height, subject.width, subject.height];
      return fill(TEXT_METRICS_FIELDS, [box.x, box.y, ...sizes, 1, lineCount], metrics);
    },
    "DirectWrite.TextLayout:GetOverhangMetrics"({ subject }, metrics) {
      const { x, y, width, height } = layOut(subject).ink;
      return fill(
        OVERHANG_FIELDS,
        [0 - x, 0 - y, x + width - subject.width, y + height - subject.height],
        metrics,
      );
    },

    "DirectWrite.CreateTextureFromTextLayout"({ subject }, pool, name, outlineWidth, color, outlineColor) {
      if (!isPool(pool)) throw new HostError("invalid resource pool type");
      const textures = world.resources.textures[pool];
      if (textures.has(name)) throw new HostError(`texture '${name}' already exists`);
      const colors = [color && toFractions(color), outlineColor && toFractions(outlineColor)];
      textures.set(name, textureOf(world, subject, outlineWidth, ...colors));
    },
    "DirectWrite.SaveTextLayoutToFile"({ subject }, path, outlineWidth) {
      world.pictureSaver.saveUnnamed(
        "SaveTextLayoutToFile",
        textureOf(world, subject, outlineWidth),
        toText(path),
      );
      world.resources.noteRemoval();
    },

    "DirectWrite.CreateTextRenderer": () =>
      handles.wrap("DirectWrite.TextRenderer", {
        ...{ color: WHITE, strokeColor: BLACK, strokeWidth: 0 },
        ...{ shadowColor: BLACK, shadowRadius: 0, shadowExtend: 0 },
      }),
    "DirectWrite.TextRenderer:SetTextColor": ({ subject }, color) => (subject.color = toFractions(color)),
    "DirectWrite.TextRenderer:SetTextOutlineColor": ({ subject }, color) =>
      (subject.strokeColor = toFractions(color)),
    "DirectWrite.TextRenderer:SetTextOutlineWidth": ({ subject }, width) =>
      (subject.strokeWidth = positive(width)),
    "DirectWrite.TextRenderer:SetShadowColor": ({ subject }, color) =>
      (subject.shadowColor = toFractions(color)),
    "DirectWrite.TextRenderer:SetShadowRadius": ({ subject }, radius) =>
      (subject.shadowRadius = positive(radius)),
    "DirectWrite.TextRenderer:SetShadowExtend": ({ subject }, share) =>
      (subject.shadowExtend = positive(share)),
    "DirectWrite.TextRenderer:Render"(brush, name, layout, x, y) {
      const texture = world.resources.textures.find(name);
      if (!texture) throw new HostError(`can't find texture '${name}'`);
      if (!texture.target) throw new HostError(`'${name}' is not a rendertarget.`);
      drawOnTarget(world, texture, layout.subject, brush.subject, { x, y });
    },
  });
}

/** A font of Windows, or any other that is missing, is left to the fallback font. */
function openFaces(world: World, path: string): Face[] {
  const { files, reporter } = world;
  if (!files.find(toText(path))) {
    reporter.warnOnce(`${toText(path)} is missing; using the fallback font.`);
    return [];
  }
  return withFontErrors(path, () => {
    const source = new Loader(world).findAsset(path);
    return source && facesOf(files.directory, source) ? readFaces(source, files.read(source)) : [];
  });
}

function describe({ source, families, weight, stretch, isItalic }: Face): string {
  const names = [...new Set(families)].join(", ");
  return `${source?.path}: ${names}; weight ${weight}, stretch ${stretch}${isItalic ? ", italic" : ""}\n`;
}

function checked<Values extends object>(values: Values): Values {
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const value: unknown = Reflect.get(values, name);
    if (typeof value === "number" && !(value >= least && value <= most))
      throw new HostError(`DirectWrite: ${name} is out of range (${value})`);
  }
  return values;
}

function positive(value: number): number {
  return value > 0 ? Math.min(value, MAX_SIDE) : 0;
}

/** Characters that shared a style go on sharing one. */
function restyle({ styles }: RichText, changes: Partial<TextStyle>, position: number, length: number): void {
  const changed = new Map<TextStyle, TextStyle>();
  for (let i = position; i < Math.min(position + length, styles.length); i++) {
    const style = changed.get(styles[i]) ?? { ...styles[i], ...changes };
    changed.set(styles[i], style);
    styles[i] = style;
  }
}

function layOut(rich: RichText): LaidOutText {
  if (isVertical(rich) !== rich.flowDirection >= 2)
    throw new HostError("DirectWrite: the flow direction must be at right angles to the reading direction");
  return layOutRichText(rich);
}

/** Here, unlike in a `TextRenderer`, half of the outline's width lies under the glyphs. */
function textureOf(
  world: World,
  rich: RichText,
  outlineWidth: number,
  color = WHITE,
  strokeColor = BLACK,
): Texture {
  const margin = positive(outlineWidth);
  const [width, height] = [rich.width, rich.height].map((side) => Math.ceil(side + 2 * margin));
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE)
    throw new HostError(`DirectWrite: a texture cannot be ${width}x${height}`);
  const { runs, bars } = layOut(rich);
  const text = { content: { runs, bars }, x: margin, y: margin, color, strokeColor, strokeWidth: margin / 2 };
  return { id: announceText(world, text, { width, height }), width, height };
}

/** By way of a texture that lasts for one frame, and covers only as much of the target as the text may. */
function drawOnTarget(
  world: World,
  { width: targetWidth, height: targetHeight, target }: Texture,
  rich: RichText,
  { shadowColor, shadowRadius, shadowExtend, ...paint }: TextBrush,
  origin: { x: number; y: number },
): void {
  const { painter, resources } = world;
  const { runs, bars, ink } = layOut(rich);
  // The host's glyphs may be slanted, or be those of another font.
  const reach =
    runs.reduce((most, { font }) => Math.max(most, font.size), 0) + paint.strokeWidth + shadowRadius;
  const [left, top] = [origin.x + ink.x, origin.y + ink.y].map((edge) =>
    Math.max(0, Math.floor(edge - reach)),
  );
  const width = Math.min(targetWidth, Math.ceil(origin.x + ink.x + ink.width + reach)) - left;
  const height = Math.min(targetHeight, Math.ceil(origin.y + ink.y + ink.height + reach)) - top;
  if (!target || !(width > 0 && height > 0)) return;

  const spread = shadowRadius * Math.min(shadowExtend, 1);
  const shadow =
    shadowRadius > 0 ? { color: shadowColor, spread, blur: (shadowRadius - spread) / 3 } : undefined;
  const text = { ...paint, shadow, content: { runs, bars }, x: origin.x - left, y: origin.y - top };
  const id = announceText(world, text, { width, height });
  resources.noteRemoval();
  const corners = CORNERS.flatMap(([u, v]) => [left + u * width, top + v * height, FLAT_DEPTH, u, v]);
  painter.targets.whenOpen(() => {
    if (!painter.targets.push({ width: targetWidth, height: targetHeight }, target)) return;
    drawInPixels(painter, undefined, () => painter.drawTexture(id, new Paint(), corners));
    painter.targets.pop();
  });
}
