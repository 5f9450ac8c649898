import { MAX_SIDE } from "../../files/limits";
import type { AssetSource } from "../../files/projectFiles";
import { SpriteRenderer } from "../drawing/handles/spriteRenderer";
import { NO_HITBOX, Sprite, type Texture } from "../resources/images";
import type { World } from "../world";

/** Text for the host to set in a box. No script learns where it goes, so the engine never reads the fonts. */
export interface TextTexture {
  text: string;
  /** The files to find the family in. Absent for the system's fonts. */
  fontFiles: readonly AssetSource[] | undefined;
  family: string;
  size: number;
  /** These are the numbers of `lstg.FontWeight` and its kin. */
  weight: number;
  style: number;
  stretch: number;
  textAlignment: number;
  paragraphAlignment: number;
  boxWidth: number;
  boxHeight: number;
  /** Red, green, blue and alpha, from 0 to 1. */
  color: readonly number[];
  strokeColor: readonly number[];
  /** The picture has a margin of this much, rounded up. */
  strokeWidth: number;
}

export interface FontCollection {
  added: AssetSource[];
  built: readonly AssetSource[] | undefined;
}

const MAX_WEIGHT = 999;

/** `lstg.TextLayout`. */
export class TextLayout {
  version = 0;
  /** Absent until it is built. */
  texture: Texture | undefined;
  private isChanged = true;
  private readonly settings: Omit<TextTexture, "fontFiles"> & { collection?: FontCollection } = {
    text: "",
    family: "Arial",
    size: 10,
    weight: 400,
    style: 0,
    stretch: 5,
    textAlignment: 0,
    paragraphAlignment: 0,
    boxWidth: 1,
    boxHeight: 1,
    color: [1, 1, 1, 1],
    strokeColor: [0, 0, 0, 1],
    strokeWidth: 0,
  };

  change(changes: Partial<TextLayout["settings"]>): void {
    for (const [key, value] of Object.entries(changes)) {
      const old: unknown = Reflect.get(this.settings, key);
      this.isChanged ||= Array.isArray(value) ? String(value) !== String(old) : value !== old;
    }
    Object.assign(this.settings, changes);
  }

  /** Says whether it could. */
  build({ painter, resources }: World): boolean {
    if (!this.isChanged) return true;
    const { collection, ...settings } = this.settings;
    const { boxWidth, boxHeight, size, weight, strokeWidth } = settings;
    const [width, height] = [boxWidth, boxHeight].map((side) => Math.ceil(side) + 2 * Math.ceil(strokeWidth));
    const fits =
      Math.min(boxWidth, boxHeight) >= 0 && [width, height].every((side) => side > 0 && side <= MAX_SIDE);
    if (!(fits && size > 0 && weight > 0 && weight <= MAX_WEIGHT)) return false;

    const textTexture = { ...settings, fontFiles: collection?.built };
    const id = resources.announce({ kind: "textTexture", width, height, textTexture }, this.texture?.id);
    painter.setSampling(id, { premultiplied: true });
    this.texture = Object.assign(this.texture ?? resources.keepWhileReferenced({ id }), { width, height });
    this.version++;
    this.isChanged = false;
    return true;
  }
}

/** `lstg.TextRenderer`. */
export class TextRenderer extends SpriteRenderer {
  anchor: readonly number[] = [0, 0];

  constructor(public layout: TextLayout | undefined) {
    super(undefined);
  }

  /** Follows the layout, and says whether it has a picture. The anchor is taken only with a new size. */
  update(): boolean {
    const texture = this.layout?.texture;
    if (!texture) return false;
    const { width, height } = texture;
    const old = this.holder?.sprite;
    const isSameSize = old?.region.width === width && old.region.height === height;
    if (isSameSize && old.texture === texture) return true;
    const sprite = new Sprite("", texture, { x: 0, y: 0, width, height }, NO_HITBOX);
    const [x, y] = isSameSize ? [old.centerX, old.centerY] : this.anchor;
    sprite.setCenter(x, y);
    this.holder = { sprite };
    return true;
  }
}
