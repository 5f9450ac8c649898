import type { Sprite, Texture } from "../../drawing/images";
import { Paint } from "../../drawing/paint";
import type { Painter } from "../../drawing/painter";

const PER_CORNER = 5;

/** A rectangle of a texture that is scaled, turned and placed in space. One is reused for many. */
export class SpaceQuad {
  readonly paint = new Paint();
  x = 0;
  y = 0;
  z = 0;
  hscale = 1;
  vscale = 1;
  private texture = 0;
  /** Left, top, right and bottom, from the centre. */
  private readonly edges = new Float64Array(4);
  /** Where its own x and y axes point. */
  private readonly axes = new Float64Array(6);
  private readonly corners: number[] = new Array(4 * PER_CORNER).fill(0.5);

  constructor(private readonly painter: Painter) {}

  showSprite({ texture, left, top, right, bottom, uLeft, vTop, uRight, vBottom }: Sprite): void {
    this.texture = texture.id;
    this.setEdges(left, top, right, bottom);
    this.setCoordinates(uLeft, vTop, uRight, vBottom);
  }

  /** The region is in pixels. */
  showRegion({ id, width, height }: Texture, left: number, top: number, right: number, bottom: number): void {
    this.texture = id;
    this.setEdges((left - right) / 2, (bottom - top) / 2, (right - left) / 2, (top - bottom) / 2);
    this.setCoordinates(left / width, top / height, right / width, bottom / height);
  }

  /** Anticlockwise, by radians. */
  turn(angle: number): void {
    const { axes } = this;
    axes[0] = axes[4] = Math.cos(angle);
    axes[1] = Math.sin(angle);
    axes[3] = -axes[1];
    axes[2] = axes[5] = 0;
  }

  /** Clockwise about x, y and then z, by radians. */
  turnInSpace(aboutX: number, aboutY: number, aboutZ: number): void {
    const { axes } = this;
    const [sx, sy, sz] = [Math.sin(aboutX), Math.sin(aboutY), Math.sin(aboutZ)];
    const [cx, cy, cz] = [Math.cos(aboutX), Math.cos(aboutY), Math.cos(aboutZ)];
    axes[0] = cy * cz;
    axes[1] = -cy * sz;
    axes[2] = sy;
    axes[3] = cx * sz + sx * sy * cz;
    axes[4] = cx * cz - sx * sy * sz;
    axes[5] = -sx * cy;
  }

  draw(paint = this.paint): void {
    const { axes, corners, edges } = this;
    for (let corner = 0; corner < 4; corner++) {
      const across = edges[corner === 1 || corner === 2 ? 2 : 0] * this.hscale;
      const up = edges[corner < 2 ? 1 : 3] * this.vscale;
      const at = corner * PER_CORNER;
      corners[at] = this.x + across * axes[0] + up * axes[3];
      corners[at + 1] = this.y + across * axes[1] + up * axes[4];
      corners[at + 2] = this.z + across * axes[2] + up * axes[5];
    }
    this.painter.drawTexture(this.texture, paint, corners);
  }

  private setEdges(left: number, top: number, right: number, bottom: number): void {
    const { edges } = this;
    edges[0] = left;
    edges[1] = top;
    edges[2] = right;
    edges[3] = bottom;
  }

  private setCoordinates(left: number, top: number, right: number, bottom: number): void {
    const { corners } = this;
    corners[3] = corners[18] = left;
    corners[8] = corners[13] = right;
    corners[4] = corners[9] = top;
    corners[14] = corners[19] = bottom;
  }
}
