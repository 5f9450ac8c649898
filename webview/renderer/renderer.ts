import "pixi.js/unsafe-eval";
import { type TextureSource, Ticker, WebGLRenderer } from "pixi.js";
import { t } from "../../l10n";
import {
  BYTES_PER_QUAD,
  type DrawList,
  type TargetIds,
  type ViewCommand,
} from "../../runtime/engine/drawing/drawList";
import type { AssetStore } from "./assets/assetStore";
import { PictureCache } from "./assets/pictureCache";
import { type GpuLimits, TargetTexture } from "./assets/pictures";
import { addMixedQuads, addRun, type Batch, type Step } from "./batches";
import { Framebuffers } from "./framebuffers";
import { Gpu } from "./gpu";
import { Models } from "./models";
import { QuadMesh } from "./quadMesh";
import { Readbacks } from "./readbacks";
import { CustomModes } from "./shaders/customModes";
import { Effects } from "./shaders/effects";
import { createQuadShader, TEXTURES_PER_BATCH } from "./shaders/quadShader";
import { clipRectangle, type Surface, toTargetSpace, ViewUniforms } from "./shaders/viewUniforms";
import { TextQuads } from "./text/textQuads";

const OPAQUE_BLACK = 0xff000000;

/**
 * Draws draw lists on a canvas. A list is already in order, so this gives its quads straight
 * to pixi's encoder, with no scene graph between.
 */
export class Renderer {
  readonly pictureCache = new PictureCache();
  private readonly view = new ViewUniforms();
  private readonly plainShader = createQuadShader(this.view, { isFull: false });
  private readonly fullShader = createQuadShader(this.view, { isFull: true });
  /** The one that the current view needs. */
  private shader = this.plainShader;
  private readonly sprites = new QuadMesh();
  private readonly glyphs = new QuadMesh();
  private readonly text = new TextQuads();
  private readonly gpu: Gpu;
  private readonly framebuffers: Framebuffers;
  private readonly effects: Effects;
  private readonly models: Models;
  private readonly customModes: CustomModes;
  private readonly readbacks: Readbacks;
  private last: { list: DrawList; assets: AssetStore } | undefined;
  private surface: Surface = { width: 1, height: 1, isTopFirst: false };
  /** Below 1 while the target is larger than the GPU takes. */
  private pixelScale = { x: 1, y: 1 };
  private target: TargetIds | undefined;
  private usesDepth = false;
  private blendTargets: ViewCommand["blendTargets"];

  static async create(canvas: HTMLCanvasElement): Promise<Renderer> {
    const context = canvas.getContext("webgl2", {
      alpha: false,
      antialias: false,
      stencil: true,
      preserveDrawingBuffer: true,
    });
    if (!context) throw new Error(t`The game cannot be drawn, because WebGL 2 is not available here.`);
    const pixi = new WebGLRenderer();
    const { width, height } = canvas;
    await pixi.init({ canvas, context, width, height, skipExtensionImports: true, gcActive: false });
    // It would wake the page at every refresh, for ever, with nothing to do.
    Ticker.system.stop();
    return new Renderer(pixi);
  }

  private constructor(private readonly pixi: WebGLRenderer) {
    this.gpu = new Gpu(pixi);
    this.framebuffers = new Framebuffers(this.gpu);
    this.effects = new Effects(this.gpu);
    this.customModes = new CustomModes(this.gpu, this.view.projection);
    this.models = new Models(this.gpu, this.view);
    this.readbacks = new Readbacks(this.gpu, this.framebuffers, this.effects);
    // After pixi's own listener, which sets the context up again. A paused game sends no new list.
    pixi.canvas.addEventListener("webglcontextrestored", () => {
      if (this.last && !this.last.assets.isDisposed) this.draw(this.last.list, this.last.assets);
    });
  }

  get limits(): GpuLimits {
    const { gl } = this.pixi;
    // Asked now, since a lost context has no answers.
    const extensions = gl.getSupportedExtensions() ?? [];
    return {
      maxTextureSize: gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? Infinity,
      hasExtension: (name) => extensions.includes(name),
    };
  }

  /** Draws nothing. The GPU takes a while over its first quad, which it can do while a game boots. */
  warmUp(): void {
    this.pixi.renderTarget.bind({ target: this.pixi.view.renderTarget, clear: false });
    this.sprites.upload(new ArrayBuffer(BYTES_PER_QUAD), 1);
    this.gpu.bindTextures([], TEXTURES_PER_BATCH);
    this.gpu.draw({ geometry: this.sprites.geometry, shader: this.shader, blend: "alpha", usesDepth: false });
    this.gpu.gl.flush();
  }

  /** Sends a texture to the GPU now, which its first drawing would otherwise do. */
  upload(texture: TextureSource): void {
    if (this.pixi.context.isLost) return;
    this.pixi.texture.getGlSource(texture);
    this.gpu.gl.flush();
  }

  /** The list and its assets must stay as they are until the next is drawn. */
  draw(list: DrawList, assets: AssetStore): void {
    const { pixi } = this;
    this.last = { list, assets };
    if (pixi.context.isLost) return;
    this.readBackLastCanvas(list, assets);
    if (pixi.width !== list.width || pixi.height !== list.height) pixi.resize(list.width, list.height);
    pixi.renderTarget.bind({ target: pixi.view.renderTarget, clear: false });
    this.setTarget(undefined, list, assets);
    this.gpu.clearColor(OPAQUE_BLACK);
    this.gpu.clearDepth(1);

    for (const step of this.prepare(list, assets)) {
      switch (step.kind) {
        case "target":
          this.setTarget(step.target, list, assets);
          break;
        case "clear":
          this.gpu.clearColor(step.argb, step.isInView);
          break;
        case "clearDepth":
          this.gpu.clearDepth(step.depth);
          break;
        case "model":
          this.models.draw(assets.model(step.model), step.transform, this.surface);
          break;
        case "effect":
          this.effects.draw(step, assets, this.surface);
          break;
        case "readback":
          this.readbacks.take(step, assets);
          this.setTarget(this.target, list, assets);
          break;
        case "view":
          this.setView(step);
          break;
        case "batch":
          this.drawBatch(step, assets);
          break;
        default:
          step satisfies never;
      }
    }
  }

  /** A list may open with pictures of the frame before it, which must be taken before the canvas is cleared. */
  private readBackLastCanvas(list: DrawList, assets: AssetStore): void {
    for (const command of list.commands) {
      if (command.kind !== "readback") break;
      if (command.subject === "last canvas") this.readbacks.take(command, assets);
    }
  }

  /** Joins a list's quads and text into batches, and sends their vertices to the GPU. */
  private prepare(list: DrawList, assets: AssetStore): Step[] {
    const steps: Step[] = [];
    const textRuns = this.text.layOut(list.commands, assets);
    for (const command of list.commands) {
      if (command.kind === "quads") addRun(steps, this.sprites, command, assets.texture(command.texture));
      else if (command.kind === "mixedQuads") addMixedQuads(steps, this.sprites, command, assets);
      else if (command.kind !== "text") steps.push(command);
      else for (const run of textRuns.get(command) ?? []) addRun(steps, this.glyphs, run, run.page.texture());
    }
    this.sprites.upload(list.vertices, list.quadCount);
    this.glyphs.upload(this.text.vertices, this.text.quadCount);
    return steps;
  }

  private setTarget(ids: TargetIds | undefined, list: DrawList, assets: AssetStore): void {
    this.target = ids;
    const color = ids && assets.texture(ids.color);
    if (color) this.framebuffers.bind(color, ids.depth === undefined ? undefined : assets.texture(ids.depth));
    else this.framebuffers.bindCanvas();
    const { width, height } = color instanceof TargetTexture ? color.fullSize : (color ?? list);
    this.pixelScale = { x: (color?.width ?? width) / width, y: (color?.height ?? height) / height };
    this.surface = { width, height, isTopFirst: color !== undefined };
  }

  private setView(view: ViewCommand): void {
    const { surface } = this;
    const { gl } = this.pixi;
    const clip = clipRectangle(view, surface);
    const [left, right] = [clip.left, clip.right].map((x) => Math.round(x * this.pixelScale.x));
    const [top, bottom] = [clip.top, clip.bottom].map((y) => Math.round(y * this.pixelScale.y));
    const firstRow = surface.isTopFirst ? top : surface.height - bottom;
    gl.scissor(left, firstRow, Math.max(0, right - left), Math.max(0, bottom - top));
    const [near, far] = view.depthRange ?? [0, 1];
    gl.depthRange(near, Math.max(near, far));
    toTargetSpace(this.view.projection, view, surface);
    this.view.setFog(view.fog);
    this.shader = view.fog ? this.fullShader : this.plainShader;
    this.usesDepth = view.usesDepth ?? false;
    this.blendTargets = view.blendTargets;
  }

  private drawBatch(
    { mesh, firstQuad, quadCount, blend, custom, hasHue, units }: Batch,
    assets: AssetStore,
  ): void {
    const customShader = custom && this.customModes.prepare(custom, units[0], assets);
    if (!customShader) this.gpu.bindTextures(units, TEXTURES_PER_BATCH);
    this.gpu.draw({
      geometry: mesh.geometry,
      shader: customShader ?? (hasHue ? this.fullShader : this.shader),
      blend: customShader ? custom : (this.blendTargets?.[blend] ?? blend),
      usesDepth: this.usesDepth,
      start: firstQuad * QuadMesh.INDICES_PER_QUAD,
      size: quadCount * QuadMesh.INDICES_PER_QUAD,
    });
  }
}
