import { HostError } from "../../lua/errors";
import { MISMATCH } from "../../lua/scriptEngine";
import { type LuaTable, type LuaValue, Userdata } from "../../lua/values/values";
import { packArgb } from "../drawing/color";
import { FLAT_DEPTH } from "../drawing/drawList";
import type { Sprite } from "../drawing/images";
import { blendNamed, Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import { createPlacement, type Placement } from "../drawing/placement";
import { Particle } from "./particle";
import { ParticleRandom } from "./particleRandom";
import type { ParticleSettings } from "./settings";

/** What `LoadPS` makes. The sprite is its own copy, with the system's name and hitbox. */
export interface ParticleSystem {
  sprite: Sprite;
  settings: ParticleSettings;
}

/** Objects step their emitters by this, whatever the frame rate. */
export const STEP_SECONDS = Math.fround(1 / 60);
const MAX_PARTICLES = 500;
const SCATTER = 2;

const particlePaint = new Paint();
const placement = createPlacement();

/** `lstg.ParticleSystemInstance`: a running particle system, with its own copy of the settings. */
export class Emitter extends Userdata {
  readonly sprite: Sprite;
  readonly settings: ParticleSettings;
  /** The blend mode, and a colour that multiplies each particle's. */
  readonly paint = new Paint();
  random: ParticleRandom;
  isActive = true;
  /** Whether its object has let it go. */
  isReleased = false;
  /** Whether the settings' `direction` and `relative` are ignored. */
  hasOldBehavior = true;
  count = 0;
  x = 0;
  y = 0;
  rot = 0;
  private lastX = 0;
  private lastY = 0;
  private age = 0;
  /** The fraction of a particle that the last step owed. */
  private residue = 0;
  /** The first `count` are alive, and the rest wait to be reused. */
  private readonly particles: Particle[] = [];

  constructor(metatable: LuaTable | undefined, { sprite, settings }: ParticleSystem, seed: number) {
    super(metatable);
    this.sprite = sprite;
    this.settings = { ...settings };
    this.paint.blend = blendNamed(settings.blend);
    this.random = new ParticleRandom(seed);
  }

  setActive(isActive: boolean): void {
    this.isActive = isActive;
    if (isActive) this.age = 0;
  }

  /** An active emitter spreads its next particles along the way. */
  glideTo(x: number, y: number): void {
    this.lastX = this.isActive ? this.x : x;
    this.lastY = this.isActive ? this.y : y;
    this.x = x;
    this.y = y;
  }

  /** This also starts the lifetime again, so that of an object's emitter never runs out. */
  jumpTo(x: number, y: number): void {
    this.lastX = this.x = x;
    this.lastY = this.y = y;
    this.age = 0;
  }

  follow({ x, y, rot }: Placement): void {
    this.rot = rot;
    this.jumpTo(x, y);
    this.advance(STEP_SECONDS);
  }

  advance(seconds: number): void {
    const { particles, settings } = this;
    this.age = Math.fround(this.age + seconds);
    if (settings.lifetime >= 0 && this.age >= settings.lifetime) this.isActive = false;
    for (let i = 0; i < this.count;) {
      const particle = particles[i];
      if (particle.advance(seconds, this)) {
        i++;
      } else {
        particles[i] = particles[--this.count];
        particles[this.count] = particle;
      }
    }
    if (this.isActive) {
      const owed = Math.fround(Math.fround(settings.emission * seconds) + this.residue);
      this.residue = owed % 1;
      for (let i = 1; i <= owed && this.count < MAX_PARTICLES; i++) this.emit();
    }
    this.lastX = this.x;
    this.lastY = this.y;
  }

  draw(painter: Painter, hscale: number, vscale: number): void {
    const { argb, blend } = this.paint;
    const [a, r, g, b] = [argb >>> 24, (argb >>> 16) & 255, (argb >>> 8) & 255, argb & 255];
    const hasOwnColor = !(this.settings.colorStart[0] < 0);
    particlePaint.blend = blend;
    for (let i = 0; i < this.count; i++) {
      const { x, y, spin, size, color } = this.particles[i];
      particlePaint.argb = hasOwnColor
        ? packArgb(a * color[3], r * color[0], g * color[1], b * color[2])
        : packArgb(a * color[3], r, g, b);
      placement.x = x;
      placement.y = y;
      placement.rot = spin;
      placement.hscale = hscale * size;
      placement.vscale = vscale * size;
      painter.drawSprite(this.sprite, particlePaint, placement, FLAT_DEPTH);
    }
  }

  private emit(): void {
    const { random, settings, lastX, lastY } = this;
    const particle = (this.particles[this.count++] ??= new Particle());
    particle.life = random.between(settings.lifeMin, settings.lifeMax);
    const share = random.between(0, 1);
    particle.x = lastX + (this.x - lastX) * share + random.between(-SCATTER, SCATTER);
    particle.y = lastY + (this.y - lastY) * share + random.between(-SCATTER, SCATTER);
    const deviation = random.between(0, settings.spread) - settings.spread / 2;
    particle.launch(settings, this.direction() + deviation, random);
  }

  private direction(): number {
    if (this.hasOldBehavior) return this.rot - Math.PI;
    const { direction, relative } = this.settings;
    const backwards = relative ? Math.atan2(this.lastY - this.y, this.lastX - this.x) + Math.PI / 2 : 0;
    return this.rot + Math.PI / 2 - direction + backwards;
  }
}

export function toEmitter(value: LuaValue): Emitter | typeof MISMATCH {
  if (!(value instanceof Emitter)) return MISMATCH;
  if (value.isReleased) throw new HostError("invalid particle system instance.");
  return value;
}

/** Makes emitters, seeding each from the C library's `rand` as Windows has it. */
export class Emitters {
  /** Set when scripts get their bindings. */
  metatable: LuaTable | undefined = undefined;
  private state = 1;

  create(system: ParticleSystem): Emitter {
    this.state = (Math.imul(this.state, 214013) + 2531011) | 0;
    return new Emitter(this.metatable, system, (this.state >>> 16) & 0x7fff);
  }

  createAt(system: ParticleSystem, { x, y, rot }: Placement): Emitter {
    const emitter = this.create(system);
    emitter.jumpTo(x, y);
    emitter.rot = rot;
    return emitter;
  }
}
