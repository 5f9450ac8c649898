import type { SoundLength } from "../../files/reader";
import { type Loop, toVolume, type Voice } from "./voice";

export type PlayState = "playing" | "paused" | "stopped";

/** The range of XAudio2's frequency ratio, as the real engine sets it up. */
const MIN_SPEED = 1 / 1024;
const MAX_SPEED = 2;

/** A loaded sound and how far game time has played it. Positions are in samples. */
export class Track {
  state: PlayState = "stopped";
  volume = 1;
  pan = 0;
  speed = 1;
  position = 0;
  /** What loops have taken from `position` since it last jumped. */
  private looped = 0;
  private take = 0;
  private loop: Loop | undefined = undefined;
  /** What `loop` was when playing began. */
  private loopAtStart: Loop | undefined = undefined;

  /**
   * @param id the asset's; a placeholder has none, and is silent
   * @param isStreamed the real engine's streamed music follows a new loop at once, and never notices its end
   */
  constructor(
    readonly id: number | undefined,
    readonly length: SoundLength,
    readonly isStreamed: boolean,
  ) {}

  get seconds(): number {
    return this.length.samples / this.length.sampleRate;
  }

  /** In seconds, as if it never looped. */
  get elapsed(): number {
    return (this.position + this.looped) / this.length.sampleRate;
  }

  play(seconds: number): void {
    this.state = "playing";
    this.loopAtStart = this.loop;
    this.seek(seconds);
  }

  seek(seconds: number): void {
    this.jumpTo(this.toSamples(seconds));
    this.keepInLoop();
  }

  pause(): void {
    if (this.state === "playing") this.state = "paused";
  }

  resume(): void {
    if (this.state === "paused") this.state = "playing";
  }

  stop(): void {
    this.state = "stopped";
  }

  setLoop(startSeconds: number, seconds: number): void {
    const start = this.toSamples(startSeconds);
    const end = Math.min(start + this.toSamples(seconds), this.length.samples);
    this.loop = end > start ? { start, end } : undefined;
    this.keepInLoop();
  }

  /** In seconds. Absent if it does not loop. */
  get loopRange(): Loop | undefined {
    const { loop, length } = this;
    return loop && { start: loop.start / length.sampleRate, end: loop.end / length.sampleRate };
  }

  clearLoop(): void {
    this.loop = undefined;
  }

  advance(frameRate: number): void {
    if (this.state !== "playing") return;
    const { sampleRate, samples } = this.length;
    const loop = this.activeLoop;
    this.position += (sampleRate * this.actualSpeed) / frameRate;
    if (loop && this.position >= loop.end) {
      const wrapped = loop.start + ((this.position - loop.end) % (loop.end - loop.start));
      this.looped += this.position - wrapped;
      this.position = wrapped;
    } else if (this.position >= samples) {
      this.position = samples;
      if (!this.isStreamed) this.stop();
    }
  }

  /** Absent while it makes no sound. */
  voice(channelVolume: number): Voice | undefined {
    const { id, take, position, activeLoop: loop } = this;
    const { sampleRate, samples } = this.length;
    if (this.state !== "playing" || id === undefined || position >= samples) return undefined;
    // The real engine pans linearly, so each ear gets half in the middle.
    const gain = (toVolume(this.volume) * toVolume(channelVolume)) / 2;
    return {
      sound: id,
      take,
      position: position / sampleRate,
      speed: this.actualSpeed,
      left: gain * (1 - this.pan),
      right: gain * (1 + this.pan),
      loop: loop && { start: loop.start / sampleRate, end: loop.end / sampleRate },
    };
  }

  private get activeLoop(): Loop | undefined {
    return this.isStreamed ? this.loop : this.loopAtStart;
  }

  private get actualSpeed(): number {
    return this.speed > MIN_SPEED ? Math.min(this.speed, MAX_SPEED) : MIN_SPEED;
  }

  private keepInLoop(): void {
    const loop = this.activeLoop;
    if (loop && this.position >= loop.end) this.jumpTo(loop.start);
  }

  private jumpTo(position: number): void {
    this.position = position;
    this.looped = 0;
    this.take++;
  }

  private toSamples(seconds: number): number {
    const { sampleRate, samples } = this.length;
    // The nudge keeps a count of samples whole on its way through seconds.
    return seconds > 0 ? Math.min(Math.floor(seconds * sampleRate + 1e-6), samples) : 0;
  }
}
