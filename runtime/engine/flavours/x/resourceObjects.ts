import type { HostTypeName } from "../../../catalog/types";
import { ArgumentError, HostError } from "../../../lua/errors";
import { type LuaTable, type LuaValue, typeName, Userdata } from "../../../lua/values/values";
import { WeakStateMap } from "../../../state/reachability";
import type { Sound } from "../../audio/sound";
import type { Track } from "../../audio/track";
import type { ShapeName } from "../../collision/shape";
import type { Program } from "../../drawing/drawList";
import type { Animation, Sprite, Texture } from "../../drawing/images";
import { Paint } from "../../drawing/paint";
import type { PostEffect } from "../../drawing/postEffect";
import type { ParticleSystem } from "../../particles/emitter";
import type { Resources } from "../../resources/resources";
import type { Font } from "../../text/font";
import type { Mesh } from "./drawing/mesh";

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

export type Kind = keyof Values;
type Subject = { [K in Kind]: { kind: K; value: Values[K] } }[Kind];

const CLASSES: Record<Kind, HostTypeName> = {
  sprite: "lstg.ResSprite",
  animation: "lstg.ResAnimation",
  particles: "lstg.ResParticle",
  font: "lstg.ResFont",
  texture: "lstg.ResTexture",
  program: "lstg.ResFX",
  sound: "lstg.ResSound",
  music: "lstg.ResMusic",
};

/** The order in which `img` looks for a name. */
const RENDERABLE = ["sprite", "animation", "particles", "font", "texture"] as const;

/** A resource as scripts hold it, with what only LuaSTG-x keeps about one. */
export class Resource extends Userdata {
  shape: ShapeName | undefined = undefined;
  normalMap: Texture | undefined = undefined;
  mesh: Mesh | undefined = undefined;
  /** Present if a script made it with `create`. It then lasts while it has `references`, and `name` may differ. */
  givenName: string | undefined = undefined;
  references = 0;
  readonly paint: Paint | undefined;

  constructor(
    metatable: LuaTable,
    readonly name: string,
    readonly subject: Subject,
  ) {
    super(metatable);
    // Only here does a vector font have a colour and a mode of its own.
    this.paint =
      "paint" in subject.value ? subject.value.paint : subject.kind === "font" ? new Paint() : undefined;
  }

  get isRenderable(): boolean {
    return RENDERABLE.some((kind) => kind === this.subject.kind);
  }
}

export function valueOf<K extends Kind>(resource: LuaValue, kind: K, position = 1): Values[K] {
  if (resource instanceof Resource && resource.subject.kind === kind)
    return resource.subject.value as Values[K];
  const got = resource instanceof Resource ? resource.subject.kind : typeName(resource);
  throw new ArgumentError(position, `${kind} expected, got ${got}`);
}

/** Gives each resource one object, so that scripts can compare them. */
export class ResourceObjects {
  /** The GLSL behind each shader in the pools. */
  readonly programs = new WeakStateMap<PostEffect, Program>();
  private readonly known = new WeakStateMap<object, Resource>();
  private readonly views = new WeakStateMap<object, Resource>();

  constructor(
    private readonly resources: Resources,
    private readonly metatableOf: (type: HostTypeName) => LuaTable,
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
    const known = this.known.get(value);
    if (known) return known;
    const type = "target" in value && value.target ? "lstg.ResRenderTarget" : CLASSES[kind];
    const resource = new Resource(this.metatableOf(type), name, { kind, value } as Subject);
    this.known.set(value, resource);
    return resource;
  }

  /** The Cocos2d-x object inside a resource, such as a sprite's `cc.Sprite`. It can stand for the resource. */
  view<K extends Kind>(type: HostTypeName, kind: K, value: Values[K]): Resource {
    const name = this.known.get(value)?.name ?? "";
    const view =
      this.views.get(value) ?? new Resource(this.metatableOf(type), name, { kind, value } as Subject);
    this.views.set(value, view);
    return view;
  }

  /** From a sprite's resource object or name. */
  toSprite(value: LuaValue): Sprite {
    if (typeof value !== "string") return valueOf(value, "sprite");
    const sprite = this.resources.sprites.find(value);
    if (sprite) return sprite;
    throw new HostError(`can't find image '${value}'.`);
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
