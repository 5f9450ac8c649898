import {
  BLEND_FACTORS,
  BLEND_OPERATIONS,
  RENDER_MODE_FUNCTIONS,
} from "../../../../catalog/flavours/x/drawing";
import { toText } from "../../../../files/bytes";
import { HostError } from "../../../../lua/errors";
import type { LuaValue } from "../../../../lua/values/values";
import { toFractions } from "../../../drawing/color";
import { numbersOf } from "../cocos/tables";
import { STANDARD_PROGRAM, uniformNamesOf } from "../drawing/programs";
import type { Blending, RenderMode } from "../drawing/renderModes";
import type { Resource } from "../resourceObjects";
import type { XState } from "../state";
import { toProgram, toTexture } from "./resourceBinding";

const MATRIX_KEYS = Array.from({ length: 16 }, (_, i) => i + 1);

export function bindRenderModes({ script, binder, world, modes, resources }: XState): void {
  const create = (name: string, blending: Blending, shader: Resource | undefined): RenderMode =>
    modes.create(name, blending, shader ? toProgram(shader, 6) : STANDARD_PROGRAM);

  function declares({ custom, name }: RenderMode, uniform: string): boolean {
    if (uniformNamesOf(custom.program).includes(uniform)) return true;
    world.reporter.warnOnce(`The render mode '${toText(name)}' has no uniform '${toText(uniform)}'.`);
    return false;
  }

  function set(mode: RenderMode, uniform: string, values: number[]): void {
    if (Object.hasOwn(mode.custom.uniforms, uniform) || declares(mode, uniform))
      mode.change({ uniforms: { ...mode.custom.uniforms, [uniform]: values } });
  }

  binder.bind(RENDER_MODE_FUNCTIONS, {
    "lstg.CreateRenderMode"(name, operation, source, destination, shaderName) {
      const shader = shaderName === undefined ? undefined : resources.find("program", shaderName);
      if (shaderName !== undefined && !shader) throw new HostError(`shader '${shaderName}' not found.`);
      return create(name, toBlending(operation, source, destination), shader);
    },
    "lstg.RenderMode:create": (_, name, operation, source, destination, program) =>
      create(name, toBlending(operation, source, destination), program),
    "lstg.RenderMode:getByName": (_, name) => modes.byName.get(name),
    "lstg.RenderMode:getByID": (_, id) => modes.byId(id),
    "lstg.RenderMode:getIDByName": (_, name) => modes.byName.get(name)?.id ?? 0,
    "lstg.RenderMode:getDefault": () => modes.standard,
    "lstg.RenderMode:listRenderModes": () => script.createTable([...modes.byName.values()]),
    "lstg.RenderMode:clone"({ custom, textures }, name) {
      const copy = modes.create(name, custom, custom.program);
      for (const [uniform, texture] of textures) copy.textures.set(uniform, texture);
      return copy;
    },
    "lstg.RenderMode:getName": (self) => self.name,
    "lstg.RenderMode:getID": (self) => self.id,
    "lstg.RenderMode:getProgram": (self) => resources.wrap("program", self.custom.program),
    "lstg.RenderMode:setProgram": (self, program) =>
      self.change({ program: toProgram(program, 2), uniforms: {}, textures: {} }),
    "lstg.RenderMode:getUniformNames": (self) => script.createTable(uniformNamesOf(self.custom.program)),
    "lstg.RenderMode:setFloat": (self, uniform, value) => set(self, uniform, [value]),
    "lstg.RenderMode:setVec2": (self, uniform, vector) => set(self, uniform, numbersOf(vector, "xy", 3)),
    "lstg.RenderMode:setVec3": (self, uniform, vector) => set(self, uniform, numbersOf(vector, "xyz", 3)),
    "lstg.RenderMode:setVec4": (self, uniform, vector) => set(self, uniform, numbersOf(vector, "xyzw", 3)),
    "lstg.RenderMode:setMat4": (self, uniform, matrix) =>
      set(self, uniform, numbersOf(matrix, MATRIX_KEYS, 3)),
    "lstg.RenderMode:setColor": (self, uniform, color) => set(self, uniform, toFractions(color)),
    "lstg.RenderMode:setTexture"(self, uniform, resource) {
      if (!declares(self, uniform)) return;
      const texture = world.resources.keepWhileReferenced(toTexture(resource, 3));
      self.textures.set(uniform, texture);
      self.change({ textures: { ...self.custom.textures, [uniform]: texture.id } });
    },
  });
  for (const [id, name] of BLEND_OPERATIONS.entries()) binder.define(`ccb.BlendOperation.${name}`, id);
  for (const [id, name] of BLEND_FACTORS.entries()) binder.define(`ccb.BlendFactor.${name}`, id);
}

function toBlending(operation: LuaValue, source: LuaValue, destination: LuaValue): Blending {
  return {
    operation: oneOf(BLEND_OPERATIONS, operation, "operation"),
    source: oneOf(BLEND_FACTORS, source, "factor"),
    destination: oneOf(BLEND_FACTORS, destination, "factor"),
  };
}

function oneOf<Name extends string>(names: readonly Name[], value: LuaValue, kind: string): Name {
  const wanted = typeof value === "string" ? value.toUpperCase() : value;
  const name = names.find((candidate, id) => wanted === candidate || wanted === id);
  if (name) return name;
  throw new HostError(`invalid blend ${kind}, must be one of ${names.join(", ")}`);
}
