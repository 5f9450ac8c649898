import type { ResourceKind } from "../../api/types";
import { toText } from "../../lua/bytes";
import type { AssetEvent, AssetSource } from "../assets";
import type { ImageSize } from "../files/projectFiles";
import type { Animation, Image, Sprite, Texture } from "./images";
import { type PoolName, ResourceTable } from "./resourceTable";

export interface Font {
  /** The asset's id. */
  id: number;
}

/** The two resource pools, and the host's assets behind them. Names are Lua strings. */
export class Resources {
  readonly textures = new ResourceTable<Texture>();
  readonly sprites = new ResourceTable<Sprite>();
  readonly animations = new ResourceTable<Animation>();
  readonly fonts = new ResourceTable<Font>();
  readonly tables = new Map<ResourceKind, ResourceTable<unknown>>([
    ["texture", this.textures],
    ["sprite", this.sprites],
    ["animation", this.animations],
    ["vectorFont", this.fonts],
  ]);
  activePool: PoolName | "none" = "global";

  private events: AssetEvent[] = [];
  private lastAssetId = 0;
  private readonly liveAssets = new Set<number>();
  /** Whether the pools may have stopped using an asset. */
  private hasRemovals = false;
  /** Assets that no pool uses, but objects still may. */
  private orphans: number[] = [];

  createTexture(source: AssetSource, { width, height }: ImageSize, mipmaps: boolean): Texture {
    const id = this.newAssetId();
    this.events.push({ kind: "texture", id, source, width, height, mipmaps });
    return { id, width, height };
  }

  createFont(source: AssetSource | undefined, pixelSize: number): Font {
    const id = this.newAssetId();
    this.events.push({ kind: "font", id, source, pixelSize });
    return { id };
  }

  findImage(name: string): Image | undefined {
    return this.sprites.find(name) ?? this.animations.find(name);
  }

  /** False if there was none. */
  remove(pool: PoolName, kind: ResourceKind, name: string): boolean {
    this.hasRemovals = true;
    return this.tables.get(kind)?.[pool].delete(name) ?? false;
  }

  clear(pool: PoolName): void {
    this.hasRemovals = true;
    for (const table of this.tables.values()) table[pool].clear();
  }

  /** Tells the host to drop the assets that neither the pools nor these images need. */
  releaseUnused(imagesInUse: Iterable<Image>): void {
    if (this.hasRemovals) {
      const pooled = texturesOf([...this.sprites.all(), ...this.animations.all()]);
      for (const { id } of [...this.textures.all(), ...this.fonts.all()]) pooled.add(id);
      this.orphans = [...this.liveAssets].filter((id) => !pooled.has(id));
      this.hasRemovals = false;
    }
    if (this.orphans.length === 0) return;
    const used = texturesOf(new Set(imagesInUse));
    for (const id of this.orphans) {
      if (used.has(id)) continue;
      this.liveAssets.delete(id);
      this.events.push({ kind: "release", id });
    }
    this.orphans = this.orphans.filter((id) => used.has(id));
  }

  takeEvents(): AssetEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  names(): { kind: ResourceKind; name: string }[] {
    return [...this.tables].flatMap(([kind, { global, stage }]) =>
      [...new Set([...global.keys(), ...stage.keys()])].map((name) => ({ kind, name: toText(name) })),
    );
  }

  private newAssetId(): number {
    this.liveAssets.add(++this.lastAssetId);
    return this.lastAssetId;
  }
}

function texturesOf(images: Iterable<Image>): Set<number> {
  return new Set([...images].flatMap((image) => image.sprites.map((sprite) => sprite.texture.id)));
}
