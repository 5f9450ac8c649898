import { Userdata } from "../../lua/values/values";

const { fround } = Math;

export const MAX_NODES = 512;

/** Its numbers are floats, as in the real engine. */
export class LaserNode {
  /** From the node before. */
  distance = 0;
  /** A unit vector across the laser. */
  sideX = 0;
  sideY = 0;
  /** Only LuaSTG-x's nodes have a colour. */
  declare argb?: number;

  constructor(
    public x = 0,
    public y = 0,
    public halfWidth = 0,
    public isActive = false,
  ) {}

  place(x: number, y: number, width: number): void {
    this.x = fround(x);
    this.y = fround(y);
    this.halfWidth = fround(width / 2);
    this.isActive = true;
  }
}

/** Scales each node's hitbox by its place along the laser. */
interface Envelope {
  height: number;
  base: number;
  rate: number;
  power: number;
  /** Whether the distance from the middle is doubled before the power, and not after. */
  doublesFirst?: boolean;
}

export const PLAIN_ENVELOPE: Readonly<Envelope> = { height: 0, base: 1, rate: 0, power: 0 };

/** `lstg.CurveLaser`: the trail of a moving point. */
export class BentLaser extends Userdata {
  /** Oldest first. */
  readonly nodes: LaserNode[] = [];
  /** Between active neighbours. It is a running total, which drifts as the real engine's does. */
  length = 0;
  /** Of the object that it last followed, for the inspector. */
  headSerial: number | undefined = undefined;
  envelope = PLAIN_ENVELOPE;

  /** Makes `node` the newest of at most `limit`, unless the laser has not moved. */
  extend(node: LaserNode, limit: number): void {
    const { nodes } = this;
    const newest = nodes.at(-1);
    const distance = newest ? distanceBetween(newest, node) : 0;
    if (newest && distance === 0) {
      while (nodes.length >= limit) this.dropOldest();
      if (nodes.length === 1) {
        nodes[0] = node;
        this.length = 0;
      }
      return;
    }
    while (nodes.length >= Math.min(limit, MAX_NODES)) this.dropOldest();
    node.distance = distance;
    if (!newest) this.length = 0;
    else if (node.isActive && newest.isActive) this.length = fround(this.length + distance);
    nodes.push(node);
    this.turnAround(nodes.length - 1);
  }

  moveNode(index: number, x: number, y: number, width: number): void {
    const node = this.nodes[index];
    node.place(x, y, width);
    const distance = index > 0 ? distanceBetween(this.nodes[index - 1], node) : 0;
    this.length = fround(this.length - node.distance + distance);
    node.distance = distance;
    this.turnAround(index);
  }

  /** The node so many places behind the newest. The laser grows by inactive nodes to have one. */
  nodeFromHead(places: number): LaserNode {
    while (this.nodes.length <= places) this.nodes.unshift(new LaserNode());
    return this.nodes[this.nodes.length - 1 - places];
  }

  /** Due after changing nodes directly. */
  remeasure(): void {
    this.length = 0;
    this.nodes.forEach((node, i) => {
      const before = i > 0 ? this.nodes[i - 1] : node;
      node.distance = distanceBetween(before, node);
      if (before.isActive && node.isActive) this.length = fround(this.length + node.distance);
      this.turn(i);
    });
  }

  private dropOldest(): void {
    const oldest = this.nodes.shift();
    if (this.nodes.length < 2) return;
    const [next] = this.nodes;
    if (oldest?.isActive && next.isActive) this.length = fround(this.length - next.distance);
    next.distance = 0;
  }

  private turnAround(index: number): void {
    const last = Math.min(index + 1, this.nodes.length - 1);
    for (let i = Math.max(index - 1, 0); i <= last; i++) this.turn(i);
  }

  /** Works out a node's sideways direction. */
  private turn(index: number): void {
    const { nodes } = this;
    const node = nodes[index];
    const before = nodes[Math.max(index - 1, 0)];
    const after = nodes[Math.min(index + 1, nodes.length - 1)];
    const [inX, inY, outX, outY] = [node.x - before.x, node.y - before.y, after.x - node.x, after.y - node.y];
    const isSharp = before !== node && after !== node && inX * outX + inY * outY <= 0;
    const x = isSharp ? outX - inX : inY + outY;
    const y = isSharp ? outY - inY : -(inX + outX);
    const size = Math.sqrt(x * x + y * y) || Infinity;
    node.sideX = x / size;
    node.sideY = y / size;
  }
}

export function distanceBetween(p: LaserNode, q: LaserNode): number {
  const dx = fround(q.x - p.x);
  const dy = fround(q.y - p.y);
  return fround(Math.sqrt(fround(fround(dx * dx) + fround(dy * dy))));
}
