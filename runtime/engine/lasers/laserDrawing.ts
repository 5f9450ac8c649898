import type { BlendMode } from "../drawing/drawList";
import { Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import { fillShape } from "../drawing/shapes";
import type { Region, Texture } from "../resources/images";
import type { BentLaser, LaserNode } from "./bentLaser";
import { hitRadius } from "./laserCollision";

export interface LaserLook {
  texture: Texture;
  /** Its left edge lies at the oldest node. */
  region: Region;
  blend: BlendMode;
  argb: number;
  widthScale: number;
}

const DEPTH = 0.5;
const NUMBERS_PER_CORNER = 5;
const paint = new Paint();
const corners = new Array<number>(4 * NUMBERS_PER_CORNER).fill(DEPTH);

/** Draws a quad between each two nodes. */
export function drawLaser(painter: Painter, { nodes, length }: BentLaser, look: LaserLook): void {
  const { texture, region, argb, widthScale } = look;
  const vTop = region.y / texture.height;
  const vBottom = (region.y + region.height) / texture.height;
  const colorOf = (node: LaserNode): number => (node.isActive ? argb : argb & 0xffffff);

  function setCorner(corner: number, node: LaserNode, travelled: number): void {
    const isTop = corner < 2;
    const reach = node.halfWidth * (isTop ? -widthScale : widthScale);
    const at = corner * NUMBERS_PER_CORNER;
    corners[at] = node.x + node.sideX * reach;
    corners[at + 1] = node.y + node.sideY * reach;
    corners[at + 3] = (region.x + (length ? travelled / length : 0) * region.width) / texture.width;
    corners[at + 4] = isTop ? vTop : vBottom;
  }

  paint.blend = look.blend;
  for (let i = 1, travelled = nodes[0].distance; i < nodes.length; i++) {
    const from = nodes[i - 1];
    const to = nodes[i];
    setCorner(0, from, travelled);
    setCorner(3, from, travelled);
    travelled += to.distance;
    setCorner(1, to, travelled);
    setCorner(2, to, travelled);
    paint.setCorners(colorOf(from), colorOf(to), colorOf(to), colorOf(from));
    painter.drawTexture(texture.id, paint, corners);
  }
}

export function drawHitboxes(painter: Painter, laser: BentLaser, argb: number): void {
  if (laser.nodes.length < 2) return;
  laser.nodes.forEach(({ x, y, isActive }, i) => {
    const radius = hitRadius(laser, i);
    if (isActive) fillShape(painter, { x, y, a: radius, b: radius, rot: 0, rect: false }, argb);
  });
}
