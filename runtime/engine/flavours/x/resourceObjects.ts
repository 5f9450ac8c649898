import { type LuaTable, Userdata } from "../../../lua/values";
import type { Sound } from "../../audio/sound";
import type { Track } from "../../audio/track";
import type { ShapeName } from "../../collision/shape";
import type { Program } from "../../drawing/drawList";
import type { PostEffect } from "../../drawing/effects/postEffect";
import type { Paint } from "../../drawing/paint";
import type { ParticleSystem } from "../../particles/emitter";
import type { Animation, Sprite, Texture } from "../../resources/images";
import type { Resources } from "../../resources/resources";
import type { Font } from "../../text/font";
import type { Mesh } from "./mesh";

interface Values {
  sprite: Sprite;
  animation: Animation;
  particles: ParticleSystem;
  font: Font & { paint?: Paint };
  texture: Texture;
  program: Program;
  sound: Sound;
  music: Track;
}

type Kind = keyof Values;
type Subject = { [K in Kind]: { kind: K; value: Values[K] } }[Kind];

/** The order in which `img` looks for a name. */
const RENDERABLE = ["sprite", "animation", "particles", "font", "texture"] as const;

/** A resource as scripts hold it, with what only LuaSTG-x keeps about one. */
export class Resource extends Userdata {
  shape: ShapeName | undefined = undefined;
  normalMap: Texture | undefined = undefined;
  mesh: Mesh | undefined = undefined;

  constructor(
    metatable: LuaTable,
    readonly name: string,
    readonly subject: Subject,
  ) {
    super(metatable);
  }

  get isRenderable(): boolean {
    return RENDERABLE.some((kind) => kind === this.subject.kind);
  }

  get paint(): Paint | undefined {
    return "paint" in this.subject.value ? this.subject.value.paint : undefined;
  }
}

/** Gives each resource one object, so that scripts can compare them. */
export class ResourceObjects {
  /** The GLSL behind each shader in the pools. */
  readonly programs = new WeakMap<PostEffect, Program>();
  private readonly known = new WeakMap<object, Resource>();

  constructor(
    private readonly resources: Resources,
    private readonly metatable: LuaTable,
  ) {}

  find(kind: Kind, name: string): Resource | undefined {
    const value = this.lookUp(kind, name);
    return value && this.wrap(kind, value, name);
  }

  forObject(name: string): Resource | undefined {
    for (const kind of RENDERABLE) {
      const resource = this.find(kind, name);
      if (resource) return resource;
    }
    return undefined;
  }

  wrap<K extends Kind>(kind: K, value: Values[K], name = ""): Resource {
    const resource = this.known.get(value) ?? new Resource(this.metatable, name, { kind, value } as Subject);
    this.known.set(value, resource);
    return resource;
  }

  private lookUp(kind: Kind, name: string): Values[Kind] | undefined {
    const { resources } = this;
    switch (kind) {
      case "sprite":
        return resources.sprites.find(name);
      case "animation":
        return resources.animations.find(name);
      case "particles":
        return resources.particles.find(name);
      case "font":
        return resources.bitmapFonts.find(name) ?? resources.fonts.find(name);
      case "texture":
        return resources.textures.find(name);
      case "sound":
        return resources.sounds.find(name);
      case "music":
        return resources.music.find(name);
      case "program": {
        const shader = resources.shaders.find(name);
        return shader && this.programs.get(shader);
      }
    }
  }
}
