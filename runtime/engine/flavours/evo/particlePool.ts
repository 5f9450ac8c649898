import type { PoolKind } from "../../../catalog/flavours/evo/particles";
import { type LuaTable, Userdata } from "../../../lua/values/values";
import { type BlendMode, FLAT_DEPTH } from "../../drawing/drawList";
import { Sprite, type Texture } from "../../drawing/images";
import type { SpaceQuad } from "./spaceQuad";

/** Where each of a particle's numbers begins in its row. A 2D particle turns about the first axis of `rotation`. */
export const ROW = {
  position: 0,
  rotation: 3,
  velocity: 6,
  spin: 9,
  acceleration: 12,
  scale: 15,
  /** Left, top, right and bottom. */
  region: 17,
  extra: 21,
  length: 25,
} as const;

const WHITE = -1;

/** A place in a pool. As in Evo, a script that keeps one sees the particle that takes it next. */
export class Particle extends Userdata {
  timer = 0;
  /** As a vertex has it. */
  color = WHITE;
  isAlive = false;
  older: Particle | undefined = undefined;
  newer: Particle | undefined = undefined;

  /** @param at where its row begins in `numbers` */
  constructor(
    metatable: LuaTable,
    readonly numbers: Float32Array,
    readonly at: number,
  ) {
    super(metatable);
  }
}

export class ParticlePool extends Userdata {
  oldest: Particle | undefined = undefined;
  newest: Particle | undefined = undefined;
  private readonly numbers: Float32Array;
  private readonly places: Particle[] = [];
  private free: Particle[] = [];

  constructor(
    metatable: LuaTable,
    private readonly kind: PoolKind & { particleMetatable: LuaTable },
    readonly size: number,
    private readonly image: Sprite | Texture,
    private readonly blend: BlendMode,
  ) {
    super(metatable);
    this.numbers = new Float32Array(size * ROW.length);
  }

  /** Gives a white particle whose numbers are all 0. */
  add(): Particle {
    const { numbers, places } = this;
    if (this.free.length === 0 && places.length === this.size) this.remove(this.oldest as Particle);
    let particle = this.free.pop();
    if (!particle)
      places.push(
        (particle = new Particle(this.kind.particleMetatable, numbers, places.length * ROW.length)),
      );
    numbers.fill(0, particle.at, particle.at + ROW.length);
    particle.timer = 0;
    particle.color = WHITE;
    particle.isAlive = true;
    particle.older = this.newest;
    if (this.newest) this.newest.newer = particle;
    else this.oldest = particle;
    return (this.newest = particle);
  }

  remove(particle: Particle): void {
    const { isAlive, older, newer } = particle;
    if (!isAlive) return;
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
    particle.isAlive = false;
    particle.older = particle.newer = undefined;
    this.free.push(particle);
  }

  clear(): void {
    while (this.newest) this.remove(this.newest);
  }

  update(): void {
    const { numbers } = this;
    for (let particle = this.oldest; particle; particle = particle.newer) {
      for (let at = particle.at; at < particle.at + 3; at++) {
        numbers[at + ROW.velocity] += numbers[at + ROW.acceleration];
        numbers[at + ROW.position] += numbers[at + ROW.velocity];
        numbers[at + ROW.rotation] += numbers[at + ROW.spin];
      }
      particle.timer++;
    }
  }

  draw(quad: SpaceQuad): void {
    const { image, numbers } = this;
    const { paint } = quad;
    const is3D = this.kind.dimensions === 3;
    const texture = image instanceof Sprite ? undefined : image;
    if (image instanceof Sprite) quad.showSprite(image);
    const vscale = texture && is3D ? -1 : 1;
    quad.z = texture ? 0 : FLAT_DEPTH;
    paint.blend = this.blend;
    for (let particle = this.oldest; particle; particle = particle.newer) {
      const { at } = particle;
      const [region, rotation] = [at + ROW.region, at + ROW.rotation];
      if (texture)
        quad.showRegion(
          texture,
          numbers[region],
          numbers[region + 1],
          numbers[region + 2],
          numbers[region + 3],
        );
      if (is3D) {
        quad.z = numbers[at + ROW.position + 2];
        quad.turnInSpace(numbers[rotation], numbers[rotation + 1], numbers[rotation + 2]);
      } else quad.turn(numbers[rotation]);
      quad.x = numbers[at + ROW.position];
      quad.y = numbers[at + ROW.position + 1];
      quad.hscale = numbers[at + ROW.scale];
      quad.vscale = numbers[at + ROW.scale + 1] * vscale;
      paint.topLeft = paint.topRight = paint.bottomRight = paint.bottomLeft = particle.color;
      quad.draw();
    }
  }
}
