import { any, boolean, integer, number, ofType, optional, string, table } from "../../parameters";
import { CHANNEL, color, does, gives, onlyIn, RADIANS, resource } from "../../shorthands";
import { resourceObject } from "./index";

/** The table that a function such as `create` is called on. */
const TYPE = any("self");

/** By their numbers in `ccb.BlendOperation` and `ccb.BlendFactor`. The misspelling is Cocos2d-x's. */
export const BLEND_OPERATIONS = ["ADD", "SUBTRACT", "RESERVE_SUBTRACT"] as const;
export const BLEND_FACTORS = [
  "ZERO",
  "ONE",
  "SRC_COLOR",
  "ONE_MINUS_SRC_COLOR",
  "SRC_ALPHA",
  "ONE_MINUS_SRC_ALPHA",
  "DST_COLOR",
  "ONE_MINUS_DST_COLOR",
  "DST_ALPHA",
  "ONE_MINUS_DST_ALPHA",
] as const;

const mode = ofType("lstg.RenderMode");
const MODE = mode("self");
const UNIFORM = string("uniform");
const BLENDING = [
  any("operation", { is: "oneOf", values: BLEND_OPERATIONS }),
  any("source", { is: "oneOf", values: BLEND_FACTORS }),
  any("destination", { is: "oneOf", values: BLEND_FACTORS }),
] as const;
const SET_VECTOR = does(
  [MODE, UNIFORM, table("vector")],
  "Sets a uniform from a table of `x`, `y`, `z` and `w`.",
  "以含 `x`、`y`、`z`、`w` 的表设置 uniform。",
);

export const RENDER_MODE_FUNCTIONS = onlyIn(["x"], {
  "lstg.CreateRenderMode": gives(
    mode("mode"),
    [string("name"), ...BLENDING, optional(resource("shader"))],
    "Makes a render mode from a blend equation and a shader's name. It replaces any of the same name.",
    "以混合方程和着色器名称创建渲染模式，同名的模式会被替换。",
  ),
  "lstg.RenderMode:create": gives(
    mode("mode"),
    [TYPE, string("name"), ...BLENDING, optional(resourceObject("program"))],
    "Makes a render mode from a blend equation and a program. It replaces any of the same name.",
    "以混合方程和着色器程序创建渲染模式，同名的模式会被替换。",
  ),
  "lstg.RenderMode:getByName": gives(
    mode("mode"),
    [TYPE, string("name")],
    "The mode of that name, or nil.",
    "返回该名称的渲染模式，没有则为 nil。",
  ),
  "lstg.RenderMode:getByID": gives(
    mode("mode"),
    [TYPE, integer("id")],
    "The mode with that id, or nil.",
    "返回该 id 的渲染模式，没有则为 nil。",
  ),
  "lstg.RenderMode:getIDByName": gives(
    integer("id"),
    [TYPE, string("name")],
    "The id of the mode of that name, or 0.",
    "返回该名称的渲染模式的 id，没有则为 0。",
  ),
  "lstg.RenderMode:getDefault": gives(
    mode("mode"),
    [TYPE],
    "The mode with the empty name.",
    "返回名称为空的默认渲染模式。",
  ),
  "lstg.RenderMode:listRenderModes": gives(
    table("modes"),
    [TYPE],
    "Every render mode.",
    "返回全部渲染模式。",
  ),
  "lstg.RenderMode:clone": gives(
    mode("copy"),
    [MODE, string("name")],
    "A copy under another name, with uniforms of its own.",
    "以新名称复制该模式，副本拥有独立的 uniform。",
  ),
  "lstg.RenderMode:getName": gives(string("name"), [MODE], "The mode's name.", "返回模式的名称。"),
  "lstg.RenderMode:getID": gives(integer("id"), [MODE], "The mode's id.", "返回模式的 id。"),
  "lstg.RenderMode:getProgram": gives(
    resourceObject("program"),
    [MODE],
    "The mode's program.",
    "返回模式的着色器程序。",
  ),
  "lstg.RenderMode:setProgram": does(
    [MODE, resourceObject("program")],
    "Replaces the mode's program.",
    "替换模式的着色器程序。",
  ),
  "lstg.RenderMode:getUniformNames": gives(
    table("names"),
    [MODE],
    "The uniforms that the program declares.",
    "返回程序声明的 uniform 名称。",
  ),
  "lstg.RenderMode:setFloat": does(
    [MODE, UNIFORM, number("value")],
    "Sets a uniform, for all that use the mode.",
    "设置 uniform，对使用该模式的所有对象生效。",
  ),
  "lstg.RenderMode:setVec2": SET_VECTOR,
  "lstg.RenderMode:setVec3": SET_VECTOR,
  "lstg.RenderMode:setVec4": SET_VECTOR,
  "lstg.RenderMode:setMat4": does(
    [MODE, UNIFORM, table("matrix")],
    "Sets a uniform from 16 numbers, column by column.",
    "以按列排列的 16 个数设置 uniform。",
  ),
  "lstg.RenderMode:setColor": does(
    [MODE, UNIFORM, color("color")],
    "Sets a `vec4` to a colour, from 0 to 1.",
    "把颜色以 0 到 1 的范围写入 `vec4`。",
  ),
  "lstg.RenderMode:setTexture": does(
    [MODE, UNIFORM, resourceObject("texture")],
    "Gives a sampler its texture.",
    "为采样器指定纹理。",
  ),
});

const light = ofType("cc.BaseLight");
const LIGHT = light("self");
const [RGB, DIRECTION, POSITION, RANGE] = [
  table("color"),
  table("direction"),
  table("position"),
  number("range"),
];

export const LIGHT_FUNCTIONS = onlyIn(["x"], {
  "cc.AmbientLight:create": gives(
    light("light"),
    [TYPE, RGB],
    "A light that reaches everything alike.",
    "创建环境光。",
  ),
  "cc.DirectionLight:create": gives(
    light("light"),
    [TYPE, DIRECTION, RGB],
    "A light from far away, which turns with its object.",
    "创建平行光，方向随所属对象旋转。",
  ),
  "cc.PointLight:create": gives(
    light("light"),
    [TYPE, POSITION, RGB, RANGE],
    "A light that fades to nothing at its range. Its object's position replaces the one given.",
    "创建点光源，在给定范围处衰减为零。位置以所属对象为准。",
  ),
  "cc.SpotLight:create": gives(
    light("light"),
    [TYPE, DIRECTION, POSITION, RGB, number("inner", RADIANS), number("outer", RADIANS), RANGE],
    "A cone of light, which moves and turns with its object.",
    "创建聚光灯，随所属对象移动和旋转。",
  ),
  "cc.BaseLight:setLightFlag": does(
    [LIGHT, integer("flag")],
    "Sets the bits that an object's `light` must share to be lit. They start as 1.",
    "设置光照标志；对象的 `light` 与之有公共位才会被照亮。初始为 1。",
  ),
  "cc.BaseLight:getLightFlag": gives(integer("flag"), [LIGHT], "The light's bits.", "返回光照标志。"),
  "cc.BaseLight:setEnabled": does([LIGHT, boolean("enabled")], "Turns the light on or off.", "开关光源。"),
  "cc.BaseLight:isEnabled": gives(
    boolean("enabled"),
    [LIGHT],
    "Whether the light is on.",
    "判断光源是否开启。",
  ),
  "cc.BaseLight:setIntensity": does(
    [LIGHT, number("intensity")],
    "Sets the factor on the light's colour.",
    "设置光源强度。",
  ),
  "cc.BaseLight:getIntensity": gives(
    number("intensity"),
    [LIGHT],
    "The factor on the light's colour.",
    "返回光源强度。",
  ),
  "cc.BaseLight:setColor": does(
    [LIGHT, RGB],
    "Sets the colour from a table of `r`, `g` and `b`.",
    "以含 `r`、`g`、`b` 的表设置颜色。",
  ),
  "cc.BaseLight:setDirection": does(
    [LIGHT, DIRECTION],
    "Sets the way that the light shines.",
    "设置照射方向。",
  ),
  "cc.BaseLight:setRange": does([LIGHT, RANGE], "Sets how far the light reaches.", "设置照射范围。"),
  "cc.BaseLight:getRange": gives(RANGE, [LIGHT], "How far the light reaches.", "返回照射范围。"),
});

const LABEL = ofType("cc.Label")("self");

export const LABEL_METHODS = onlyIn(["x"], {
  "cc.Label:setString": does([LABEL, string("text")], "Sets the text.", "设置文本。"),
  "cc.Label:getString": gives(string("text"), [LABEL], "The text.", "返回文本。"),
  "cc.Label:setColor": does(
    [LABEL, RGB],
    "Sets the colour, unless the object has a `color`.",
    "设置颜色；对象设有 `color` 时以其为准。",
  ),
  "cc.Label:setOpacity": does(
    [LABEL, integer("opacity", CHANNEL)],
    "Sets the opacity, unless the object has a `color`.",
    "设置不透明度；对象设有 `color` 时以其为准。",
  ),
  "cc.Label:setAnchorPoint": does(
    [LABEL, table("point")],
    "Sets the point that sits on the object, from 0 to 1 each way. It starts in the middle.",
    "设置锚点，两个方向均为 0 到 1，初始居中。",
  ),
  "cc.Label:setAlignment": does(
    [LABEL, integer("alignment", { is: "range", min: 0, max: 2 })],
    "Aligns the lines: 0 left, 1 centre, 2 right.",
    "设置各行的对齐方式：0 左，1 中，2 右。",
  ),
  "cc.Label:getContentSize": gives(
    table("size"),
    [LABEL],
    "The text's `width` and `height`.",
    "返回文本的 `width` 与 `height`。",
  ),
});

const MESH = ofType("lstg.Triangles")("mesh");
const OWN = ofType("lstg.Triangles")("self");
const VERTEX = [OWN, integer("index")] as const;
const XYZ = [number("x"), number("y"), number("z")] as const;
const UV = [number("u"), number("v")] as const;
const TINT = any("color");
const CELLS = [TYPE, integer("columns"), integer("rows")] as const;
const PART = optional(table("textureRect"));

export const TRIANGLES_FUNCTIONS = onlyIn(["x"], {
  "lstg.Triangles:create": gives(
    MESH,
    [TYPE, integer("vertices"), integer("indices")],
    "A mesh to fill in, with three indices for each triangle.",
    "创建待填充的网格，每个三角形占三个索引。",
  ),
  "lstg.Triangles:clone": gives(MESH, [OWN], "A copy of the mesh.", "返回网格的副本。"),
  "lstg.Triangles:getIndexCount": gives(integer("count"), [OWN], "The number of indices.", "返回索引数。"),
  "lstg.Triangles:setIndex": does(
    [...VERTEX, integer("vertex")],
    "Sets the vertex at one corner of a triangle. Both count from 0.",
    "设置三角形某个角所用的顶点，两者均从 0 计数。",
  ),
  "lstg.Triangles:setVertex": does(
    [...VERTEX, ...XYZ, ...UV, TINT],
    "Sets all of a vertex, counted from 0.",
    "设置顶点的全部数据，从 0 计数。",
  ),
  "lstg.Triangles:setVertexPosition": does([...VERTEX, ...XYZ], "Moves a vertex.", "设置顶点的位置。"),
  "lstg.Triangles:setVertexCoords": does(
    [...VERTEX, ...UV],
    "Sets a vertex's place in the texture, from 0 to 1.",
    "设置顶点的纹理坐标，范围 0 到 1。",
  ),
  "lstg.Triangles:setVertexColor": does([...VERTEX, TINT], "Sets a vertex's colour.", "设置顶点的颜色。"),
  "lstg.Triangles:setAllVertexColor": does(
    [OWN, TINT],
    "Sets every vertex's colour.",
    "设置全部顶点的颜色。",
  ),
  "lstg.Triangles:createQuad": gives(
    MESH,
    [TYPE, table("size"), PART],
    "A mesh of one cell.",
    "创建只有一格的网格。",
  ),
  "lstg.Triangles:createGrid": gives(
    MESH,
    [...CELLS, table("size"), PART],
    "A grid whose vertex `column + row * (columns + 1)` counts from the top left.",
    "创建矩形网格，顶点 `column + row * (columns + 1)` 从左上角算起。",
  ),
  "lstg.Triangles:createSector": gives(
    MESH,
    [...CELLS, number("outer"), number("inner"), number("angle", RADIANS), PART],
    "A grid bent into part of a ring, with its columns running outwards.",
    "创建扇环网格，列沿半径向外排列。",
  ),
  "lstg.Triangles:createCircle": gives(
    MESH,
    [...CELLS, number("radius"), PART],
    "A grid bent into a disc.",
    "创建圆形网格。",
  ),
  "lstg.Triangles:getVertexCount": gives(integer("count"), [OWN], "The number of vertices.", "返回顶点数。"),
});
