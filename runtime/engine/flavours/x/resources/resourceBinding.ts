import { X_RESOURCE_FUNCTIONS, X_SHADER_LOADER } from "../../../../catalog/flavours/x";
import { toText } from "../../../../files/bytes";
import { decodeText } from "../../../../files/text";
import { ArgumentError } from "../../../../lua/errors";
import type { Program } from "../../../drawing/drawList";
import type { Texture } from "../../../drawing/images";
import { PostEffect } from "../../../drawing/postEffect";
import { findShader } from "../../../resources/effectLoader";
import { Loader } from "../../../resources/loader";
import { STANDARD_PROGRAM } from "../drawing/programs";
import { type Resource, valueOf } from "../resourceObjects";
import type { XState } from "../state";

export function bindResourceObjects({ binder, world, modes, resources }: XState): void {
  const loader = new Loader(world);

  function read(path: string): string | undefined {
    const file = findShader(world, path, `load fx failed (path=${path})`);
    return file && decodeText(world.files.read(file));
  }

  binder.bind(X_SHADER_LOADER, {
    "lstg.LoadFX"(name, fragment, vertex, isSource) {
      const textOf = isSource ? toText : read;
      loader.add(world.resources.shaders, name, () => {
        const program = {
          name: toText(isSource || !fragment ? name : fragment),
          fragment: (fragment && textOf(fragment)) || STANDARD_PROGRAM.fragment,
          vertex: (vertex && textOf(vertex)) || STANDARD_PROGRAM.vertex,
        };
        const id = world.resources.announce({ kind: "shader", path: program.name, shader: undefined });
        const shader = new PostEffect(id, undefined);
        resources.programs.set(shader, program);
        return shader;
      });
      return resources.find("program", name);
    },
  });
  binder.bind(X_RESOURCE_FUNCTIONS, {
    "lstg.FindResTexture": (name) => resources.find("texture", name),
    "lstg.FindResSprite": (name) => resources.find("sprite", name),
    "lstg.FindResAnimation": (name) => resources.find("animation", name),
    "lstg.FindResParticle": (name) => resources.find("particles", name),
    "lstg.FindResFont": (name) => resources.find("font", name),
    "lstg.FindResFX": (name) => resources.find("program", name),
    "lstg.FindResSound": (name) => resources.find("sound", name),
    "lstg.FindResMusic": (name) => resources.find("music", name),
    "lstg.FindResRenderTarget": (name) =>
      world.resources.textures.find(name)?.target && resources.find("texture", name),
    "lstg.FindResForObject": (name) => resources.forObject(name),
    "lstg.Resource:getRenderMode": (self) =>
      self.subject.kind === "program" ? modes.toMode(self) : modes.wornBy(self.paint),
    "lstg.Resource:getName": (self) => self.givenName ?? self.name,
    "lstg.Resource:getTexture": (self) =>
      resources.view(
        "cc.Texture2D",
        "texture",
        self.subject.kind === "sprite" ? self.subject.value.texture : toTexture(self, 1),
      ),
    "lstg.Resource:getProgram": (self) => resources.wrap("program", toProgram(self, 1)),
    "lstg.Resource:setNormalMap": (self, texture) =>
      (self.normalMap = texture && world.resources.keepWhileReferenced(toTexture(texture, 2))),
    "lstg.Resource:getNormalMap": ({ normalMap }) => normalMap && resources.wrap("texture", normalMap),
    "lstg.Resource:setTriangles"(self, mesh) {
      resources.wrap("texture", toTexture(self, 1)).mesh = mesh;
    },
  });
}

export function toTexture(resource: Resource, position: number): Texture {
  return valueOf(resource, "texture", position);
}

export function toProgram({ subject }: Resource, position: number): Program {
  if (subject.kind === "program") return subject.value;
  throw new ArgumentError(position, `shader expected, got ${subject.kind}`);
}
