import { any, defaulted, integer, number, optional, string, table } from "../parameters";
import { color, does, gives, newResource, onlyInSub, PIXELS } from "../shorthands";
import type { ConstantEntry } from "../types";
import { inertEnumerations, inertFunctions, NUMBER, inertObject, TEXT } from "./inert";

const SELF = any("self");
const [WIDTH, HEIGHT] = [number("width", PIXELS), number("height", PIXELS)];

export const DIRECT_WRITE_FUNCTIONS = onlyInSub({
  "DirectWrite.CreateFontCollection": gives(
    inertObject("DirectWrite.FontCollection"),
    [table("paths")],
    "Gathers font files, in which a format finds its family.",
    "把若干字体文件组成字体集，供文本格式从中查找字体族。",
  ),
  "DirectWrite.CreateTextFormat": gives(
    inertObject("DirectWrite.TextFormat"),
    [
      string("family"),
      any("collection"),
      integer("weight"),
      integer("style"),
      integer("stretch"),
      number("size", PIXELS),
      string("locale"),
    ],
    "Describes a font. Without a collection, it is one of the system's.",
    "描述一种字体。不指定字体集时使用系统字体。",
  ),
  "DirectWrite.CreateTextLayout": gives(
    inertObject("DirectWrite.TextLayout"),
    [string("text"), any("format"), WIDTH, HEIGHT],
    "Sets a text in a box.",
    "在一个矩形区域内排版文本。",
  ),
  "DirectWrite.CreateTextureFromTextLayout": does(
    [
      any("layout"),
      string("pool", { is: "oneOf", values: ["global", "stage"] }),
      newResource("texture"),
      defaulted(number("outlineWidth", PIXELS), 0),
      optional(color("color")),
      optional(color("outlineColor")),
    ],
    "Draws a layout on a new texture, which is larger than the box by the outline on each side.",
    "把文本布局绘制到新纹理上。纹理的每条边都比排版区域多出描边的宽度。",
  ),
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
  "DirectWrite.TextLayout:SetMaxWidth": does([SELF, WIDTH], "Sets the box's width.", "设置排版区域的宽度。"),
  "DirectWrite.TextLayout:SetMaxHeight": does(
    [SELF, HEIGHT],
    "Sets the box's height.",
    "设置排版区域的高度。",
  ),
  "DirectWrite.TextLayout:GetMaxWidth": gives(WIDTH, [SELF], "The box's width.", "返回排版区域的宽度。"),
  "DirectWrite.TextLayout:GetMaxHeight": gives(HEIGHT, [SELF], "The box's height.", "返回排版区域的高度。"),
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
};

export const DIRECT_WRITE_CONSTANTS: Record<string, ConstantEntry> = Object.fromEntries(
  Object.entries(OPTIONS).flatMap(([kind, values]) =>
    Object.entries(values).map(([name, value]) => [
      `DirectWrite.${kind}.${name}`,
      { type: "integer", value, flavours: ["sub"], en: `An option of ${kind}.`, zh: `${kind} 的一个选项。` },
    ]),
  ),
);

export const INERT_DIRECT_WRITE_FUNCTIONS = inertFunctions(
  { en: "Part of the text layout that Windows provides.", zh: "Windows 提供的文本排版功能的一部分。" },
  [
    ["DirectWrite.", "CreateOverhangMetrics", inertObject("DirectWrite.OverhangMetrics")],
    ["DirectWrite.", "CreateTextMetrics", inertObject("DirectWrite.TextMetrics")],
    ["DirectWrite.", "CreateTextRenderer", inertObject("DirectWrite.TextRenderer")],
    ["DirectWrite.", "SaveTextLayoutToFile"],
    ["DirectWrite.FontCollection:", "GetDebugInformation", TEXT],
    ["DirectWrite.TextLayout:", "DetermineMinWidth", NUMBER],
    ["DirectWrite.TextLayout:", "GetMetrics", inertObject("DirectWrite.TextMetrics")],
    ["DirectWrite.TextLayout:", "GetOverhangMetrics", inertObject("DirectWrite.OverhangMetrics")],
    [
      "DirectWrite.TextLayout:",
      `SetFlowDirection SetFontCollection SetFontFamilyName SetFontSize SetFontStretch SetFontStyle
      SetFontWeight SetIncrementalTabStop SetLineSpacing SetLocaleName SetReadingDirection SetStrikethrough
      SetUnderline SetWordWrapping`,
    ],
    [
      "DirectWrite.TextRenderer:",
      `Render SetShadowColor SetShadowExtend SetShadowRadius SetTextColor SetTextOutlineColor
      SetTextOutlineWidth`,
    ],
  ],
);

export const DIRECT_WRITE_ENUMERATIONS = inertEnumerations(
  "DirectWrite.",
  "FlowDirection LineSpacingMethod ReadingDirection WordWrapping",
);
