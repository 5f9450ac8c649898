import { RESOURCE_FUNCTIONS, RESOURCE_TYPES } from "../../../catalog/lstg/resources";
import { toText } from "../../../files/bytes";
import { ArgumentError, HostError } from "../../../lua/errors";
import type { Color } from "../../drawing/color";
import type { Animation, Image, Sprite } from "../../drawing/images";
import { blendNamed } from "../../drawing/paint";
import { Loader } from "../../resources/loader";
import { isPool, need, type PoolName, type ResourceTable } from "../../resources/resourceTable";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";

const STRING = checkFor("string");
const POOLS: readonly PoolName[] = ["global", "stage"];

export function bindResources({ script, binder, world }: BindingContext): void {
  const { painter, reporter, resources } = world;
  const loader = new Loader(world);
  const tableOf = (type: number): ResourceTable<unknown> | undefined =>
    resources.tables.get(RESOURCE_TYPES[type - 1]);
  const sprite = (name: string): Sprite => need(resources.sprites, "image", name);
  const animation = (name: string): Animation => need(resources.animations, "animation", name);

  function ownSpritesOf(name: string, caller: string): readonly Sprite[] {
    const { ownsSprites, sprites } = animation(name);
    if (ownsSprites) return sprites;
    throw new HostError(`${caller} on animation '${name}' is invalid, please set each sprite separately.`);
  }

  binder.bind(RESOURCE_FUNCTIONS, {
    "lstg.SetResourceStatus"(pool) {
      if (!isPool(pool) && pool !== "none") throw invalidPool("SetResourceStatus");
      resources.activePool = pool;
    },
    "lstg.GetResourceStatus": () => resources.activePool,
    "lstg.RemoveResource": [
      (pool) => isPoolToRemoveFrom(pool) && resources.clear(pool),
      (pool, type, name) => {
        if (!isPoolToRemoveFrom(pool) || resources.remove(pool, RESOURCE_TYPES[type - 1], name)) return;
        reporter.warnOnce(`lstg.RemoveResource can't find '${toText(name)}' in the ${pool} pool.`);
      },
    ],
    "lstg.CheckRes": (type, name) => POOLS.find((pool) => tableOf(type)?.[pool].has(name)),
    "lstg.EnumRes": (type) =>
      POOLS.map((pool) => script.createTable([...(tableOf(type)?.[pool].keys() ?? [])])),

    "lstg.LoadTexture": (name, path, mipmaps) => loader.texture(name, path, mipmaps),
    "lstg.GetTextureSize"(name) {
      const { width, height } = need(resources.textures, "texture", name);
      return [width, height];
    },

    "lstg.LoadImage": (name, texture, x, y, width, height, a, b, rect) =>
      loader.sprite(name, texture, { x, y, width, height }, { a, b, rect }),
    "lstg.CopyImage": (name, source) => loader.spriteCopy(name, source),
    "lstg.GetImageSize": (name) => [sprite(name).region.width, sprite(name).region.height].map(Math.fround),
    "lstg.SetImageState": (name, blend, c1, c2, c3, c4) => setState(sprite(name), blend, c1, c2, c3, c4),
    "lstg.SetImageCenter": (name, x, y) => sprite(name).setCenter(x, y),
    "lstg.SetImageScale": [
      (scale) => {
        if (Math.fround(scale) === 0) throw new HostError("invalid argument #1 for 'SetImageScale'.");
        painter.imageScale = Math.fround(scale);
      },
      (name, scale) => sprite(name).setUnitsPerPixel(scale),
    ],
    "lstg.GetImageScale": (name) => (name === undefined ? painter.imageScale : sprite(name).unitsPerPixel),

    "lstg.LoadAnimation": [
      (name, texture, x, y, width, height, columns, rows, interval, a, b, rect) =>
        loader.gridAnimation(name, texture, { x, y, width, height, columns, rows }, interval, { a, b, rect }),
      (name, list, interval, a, b, rect) => {
        if (world.traits.lacksListAnimations) throw new ArgumentError(2, "string expected, got table");
        const names = Array.from({ length: list.length() }, (_, i) =>
          convertArgument<string>(STRING, list.get(i + 1), 2),
        );
        loader.listAnimation(name, names, interval, { a, b, rect });
      },
    ],
    "lstg.SetAnimationState": (name, blend, c1, c2, c3, c4) =>
      setState(animation(name), blend, c1, c2, c3, c4),
    "lstg.SetAnimationCenter": (name, x, y) =>
      ownSpritesOf(name, "SetAnimationCenter").forEach((frame) => frame.setCenter(x, y)),
    "lstg.SetAnimationScale": (name, scale) =>
      ownSpritesOf(name, "SetAnimationScale").forEach((frame) => frame.setUnitsPerPixel(scale)),
    "lstg.GetAnimationScale": (name) => ownSpritesOf(name, "GetAnimationScale")[0].unitsPerPixel,
  });
}

/** Two or three colours change nothing. */
function setState({ paint }: Image, blend: string, c1?: Color, c2?: Color, c3?: Color, c4?: Color): void {
  paint.blend = blendNamed(blend);
  if (c1 && !c2) paint.argb = c1.argb;
  else if (c1 && c2 && c3 && c4) paint.setCorners(c1.argb, c2.argb, c3.argb, c4.argb);
}

/** The real engine has this test backwards: "none" is an error, and a misspelt name is ignored. */
function isPoolToRemoveFrom(name: string): name is PoolName {
  if (name === "none") throw invalidPool("RemoveResource");
  return isPool(name);
}

function invalidPool(caller: string): HostError {
  return new HostError(`invalid argument #1 for '${caller}', requires 'stage', 'global' or 'none'.`);
}
