import { defaulted, integer, number, ofType, optional, string, words } from "../parameters";
import { BLEND, color, onlyInSub, PATH, PIXELS, RADIANS } from "../shorthands";
import type { ConstantEntry, Description, Parameter } from "../types";

const ALIGNMENTS = { start: 0, center: 1, end_: 2 };

const OPTIONS = {
  FontWeight: counting("thin extra_light light normal medium semi_bold bold extra_bold black", 100),
  FontWidth: counting(
    `ultra_condensed extra_condensed condensed semi_condensed normal semi_expanded expanded extra_expanded
    ultra_expanded`,
    1,
  ),
  FontStyle: { normal: 0, oblique: 1, italic: 2 },
  TextAlignment: ALIGNMENTS,
  ParagraphAlignment: ALIGNMENTS,
};

export const TEXT_CONSTANTS: Record<string, ConstantEntry> = Object.fromEntries(
  Object.entries(OPTIONS).flatMap(([kind, values]) =>
    Object.entries(values).map(([name, value]) => {
      const method = `\`TextLayout:set${kind}\``;
      const description = { en: `A choice for ${method}.`, zh: `${method} 的可选值。` };
      return [`lstg.${kind}.${name}`, { type: "integer", value, flavours: ["sub"], ...description }];
    }),
  ),
);

const collection = ofType("lstg.FontCollection");
const layout = ofType("lstg.TextLayout");
const renderer = ofType("lstg.TextRenderer");
const vector2 = ofType("lstg.Vector2");
const onLayout = chainedOn(layout("self"));
const onRenderer = chainedOn(renderer("self"));

const COLOR_FORMS = [
  onLayout(number("r"), number("g"), number("b"), defaulted(number("a"), 1)),
  onLayout(ofType("lstg.Vector4")("rgba")),
  onLayout(color("color")),
] as const;

export const TEXT_LAYOUT_FUNCTIONS = onlyInSub({
  "lstg.FontCollection.create": {
    parameters: [],
    results: [collection("collection")],
    en: "Makes an empty set of font files, for text layouts to choose from.",
    zh: "创建空的字体集，供文本布局选用。",
  },
  "lstg.FontCollection:addFile": {
    parameters: [collection("self"), PATH],
    results: [optional(collection("self"))],
    en: "Adds a font file. Gives nil if there is no such file.",
    zh: "添加字体文件。文件不存在时返回 nil。",
  },
  "lstg.FontCollection:build": {
    ...chainedOn(collection("self"))(),
    en: "Makes the files that were added available.",
    zh: "使已添加的文件生效。",
  },
  "lstg.TextLayout.create": {
    parameters: [],
    results: [layout("layout")],
    en: "Makes an image of text, for a `TextRenderer` to draw. It starts as white 10-pixel Arial in a box of 1 by 1.",
    zh: "创建文本布局，由 `TextRenderer` 绘制。初始为 10 像素的白色 Arial，布局大小为 1×1。",
  },
  "lstg.TextLayout:setText": { ...onLayout(string("text")), ...sets("the text", "文本") },
  "lstg.TextLayout:setFontCollection": {
    ...onLayout(optional(collection("collection"))),
    ...sets(
      "the fonts to find the family among, or with nil the system's",
      "查找字体所用的字体集，nil 表示系统字体",
    ),
  },
  "lstg.TextLayout:setFontFamily": {
    ...onLayout(string("family")),
    ...sets("the font's family", "字体家族"),
  },
  "lstg.TextLayout:setFontSize": { ...onLayout(number("size", PIXELS)), ...sets("the font's size", "字号") },
  "lstg.TextLayout:setFontWeight": {
    ...onLayout(integer("weight")),
    ...sets("the weight, from `lstg.FontWeight`", "字重，取值见 `lstg.FontWeight`"),
  },
  "lstg.TextLayout:setFontStyle": {
    ...onLayout(integer("style")),
    ...sets("the slant, from `lstg.FontStyle`", "倾斜样式，取值见 `lstg.FontStyle`"),
  },
  "lstg.TextLayout:setFontWidth": {
    ...onLayout(integer("width")),
    ...sets("the width of the face, from `lstg.FontWidth`", "字宽，取值见 `lstg.FontWidth`"),
  },
  "lstg.TextLayout:setLayoutSize": {
    forms: [onLayout(number("width", PIXELS), number("height", PIXELS)), onLayout(vector2("size"))],
    ...sets(
      "the box in which text wraps, and outside which it is cut off",
      "布局大小，文本在其中换行，超出部分被裁去",
    ),
  },
  "lstg.TextLayout:setTextAlignment": {
    ...onLayout(integer("alignment")),
    ...sets("the horizontal alignment, from `lstg.TextAlignment`", "水平对齐，取值见 `lstg.TextAlignment`"),
  },
  "lstg.TextLayout:setParagraphAlignment": {
    ...onLayout(integer("alignment")),
    ...sets(
      "the vertical alignment, from `lstg.ParagraphAlignment`",
      "垂直对齐，取值见 `lstg.ParagraphAlignment`",
    ),
  },
  "lstg.TextLayout:setTextColor": {
    forms: COLOR_FORMS,
    ...sets("the text's colour. Numbers run from 0 to 1", "文本颜色，数值范围为 0 到 1"),
  },
  "lstg.TextLayout:setStrokeWidth": {
    ...onLayout(number("width", PIXELS)),
    ...sets("the outline's width, by which the image grows on each side", "描边宽度，图像四边随之扩大"),
  },
  "lstg.TextLayout:setStrokeColor": {
    forms: COLOR_FORMS,
    ...sets("the outline's colour. Numbers run from 0 to 1", "描边颜色，数值范围为 0 到 1"),
  },
  "lstg.TextLayout:build": {
    parameters: [layout("self")],
    results: [optional(layout("self"))],
    en: "Makes the image, if anything has changed. Gives nil if a size or weight is out of range.",
    zh: "如有改动则重新生成图像。大小或字重超出范围时返回 nil。",
  },
  "lstg.TextLayout:getVersion": {
    parameters: [layout("self")],
    results: [integer("version")],
    en: "How many times the image has been made.",
    zh: "图像生成过的次数。",
  },
});

export const TEXT_RENDERER_FUNCTIONS = onlyInSub({
  "lstg.TextRenderer.create": {
    parameters: [optional(layout("layout"))],
    results: [renderer("renderer")],
    en: "Makes something that draws a text layout by its position, rotation and scale.",
    zh: "创建按位置、旋转和缩放绘制文本布局的渲染器。",
  },
  "lstg.TextRenderer:setTextLayout": { ...onRenderer(layout("layout")), ...sets("the layout", "文本布局") },
  "lstg.TextRenderer:setTransform": {
    ...onRenderer(
      number("x"),
      number("y"),
      defaulted(number("rot", RADIANS), 0),
      defaulted(number("hscale"), 1),
      optional(number("vscale")),
    ),
    ...sets("position, rotation in radians, and scale", "位置、旋转（弧度）和缩放"),
  },
  "lstg.TextRenderer:setPosition": {
    ...onRenderer(number("x"), number("y")),
    ...sets("where the anchor goes", "锚点所在的位置"),
  },
  "lstg.TextRenderer:setScale": {
    ...onRenderer(number("hscale"), optional(number("vscale"))),
    ...sets("the scale. `vscale` defaults to `hscale`", "缩放，`vscale` 默认等于 `hscale`"),
  },
  "lstg.TextRenderer:setRotation": {
    ...onRenderer(number("rot", RADIANS)),
    ...sets("the rotation, in radians", "旋转，单位为弧度"),
  },
  "lstg.TextRenderer:setAnchor": {
    forms: [onRenderer(number("x", PIXELS), number("y", PIXELS)), onRenderer(vector2("anchor"))],
    en: "Sets the anchor, from the image's top left. After the first `setTransform` or `draw`, LuaSTG Sub heeds it only when the image changes size.",
    zh: "设置锚点，以图像左上角为原点。在首次 `setTransform` 或 `draw` 之后，LuaSTG Sub 只在图像大小改变时才采用新值。",
  },
  "lstg.TextRenderer:setColor": {
    forms: [
      onRenderer(color("color")),
      onRenderer(color("topLeft"), color("topRight"), color("bottomRight"), color("bottomLeft")),
    ],
    ...sets("the colour of all corners, or of each", "全部顶点的颜色，或分别设置四个顶点的颜色"),
  },
  "lstg.TextRenderer:setLegacyBlendState": { ...onRenderer(BLEND), ...sets("the blend mode", "混合模式") },
  "lstg.TextRenderer:draw": {
    parameters: [renderer("self")],
    en: "Draws the layout as it was last built.",
    zh: "绘制最近一次生成的文本布局。",
  },
});

/** For the signatures of methods that return their object. */
function chainedOn<Self extends Parameter>(self: Self) {
  return <Rest extends Parameter[]>(...rest: Rest) =>
    ({ parameters: [self, ...rest], results: [self] }) as const;
}

function sets(en: string, zh: string): Description {
  return { en: `Sets ${en}.`, zh: `设置${zh}。` };
}

function counting(names: string, step: number): Record<string, number> {
  return Object.fromEntries(words(names).map((name, i) => [name, (i + 1) * step]));
}
