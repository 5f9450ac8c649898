import { COLLECTION_FUNCTIONS } from "../../../catalog/lstg/collections";
import { RESOURCE_TYPES } from "../../../catalog/lstg/resources";
import type { ResourceKind } from "../../../catalog/types";
import { HostError } from "../../../lua/errors";
import type { LuaValue } from "../../../lua/values/values";
import { WeakStateMap } from "../../../state/reachability";
import type { Texture } from "../../drawing/images";
import { Loader } from "../../resources/loader";
import { isPool, type PoolName, type ResourceTable } from "../../resources/resourceTable";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import type { HandleMaker } from "../common/handleMaker";
import type {
  CollectionHandle,
  Handle,
  HandleName,
  Named,
  PooledAnimation,
  PooledSprite,
  PooledTexture,
} from "../common/handles";

const POOLS: Record<PoolName, { pool: PoolName }> = { global: { pool: "global" }, stage: { pool: "stage" } };

/** `lstg.ResourceManager`: the pools and their pictures as objects. */
export function bindCollections({ script, binder, world }: BindingContext, handles: HandleMaker): void {
  const { resources } = world;
  const namedTextures = script.keep(new WeakStateMap<Texture, Named<Texture>>());
  const loaderOf = ({ subject }: CollectionHandle): Loader => new Loader(world, subject.pool);
  const nameOf = ({ subject }: Handle<{ name: string }>): string => subject.name;
  const typeOf = (kind: ResourceKind) => () => RESOURCE_TYPES.findIndex((type) => type === kind) + 1;

  function get<Resource>(
    table: ResourceTable<Resource>,
    what: string,
    self: CollectionHandle,
    name: string,
  ): Resource {
    const resource = table[self.subject.pool].get(name);
    if (!resource) throw new HostError(`can't find ${what} '${name}'.`);
    return resource;
  }

  function getTexture(self: CollectionHandle, name: string): PooledTexture {
    const resource = get(resources.textures, "texture", self, name);
    const named = namedTextures.get(resource) ?? { name, resource };
    namedTextures.set(resource, named);
    return handles.wrap("lstg.ResourceTexture", named);
  }

  /** A script can put it in a sequence after its pool has let it go. */
  function getSprite(self: CollectionHandle, name: string): PooledSprite {
    const sprite = get(resources.sprites, "sprite", self, name);
    resources.keepWhileReferenced(sprite.texture);
    return handles.wrap("lstg.ResourceSprite", sprite);
  }

  const getSequence = (self: CollectionHandle, name: string): PooledAnimation =>
    handles.wrap("lstg.ResourceSpriteSequence", get(resources.animations, "animation", self, name));
  const textureIn = (self: CollectionHandle, value: LuaValue): Named<Texture> =>
    (typeof value === "string"
      ? getTexture(self, value)
      : convertArgument<PooledTexture>(checkFor("lstg.ResourceTexture"), value, 3)
    ).subject;
  const remover = (kind: ResourceKind, type: HandleName) => (self: CollectionHandle, value: LuaValue) =>
    resources.remove(
      self.subject.pool,
      kind,
      typeof value === "string" ? value : nameOf(convertArgument(checkFor(type), value, 2)),
    );

  binder.bind(COLLECTION_FUNCTIONS, {
    "lstg.ResourceManager.getResourceCollection": (name) =>
      handles.wrap("lstg.ResourceCollection", poolNamed(name)),
    "lstg.ResourceManager.getCurrentResourceCollection": () => resources.activePool,
    "lstg.ResourceManager.setCurrentResourceCollection": (name) =>
      (resources.activePool = poolNamed(name).pool),

    "lstg.ResourceCollection:createTextureFromFile"(self, name, path, mipmaps) {
      loaderOf(self).texture(name, path, mipmaps);
      return getTexture(self, name);
    },
    "lstg.ResourceCollection:createSprite"(self, name, texture, x, y, width, height, a, b, rect) {
      const { name: textureName, resource } = textureIn(self, texture);
      const region = { x, y, width: width ?? resource.width, height: height ?? resource.height };
      loaderOf(self).sprite(name, textureName, region, { a, b, rect });
      return getSprite(self, name);
    },
    "lstg.ResourceCollection:createSpriteSequence": [
      (self, name, list, interval, a, b, rect) => {
        const sprites = Array.from(
          { length: list.length() },
          (_, i) =>
            convertArgument<PooledSprite>(checkFor("lstg.ResourceSprite"), list.get(i + 1), 3).subject,
        );
        loaderOf(self).animation(name, sprites, interval, { a, b, rect });
        return getSequence(self, name);
      },
      (self, name, texture, x, y, width, height, columns, rows, interval, a, b, rect) => {
        const grid = { x, y, width, height, columns, rows };
        loaderOf(self).gridAnimation(name, textureIn(self, texture).name, grid, interval, { a, b, rect });
        return getSequence(self, name);
      },
    ],
    "lstg.ResourceCollection:getTexture": getTexture,
    "lstg.ResourceCollection:getSprite": getSprite,
    "lstg.ResourceCollection:getSpriteSequence": getSequence,
    "lstg.ResourceCollection:isTextureExist": ({ subject }, name) =>
      resources.textures[subject.pool].has(name),
    "lstg.ResourceCollection:isSpriteExist": ({ subject }, name) => resources.sprites[subject.pool].has(name),
    "lstg.ResourceCollection:isSpriteSequenceExist": ({ subject }, name) =>
      resources.animations[subject.pool].has(name),
    "lstg.ResourceCollection:removeTexture": remover("texture", "lstg.ResourceTexture"),
    "lstg.ResourceCollection:removeSprite": remover("sprite", "lstg.ResourceSprite"),
    "lstg.ResourceCollection:removeSpriteSequence": remover("animation", "lstg.ResourceSpriteSequence"),

    "lstg.ResourceTexture:getResourceName": nameOf,
    "lstg.ResourceTexture:getResourceType": typeOf("texture"),
    "lstg.ResourceTexture:getWidth": ({ subject }) => subject.resource.width,
    "lstg.ResourceTexture:getHeight": ({ subject }) => subject.resource.height,
    "lstg.ResourceSprite:getResourceName": nameOf,
    "lstg.ResourceSprite:getResourceType": typeOf("sprite"),
    "lstg.ResourceSprite:setCenter": ({ subject }, x, y) => subject.setCenter(x, y),
    "lstg.ResourceSprite:setUnitsPerPixel": ({ subject }, units) => subject.setUnitsPerPixel(units),
    "lstg.ResourceSpriteSequence:getResourceName": nameOf,
    "lstg.ResourceSpriteSequence:getResourceType": typeOf("animation"),
  });
}

function poolNamed(name: string): { pool: PoolName } {
  if (isPool(name)) return POOLS[name];
  throw new HostError(`resource set '${name}' not found`);
}
