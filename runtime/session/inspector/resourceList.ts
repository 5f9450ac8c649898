import { t } from "../../../l10n";
import type { ResourceKind } from "../../catalog/types";
import type { Track } from "../../engine/audio/track";
import { Animation, type Hitbox, type Image, type Region, type Sprite } from "../../engine/drawing/images";
import type { Game } from "../../engine/game";
import type { PoolName, ResourceTable } from "../../engine/resources/resourceTable";
import { toText } from "../../files/bytes";
import type { AssetSet } from "../frames/assetSet";

export interface ResourceEntry {
  kind: ResourceKind;
  name: string;
  pool: PoolName;
  /** Its size or length. */
  detail: string;
  /** The asset that it is drawn or played from, and that asset's file. */
  asset?: number;
  file?: string;
  picture?: Picture;
}

export interface Picture {
  name: string;
  /** Parts of textures, shown in turn for `interval` frames each. Without a region, the whole texture. */
  frames: { texture: number; region?: Region }[];
  interval: number;
  hitbox?: Hitbox;
  /** The red, green and blue that its pixels are multiplied by, or that are added to them. */
  tint?: { channels: number[]; isAdded: boolean };
}

type ResourceDetails = Pick<ResourceEntry, "detail" | "asset" | "picture">;

export function listResources({ world: { resources } }: Game, assets: AssetSet): ResourceEntry[] {
  const entries: ResourceEntry[] = [];
  const add = <Resource>(
    kind: ResourceKind,
    table: ResourceTable<Resource>,
    factsOf: (resource: Resource) => ResourceDetails,
  ): void => {
    for (const pool of ["stage", "global"] as const) {
      for (const [name, resource] of table[pool]) {
        const facts = factsOf(resource);
        entries.push({ kind, name: toText(name), pool, ...facts, file: sourceOf(assets, facts.asset)?.path });
      }
    }
  };
  const whole = (texture: number): Picture => ({ name: "", frames: [{ texture }], interval: 1 });

  add("sprite", resources.sprites, imageFacts);
  add("animation", resources.animations, imageFacts);
  add("particles", resources.particles, ({ sprite }) => imageFacts(sprite));
  add("texture", resources.textures, ({ id, width, height }) => ({
    detail: `${width}×${height}${assets.get(id)?.kind === "target" ? t`, render target` : ""}`,
    asset: id,
    picture: whole(id),
  }));
  add("bitmapFont", resources.bitmapFonts, ({ id, lineHeight }) => ({
    detail: t`${lineHeight} px a line`,
    asset: id,
    picture: whole(id),
  }));
  add("vectorFont", resources.fonts, ({ id, lineHeight }) => ({
    detail: t`${Math.round(lineHeight)} px a line`,
    asset: id,
  }));
  add("sound", resources.sounds, ({ track }) => trackFacts(track));
  add("music", resources.music, trackFacts);
  add("shader", resources.shaders, ({ id }) => ({ detail: "", asset: id }));
  add("model", resources.models, ({ id }) => ({ detail: "", asset: id }));
  return entries;
}

/** Where the contents of an asset are. A render target, a model and the fallback font have none. */
export function sourceOf(
  assets: AssetSet,
  id: number | undefined,
): { path: string; bytes?: Uint8Array } | undefined {
  const asset = id === undefined ? undefined : assets.get(id);
  if (asset?.kind === "font") return asset.faces[0]?.source;
  if (asset?.kind === "shader") return { path: asset.path };
  return asset && "source" in asset ? asset.source : undefined;
}

export function pictureOf(
  image: Image,
  sprites: readonly Sprite[] = image.sprites,
  paint = image.paint,
): Picture {
  return {
    name: toText(image.name),
    frames: sprites.map(({ texture, region }) => ({ texture: texture.id, region })),
    interval: image instanceof Animation ? image.interval : 1,
    hitbox: image.hitbox,
    tint: {
      channels: [16, 8, 0].map((shift) => (paint.argb >>> shift) & 255),
      isAdded: paint.blend.vertex === "add",
    },
  };
}

function imageFacts(image: Image): ResourceDetails {
  const { region, texture } = image.spriteAt(0);
  const length = image instanceof Animation ? t`, ${image.sprites.length} frames` : "";
  return {
    detail: `${region.width}×${region.height}${length}`,
    asset: texture.id,
    picture: pictureOf(image),
  };
}

function trackFacts({ id, seconds }: Track): ResourceDetails {
  return { detail: `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`, asset: id };
}
