import { atan2, cos, sin, tan } from "../../lua/math";
import { type BlendMode, FLAT_DEPTH } from "../drawing/drawList";
import type { Region, Texture } from "../drawing/images";
import { Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import { fillShape } from "../drawing/shapes";
import type { BentLaser, LaserNode } from "./bentLaser";
import { hitRadius } from "./laserCollision";

interface LaserStyle {
  texture: Texture;
  /** Its left edge lies at the oldest node. */
  region: Region;
  blend: BlendMode;
  argb: number;
  widthScale: number;
  /** Gives the colour of the segment that starts at a node, in place of `argb`. */
  colorOf?: (node: LaserNode) => number;
}

const HAIRPIN_SINE = 0.3;

const paint = new Paint();
/** The x, y, z, u and v of each corner. Corners 0 and 3 are at a segment's older node. */
const corners = Array.from({ length: 20 }, () => FLAT_DEPTH);

/** Draws a quad between each two nodes. */
export function drawLaser(painter: Painter, { nodes, length }: BentLaser, look: LaserStyle): void {
  const { texture, region, argb, widthScale, colorOf } = look;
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
    if (i > 0 && colorOf) paint.argb = colorOf(nodes[i - 1]);
    if (i > 0) painter.drawTexture(texture.id, paint, corners);
  }
}

/** As the first releases of Sub draw: each quad has its older node's width, and an inactive node leaves a gap. */
export function drawMitredLaser(painter: Painter, { nodes, length }: BentLaser, look: LaserStyle): void {
  const { texture, region, widthScale } = look;
  const uPerUnit = length ? region.width / texture.width / length : 0;
  const [top, bottom] = [region.y / texture.height, (region.y + region.height) / texture.height];
  const joints = nodes.map((node, i) => jointAt(nodes[i - 1], node, nodes[i + 1]));
  let u = region.x / texture.width;
  let sign = 1;
  paint.blend = look.blend;
  paint.argb = look.argb;

  for (let i = 1; i < nodes.length; i++) {
    if (!nodes[i - 1].isActive || !nodes[i].isActive) continue;
    if (joints[i - 1].turnsBack) sign = -sign;
    const reach = sign * nodes[i - 1].halfWidth * widthScale;
    const corner = (at: number, side: number, v: number): number[] => [
      nodes[at].x + joints[at].x * reach * side,
      nodes[at].y + joints[at].y * reach * side,
      FLAT_DEPTH,
      at === i ? u + nodes[i].distance * uPerUnit : u,
      v,
    ];
    const quad = [corner(i - 1, 1, top), corner(i, 1, top), corner(i, -1, bottom), corner(i - 1, -1, bottom)];
    painter.drawTexture(texture.id, paint, quad.flat());
    u += nodes[i].distance * uPerUnit;
  }
}

/** From a node to where the right edges of its two segments meet, for a half width of 1. */
function jointAt(
  before: LaserNode | undefined,
  node: LaserNode,
  after: LaserNode | undefined,
): { x: number; y: number; turnsBack: boolean } {
  const heading = (from = node, to = node): number => atan2(to.y - from.y, to.x - from.x);
  const arrival = before ? heading(before, node) : heading(node, after);
  const turn = after ? heading(node, after) - arrival : 0;
  // The mitre of a hairpin would be endless, so there the laser folds over instead.
  const turnsBack = Math.abs(sin(turn)) < HAIRPIN_SINE && cos(turn) <= 0;
  const [c, s] = [cos(arrival), sin(arrival)];
  const slant = tan((turnsBack ? turn + Math.PI : turn) / 2);
  return { x: s + c * slant, y: s * slant - c, turnsBack };
}

export function drawHitboxes(painter: Painter, laser: BentLaser, argb: number): void {
  if (laser.nodes.length < 2) return;
  laser.nodes.forEach(({ x, y, isActive }, i) => {
    const radius = hitRadius(laser, i);
    if (isActive) fillShape(painter, { x, y, a: radius, b: radius, rot: 0, rect: false }, argb);
  });
}
