import { fromText, toText } from "../../lua/bytes";
import { HostError } from "../../lua/errors";
import type { Subsystems } from "../subsystems";
import { Animation, type Hitbox, type Region, Sprite } from "./images";
import placeholder from "./placeholder.png";
import type { ResourceTable } from "./resourceTable";

const WINDOWS_FONT = /^[a-z]:[\\/]+windows[\\/]+fonts[\\/]/i;
const MAX_ANIMATION_FRAMES = 65536;

/** A grid of equal pictures, the first of them at `x`, `y`. */
export interface Grid extends Region {
  columns: number;
  rows: number;
}

/** Makes resources in the active pool. Names and paths are Lua strings, and failures are Lua errors. */
export class Loader {
  constructor(private readonly engine: Subsystems) {}

  texture(name: string, path: string, mipmaps: boolean): void {
    const { files, resources } = this.engine;
    this.add(resources.textures, name, () => {
      const source =
        files.find(toText(path)) ?? (this.standsIn(path) && { path: "placeholder.png", bytes: placeholder });
      const size = source && files.directory.imageSize(source);
      if (source && size) return resources.createTexture(source, size, mipmaps);
      const cause = source ? " (it is not a picture)" : fromText(files.hintFor(toText(path)));
      throw new HostError(`can't load texture from file '${path}'${cause}.`);
    });
  }

  /** False if the file is missing. */
  font(name: string, path: string, pixelSize: number): boolean {
    const { files, reporter, resources } = this.engine;
    return this.add(resources.fonts, name, () => {
      const source = files.find(toText(path));
      if (source || WINDOWS_FONT.test(path) || this.standsIn(path))
        return resources.createFont(source, pixelSize);
      reporter.warnOnce(`can't load font from file '${toText(path)}'${files.hintFor(toText(path))}.`);
      return undefined;
    });
  }

  sprite(name: string, textureName: string, region: Region, hitbox: Hitbox): void {
    const { sprites, textures } = this.engine.resources;
    this.add(sprites, name, () => {
      const texture = textures.find(textureName);
      if (!texture) throw new HostError(`load image failed (name='${name}', tex='${textureName}').`);
      return new Sprite(name, texture, region, hitbox);
    });
  }

  spriteCopy(name: string, sourceName: string): void {
    const { sprites } = this.engine.resources;
    this.add(sprites, name, () => {
      const source = sprites.find(sourceName);
      if (!source) throw new HostError(`copy image failed (name='${name}', src='${sourceName}').`);
      return source.copy(name);
    });
  }

  gridAnimation(name: string, textureName: string, grid: Grid, interval: number, hitbox: Hitbox): void {
    const { animations, textures } = this.engine.resources;
    const { x, y, width, height, columns, rows } = grid;
    this.add(animations, name, () => {
      const texture = textures.find(textureName);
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
    const { resources } = this.engine;
    const sprites = spriteNames.map((spriteName) => {
      const sprite = resources.sprites.find(spriteName);
      if (!sprite)
        throw new HostError(`load animation failed (name='${name}'), sprite '${spriteName}' not found`);
      return sprite;
    });
    checkAnimation(name, sprites.length, interval);
    this.add(resources.animations, name, () => new Animation(name, sprites, interval, hitbox, false));
  }

  /** A name that the active pool has already keeps its resource. */
  private add<Resource>(
    table: ResourceTable<Resource>,
    name: string,
    create: () => Resource | undefined,
  ): boolean {
    const { activePool } = this.engine.resources;
    if (activePool === "none") throw new HostError("can't load resource at this time.");
    const resource = table[activePool].get(name) ?? create();
    if (resource) table[activePool].set(name, resource);
    return resource !== undefined;
  }

  /** Whether a placeholder takes the place of this missing file. */
  private standsIn(path: string): boolean {
    const { reporter, settings } = this.engine;
    if (settings.missingAssets === "placeholder")
      reporter.warnOnce(`${toText(path)} is missing; using a placeholder.`);
    return settings.missingAssets === "placeholder";
  }
}

/** The real engine accepts these, and crashes when it draws them. */
function checkAnimation(name: string, frames: number, interval: number): void {
  if (frames >= 1 && frames <= MAX_ANIMATION_FRAMES && interval >= 1) return;
  throw new HostError(
    `load animation failed (name='${name}'), it needs 1 to ${MAX_ANIMATION_FRAMES} pictures and an interval of 1 or more`,
  );
}
