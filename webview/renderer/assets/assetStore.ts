import { TextureSource } from "pixi.js";
import { t } from "../../../l10n";
import type { AssetEvent } from "../../../runtime/engine/assets";
import { NO_TEXTURE } from "../../../runtime/engine/drawing/drawList";
import type { AssetSource, ImageSize } from "../../../runtime/files/projectFiles";
import { BadFile } from "../../../runtime/files/reader";
import type { SaveChange } from "../../../runtime/files/saves";
import type { AssetLoad } from "../../../runtime/session/frames/assetSet";
import { SoundBank } from "../../audio/soundBank";
import { Font } from "../text/font";
import { drawTextTexture } from "../text/textTexture";
import { Typefaces } from "../text/typeface";
import { GpuModel } from "./gpuModel";
import { PendingPictures } from "./pendingPictures";
import type { PictureCache } from "./pictureCache";
import { decodePicture, destroyPicture, fits, fittedSize, type GpuLimits, TargetTexture } from "./pictures";

export interface AssetHost {
  read(path: string): Promise<Uint8Array>;
  warn(message: string): void;
  /** Absent if the pictures that the game saves are not kept. */
  save?(changes: SaveChange[]): void;
  limits: GpuLimits;
  /** Absent if no run is to follow. */
  pictureCache?: PictureCache;
  onDecoded?(texture: TextureSource): void;
}

type ShaderAsset = Extract<AssetEvent, { kind: "shader" }>;

/** Owns the textures, shaders, models, fonts and sounds of one run, by the ids that its frames use. */
export class AssetStore {
  readonly sounds = new SoundBank((message) => this.host.warn(message));
  readonly pendingPictures = new PendingPictures((changes) => this.host.save?.(changes));
  private readonly textures = new Map<number, TextureSource>();
  private readonly shaders = new Map<number, ShaderAsset>();
  private readonly models = new Map<number, GpuModel>();
  private readonly warnings = new Set<string>();
  private readonly fonts = new Map<number, Font>();
  private readonly typefaces = new Typefaces(
    (source) => this.bytes(source),
    (message) => this.host.warn(message),
  );
  isDisposed = false;

  constructor(private readonly host: AssetHost) {}

  /** Replaces whatever has that id, once it is ready. Rejects with an error that names the file. */
  async load(event: AssetLoad): Promise<void> {
    const { id } = event;
    switch (event.kind) {
      case "texture": {
        const { source, mipmaps } = event;
        this.warnIfScaled(t`The image '${source.path}'`, event);
        const print =
          source.bytes && this.pendingPictures.print(source.bytes, fittedSize(event, this.host.limits));
        const texture =
          print instanceof TextureSource
            ? print
            : await this.decode({ ...source, bytes: print ?? source.bytes }, mipmaps);
        this.replace(this.textures, id, texture);
        if (!this.isDisposed) this.host.onDecoded?.(texture);
        break;
      }
      case "target":
        this.warnIfScaled(t`A render target`, event);
        this.replace(this.textures, id, new TargetTexture(event, this.host.limits));
        break;
      case "textTexture": {
        this.warnIfScaled(t`A text layout`, event);
        const size = fittedSize(event, this.host.limits);
        this.replace(
          this.textures,
          id,
          await drawTextTexture(event, (font) => this.typefaces.cssFamilies(font), size),
        );
        break;
      }
      case "model": {
        const images = await Promise.all(event.model.images.map((image) => this.decode(image, true)));
        this.replace(this.models, id, new GpuModel(event.model, images));
        break;
      }
      case "shader":
        this.replace(this.shaders, id, event);
        break;
      case "font":
        if (this.fonts.has(id)) this.typefaces.forget(event.faces);
        this.replace(this.fonts, id, new Font(event, await this.typefaces.cssFont(event.faces)));
        break;
      case "sound": {
        const { source, isMusic } = event;
        this.release(id);
        this.sounds.add(id, { path: source.path, isMusic, read: () => this.bytes(source) });
        break;
      }
      default:
        event satisfies never;
    }
    if (this.isDisposed) this.release(id);
  }

  texture(id: number): TextureSource | undefined {
    return id === NO_TEXTURE ? undefined : (this.textures.get(id) ?? neverLoaded("Texture", id));
  }

  shader(id: number): ShaderAsset {
    return this.shaders.get(id) ?? neverLoaded("Shader", id);
  }

  model(id: number): GpuModel {
    return this.models.get(id) ?? neverLoaded("Model", id);
  }

  font(id: number): Font {
    return this.fonts.get(id) ?? neverLoaded("Font", id);
  }

  warnOnce(message: string): void {
    if (!this.warnings.has(message)) this.host.warn(message);
    this.warnings.add(message);
  }

  release(id: number): void {
    const texture = this.textures.get(id);
    if (texture) destroyPicture(texture);
    this.textures.delete(id);
    this.shaders.delete(id);
    this.models.get(id)?.dispose();
    this.models.delete(id);
    this.fonts.get(id)?.dispose();
    this.fonts.delete(id);
    this.sounds.release(id);
  }

  dispose(): void {
    this.isDisposed = true;
    if (this.host.pictureCache) {
      this.host.pictureCache.keep(this.textures.values());
      this.textures.clear();
    }
    for (const id of [...this.textures.keys(), ...this.models.keys(), ...this.fonts.keys()]) this.release(id);
    this.typefaces.dispose();
    this.sounds.dispose();
  }

  private warnIfScaled(what: string, size: ImageSize): void {
    const { limits } = this.host;
    if (fits(size, limits)) return;
    this.warnOnce(
      t`${what} is ${size.width}×${size.height}, and this GPU supports at most ${limits.maxTextureSize} pixels a side, so it is drawn less sharply.`,
    );
  }

  private replace<Asset>(assets: Map<number, Asset>, id: number, asset: Asset): void {
    this.release(id);
    assets.set(id, asset);
  }

  private async decode(source: AssetSource, mipmaps: boolean): Promise<TextureSource> {
    const bytes = await this.bytes(source);
    const { pictureCache, limits } = this.host;
    return explaining(
      t`The image '${source.path}'`,
      () => pictureCache?.decode(bytes, mipmaps, limits) ?? decodePicture(bytes, mipmaps, limits),
    );
  }

  private async bytes(source: AssetSource): Promise<Uint8Array<ArrayBuffer>> {
    return (source.bytes ?? (await this.host.read(source.path))) as Uint8Array<ArrayBuffer>;
  }
}

function neverLoaded(kind: string, id: number): never {
  throw new Error(`${kind} ${id} is drawn but not loaded.`);
}

async function explaining<Result>(what: string, load: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await load();
  } catch (error) {
    throw error instanceof BadFile ? new Error(t`${what} cannot be used: ${error.message}.`) : error;
  }
}
