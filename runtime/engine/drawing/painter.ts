import { type Traits, traitsOf } from "../../catalog/flavours";
import type { Flavour } from "../../catalog/types";
import { HostError } from "../../lua/errors";
import { defineFields } from "../../state/layouts";
import type { Display } from "../framework/display";
import type { Reporter } from "../framework/reporter";
import { Camera, isSameView } from "./camera";
import { premultiply } from "./color";
import {
  type BlendMode,
  BYTES_PER_QUAD,
  type ClearCommand,
  DEFAULT_SAMPLING,
  type DrawCommand,
  type DrawList,
  type EffectCommand,
  type ModelCommand,
  NO_TEXTURE,
  type QuadsCommand,
  type Sampler,
  type Sampling,
  type TextCommand,
  type ViewCommand,
  WORDS_PER_VERTEX,
} from "./drawList";
import type { Sprite } from "./images";
import { blendChecker, DEFAULT_BLEND, type Paint } from "./paint";
import { type Placement, PLACEMENT } from "./placement";
import { TargetStack } from "./targetStack";

const WORDS_PER_QUAD = 4 * WORDS_PER_VERTEX;
const FIRST_CAPACITY = 1024;
/** Far more than any game draws, and few enough that a runaway loop cannot exhaust memory. */
const MAX_QUADS = 1 << 20;

/** Builds each frame's draw list, joining quads of one texture and blend mode into one command. */
export class Painter {
  readonly camera: Camera;
  /** What `SetImageScale` sets. */
  imageScale = 1;
  isInScene = false;
  /** Nobody will see this frame's canvas, so sprites on it need no vertices. */
  isUnseen = false;
  readonly targets: TargetStack;
  /** What was last drawn with, which `lstg.Renderer` goes on using. */
  texture = NO_TEXTURE;
  blend = DEFAULT_BLEND;
  readonly checkBlend: ((name: string) => void) | undefined;
  /** Whether a blend mode that `checkBlend` would refuse is to pass. */
  admitsBlend: ((name: string) => boolean) | undefined;
  private readonly traits: Traits;
  private readonly samplings = new Map<number, Partial<Sampling>>();
  private defaultSampling = DEFAULT_SAMPLING;
  private commands: DrawCommand[] = [];
  /** The last command, if more quads may join it. */
  private batch: QuadsCommand | undefined = undefined;
  /** The one that holds at the end of the commands. */
  private view: ViewCommand | undefined = undefined;
  private quadCount = 0;
  private readonly row = new Float64Array(PLACEMENT.length).fill(NaN);
  private ownMemory = new Uint8Array(FIRST_CAPACITY * BYTES_PER_QUAD);
  private floats = new Float32Array(this.ownMemory.buffer);
  private words = new Int32Array(this.ownMemory.buffer);

  constructor(
    private readonly display: Display,
    reporter: Reporter,
    flavour: Flavour,
  ) {
    this.traits = traitsOf(flavour);
    this.checkBlend = blendChecker(flavour, (name) => this.admitsBlend?.(name) ?? false);
    this.targets = new TargetStack(display, reporter, (target) => {
      this.add({ kind: "target", target });
      this.camera.hasChanged = true;
    });
    this.camera = new Camera(this.targets, reporter, this.traits);
  }

  /** Drops whatever was drawn since the last frame, as the real engine's clear does. */
  startFrame(): void {
    this.empty();
    this.targets.open();
  }

  finishFrame(): DrawList {
    const { commands, quadCount } = this;
    this.empty();
    this.targets.close();
    return {
      width: this.display.width,
      height: this.display.height,
      commands,
      vertices: this.floats.buffer,
      quadCount,
    };
  }

  /**
   * Has the vertices written into the caller's memory, for as long as they fit, to spare it a copy. They are
   * then not at the start of a list's buffer, but where `verticesOf` says.
   */
  drawInto(memory: Uint8Array<ArrayBuffer> = this.ownMemory): void {
    const length = Math.min(Math.floor(memory.length / BYTES_PER_QUAD), MAX_QUADS) * WORDS_PER_QUAD;
    this.floats = new Float32Array(memory.buffer, memory.byteOffset, length);
    this.words = new Int32Array(memory.buffer, memory.byteOffset, length);
    this.empty();
  }

  verticesOf({ quadCount }: Pick<DrawList, "quadCount">): Uint8Array {
    return new Uint8Array(this.words.buffer, this.words.byteOffset, quadCount * BYTES_PER_QUAD);
  }

  requireScene(): void {
    if (!this.isInScene && !this.traits.drawsOutsideScene) throw new HostError("invalid render operation");
  }

  clear(argb: number): void {
    const isStraight = this.targets.isOnCanvas || this.traits.clearsWithStraightAlpha;
    this.cover({ kind: "clear", argb: isStraight ? argb : premultiply(argb) });
  }

  cover(command: ClearCommand | EffectCommand): void {
    const isInView = this.traits.coversOnlyViewport && this.targets.isOnCanvas && this.camera.hasViewport;
    if (isInView) this.applyView();
    this.add(isInView ? { ...command, isInView } : command);
  }

  samplingOf(texture: number): Sampling {
    return { ...this.defaultSampling, ...this.samplings.get(texture) };
  }

  setSampling(texture: number, changes: Partial<Sampling>): void {
    this.samplings.set(texture, { ...this.samplings.get(texture), ...changes });
    this.batch = undefined;
  }

  forgetSampling(texture: number): void {
    this.samplings.delete(texture);
  }

  /** For the textures that were never given one. */
  setDefaultSampler(sampler: Sampler): void {
    this.defaultSampling =
      sampler === DEFAULT_SAMPLING.sampler ? DEFAULT_SAMPLING : { ...DEFAULT_SAMPLING, sampler };
    this.batch = undefined;
  }

  withDefaultSampler(sampler: Sampler, draw: () => void): void {
    const before = this.defaultSampling.sampler;
    this.setDefaultSampler(sampler);
    try {
      draw();
    } finally {
      this.setDefaultSampler(before);
    }
  }

  /** Sets what `lstg.Renderer` draws with, until anything else is drawn. */
  use(texture: number, blend: BlendMode): void {
    this.texture = texture;
    this.blend = blend;
    this.batch = undefined;
  }

  /** For a command that does not depend on the view. */
  add(command: DrawCommand): void {
    if (command.kind === "view") this.view = command;
    else if (command.kind === "target") this.view = undefined;
    this.commands.push(command);
    this.batch = undefined;
  }

  drawInView(command: TextCommand | ModelCommand): void {
    this.applyView();
    this.add(command);
  }

  drawSprite(sprite: Sprite, paint: Paint, place: Placement, z: number): void {
    const { row } = this;
    row[PLACEMENT.x] = place.x;
    row[PLACEMENT.y] = place.y;
    row[PLACEMENT.rot] = place.rot;
    row[PLACEMENT.hscale] = place.hscale;
    row[PLACEMENT.vscale] = place.vscale;
    this.drawSpriteAt(sprite, paint, row, 0, z);
  }

  /** @param start where in `row` the `PLACEMENT` begins */
  drawSpriteAt(sprite: Sprite, paint: Paint, row: Float64Array, start: number, z: number): void {
    if (this.isUnseen && this.targets.isOnCanvas) return void this.addQuad(sprite.texture.id, paint);
    const rot = row[start + PLACEMENT.rot];
    if (rot !== row[start + PLACEMENT.drawnRot]) {
      row[start + PLACEMENT.drawnRot] = rot;
      row[start + PLACEMENT.drawnCos] = Math.cos(rot);
      row[start + PLACEMENT.drawnSin] = Math.sin(rot);
    }
    const x = row[start + PLACEMENT.x];
    const y = row[start + PLACEMENT.y];
    const cos = row[start + PLACEMENT.drawnCos];
    const sin = row[start + PLACEMENT.drawnSin];
    const hscale = row[start + PLACEMENT.hscale] * this.imageScale;
    const vscale = row[start + PLACEMENT.vscale] * this.imageScale;
    const left = sprite.left * hscale;
    const right = sprite.right * hscale;
    const top = sprite.top * vscale;
    const bottom = sprite.bottom * vscale;

    const at = this.addSpriteQuad(sprite, paint);
    const { floats } = this;
    floats[at] = x + left * cos - top * sin;
    floats[at + 1] = y + left * sin + top * cos;
    floats[at + 6] = x + right * cos - top * sin;
    floats[at + 7] = y + right * sin + top * cos;
    floats[at + 12] = x + right * cos - bottom * sin;
    floats[at + 13] = y + right * sin + bottom * cos;
    floats[at + 18] = x + left * cos - bottom * sin;
    floats[at + 19] = y + left * sin + bottom * cos;
    floats[at + 2] = floats[at + 8] = floats[at + 14] = floats[at + 20] = z;
  }

  /** `corners` holds x, y and z, four times. */
  stretchSprite(sprite: Sprite, corners: readonly number[]): void {
    this.setVertices(this.addSpriteQuad(sprite, sprite.paint), corners, 3);
  }

  /** `corners` holds x, y, z, u and v, four times. */
  drawTexture(texture: number, paint: Paint, corners: readonly number[]): void {
    this.setVertices(this.addQuad(texture, paint), corners, 5);
  }

  private setVertices(at: number, values: readonly number[], perVertex: number): void {
    for (let corner = 0; corner < 4; corner++) {
      for (let i = 0; i < perVertex; i++)
        this.floats[at + corner * WORDS_PER_VERTEX + i] = values[corner * perVertex + i];
    }
  }

  private addSpriteQuad(sprite: Sprite, paint: Paint): number {
    const at = this.addQuad(sprite.texture.id, paint);
    const { floats } = this;
    floats[at + 3] = floats[at + 21] = sprite.uLeft;
    floats[at + 9] = floats[at + 15] = sprite.uRight;
    floats[at + 4] = floats[at + 10] = sprite.vTop;
    floats[at + 16] = floats[at + 22] = sprite.vBottom;
    return at;
  }

  /** Writes a new quad's colours, and gives the index of its first word. */
  private addQuad(texture: number, paint: Paint): number {
    let { batch } = this;
    if (
      batch === undefined ||
      batch.texture !== texture ||
      batch.blend !== paint.blend ||
      this.camera.hasChanged
    ) {
      batch = this.startBatch(texture, paint);
    }
    // The mask changes nothing, but proves to V8 that no index can overflow.
    const at = (this.quadCount & (2 * MAX_QUADS - 1)) * WORDS_PER_QUAD;
    if (at === this.words.length) this.grow();
    this.quadCount++;
    batch.quadCount++;
    const { words } = this;
    words[at + 5] = paint.topLeft;
    words[at + 11] = paint.topRight;
    words[at + 17] = paint.bottomRight;
    words[at + 23] = paint.bottomLeft;
    return at;
  }

  private startBatch(texture: number, { blend }: Paint): QuadsCommand {
    const batch: QuadsCommand = { kind: "quads", texture, blend, firstQuad: this.quadCount, quadCount: 0 };
    if (this.samplings.has(texture) || this.defaultSampling !== DEFAULT_SAMPLING)
      batch.sampling = this.samplingOf(texture);
    this.texture = texture;
    this.blend = blend;
    this.applyView();
    this.add(batch);
    return (this.batch = batch);
  }

  private empty(): void {
    this.commands = [];
    this.batch = this.view = undefined;
    this.quadCount = 0;
    this.camera.hasChanged = true;
  }

  private applyView(): void {
    if (!this.camera.hasChanged) return;
    const view = this.camera.takeView();
    // THlib sets its view again for each object, which must not cost each a draw call.
    if (!this.view || !isSameView(view, this.view)) this.add(view);
  }

  private grow(): void {
    if (this.quadCount >= MAX_QUADS) {
      throw new HostError(`more than ${MAX_QUADS} sprites in one frame; is this an endless loop?`);
    }
    const quads = Math.min(2 * Math.max(this.quadCount, FIRST_CAPACITY), MAX_QUADS);
    if (this.ownMemory.length < quads * BYTES_PER_QUAD)
      this.ownMemory = new Uint8Array(quads * BYTES_PER_QUAD);
    const words = new Int32Array(this.ownMemory.buffer);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}

defineFields(Painter, { skipped: ["isUnseen", "row", "ownMemory", "floats", "words"] });
