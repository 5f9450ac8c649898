import { fromText, toText } from "../../files/bytes";
import type { AssetSource } from "../../files/projectFiles";
import { BadFile, LFS_POINTER } from "../../files/reader";
import { measurePicture } from "../../formats/pictures/pictureSize";
import { HostError } from "../../lua/errors";
import { MISSING_ASSET } from "../assets";
import { Animation, type Hitbox, type Region, Sprite, type Texture } from "../drawing/images";
import { explainFailure } from "../files/loadErrors";
import type { World } from "../world";
import placeholder from "./placeholder.png";
import type { PoolName, ResourceTable } from "./resourceTable";

const PLACEHOLDER: AssetSource = { path: "placeholder.png", bytes: placeholder };
const MAX_ANIMATION_FRAMES = 65536;
/** Git LFS takes no larger file for a pointer. */
const MAX_POINTER_BYTES = 1024;

/** A grid of equal pictures, the first of them at `x`, `y`. */
export interface Grid extends Region {
  columns: number;
  rows: number;
}

/** Makes resources in the active pool. Names and paths are Lua strings, and failures are Lua errors. */
export class Loader {
  /** @param pool one to use instead of the active one */
  constructor(
    private readonly world: World,
    private readonly pool?: PoolName,
  ) {}

  texture(name: string, path: string, mipmaps: boolean): void {
    this.add(this.world.resources.textures, name, () => this.readTexture(path, mipmaps));
  }

  /** A texture that is in no pool. */
  readTexture(path: string, mipmaps: boolean): Texture {
    return explainFailure(`can't load texture from file '${path}'`, () =>
      this.textureOf(this.findAsset(path) ?? PLACEHOLDER, mipmaps),
    );
  }

  placeholderTexture(): Texture {
    return this.textureOf(PLACEHOLDER, false);
  }

  /** Absent if a placeholder is to stand in. Throws `BadFile`. */
  findAsset(path: string): AssetSource | undefined {
    const { files, reporter, settings } = this.world;
    const source = files.find(toText(path));
    if (source && !this.isLfsPointer(source)) return source;
    if (settings.missingAssets !== "placeholder")
      throw new BadFile(source ? LFS_POINTER : `${MISSING_ASSET}${fromText(files.hintFor(toText(path)))}`);
    const state = source ? "is only a Git LFS pointer (run `git lfs pull` to fetch it)" : "is missing";
    reporter.warnOnce(`${toText(path)} ${state}; using a placeholder.`);
    return undefined;
  }

  sprite(name: string, textureName: string, region: Region, hitbox: Hitbox): void {
    const { sprites } = this.world.resources;
    this.add(sprites, name, () => {
      const texture = this.textureNamed(textureName);
      if (!texture) throw new HostError(`load image failed (name='${name}', tex='${textureName}').`);
      return new Sprite(name, texture, region, hitbox);
    });
  }

  spriteCopy(name: string, sourceName: string): void {
    const { sprites } = this.world.resources;
    this.add(sprites, name, () => {
      const source = sprites.find(sourceName);
      if (!source) throw new HostError(`copy image failed (name='${name}', src='${sourceName}').`);
      return source.copy(name);
    });
  }

  gridAnimation(name: string, textureName: string, grid: Grid, interval: number, hitbox: Hitbox): void {
    const { animations } = this.world.resources;
    const { x, y, width, height, columns, rows } = grid;
    this.add(animations, name, () => {
      const texture = this.textureNamed(textureName);
      if (!texture) throw new HostError(`load animation failed (name='${name}', tex='${textureName}').`);
      const length = Math.max(columns, 0) * rows;
      checkAnimation(name, length, interval);
      const sprites = Array.from({ length }, (_, i) => {
        const region = {
          x: x + width * (i % columns),
          y: y + height * Math.floor(i / columns),
          width,
          height,
        };
        return new Sprite("", texture, region, hitbox);
      });
      return new Animation(name, sprites, interval, hitbox, true);
    });
  }

  listAnimation(name: string, spriteNames: readonly string[], interval: number, hitbox: Hitbox): void {
    const { resources } = this.world;
    const sprites = spriteNames.map((spriteName) => {
      const sprite = resources.sprites.find(spriteName);
      if (!sprite)
        throw new HostError(`load animation failed (name='${name}'), sprite '${spriteName}' not found`);
      return sprite;
    });
    this.animation(name, sprites, interval, hitbox);
  }

  animation(name: string, sprites: readonly Sprite[], interval: number, hitbox: Hitbox): void {
    checkAnimation(name, sprites.length, interval);
    this.add(
      this.world.resources.animations,
      name,
      () => new Animation(name, sprites, interval, hitbox, false),
    );
  }

  /** A name that the active pool has already keeps its resource. */
  add<Resource>(table: ResourceTable<Resource>, name: string, create: () => Resource | undefined): boolean {
    const pool = this.pool ?? this.world.resources.activePool;
    if (pool === "none") throw new HostError("can't load resource at this time.");
    const resource = table[pool].get(name) ?? create();
    if (resource) table[pool].set(name, resource);
    return resource !== undefined;
  }

  /** A game may skip a texture whose file it cannot find, and cut sprites from it all the same. */
  private textureNamed(name: string): Texture | undefined {
    const { reporter, resources, settings } = this.world;
    if (!resources.textures.find(name) && settings.missingAssets === "placeholder") {
      reporter.warnOnce(`The texture '${toText(name)}' is not loaded; using a placeholder.`);
      this.add(resources.textures, name, () => this.placeholderTexture());
    }
    return resources.textures.find(name);
  }

  private textureOf(source: AssetSource, mipmaps: boolean): Texture {
    const { files, resources } = this.world;
    // The index has the size of every whole picture. Reading any other tells what is wrong with it.
    const { width, height } = files.directory.imageSize(source) ?? measurePicture(files.read(source));
    return { id: resources.announce({ kind: "texture", source, width, height, mipmaps }), width, height };
  }

  private isLfsPointer(source: AssetSource): boolean {
    const { directory } = this.world.files;
    const info = directory.sizeOf(source) < MAX_POINTER_BYTES ? directory.mediaInfo(source) : undefined;
    return info?.kind === "damaged" && info.cause === LFS_POINTER;
  }
}

/** The real engine accepts these, and crashes when it draws them. */
function checkAnimation(name: string, frames: number, interval: number): void {
  if (frames >= 1 && frames <= MAX_ANIMATION_FRAMES && interval >= 1) return;
  throw new HostError(
    `load animation failed (name='${name}'), it needs 1 to ${MAX_ANIMATION_FRAMES} pictures and an interval of 1 or more`,
  );
}
