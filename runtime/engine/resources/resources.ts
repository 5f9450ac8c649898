import type { ResourceKind } from "../../catalog/types";
import { toText } from "../../files/bytes";
import { opaque } from "../../state/layouts";
import { WeakStateMap } from "../../state/reachability";
import type { AssetEvent } from "../assets";
import type { Sound } from "../audio/sound";
import type { Track } from "../audio/track";
import type { Animation, Image, Sprite, Texture } from "../drawing/images";
import type { PostEffect } from "../drawing/postEffect";
import type { ParticleSystem } from "../particles/emitter";
import type { BitmapFont } from "../text/bitmapFont";
import type { Font } from "../text/font";
import { type PoolName, ResourceTable } from "./resourceTable";

type WithoutId<Event> = Event extends unknown ? Omit<Event, "id"> : never;
type NewAsset = WithoutId<AssetEvent>;

/** The two resource pools, and the host's assets behind them. Names are Lua strings. */
export class Resources {
  readonly textures = new ResourceTable<Texture>();
  readonly sprites = new ResourceTable<Sprite>();
  readonly animations = new ResourceTable<Animation>();
  readonly music = new ResourceTable<Track>();
  readonly sounds = new ResourceTable<Sound>();
  readonly particles = new ResourceTable<ParticleSystem>();
  readonly bitmapFonts = new ResourceTable<BitmapFont>();
  readonly fonts = new ResourceTable<Font>();
  readonly shaders = new ResourceTable<PostEffect>();
  readonly models = new ResourceTable<{ id: number }>();
  readonly tables = new Map<ResourceKind, ResourceTable<unknown>>([
    ["texture", this.textures],
    ["sprite", this.sprites],
    ["animation", this.animations],
    ["music", this.music],
    ["sound", this.sounds],
    ["particles", this.particles],
    ["bitmapFont", this.bitmapFonts],
    ["vectorFont", this.fonts],
    ["shader", this.shaders],
    ["model", this.models],
  ]);
  activePool: PoolName | "none" = "global";

  private readonly events: AssetEvent[] = [];
  private lastAssetId = 0;
  private readonly liveAssets = new Set<number>();
  /** Whether the pools may have stopped using an asset. */
  private hasRemovals = false;
  /** Assets that no pool uses, but objects still may. */
  private orphans: number[] = [];
  private readonly referenced = new WeakStateMap<object, number>();

  /** Announces an asset to the host, and gives its id. With an `id`, it replaces that one. */
  announce(event: NewAsset, id = this.newAssetId()): number {
    this.events.push(opaque({ ...event, id }));
    return id;
  }

  /** Keeps an asset for as long as anything refers to this object, as a script may. */
  keepWhileReferenced<Asset extends { id: number }>(asset: Asset): Asset {
    this.referenced.set(asset, asset.id);
    return asset;
  }

  /** An asset may have lost its last reference, as in a collection. */
  noteRemoval(): void {
    this.hasRemovals = true;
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

  /** Tells the host to drop the assets that neither the pools nor these images and this font need. */
  releaseUnused(imagesInUse: Iterable<Image>, fontInUse: Font | undefined): void {
    if (this.hasRemovals) {
      const pooled = this.pooledAssets();
      const referenced = new Set(this.referenced.values());
      this.orphans = [...this.liveAssets].filter((id) => !pooled.has(id) && !referenced.has(id));
      this.hasRemovals = false;
    }
    if (this.orphans.length === 0) return;
    const used = texturesOf(new Set(imagesInUse));
    if (fontInUse) used.add(fontInUse.id);
    for (const id of this.orphans) {
      if (used.has(id)) continue;
      this.liveAssets.delete(id);
      this.events.push({ kind: "release", id });
    }
    this.orphans = this.orphans.filter((id) => used.has(id));
  }

  takeEvents(): AssetEvent[] {
    return this.events.splice(0);
  }

  names(): { kind: ResourceKind; name: string }[] {
    return [...this.tables].flatMap(([kind, { global, stage }]) =>
      [...new Set([...global.keys(), ...stage.keys()])].map((name) => ({ kind, name: toText(name) })),
    );
  }

  private pooledAssets(): Set<number | undefined> {
    const images = [
      ...this.sprites.all(),
      ...this.animations.all(),
      ...this.particles.all().map(({ sprite }) => sprite),
    ];
    const tracks = [...this.music.all(), ...this.sounds.all().map(({ track }) => track)];
    const owners = [
      ...this.textures.all(),
      ...this.shaders.all(),
      ...this.models.all(),
      ...this.bitmapFonts.all(),
      ...this.fonts.all(),
      ...tracks,
    ];
    return new Set([...texturesOf(images), ...owners.map(({ id }) => id)]);
  }

  private newAssetId(): number {
    this.liveAssets.add(++this.lastAssetId);
    return this.lastAssetId;
  }
}

function texturesOf(images: Iterable<Image>): Set<number> {
  return new Set([...images].flatMap((image) => image.sprites.map((sprite) => sprite.texture.id)));
}
