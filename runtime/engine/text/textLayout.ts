import { MAX_SIDE } from "../../files/limits";
import type { AssetSource } from "../../files/projectFiles";
import { NO_HITBOX, Sprite, type Texture } from "../drawing/images";
import { SpriteRenderer } from "../drawing/spriteRenderer";
import type { World } from "../world";
import { announceText, type TextInBox, type TextPaint } from "./textTexture";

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
  private readonly settings: Omit<TextInBox, "fontFiles"> & TextPaint & { collection?: FontCollection } = {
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
  build(world: World): boolean {
    if (!this.isChanged) return true;
    const { collection, color, strokeColor, strokeWidth, ...settings } = this.settings;
    const { boxWidth, boxHeight, size, weight } = settings;
    const margin = Math.ceil(strokeWidth);
    const [width, height] = [boxWidth, boxHeight].map((side) => Math.ceil(side) + 2 * margin);
    const fits =
      Math.min(boxWidth, boxHeight) >= 0 && [width, height].every((side) => side > 0 && side <= MAX_SIDE);
    if (!(fits && size > 0 && weight > 0 && weight <= MAX_WEIGHT)) return false;

    const content = { ...settings, fontFiles: collection?.built };
    const text = { content, x: margin, y: margin, color, strokeColor, strokeWidth };
    const id = announceText(world, text, { width, height }, this.texture?.id);
    this.texture = Object.assign(this.texture ?? world.resources.keepWhileReferenced({ id }), {
      width,
      height,
    });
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
