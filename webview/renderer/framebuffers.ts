import type { TextureSource } from "pixi.js";
import type { Gpu } from "./gpu";

/** What a texture has beside its pixels, each made when first needed. */
interface Attachments {
  framebuffer?: WebGLFramebuffer;
  ownDepth?: WebGLRenderbuffer;
  attachedDepth?: WebGLRenderbuffer;
}

/**
 * Makes textures the target of drawing. pixi's own render targets will not do, as each has its own depth
 * buffer, and a game may share one.
 */
export class Framebuffers {
  private readonly attachments = new Map<TextureSource, Attachments>();

  constructor(private readonly gpu: Gpu) {
    gpu.onEachContext(() => this.attachments.clear());
  }

  bindCanvas(): void {
    const { gl } = this.gpu;
    this.gpu.target = undefined;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  }

  /** `depthOwner` only names a depth buffer, and gives its size. */
  bind(color: TextureSource, depthOwner: TextureSource | undefined): void {
    const { gl } = this.gpu;
    const attachments = this.attachmentsOf(color);
    const depth =
      depthOwner && (this.attachmentsOf(depthOwner).ownDepth ??= this.createDepthBuffer(depthOwner));
    this.gpu.target = color;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (attachments.framebuffer ??= this.createFramebuffer(color)));
    gl.viewport(0, 0, color.width, color.height);
    if (attachments.attachedDepth === depth) return;
    attachments.attachedDepth = depth;
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth ?? null);
  }

  private attachmentsOf(texture: TextureSource): Attachments {
    const known = this.attachments.get(texture);
    if (known) return known;
    const attachments = {};
    this.attachments.set(texture, attachments);
    texture.once("destroy", () => this.release(texture));
    return attachments;
  }

  private release(texture: TextureSource): void {
    const { framebuffer = null, ownDepth = null } = this.attachments.get(texture) ?? {};
    this.gpu.gl.deleteFramebuffer(framebuffer);
    this.gpu.gl.deleteRenderbuffer(ownDepth);
    this.attachments.delete(texture);
  }

  private createFramebuffer(color: TextureSource): WebGLFramebuffer {
    const { gl, pixi } = this.gpu;
    const { texture } = pixi.texture.getGlSource(color);
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    return framebuffer;
  }

  private createDepthBuffer({ width, height }: TextureSource): WebGLRenderbuffer {
    const { gl } = this.gpu;
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, width, height);
    return buffer;
  }
}
