import { defineFields } from "../../state/layouts";
import type { TargetIds } from "./drawList";
import { Paint } from "./paint";

export interface Texture {
  /** The asset's id. */
  id: number;
  width: number;
  height: number;
  /** Present if it is a render target. */
  target?: TargetIds;
  followsCanvas?: boolean;
}

export interface Hitbox {
  a: number;
  b: number;
  rect: boolean;
}

export const NO_HITBOX: Readonly<Hitbox> = { a: 0, b: 0, rect: false };

/** Pixels on a texture, from its top left. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What an object's `img` can be. */
export type Image = Sprite | Animation;

export class Sprite {
  readonly paint = new Paint();
  centerX = 0;
  centerY = 0;
  unitsPerPixel = 1;
  // The edges in world units from the centre, and on the texture from 0 to 1.
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  uLeft = 0;
  uRight = 0;
  vTop = 0;
  vBottom = 0;

  constructor(
    readonly name: string,
    readonly texture: Texture,
    readonly region: Readonly<Region>,
    readonly hitbox: Readonly<Hitbox>,
  ) {
    this.fitTexture();
    this.setCenter(region.width / 2, region.height / 2);
  }

  /** Call when the texture's size has changed. */
  fitTexture(): void {
    const { region, texture } = this;
    this.uLeft = region.x / texture.width;
    this.uRight = (region.x + region.width) / texture.width;
    this.vTop = region.y / texture.height;
    this.vBottom = (region.y + region.height) / texture.height;
  }

  get sprites(): readonly Sprite[] {
    return [this];
  }

  spriteAt(_timer: number): Sprite {
    return this;
  }

  setCenter(x: number, y: number): void {
    this.centerX = x;
    this.centerY = y;
    this.left = -x * this.unitsPerPixel;
    this.right = (this.region.width - x) * this.unitsPerPixel;
    this.top = y * this.unitsPerPixel;
    this.bottom = (y - this.region.height) * this.unitsPerPixel;
  }

  setUnitsPerPixel(units: number): void {
    this.unitsPerPixel = Math.fround(units);
    this.setCenter(this.centerX, this.centerY);
  }

  copy(name: string, hitbox = this.hitbox): Sprite {
    const copy = new Sprite(name, this.texture, this.region, hitbox);
    copy.unitsPerPixel = this.unitsPerPixel;
    copy.setCenter(this.centerX, this.centerY);
    return copy;
  }
}

// A game has thousands, and these never change.
defineFields(Sprite, { skipped: ["region", "hitbox"] });

export class Animation {
  readonly paint = new Paint();

  /** @param ownsSprites whether they were cut for it, not shared with their pool */
  constructor(
    readonly name: string,
    readonly sprites: readonly Sprite[],
    readonly interval: number,
    readonly hitbox: Hitbox,
    readonly ownsSprites: boolean,
  ) {}

  spriteAt(timer: number): Sprite {
    return this.sprites[Math.floor((timer >>> 0) / this.interval) % this.sprites.length];
  }
}
