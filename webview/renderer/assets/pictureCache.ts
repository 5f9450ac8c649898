import type { TextureSource } from "pixi.js";
import { digestOf } from "../../../protocol/files/fileService";
import { decodePicture, destroyPicture, type GpuLimits } from "./pictures";

/** Long enough for a restart to load its pictures, or for a quick edit after Stop. */
const KEPT_MS = 60_000;

/**
 * Keeps the pictures of one run for the next, decoded and on the GPU, which is most of the work of a
 * restart. They are known by their content, so one that has changed is never mistaken for what it was.
 */
export class PictureCache {
  private readonly keys = new WeakMap<TextureSource, string>();
  private readonly kept = new Map<string, TextureSource[]>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** As `decodePicture`. The caller owns the texture. */
  async decode(bytes: Uint8Array<ArrayBuffer>, mipmaps: boolean, limits: GpuLimits): Promise<TextureSource> {
    const key = `${mipmaps} ${await digestOf(bytes)}`;
    const texture = this.kept.get(key)?.pop() ?? (await decodePicture(bytes, mipmaps, limits));
    this.keys.set(texture, key);
    return texture;
  }

  /** Takes over a run's textures, in place of any that it did not want. */
  keep(textures: Iterable<TextureSource>): void {
    this.clear();
    for (const texture of textures) {
      const key = this.keys.get(texture);
      if (key === undefined) destroyPicture(texture);
      else this.kept.set(key, [...(this.kept.get(key) ?? []), texture]);
    }
    this.timer = setTimeout(() => this.clear(), KEPT_MS);
  }

  private clear(): void {
    clearTimeout(this.timer);
    for (const texture of [...this.kept.values()].flat()) destroyPicture(texture);
    this.kept.clear();
  }
}
