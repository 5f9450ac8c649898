import { ImageSource, type TextureSource } from "pixi.js";
import type { AssetEvent, AssetSource } from "../../runtime/engine/assets";
import { SoundBank } from "../audio/soundBank";
import { Font } from "./text/font";
import { Typefaces } from "./text/typeface";

export interface AssetHost {
  read(path: string): Promise<Uint8Array>;
  warn(message: string): void;
  maxTextureSize: number;
}

export type AssetLoad = Exclude<AssetEvent, { kind: "release" }>;

/** Owns the textures, fonts and sounds of one run, by the ids that its frames use. */
export class AssetStore {
  readonly sounds = new SoundBank((message) => this.host.warn(message));
  private readonly textures = new Map<number, TextureSource>();
  private readonly fonts = new Map<number, Font>();
  private readonly typefaces = new Typefaces(
    (source) => this.bytes(source),
    (message) => this.host.warn(message),
  );
  private disposed = false;

  constructor(private readonly host: AssetHost) {}

  /** Replaces whatever has that id, once it is ready. Rejects with an error that names the file. */
  async load(event: AssetLoad): Promise<void> {
    if (event.kind === "texture") {
      const texture = await this.decode(event.source, event.mipmaps);
      this.release(event.id);
      this.textures.set(event.id, texture);
    } else if (event.kind === "sound") {
      const { id, source, isMusic } = event;
      this.release(id);
      this.sounds.add(id, { path: source.path, isMusic, read: () => this.bytes(source) });
    } else {
      const font = new Font(event, await this.typefaces.cssFont(event.faces));
      this.release(event.id);
      this.fonts.set(event.id, font);
    }
    if (this.disposed) this.release(event.id);
  }

  texture(id: number): TextureSource {
    return this.textures.get(id) ?? neverLoaded("Texture", id);
  }

  font(id: number): Font {
    return this.fonts.get(id) ?? neverLoaded("Font", id);
  }

  release(id: number): void {
    const texture = this.textures.get(id);
    const bitmap: ImageBitmap | undefined = texture?.resource;
    texture?.destroy();
    bitmap?.close();
    this.textures.delete(id);
    this.fonts.get(id)?.dispose();
    this.fonts.delete(id);
    this.sounds.release(id);
  }

  dispose(): void {
    this.disposed = true;
    for (const id of [...this.textures.keys(), ...this.fonts.keys()]) this.release(id);
    this.typefaces.dispose();
    this.sounds.dispose();
  }

  private async decode(source: AssetSource, mipmaps: boolean): Promise<TextureSource> {
    const file = new Blob([await this.bytes(source)]);
    const bitmap = await createImageBitmap(file, {
      premultiplyAlpha: "none",
      colorSpaceConversion: "none",
    }).catch(() => {
      throw new Error(`The picture '${source.path}' is damaged, or in a format that cannot be decoded here.`);
    });
    const { width, height } = bitmap;
    const limit = this.host.maxTextureSize;
    if (Math.max(width, height) > limit) {
      throw new Error(
        `The picture '${source.path}' is ${width}×${height}; this GPU takes ${limit}×${limit}.`,
      );
    }
    return new ImageSource({
      resource: bitmap,
      alphaMode: "no-premultiply-alpha",
      autoGenerateMipmaps: mipmaps,
    });
  }

  private async bytes(source: AssetSource): Promise<Uint8Array<ArrayBuffer>> {
    return (source.bytes ?? (await this.host.read(source.path))) as Uint8Array<ArrayBuffer>;
  }
}

function neverLoaded(kind: string, id: number): never {
  throw new Error(`${kind} ${id} is drawn but not loaded.`);
}
