import type { TextureSource } from "pixi.js";
import type { Gpu } from "./gpu";

/**
 * Makes textures the target of drawing. pixi's own render targets will not do, as each has its own depth
 * buffer, and a game may share one.
 */
export class Framebuffers {
  private readonly framebuffers = new Map<
    TextureSource,
    { handle: WebGLFramebuffer; depth?: WebGLRenderbuffer }
  >();
  private readonly depthBuffers = new Map<TextureSource, WebGLRenderbuffer>();

  constructor(private readonly gpu: Gpu) {
    gpu.onEachContext(() => {
      this.framebuffers.clear();
      this.depthBuffers.clear();
    });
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
    const framebuffer = this.framebuffers.get(color) ?? this.createFramebuffer(color);
    const depth = depthOwner && (this.depthBuffers.get(depthOwner) ?? this.createDepthBuffer(depthOwner));
    this.gpu.target = color;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer.handle);
    gl.viewport(0, 0, color.width, color.height);
    if (framebuffer.depth === depth) return;
    framebuffer.depth = depth;
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth ?? null);
  }

  private createFramebuffer(color: TextureSource): { handle: WebGLFramebuffer; depth?: WebGLRenderbuffer } {
    const { gl, pixi } = this.gpu;
    const { texture } = pixi.texture.getGlSource(color);
    const framebuffer = { handle: gl.createFramebuffer() };
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer.handle);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    this.framebuffers.set(color, framebuffer);
    color.once("destroy", () => this.framebuffers.delete(color) && gl.deleteFramebuffer(framebuffer.handle));
    return framebuffer;
  }

  private createDepthBuffer(owner: TextureSource): WebGLRenderbuffer {
    const { gl } = this.gpu;
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, owner.width, owner.height);
    this.depthBuffers.set(owner, buffer);
    owner.once("destroy", () => this.depthBuffers.delete(owner) && gl.deleteRenderbuffer(buffer));
    return buffer;
  }
}
