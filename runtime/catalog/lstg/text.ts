import { any, boolean, defaulted, integer, number, optional, string, table } from "../parameters";
import { BLEND, color, EDGES, newResource, PATH, PIXELS, resource } from "../shorthands";
import type { FunctionEntries } from "../types";

const BITMAP_FONT = resource("bitmapFont", "font");
const VECTOR_FONT = resource("vectorFont", "font");
const TEXT = string("text");
const POINT = [number("x"), number("y")] as const;
const POINT_IN_SPACE = [...POINT, number("z")] as const;
const MIPMAPS = defaulted(boolean("mipmaps"), true);
const LOADED = [boolean("loaded")] as const;
const METRIC = { parameters: [], results: [number("pixels", PIXELS)] } as const;

export const TEXT_FUNCTIONS = {
  "lstg.LoadFont": {
    forms: [
      { parameters: [newResource("bitmapFont"), PATH, MIPMAPS] },
      { parameters: [newResource("bitmapFont"), PATH, string("picture", { is: "path" }), MIPMAPS] },
    ],
    checkedAs: { parameters: [newResource("bitmapFont"), PATH, any("third"), optional(boolean("mipmaps"))] },
    en: "Loads a bitmap font: an HGE `.fnt` file, or the XML of a fancy2d font with its texture.",
    zh: "加载纹理字体：HGE 的 `.fnt` 文件，或 fancy2d 字体的 XML 及其图片。",
  },
  "lstg.SetFontState": {
    parameters: [BITMAP_FONT, BLEND, optional(color("color"))],
    en: "Sets a bitmap font's blend mode and colour.",
    zh: "设置纹理字体的混合模式和颜色。",
  },
  "lstg.RenderText": {
    parameters: [BITMAP_FONT, TEXT, ...POINT, defaulted(number("scale"), 1), defaulted(integer("align"), 5)],
    en: "Draws text in a bitmap font, centred on a point by default. `align` adds 0 left, 1 centre or 2 right, and 0 top, 4 middle or 8 bottom.",
    zh: "用纹理字体绘制文字，默认以给定点为中心。`align` 为两项之和：0 靠左、1 居中或 2 靠右；0 靠上、4 垂直居中或 8 靠下。",
  },
  "lstg.LoadTTF": {
    parameters: [newResource("vectorFont"), PATH, number("width", PIXELS), number("height", PIXELS)],
    results: LOADED,
    en: "Loads a TrueType or OpenType font at a size. A font of the Windows font folder is drawn in a fallback font here.",
    zh: "按指定字号加载 TrueType 或 OpenType 字体。Windows 字体目录中的字体在此以后备字体绘制。",
  },
  "lstg.LoadTrueTypeFont": {
    parameters: [newResource("vectorFont"), table("faces")],
    results: LOADED,
    flavours: ["sub"],
    en: "Loads a list of `{source, font_face, width, height}` as one font. Each character comes from the first face that has it.",
    zh: "把一组 `{source, font_face, width, height}` 加载为一个字体，每个字符取自第一个包含它的字体。",
  },
  "lstg.CacheTTFString": {
    parameters: [VECTOR_FONT, TEXT],
    inert: true,
    en: "Prepares the glyphs of a text ahead of drawing it.",
    zh: "预先缓存一段文字的字形。",
  },
  "lstg.RenderTTF": {
    parameters: [
      VECTOR_FONT,
      TEXT,
      ...EDGES,
      integer("format"),
      color("color"),
      defaulted(number("scale"), 1),
    ],
    en: "Draws text in a box, at half the font's size times `scale`. `format` adds 1 centre or 2 right, 4 middle or 8 bottom, and 16 to wrap.",
    zh: "在矩形内绘制文字，大小为字号的一半乘以 `scale`。`format` 由以下各项相加：1 居中或 2 靠右，4 垂直居中或 8 靠下，16 自动换行。",
  },
} as const satisfies FunctionEntries;

export const FONT_RENDERER_FUNCTIONS = {
  "lstg.FontRenderer.SetFontProvider": {
    parameters: [VECTOR_FONT],
    results: [boolean("found")],
    en: "Chooses the font to measure and draw with. `lstg.RenderText` and `lstg.RenderTTF` overwrite both it and the scale.",
    zh: "选择用于测量和绘制的字体。`lstg.RenderText` 和 `lstg.RenderTTF` 会覆盖该字体及缩放。",
  },
  "lstg.FontRenderer.SetScale": {
    parameters: POINT,
    en: "Sets the units for each pixel of the font, across and up.",
    zh: "设置字体每像素在横向和纵向对应的单位长度。",
  },
  "lstg.FontRenderer.GetFontAscender": {
    ...METRIC,
    en: "From the baseline to the top of a line, unscaled.",
    zh: "返回基线到行顶的距离，不含缩放。",
  },
  "lstg.FontRenderer.GetFontDescender": {
    ...METRIC,
    en: "From the baseline to the bottom of a line, negative and unscaled.",
    zh: "返回基线到行底的距离（负数），不含缩放。",
  },
  "lstg.FontRenderer.GetFontLineHeight": {
    ...METRIC,
    en: "From one baseline to the next, unscaled.",
    zh: "返回行高，不含缩放。",
  },
  "lstg.FontRenderer.MeasureTextAdvance": {
    parameters: [TEXT],
    results: POINT,
    en: "How far drawing a text moves the pen.",
    zh: "返回绘制文字后笔触的位移。",
  },
  "lstg.FontRenderer.MeasureTextBoundary": {
    parameters: [TEXT],
    results: EDGES,
    en: "The box around a text's glyphs, from where the pen starts.",
    zh: "返回文字各字形的包围盒，坐标相对于笔触起点。",
  },
  "lstg.FontRenderer.RenderText": {
    parameters: [TEXT, ...POINT_IN_SPACE, BLEND, color("color")],
    results: [boolean("drawn"), ...POINT],
    en: "Draws text from a point on its first baseline, and gives where the pen ends.",
    zh: "从首行基线上的一点开始绘制文字，并返回笔触的终点。",
  },
  "lstg.FontRenderer.RenderTextInSpace": {
    parameters: [
      TEXT,
      ...POINT_IN_SPACE,
      number("rightX"),
      number("rightY"),
      number("rightZ"),
      number("downX"),
      number("downY"),
      number("downZ"),
      BLEND,
      color("color"),
    ],
    results: [boolean("drawn"), ...POINT_IN_SPACE],
    en: "Draws text in the plane of two vectors, its right and its down, and gives where the pen ends.",
    zh: "在向右和向下两个向量张成的平面内绘制文字，并返回笔触的终点。",
  },
} as const satisfies FunctionEntries;
