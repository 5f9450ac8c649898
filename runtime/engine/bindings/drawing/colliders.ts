import { KEYBOARD_CODES } from "../../../catalog/lstg/keys";
import type { Painter } from "../../drawing/painter";
import { fillShape } from "../../drawing/shapes";
import type { Input } from "../../input/input";
import type { ObjectPool } from "../../objects/objectPool";

/** THlib's enemy bullets, enemies, indestructible bullets and player, in the real engine's colours. */
const GROUP_COLORS = [
  [1, 0x96a349a4],
  [2, 0x96a349a4],
  [5, 0x96a34914],
  [4, 0x96af0f14],
];

/** The hitboxes that scripts ask to see. */
export class Colliders {
  private isShown = false;
  private wasKeyDown = false;

  constructor(
    private readonly painter: Painter,
    private readonly pool: ObjectPool,
  ) {}

  drawIfToggled(input: Input): void {
    const isKeyDown = input.isKeyDown(KEYBOARD_CODES.F8);
    if (isKeyDown && !this.wasKeyDown) this.isShown = !this.isShown;
    this.wasKeyDown = isKeyDown;
    if (this.isShown) for (const [group, argb] of GROUP_COLORS) this.drawGroup(group, argb);
  }

  drawGroup(group: number, argb: number): void {
    for (let object = this.pool.groups[group]?.first; object; object = object.nextInGroup) {
      if (object.colli) fillShape(this.painter, object, argb);
    }
  }
}
