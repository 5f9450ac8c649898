import { directoryOf, resolvePath } from "../../runtime/files/paths";
import { parseLooseJson } from "../../runtime/files/text";
import type { Constant } from "../inference/constants";
import type { Project } from "../inference/project";
import type { Resource } from "../inference/resources";
import { fileOf, isTopLevel } from "../source/tree";
import { decodePicture, type Pixels, pixelsOf } from "./pictures";

export interface Hitbox {
  a: number;
  b: number;
  isRect: boolean;
}

/** What it takes to draw a sprite, or an animation's first frame, as the game does. */
export interface Sprite {
  /** Absent if the picture is missing, or is neither a PNG nor a JPEG. */
  pixels: Pixels | undefined;
  rect: { x: number; y: number; width: number; height: number };
  /** From the corner of `rect`. The default is its middle. */
  center?: { x: number; y: number };
  /** Units a pixel. */
  scale: number;
  isAdditive: boolean;
  /** A colour, as 0xRRGGBB, that is added to each pixel. */
  tint?: number;
  hitbox?: Hitbox;
}

/** The JSON from which THlib has loaded its bullets since LuaSTG Sub 0.21. */
interface Atlas {
  textures?: { name: string; path: string }[];
  sprites?: (Pick<Sprite, "rect" | "center"> & {
    name: string;
    texture: string;
    scaling?: number;
    blend?: string;
  })[];
  sprite_sequences?: { name: string; sprites: string[]; blend?: string }[];
  families?: Record<
    string,
    {
      variants: { sprite?: string; sprite_sequence?: string }[];
      collider: { type: string; radius?: number; a?: number; b?: number };
    }
  >;
}

const ATLAS_LOADER = "loadBulletDefinitions";

/** Finds a project's sprites by name. It keeps the pictures that it decodes, so one serves one request. */
export class Sprites {
  private readonly textures = new Map<string, Pixels | undefined>();
  private readonly settings = new Map<string, Map<string, Constant[]>>();
  private atlases?: Map<string, () => Sprite>;

  constructor(private readonly project: Project) {}

  named(name: string): Sprite | undefined {
    this.atlases ??= this.readAtlases();
    const described = this.atlases.get(name);
    if (described) return described();
    return this.loaded(this.project.resources.named(name, ["sprite", "animation"]).at(0));
  }

  private loaded(resource: Resource | undefined): Sprite | undefined {
    if (!resource) return undefined;
    const { resources } = this.project;
    const pixelsNamed = (name: string): Pixels | undefined =>
      this.texture(name, () => pixelsOf(this.project, resources.named(name, ["texture"]).at(0)));
    const textureSize = (name: string): number[] | undefined => {
      const pixels = pixelsNamed(name);
      return pixels && [pixels.width, pixels.height];
    };
    const values = resources.loaderArgumentsOf(resource, { values: new Map(), textureSize });
    const [x, y, width, height, a, b] = ["x", "y", "width", "height", "a", "b"].map((key) =>
      numberIn(values.get(key)),
    );
    const noun = resource.kind === "sprite" ? "Image" : "Animation";
    const set = (what: string): Constant[] => this.settingsBy(`Set${noun}${what}`).get(resource.name) ?? [];
    const [centerX, centerY] = set("Center").map(numberIn);
    return {
      pixels: pixelsNamed(String(values.get("texture"))),
      rect: { x, y, width, height },
      center: Number.isFinite(centerX + centerY) ? { x: centerX, y: centerY } : undefined,
      scale: numberIn(set("Scale")[0]) || 1,
      isAdditive: isAdditive(set("State")[0]),
      hitbox: Number.isFinite(a + b) ? { a, b, isRect: values.get("rect") === true } : undefined,
    };
  }

  /** By sprite: the other arguments of a function such as `SetImageScale`, where a script calls it as it loads. */
  private settingsBy(setter: string): Map<string, Constant[]> {
    const known = this.settings.get(setter);
    if (known) return known;
    const { calls, constants } = this.project;
    const settings = new Map<string, Constant[]>();
    for (const call of calls.named(setter).filter(isTopLevel)) {
      for (const pass of constants.passesThrough(call)) {
        const [name, ...values] = call.arguments.map((value) => constants.valueOf(value, pass));
        if (typeof name === "string") settings.set(name, values);
      }
    }
    this.settings.set(setter, settings);
    return settings;
  }

  private readAtlases(): Map<string, () => Sprite> {
    const { calls, constants, paths, tree } = this.project;
    const sprites = new Map<string, () => Sprite>();
    for (const call of calls.named(ATLAS_LOADER)) {
      const path = paths.find("path", constants.textOf(call.arguments.at(0)), fileOf(call))?.path;
      const bytes = path === undefined ? undefined : tree.read(path);
      try {
        if (path && bytes) this.addAtlas(parseLooseJson(bytes) as Atlas, directoryOf(path), sprites);
      } catch {
        // The file has another shape, which the game reports when it runs.
      }
    }
    return sprites;
  }

  private addAtlas(atlas: Atlas, folder: string, sprites: Map<string, () => Sprite>): void {
    const { tree } = this.project;
    const hitboxes = new Map<string | undefined, Hitbox>();
    for (const { variants, collider } of Object.values(atlas.families ?? {})) {
      const [a, b] = [collider.a, collider.b].map((side) =>
        numberIn(collider.type === "circle" ? collider.radius : side),
      );
      for (const variant of variants)
        hitboxes.set(variant.sprite ?? variant.sprite_sequence, { a, b, isRect: collider.type === "rect" });
    }
    const paths = new Map(
      atlas.textures?.map(({ name, path }) => [name, tree.find(resolvePath(folder, path))]),
    );
    for (const {
      name,
      texture,
      rect: { x, y, width, height },
      center,
      scaling,
      blend,
    } of atlas.sprites ?? []) {
      const path = paths.get(texture);
      sprites.set(name, () => ({
        pixels:
          path === undefined ? undefined : this.texture(`/${path}`, () => decodePicture(tree.read(path))),
        rect: { x, y, width, height },
        center,
        scale: numberIn(scaling) || 1,
        isAdditive: isAdditive(blend),
        hitbox: hitboxes.get(name),
      }));
    }
    for (const { name, sprites: frames, blend } of atlas.sprite_sequences ?? []) {
      const first = sprites.get(frames[0]);
      if (first)
        sprites.set(name, () => ({ ...first(), isAdditive: isAdditive(blend), hitbox: hitboxes.get(name) }));
    }
  }

  private texture(key: string, decode: () => Pixels | undefined): Pixels | undefined {
    if (!this.textures.has(key)) this.textures.set(key, decode());
    return this.textures.get(key);
  }
}

function numberIn(value: unknown): number {
  return typeof value === "number" ? value : NaN;
}

function isAdditive(blend: unknown): boolean {
  return typeof blend === "string" && blend.endsWith("+add");
}
