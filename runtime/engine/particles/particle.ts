import type { ParticleRandom } from "./particleRandom";
import type { ParticleSettings } from "./settings";

/**
 * Only a particle's age can reach scripts, so only that is rounded as the real engine's floats are.
 * Every field has a first value, which tells V8 how to store it.
 */
export class Particle {
  age = 0;
  life = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  gravity = 0;
  radialAccel = 0;
  tangentialAccel = 0;
  size = 0;
  sizeRate = 0;
  spin = 0;
  spinRate = 0;
  /** Red, green, blue and alpha, then how fast each changes. */
  readonly color = [0, 0, 0, 0, 0, 0, 0, 0];

  /** Takes random numbers in the real engine's order. The emitter has chosen the life and the place. */
  launch(settings: ParticleSettings, direction: number, random: ParticleRandom): void {
    const { life, color } = this;
    const speed = random.between(settings.speedMin, settings.speedMax);
    this.age = 0;
    this.vx = speed * Math.cos(direction);
    this.vy = speed * Math.sin(direction);
    this.gravity = random.between(settings.gravityMin, settings.gravityMax);
    this.radialAccel = random.between(settings.radialAccelMin, settings.radialAccelMax);
    this.tangentialAccel = random.between(settings.tangentialAccelMin, settings.tangentialAccelMax);
    this.size = random.partWay(settings.sizeStart, settings.sizeEnd, settings.sizeVar);
    this.sizeRate = (settings.sizeEnd - this.size) / life;
    this.spin = random.partWay(settings.spinStart, settings.spinEnd, settings.spinVar);
    this.spinRate = (settings.spinEnd - this.spin) / life;
    for (let i = 0; i < 4; i++) {
      const variation = i < 3 ? settings.colorVar : settings.alphaVar;
      color[i] = random.partWay(settings.colorStart[i], settings.colorEnd[i], variation);
      color[i + 4] = (settings.colorEnd[i] - color[i]) / life;
    }
  }

  /** False if it dies instead. */
  advance(seconds: number, center: { x: number; y: number }): boolean {
    this.age = Math.fround(this.age + seconds);
    if (this.age >= this.life) return false;
    const dx = this.x - center.x;
    const dy = this.y - center.y;
    const distance = Math.sqrt(dx * dx + dy * dy) || Infinity;
    this.vx += ((dx * this.radialAccel - dy * this.tangentialAccel) / distance) * seconds;
    this.vy += ((dy * this.radialAccel + dx * this.tangentialAccel) / distance + this.gravity) * seconds;
    this.x += this.vx * seconds;
    this.y += this.vy * seconds;
    this.size += this.sizeRate * seconds;
    this.spin += this.spinRate * seconds;
    for (let i = 0; i < 4; i++) this.color[i] += this.color[i + 4] * seconds;
    return true;
  }
}
