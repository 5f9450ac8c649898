import { MESH_FUNCTIONS, MESH_RENDERER_FUNCTIONS, MESH_TOPOLOGIES } from "../../../catalog/lstg/meshes";
import { ArgumentError } from "../../../lua/errors";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import source from "../../../scripts/engine/meshes.lua";
import { Color, packArgb, swapRedAndBlue } from "../../drawing/color";
import type { Texture } from "../../drawing/images";
import { Mesh, type MeshOptions, MeshRenderer } from "../../drawing/mesh";
import { blendNamed } from "../../drawing/paint";
import { need } from "../../resources/resourceTable";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import { runBuiltin } from "../common/builtinScripts";
import { chained, type HandleMaker } from "../common/handleMaker";
import { type MeshHandle, TextureHandle } from "../common/handles";
import { toArgb } from "../values/colorBinding";

const [NUMBER, INTEGER] = [checkFor("number"), checkFor("integer")];
/** More could not be drawn in one frame. */
const MAX_ELEMENTS = 1 << 22;

export function bindMeshes(context: BindingContext, handles: HandleMaker): void {
  const { script, binder, profile, world } = context;
  const { painter, resources } = world;

  /** As in the real engine, a change that cannot be made is only logged. */
  function canChange({ isReadOnly }: Mesh, index: number, count: number): boolean {
    const fault = isReadOnly ? "is read-only" : index < 0 || index >= count ? "has no such index" : undefined;
    if (fault) world.reporter.warnOnce(`A mesh was not changed, because it ${fault}.`);
    return !fault;
  }

  function changeVertex(handle: MeshHandle, vertex: number, change: (mesh: Mesh) => void): MeshHandle {
    const { subject } = handle;
    if (canChange(subject, vertex, subject.options.vertexCount)) change(subject);
    return handle;
  }

  const setPosition = (self: MeshHandle, vertex: number, x: number, y: number, z: number): MeshHandle =>
    changeVertex(self, vertex, (mesh) => mesh.setPosition(vertex, x, y, z));
  const setUv = (self: MeshHandle, vertex: number, u: number, v: number): MeshHandle =>
    changeVertex(self, vertex, (mesh) => mesh.setUv(vertex, u, v));
  // Evo takes the bytes of a colour object for a number.
  const toColor = (values: LuaValue[], position: number): number =>
    profile.traits.storesColorsAsRgba && values[0] instanceof Color
      ? swapRedAndBlue(values[0].argb)
      : colorOf(values, position);
  const setColor = (self: MeshHandle, vertex: number, ...color: LuaValue[]): MeshHandle =>
    changeVertex(self, vertex, (mesh) => mesh.setColor(vertex, toColor(color, 3)));

  if (!profile.traits.hasOnlyMeshData) handles.publish("lstg.Mesh");
  binder.bind(MESH_FUNCTIONS, {
    "lstg.Mesh.create": (options) => handles.wrap("lstg.Mesh", new Mesh(toOptions(options))),
    "lstg.Mesh:getVertexCount": ({ subject }) => subject.options.vertexCount,
    "lstg.Mesh:getIndexCount": ({ subject }) => subject.options.indexCount,
    "lstg.Mesh:getPrimitiveTopology": ({ subject }) => subject.options.topology,
    "lstg.Mesh:isReadOnly": ({ subject }) => subject.isReadOnly,
    "lstg.Mesh:setReadOnly": ({ subject }) => (subject.isReadOnly = true),
    "lstg.Mesh:setVertex"(self, vertex, x, y, ...rest) {
      const hasZ = rest.length === 4 || rest.length === 5 || rest.length >= 7;
      const count = hasZ ? 3 : 2;
      const numbers = Array.from({ length: count }, (_, i) =>
        convertArgument<number>(NUMBER, rest[i], i + 5),
      );
      const [z, u, v] = hasZ ? numbers : [0, ...numbers];
      return changeVertex(self, vertex, (mesh) => {
        mesh.setPosition(vertex, x, y, z);
        mesh.setUv(vertex, u, v);
        mesh.setColor(vertex, toColor(rest.slice(count), count + 5));
      });
    },
    "lstg.Mesh:setPosition": setPosition,
    "lstg.Mesh:setUv": setUv,
    "lstg.Mesh:setColor": setColor,
    "lstg.Mesh:setVertexPosition": setPosition,
    "lstg.Mesh:setVertexCoords": setUv,
    "lstg.Mesh:setVertexColor": setColor,
    "lstg.Mesh:setAllVertexColor"(self, ...color) {
      for (let vertex = 0; vertex < self.subject.options.vertexCount; vertex++)
        setColor(self, vertex, ...color);
    },
    "lstg.Mesh:setIndex"(self, position, vertex) {
      if (canChange(self.subject, position, self.subject.options.indexCount))
        self.subject.setIndex(position, vertex);
      return self;
    },
    "lstg.Mesh:commit"({ subject }) {
      if (canChange(subject, 0, Infinity)) subject.commit();
      return !subject.isReadOnly;
    },
    "lstg.Mesh:resize"({ subject }, vertexCount, indexCount) {
      subject.resize(checkCount("vertexCount", vertexCount, 2), checkCount("indexCount", indexCount, 3));
      return true;
    },
    "lstg.MeshData": (vertexCount, indexCount) =>
      handles.wrap(
        "lstg.Mesh",
        new Mesh({
          vertexCount: checkCount("vertexCount", vertexCount, 1),
          indexCount: checkCount("indexCount", indexCount, 2),
          isFlat: false,
          topology: MESH_TOPOLOGIES.triangle_list,
        }),
      ),
    "lstg.RenderMesh"(name, blend, { subject }) {
      const texture = need(resources.textures, "texture", name);
      if (!subject.isReadOnly) subject.commit();
      const renderer = Object.assign(new MeshRenderer(), { mesh: subject, texture });
      renderer.paint.blend = blendNamed(blend);
      if (profile.traits.hasOnlyMeshData) renderer.drawTriangles(painter, subject);
      else renderer.draw(painter);
    },
  });
  bindMeshRenderer(context, handles);
  runBuiltin(script, { name: "meshes", source }, {}, { methods: binder.methodsOf("lstg.Mesh") });
}

function bindMeshRenderer(
  { binder, world: { painter, resources } }: BindingContext,
  handles: HandleMaker,
): void {
  function textureOf(value: LuaValue): Texture | undefined {
    if (typeof value === "string")
      return resources.keepWhileReferenced(need(resources.textures, "texture", value));
    if (value === undefined || value instanceof TextureHandle) return value?.subject;
    throw new ArgumentError(2, "lstg.Texture2D or the name of a texture expected");
  }

  handles.publish("lstg.MeshRenderer");
  binder.bind(MESH_RENDERER_FUNCTIONS, {
    "lstg.MeshRenderer.create": (mesh, texture) =>
      handles.wrap(
        "lstg.MeshRenderer",
        Object.assign(new MeshRenderer(), { mesh: mesh?.subject, texture: texture?.subject }),
      ),
    "lstg.MeshRenderer:setMesh": chained((renderer, mesh) => (renderer.mesh = mesh?.subject)),
    "lstg.MeshRenderer:setTexture": chained((renderer, texture) => (renderer.texture = textureOf(texture))),
    "lstg.MeshRenderer:setLegacyBlendState": chained(({ paint }, blend) => (paint.blend = blendNamed(blend))),
    "lstg.MeshRenderer:setPosition": chained(({ pose }, ...position) => (pose.position = position)),
    "lstg.MeshRenderer:setScale": chained(({ pose }, ...scale) => (pose.scale = scale)),
    "lstg.MeshRenderer:setRotationYawPitchRoll": chained(({ pose }, yaw, pitch, roll) =>
      Object.assign(pose, { yaw, pitch, roll }),
    ),
    "lstg.MeshRenderer:draw": chained((renderer) => renderer.draw(painter)),
  });
}

/** One colour, or red, green, blue and alpha from 0 to 1. */
function colorOf(values: LuaValue[], position: number): number {
  if (values.length < 4) return toArgb(values[0], position);
  const [r, g, b, a] = values
    .slice(0, 4)
    .map((value, i) => convertArgument<number>(NUMBER, value, position + i) * 255);
  return packArgb(a, r, g, b);
}

function checkCount(name: string, count: number, position: number): number {
  if (count >= 0 && count <= MAX_ELEMENTS) return count;
  throw new ArgumentError(position, `${name} must be a number from 0 to ${MAX_ELEMENTS}`);
}

function toOptions(options: LuaTable): MeshOptions {
  const count = (key: string, value: LuaValue): number =>
    checkCount(key, value === undefined ? NaN : convertArgument<number>(INTEGER, value, 1), 1);
  const { triangle_list, triangle_strip } = MESH_TOPOLOGIES;
  return {
    vertexCount: count("vertex_count", options.get("vertex_count")),
    indexCount: count("index_count", options.get("index_count") ?? 0),
    isFlat: options.get("vertex_position_no_z") === true,
    topology: options.get("primitive_topology") === triangle_strip ? triangle_strip : triangle_list,
  };
}
