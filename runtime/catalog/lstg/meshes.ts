import { any, boolean, defaulted, integer, number, ofType, optional, table } from "../parameters";
import { BLEND, color, onlyInSub, RADIANS, resource } from "../shorthands";
import type { ConstantEntry } from "../types";
import { texture2D } from "./textures";

export const MESH_TOPOLOGIES = { triangle_list: 4, triangle_strip: 5 };

export const MESH_CONSTANTS: Record<string, ConstantEntry> = {
  "lstg.PrimitiveTopology.triangle_list": {
    type: "integer",
    value: MESH_TOPOLOGIES.triangle_list,
    flavours: ["sub"],
    en: "Every three vertices of a mesh make a triangle.",
    zh: "网格的每三个顶点构成一个三角形。",
  },
  "lstg.PrimitiveTopology.triangle_strip": {
    type: "integer",
    value: MESH_TOPOLOGIES.triangle_strip,
    flavours: ["sub"],
    en: "Each vertex of a mesh makes a triangle with the two before it.",
    zh: "网格的每个顶点与前两个顶点构成一个三角形。",
  },
};

const mesh = ofType("lstg.Mesh");
const renderer = ofType("lstg.MeshRenderer");
const SELF = [mesh("self")] as const;
const RENDERER = [renderer("self")] as const;
const VERTEX = [...SELF, integer("vertex")] as const;
const [XY, Z, UV] = [[number("x"), number("y")], [number("z")], [number("u"), number("v")]] as const;
const COLORS = [
  [color("color")],
  [number("argb")],
  [number("r"), number("g"), number("b"), number("a")],
] as const;

const SET_POSITION = {
  parameters: [...VERTEX, ...XY, defaulted(number("z"), 0)],
  results: SELF,
  en: "Moves a vertex. They are counted from 0.",
  zh: "设置顶点位置。顶点从 0 开始编号。",
} as const;
const SET_UV = {
  parameters: [...VERTEX, ...UV],
  results: SELF,
  en: "Sets a vertex's place on the texture, from 0 to 1.",
  zh: "设置顶点的纹理坐标，范围是 0 到 1。",
} as const;
const SET_COLOR = {
  forms: COLORS.map((given) => ({ parameters: [...VERTEX, ...given], results: SELF })),
  checkedAs: { parameters: VERTEX, rest: any("color"), results: SELF },
  en: "Sets a vertex's colour. Separate channels run from 0 to 1.",
  zh: "设置顶点颜色。分别给出各分量时，范围是 0 到 1。",
} as const;
const WRITER = { parameters: SELF, results: [table("writer")], writtenIn: "lua" } as const;

export const MESH_FUNCTIONS = onlyInSub({
  "lstg.Mesh.create": {
    parameters: [table("options")],
    results: [mesh("mesh")],
    en: "Makes a mesh from `vertex_count`, and optionally `index_count`, `primitive_topology` and `vertex_position_no_z`.",
    zh: "创建网格。选项有 `vertex_count`，以及可选的 `index_count`、`primitive_topology`、`vertex_position_no_z`。",
  },
  "lstg.Mesh:getVertexCount": {
    parameters: SELF,
    results: [integer("count")],
    en: "The number of vertices.",
    zh: "顶点数量。",
  },
  "lstg.Mesh:getIndexCount": {
    parameters: SELF,
    results: [integer("count")],
    en: "The number of indices.",
    zh: "索引数量。",
  },
  "lstg.Mesh:getPrimitiveTopology": {
    parameters: SELF,
    results: [integer("topology")],
    en: "A value of `lstg.PrimitiveTopology`.",
    zh: "`lstg.PrimitiveTopology` 中的一个值。",
  },
  "lstg.Mesh:isReadOnly": {
    parameters: SELF,
    results: [boolean("readOnly")],
    en: "Whether it can no longer change.",
    zh: "是否已不能再修改。",
  },
  "lstg.Mesh:setReadOnly": {
    parameters: SELF,
    en: "Makes it ignore all further changes.",
    zh: "使它忽略此后的所有修改。",
  },
  "lstg.Mesh:setVertex": {
    forms: [Z, []].flatMap((z) =>
      COLORS.map((given) => ({ parameters: [...VERTEX, ...XY, ...z, ...UV, ...given], results: SELF })),
    ),
    checkedAs: { parameters: [...VERTEX, ...XY], rest: any("rest"), results: SELF },
    en: "Sets all of a vertex. They are counted from 0.",
    zh: "设置顶点的全部属性。顶点从 0 开始编号。",
  },
  "lstg.Mesh:setPosition": SET_POSITION,
  "lstg.Mesh:setUv": SET_UV,
  "lstg.Mesh:setColor": SET_COLOR,
  "lstg.Mesh:setVertexPosition": SET_POSITION,
  "lstg.Mesh:setVertexCoords": SET_UV,
  "lstg.Mesh:setVertexColor": SET_COLOR,
  "lstg.Mesh:setAllVertexColor": {
    forms: COLORS.map((given) => ({ parameters: [...SELF, ...given] })),
    checkedAs: { parameters: SELF, rest: any("color") },
    en: "Gives every vertex one colour.",
    zh: "把所有顶点设为同一种颜色。",
  },
  "lstg.Mesh:setIndex": {
    parameters: [...SELF, integer("index"), integer("vertex")],
    results: SELF,
    en: "Says which vertex an index means. Both are counted from 0.",
    zh: "设置索引指向的顶点。两者都从 0 开始编号。",
  },
  "lstg.Mesh:commit": {
    parameters: SELF,
    results: [boolean("committed")],
    en: "Makes the changes so far the ones that are drawn.",
    zh: "提交目前的修改，此后绘制时才会生效。",
  },
  "lstg.Mesh:createVertexWriter": {
    ...WRITER,
    en: "Writes vertices in turn, by chained calls of `vertex`, `position`, `uv`, `color`, `seek` and `commit`.",
    zh: "通过链式调用 `vertex`、`position`、`uv`、`color`、`seek`、`commit` 依次写入顶点。",
  },
  "lstg.Mesh:createIndexWriter": {
    ...WRITER,
    en: "Writes indices in turn, by chained calls of `index`, `seek` and `commit`.",
    zh: "通过链式调用 `index`、`seek`、`commit` 依次写入索引。",
  },
  "lstg.Mesh:createPrimitiveWriter": {
    ...WRITER,
    en: "Writes shapes in turn: `beginTriangle`, `beginQuad` or `index`, and then their vertices as a vertex writer does.",
    zh: "依次写入图元：先调用 `beginTriangle`、`beginQuad` 或 `index`，再像顶点写入器那样写入顶点。",
  },
  "lstg.Mesh:resize": {
    parameters: [...SELF, integer("vertexCount"), integer("indexCount")],
    results: [boolean("resized")],
    flavours: ["sub>=0.18.4<0.21.100"],
    en: "Changes the number of vertices and indices, and keeps those that still fit.",
    zh: "更改顶点和索引的数量，保留仍在范围内的数据。",
  },
  "lstg.MeshData": {
    parameters: [integer("vertexCount"), integer("indexCount")],
    results: [mesh("mesh")],
    en: "Makes a mesh of separate triangles.",
    zh: "创建由独立三角形构成的网格。",
  },
  "lstg.RenderMesh": {
    parameters: [resource("texture"), BLEND, mesh("mesh")],
    en: "Commits a mesh and draws it.",
    zh: "提交并绘制网格。",
  },
});

export const MESH_RENDERER_FUNCTIONS = onlyInSub({
  "lstg.MeshRenderer.create": {
    parameters: [optional(mesh("mesh")), optional(texture2D("texture"))],
    results: [renderer("renderer")],
    en: "Makes something that draws a mesh with a texture, at a place.",
    zh: "创建网格渲染器，用指定的纹理和变换绘制网格。",
  },
  "lstg.MeshRenderer:setMesh": {
    parameters: [...RENDERER, optional(mesh("mesh"))],
    results: RENDERER,
    en: "Sets the mesh.",
    zh: "设置网格。",
  },
  "lstg.MeshRenderer:setTexture": {
    forms: [texture2D("texture"), resource("texture")].map((texture) => ({
      parameters: [...RENDERER, optional(texture)],
      results: RENDERER,
    })),
    checkedAs: { parameters: [...RENDERER, any("texture")], results: RENDERER },
    en: "Sets the texture.",
    zh: "设置纹理。",
  },
  "lstg.MeshRenderer:setLegacyBlendState": {
    parameters: [...RENDERER, BLEND],
    results: RENDERER,
    en: "Sets the blend mode.",
    zh: "设置混合模式。",
  },
  "lstg.MeshRenderer:setPosition": {
    parameters: [...RENDERER, ...XY, defaulted(number("z"), 0)],
    results: RENDERER,
    en: "Sets where the mesh's origin goes.",
    zh: "设置网格原点的位置。",
  },
  "lstg.MeshRenderer:setScale": {
    parameters: [...RENDERER, ...XY, defaulted(number("z"), 1)],
    results: RENDERER,
    en: "Sets the scale along each axis.",
    zh: "设置各轴的缩放。",
  },
  "lstg.MeshRenderer:setRotationYawPitchRoll": {
    parameters: [...RENDERER, number("yaw", RADIANS), number("pitch", RADIANS), number("roll", RADIANS)],
    results: RENDERER,
    en: "Sets the turns about y, x and z, in radians. Roll is applied first and yaw last.",
    zh: "设置绕 y、x、z 轴的旋转，单位为弧度。先应用 roll，最后应用 yaw。",
  },
  "lstg.MeshRenderer:draw": {
    parameters: RENDERER,
    results: RENDERER,
    en: "Draws the mesh as last committed.",
    zh: "按最近一次提交的内容绘制网格。",
  },
});
