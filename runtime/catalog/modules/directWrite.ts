import { boolean, defaulted, integer, number, ofType, optional, string, table, words } from "../parameters";
import { color, does, gives, newResource, onlyInSub, PATH, PIXELS, resource } from "../shorthands";
import type { ConstantEntry } from "../types";

const COLLECTION = ofType("DirectWrite.FontCollection")("collection");
const FORMAT = ofType("DirectWrite.TextFormat")("format");
const layout = ofType("DirectWrite.TextLayout");
const SELF = layout("self");
const RENDERER = ofType("DirectWrite.TextRenderer")("self");
const [WIDTH, HEIGHT, SIZE] = ["width", "height", "size"].map((name) => number(name, PIXELS));
const OUTLINE = defaulted(number("outlineWidth", PIXELS), 0);
/** In UTF-16 units, from 0. */
const RANGE = [integer("position"), integer("length")] as const;
const METRICS = table("metrics");

export const TEXT_METRICS_FIELDS = words(`left top width widthIncludingTrailingWhitespace height layoutWidth
  layoutHeight maxBidiReorderingDepth lineCount`);
export const OVERHANG_FIELDS = words("left top right bottom");

export const DIRECT_WRITE_FUNCTIONS = onlyInSub({
  "DirectWrite.CreateFontCollection": gives(
    COLLECTION,
    [table("paths")],
    "Gathers font files, in which a format finds its family.",
    "把若干字体文件组成字体集，供文本格式从中查找字体族。",
  ),
  "DirectWrite.FontCollection:GetDebugInformation": gives(
    string("text"),
    [{ ...COLLECTION, name: "self" }],
    "A line for each face, with its file and the names of its family.",
    "每个字体一行，列出其文件和字体族名称。",
  ),
  "DirectWrite.CreateTextFormat": gives(
    FORMAT,
    [
      string("family"),
      optional(COLLECTION),
      integer("weight"),
      integer("style"),
      integer("stretch"),
      SIZE,
      string("locale"),
    ],
    "Describes a font. Without a collection, it is one of the system's.",
    "描述一种字体。不指定字体集时使用系统字体。",
  ),
  "DirectWrite.CreateTextLayout": gives(
    layout("layout"),
    [string("text"), FORMAT, WIDTH, HEIGHT],
    "Sets a text in a box.",
    "在一个矩形区域内排版文本。",
  ),
  "DirectWrite.CreateTextureFromTextLayout": does(
    [
      layout("layout"),
      string("pool", { is: "oneOf", values: ["global", "stage"] }),
      newResource("texture"),
      OUTLINE,
      optional(color("color")),
      optional(color("outlineColor")),
    ],
    "Draws a layout on a new texture, which is larger than the box by the outline on each side.",
    "把文本布局绘制到新纹理上。纹理的每条边都比排版区域多出描边的宽度。",
  ),
  "DirectWrite.SaveTextLayoutToFile": does(
    [layout("layout"), PATH, OUTLINE],
    "Saves a layout as an image of white text. Here its background is black, not transparent.",
    "把文本布局保存为白色文字的图片。此处背景为黑色而非透明。",
  ),
  "DirectWrite.CreateTextMetrics": gives(
    METRICS,
    [],
    "Makes an object for `GetMetrics` to fill.",
    "创建供 `GetMetrics` 填写的对象。",
  ),
  "DirectWrite.CreateOverhangMetrics": gives(
    METRICS,
    [],
    "Makes an object for `GetOverhangMetrics` to fill.",
    "创建供 `GetOverhangMetrics` 填写的对象。",
  ),

  "DirectWrite.TextLayout:SetFontCollection": does(
    [SELF, COLLECTION, ...RANGE],
    "Sets the font collection of a part of the text.",
    "设置部分文本的字体集。",
  ),
  "DirectWrite.TextLayout:SetFontFamilyName": does(
    [SELF, string("family"), ...RANGE],
    "Sets the font family of a part of the text.",
    "设置部分文本的字体族。",
  ),
  "DirectWrite.TextLayout:SetFontSize": does(
    [SELF, SIZE, ...RANGE],
    "Sets the font size of a part of the text. Positions count UTF-16 units from 0.",
    "设置部分文本的字号。位置按 UTF-16 码元从 0 起算。",
  ),
  "DirectWrite.TextLayout:SetFontStyle": does(
    [SELF, integer("style"), ...RANGE],
    "Sets the slant of a part of the text.",
    "设置部分文本的倾斜样式。",
  ),
  "DirectWrite.TextLayout:SetFontWeight": does(
    [SELF, integer("weight"), ...RANGE],
    "Sets the weight of a part of the text.",
    "设置部分文本的字重。",
  ),
  "DirectWrite.TextLayout:SetFontStretch": does(
    [SELF, integer("stretch"), ...RANGE],
    "Sets the stretch of a part of the text.",
    "设置部分文本的字宽。",
  ),
  "DirectWrite.TextLayout:SetUnderline": does(
    [SELF, boolean("enabled"), ...RANGE],
    "Underlines a part of the text.",
    "给部分文本加下划线。",
  ),
  "DirectWrite.TextLayout:SetStrikethrough": does(
    [SELF, boolean("enabled"), ...RANGE],
    "Strikes through a part of the text.",
    "给部分文本加删除线。",
  ),
  "DirectWrite.TextLayout:SetLocaleName": {
    ...does(
      [SELF, string("locale"), ...RANGE],
      "Chooses the regional forms of the glyphs in a part of the text.",
      "为部分文本选择字形的地区变体。",
    ),
    inert: true,
  },
  "DirectWrite.TextLayout:SetTextAlignment": does(
    [SELF, integer("alignment")],
    "Aligns each line.",
    "设置水平对齐。",
  ),
  "DirectWrite.TextLayout:SetParagraphAlignment": does(
    [SELF, integer("alignment")],
    "Places the text between the top and the bottom.",
    "设置垂直对齐。",
  ),
  "DirectWrite.TextLayout:SetReadingDirection": does(
    [SELF, integer("direction")],
    "Sets the direction of each line. With 2, lines run down.",
    "设置行内的阅读方向。取 2 时为竖排。",
  ),
  "DirectWrite.TextLayout:SetFlowDirection": does(
    [SELF, integer("direction")],
    "Sets the direction in which lines follow each other.",
    "设置各行依次排列的方向。",
  ),
  "DirectWrite.TextLayout:SetWordWrapping": does(
    [SELF, integer("wrapping")],
    "Sets whether long lines wrap.",
    "设置是否自动换行。",
  ),
  "DirectWrite.TextLayout:SetIncrementalTabStop": does(
    [SELF, WIDTH],
    "Sets the distance between tab stops.",
    "设置制表位的间距。",
  ),
  "DirectWrite.TextLayout:SetLineSpacing": does(
    [SELF, integer("method"), HEIGHT, number("baseline", PIXELS)],
    "With `Uniform`, gives every line this height, and its baseline this far from its top.",
    "取 `Uniform` 时，各行使用给定的行高，基线与行顶相距给定的距离。",
  ),
  "DirectWrite.TextLayout:SetMaxWidth": does([SELF, WIDTH], "Sets the box's width.", "设置排版区域的宽度。"),
  "DirectWrite.TextLayout:SetMaxHeight": does(
    [SELF, HEIGHT],
    "Sets the box's height.",
    "设置排版区域的高度。",
  ),
  "DirectWrite.TextLayout:GetMaxWidth": gives(WIDTH, [SELF], "The box's width.", "返回排版区域的宽度。"),
  "DirectWrite.TextLayout:GetMaxHeight": gives(HEIGHT, [SELF], "The box's height.", "返回排版区域的高度。"),
  "DirectWrite.TextLayout:DetermineMinWidth": gives(
    WIDTH,
    [SELF],
    "The least width at which no word is broken.",
    "返回不拆开任何单词所需的最小宽度。",
  ),
  "DirectWrite.TextLayout:GetMetrics": gives(
    METRICS,
    [SELF, optional(METRICS)],
    "Fills in the `left`, `top`, `width`, `height` and `lineCount` of the text as it is laid out.",
    "填写排版后文本的 `left`、`top`、`width`、`height` 和 `lineCount`。",
  ),
  "DirectWrite.TextLayout:GetOverhangMetrics": gives(
    METRICS,
    [SELF, optional(METRICS)],
    "Fills in how far the glyphs reach beyond the `left`, `top`, `right` and `bottom` of the box.",
    "填写字形超出排版区域 `left`、`top`、`right`、`bottom` 各边的距离。",
  ),

  "DirectWrite.CreateTextRenderer": gives(
    { ...RENDERER, name: "renderer" },
    [],
    "Makes an object that draws layouts on render targets.",
    "创建把文本布局绘制到渲染目标上的对象。",
  ),
  "DirectWrite.TextRenderer:SetTextColor": does(
    [RENDERER, color("color")],
    "Sets the text's colour.",
    "设置文字颜色。",
  ),
  "DirectWrite.TextRenderer:SetTextOutlineColor": does(
    [RENDERER, color("color")],
    "Sets the outline's colour.",
    "设置描边颜色。",
  ),
  "DirectWrite.TextRenderer:SetTextOutlineWidth": does(
    [RENDERER, WIDTH],
    "Sets the outline's width.",
    "设置描边宽度。",
  ),
  "DirectWrite.TextRenderer:SetShadowColor": does(
    [RENDERER, color("color")],
    "Sets the shadow's colour.",
    "设置阴影颜色。",
  ),
  "DirectWrite.TextRenderer:SetShadowRadius": does(
    [RENDERER, number("radius", PIXELS)],
    "Sets how far the shadow reaches.",
    "设置阴影的半径。",
  ),
  "DirectWrite.TextRenderer:SetShadowExtend": does(
    [RENDERER, number("share", { is: "range", min: 0, max: 1 })],
    "Sets the part of the shadow's radius that is not blurred.",
    "设置阴影半径中不模糊部分的比例。",
  ),
  "DirectWrite.TextRenderer:Render": does(
    [RENDERER, resource("texture", "target"), layout("layout"), number("x", PIXELS), number("y", PIXELS)],
    "Draws a layout on a render target, at a distance from its top left.",
    "把文本布局绘制到渲染目标上，位置从其左上角起算。",
  ),
});

const OPTIONS = {
  FontStretch: {
    ...{ Undefined: 0, UltraCondensed: 1, ExtraCondensed: 2, Condensed: 3, SemiCondensed: 4, Normal: 5 },
    ...{ Medium: 5, SemiExpanded: 6, Expanded: 7, ExtraExpanded: 8, UltraExpanded: 9 },
  },
  FontStyle: { Normal: 0, Oblique: 1, Italic: 2 },
  FontWeight: {
    ...{ Thin: 100, ExtraLight: 200, UltraLight: 200, Light: 300, SemiLight: 350, Normal: 400, Regular: 400 },
    ...{ Medium: 500, DemiBold: 600, SemiBold: 600, Bold: 700, ExtraBold: 800, UltraBold: 800, Black: 900 },
    // The engine misspells "Heavy".
    ...{ Heacy: 900, ExtraBlack: 950, UltraBlack: 950 },
  },
  TextAlignment: { Leading: 0, Trailing: 1, Center: 2, Justified: 3 },
  ParagraphAlignment: { Near: 0, Far: 1, Center: 2 },
  FlowDirection: { TopToBottom: 0, BottomToTop: 1, LeftToRight: 2, RightToLeft: 3 },
  ReadingDirection: { LeftToRight: 0, RightToLeft: 1 },
  LineSpacingMethod: { Default: 0, Uniform: 1 },
  WordWrapping: { Wrap: 0, NoWrap: 1 },
};

export const DIRECT_WRITE_CONSTANTS: Record<string, ConstantEntry> = Object.fromEntries(
  Object.entries(OPTIONS).flatMap(([kind, values]) =>
    Object.entries(values).map(([name, value]) => [
      `DirectWrite.${kind}.${name}`,
      { type: "integer", value, flavours: ["sub"], en: `An option of ${kind}.`, zh: `${kind} 的一个选项。` },
    ]),
  ),
);
