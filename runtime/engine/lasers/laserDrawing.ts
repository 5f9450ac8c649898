import { type BlendMode, FLAT_DEPTH } from "../drawing/drawList";
import { Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import { fillShape } from "../drawing/shapes";
import type { Region, Texture } from "../resources/images";
import type { BentLaser } from "./bentLaser";
import { hitRadius } from "./laserCollision";

interface LaserLook {
  texture: Texture;
  /** Its left edge lies at the oldest node. */
  region: Region;
  blend: BlendMode;
  argb: number;
  widthScale: number;
}

const paint = new Paint();
/** The x, y, z, u and v of each corner. Corners 0 and 3 are at a segment's older node. */
const corners = Array.from({ length: 20 }, () => FLAT_DEPTH);

/** Draws a quad between each two nodes. */
export function drawLaser(painter: Painter, { nodes, length }: BentLaser, look: LaserLook): void {
  const { texture, region, argb, widthScale } = look;
  const uPerUnit = length ? region.width / texture.width / length : 0;
  let u = region.x / texture.width;
  corners[4] = corners[9] = region.y / texture.height;
  corners[14] = corners[19] = (region.y + region.height) / texture.height;
  paint.blend = look.blend;
  paint.argb = argb;
  const solid = paint.topLeft;

  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const reach = node.halfWidth * widthScale;
    corners[0] = corners[5];
    corners[1] = corners[6];
    corners[15] = corners[10];
    corners[16] = corners[11];
    corners[3] = corners[18] = u;
    paint.topLeft = paint.bottomLeft = paint.topRight;

    u += node.distance * uPerUnit;
    corners[5] = node.x - node.sideX * reach;
    corners[6] = node.y - node.sideY * reach;
    corners[10] = node.x + node.sideX * reach;
    corners[11] = node.y + node.sideY * reach;
    corners[8] = corners[13] = u;
    paint.topRight = paint.bottomRight = node.isActive ? solid : solid & 0xffffff;
    if (i > 0) painter.drawTexture(texture.id, paint, corners);
  }
}

export function drawHitboxes(painter: Painter, laser: BentLaser, argb: number): void {
  if (laser.nodes.length < 2) return;
  laser.nodes.forEach(({ x, y, isActive }, i) => {
    const radius = hitRadius(laser, i);
    if (isActive) fillShape(painter, { x, y, a: radius, b: radius, rot: 0, rect: false }, argb);
  });
}
