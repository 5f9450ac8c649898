import { TextureSource } from "pixi.js";
import type { ReadbackCommand } from "../../runtime/engine/drawing/drawList";
import type { AssetStore } from "./assets/assetStore";
import { createCanvas } from "./assets/pictures";
import type { Framebuffers } from "./framebuffers";
import type { Gpu } from "./gpu";
import type { Effects } from "./shaders/effects";

/** Reads back the pixels that a game saves. */
export class Readbacks {
  constructor(
    private readonly gpu: Gpu,
    private readonly framebuffers: Framebuffers,
    private readonly effects: Effects,
  ) {}

  /** It may leave another target bound. */
  take(command: ReadbackCommand, assets: AssetStore): void {
    const { subject, label } = command;
    // When a frame is shown again, the canvas may hold any other.
    if (subject === "last canvas" && assets.pendingPictures.has(label)) return;
    const picture = createCanvas(command, (context) => {
      if (typeof subject === "string") context.drawImage(this.gpu.pixi.canvas as HTMLCanvasElement, 0, 0);
      else context.drawImage(this.read(assets.texture(subject)), 0, 0, command.width, command.height);
    });
    assets.pendingPictures.develop(label, picture);
  }

  /** By way of a copy, since a compressed texture cannot be read. Alpha is dropped, as in the real engine. */
  private read(texture: TextureSource | undefined): HTMLCanvasElement {
    const { gl } = this.gpu;
    const { width = 1, height = 1 } = texture ?? {};
    const copy = new TextureSource({ width, height });
    this.framebuffers.bind(copy, undefined);
    this.effects.copyTexture(texture, { width, height, isTopFirst: true });
    const image = new ImageData(width, height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
    this.framebuffers.bindCanvas();
    copy.destroy();
    for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 0xff;
    return createCanvas(image, (context) => context.putImageData(image, 0, 0));
  }
}
