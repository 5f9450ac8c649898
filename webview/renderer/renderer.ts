import "pixi.js/unsafe-eval";
import { CLEAR, Ticker, WebGLRenderer, type TextureSource } from "pixi.js";
import type { BlendMode, DrawList, ViewCommand } from "../../runtime/engine/drawing/drawList";
import type { AssetStore } from "./assetStore";
import { blendStates } from "./blendModes";
import { QuadMesh } from "./quadMesh";
import { QuadShader } from "./quadShader";
import { TextQuads } from "./text/textQuads";
import { clipRectangle, toTargetSpace } from "./view";

const OPAQUE_BLACK = 0xff000000;

/**
 * Draws draw lists on a canvas. A list is already batched and in order, so this gives its runs straight
 * to pixi's encoder, with no scene graph between.
 */
export class Renderer {
  private readonly shader = new QuadShader();
  private readonly sprites = new QuadMesh();
  private readonly glyphs = new QuadMesh();
  private readonly text = new TextQuads();
  private readonly states;

  static async create(canvas: HTMLCanvasElement): Promise<Renderer> {
    const context = canvas.getContext("webgl2", {
      alpha: false,
      antialias: false,
      stencil: true,
      preserveDrawingBuffer: true,
    });
    if (!context) throw new Error("The game cannot be drawn, because WebGL 2 is not available here.");
    const pixi = new WebGLRenderer();
    const { width, height } = canvas;
    await pixi.init({ canvas, context, width, height, skipExtensionImports: true, gcActive: false });
    // It would wake the page at every refresh, for ever, with nothing to do.
    Ticker.system.stop();
    return new Renderer(pixi);
  }

  private constructor(private readonly pixi: WebGLRenderer) {
    this.states = blendStates(pixi);
  }

  /** The most pixels that a texture may have along one side. */
  get maxTextureSize(): number {
    return this.pixi.gl.getParameter(this.pixi.gl.MAX_TEXTURE_SIZE);
  }

  draw(list: DrawList, assets: AssetStore): void {
    const { pixi } = this;
    if (pixi.context.isLost) return;
    if (pixi.width !== list.width || pixi.height !== list.height) pixi.resize(list.width, list.height);
    pixi.renderTarget.bind({ target: pixi.view.renderTarget, clear: false });
    this.clear(OPAQUE_BLACK);

    const textRuns = this.text.layOut(list.commands, assets);
    this.sprites.upload(list.vertices, list.quadCount);
    this.glyphs.upload(this.text.vertices, this.text.quadCount);

    for (const command of list.commands) {
      switch (command.kind) {
        case "clear":
          this.clear(command.argb);
          break;
        case "view":
          this.setView(command, list);
          break;
        case "quads":
          this.drawQuads(this.sprites, command, assets.texture(command.texture), command.blend);
          break;
        case "text":
          for (const run of textRuns.get(command) ?? []) {
            this.drawQuads(this.glyphs, run, run.page.texture(), run.blend);
          }
          break;
        default:
          command satisfies never;
      }
    }
  }

  private clear(argb: number): void {
    const { gl, renderTarget } = this.pixi;
    const channel = (shift: number): number => ((argb >>> shift) & 0xff) / 0xff;
    gl.disable(gl.SCISSOR_TEST);
    renderTarget.clear(undefined, CLEAR.COLOR, [channel(16), channel(8), channel(0), channel(24)]);
    gl.enable(gl.SCISSOR_TEST);
  }

  private setView(view: ViewCommand, target: DrawList): void {
    const { left, top, right, bottom } = clipRectangle(view, target);
    this.pixi.gl.scissor(left, target.height - bottom, Math.max(0, right - left), Math.max(0, bottom - top));
    toTargetSpace(this.shader.projection, view, target);
  }

  private drawQuads(
    mesh: QuadMesh,
    run: { firstQuad: number; quadCount: number },
    texture: TextureSource,
    blend: BlendMode,
  ): void {
    // To pixi, a size of zero means the whole mesh.
    if (run.quadCount === 0) return;
    this.shader.prepare(texture, blend.vertex);
    this.pixi.texture.bindSource(texture, QuadShader.TEXTURE_UNIT);
    this.pixi.encoder.draw({
      geometry: mesh.geometry,
      shader: this.shader.shader,
      state: this.states[blend.target],
      start: run.firstQuad * QuadMesh.INDICES_PER_QUAD,
      size: run.quadCount * QuadMesh.INDICES_PER_QUAD,
    });
  }
}
