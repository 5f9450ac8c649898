import { TEXTURE_FUNCTIONS, TEXTURE_OBJECT_FUNCTIONS } from "../../../catalog/lstg/textures";
import { toText } from "../../../files/bytes";
import { MAX_SIDE } from "../../../files/limits";
import type { ImageSize } from "../../../files/projectFiles";
import { HostError } from "../../../lua/errors";
import { SAMPLERS } from "../../drawing/drawList";
import type { Texture } from "../../drawing/images";
import { Loader } from "../../resources/loader";
import { mustFind, need } from "../../resources/resourceTable";
import type { World } from "../../world";
import type { BindingContext } from "../common/bindingContext";
import type { HandleMaker } from "../common/handleMaker";
import type { Handle } from "../common/handles";

const SAMPLERS_BY_NAME = new Map<string, number>([
  ...Object.entries(SAMPLERS),
  ["", SAMPLERS["linear+clamp"]],
]);

/** Render targets, and how textures are sampled. */
export function bindTextures(context: BindingContext, handles: HandleMaker): void {
  const { binder, world } = context;
  const { display, painter, pictureSaver, resources } = world;
  const loader = new Loader(world);
  display.onResize = () => followCanvas(world);

  binder.bind(TEXTURE_FUNCTIONS, {
    "lstg.CreateRenderTarget"(name, width, height, hasDepth = true) {
      const size = width === undefined || height === undefined ? undefined : { width, height };
      loader.add(resources.textures, name, () => ({
        ...createTarget(world, size ?? display, hasDepth),
        followsCanvas: !size,
      }));
    },
    "lstg.IsRenderTarget": (name) => need(resources.textures, "render target", name).target !== undefined,
    "lstg.PushRenderTarget": [
      (name) => {
        painter.requireScene();
        const texture = need(resources.textures, "rendertarget", name);
        if (!texture.target) raise(`'${name}' is not a rendertarget.`);
        if (!painter.targets.push(texture, texture.target)) raise(`push rendertarget '${name}' failed.`);
      },
      ({ subject: color }, depthBuffer) => {
        painter.requireScene();
        const depth = depthBuffer?.subject;
        if (depth && (depth.width !== color.width || depth.height !== color.height)) {
          raise("RenderTarget and DepthStencilBuffer size do not match.");
        }
        if (!painter.targets.push(color, { color: color.id, depth: depth?.id }))
          raise("push RenderTarget failed.");
      },
    ],
    "lstg.PopRenderTarget"() {
      painter.requireScene();
      if (!painter.targets.pop()) raise("pop rendertarget failed.");
    },
    "lstg.SetTextureSamplerState": (name, sampler) => setSamplerByName(world, name, sampler),
    "lstg.SetTexturePreMulAlphaState": (name, premultiplied) =>
      painter.setSampling(need(resources.textures, "texture", name).id, { premultiplied }),
    "lstg.Snapshot": (path) => pictureSaver.saveCanvas(toText(path)),
    "lstg.SaveTexture": (name, path) => pictureSaver.saveTexture(name, toText(path)),
  });
  bindTextureObjects(context, handles);
}

export function setSamplerByName({ painter, resources }: World, texture: string, name: string): void {
  const sampler = SAMPLERS_BY_NAME.get(name) ?? raise("unsupported deprecated usage");
  painter.setSampling(mustFind(resources.textures, "texture", texture).id, { sampler });
}

function bindTextureObjects({ binder, world }: BindingContext, handles: HandleMaker): void {
  const { painter, resources } = world;
  const getWidth = ({ subject }: Handle<Texture>): number => subject.width;
  const getHeight = ({ subject }: Handle<Texture>): number => subject.height;
  const ownTarget = (width: number, height: number): Texture =>
    resources.keepWhileReferenced(createTarget(world, { width, height }, false));

  handles.publish("lstg.Texture2D", "lstg.RenderTarget", "lstg.DepthStencilBuffer");
  binder.bind(TEXTURE_OBJECT_FUNCTIONS, {
    "lstg.Texture2D.createFromFile": (path, levels) =>
      handles.wrap(
        "lstg.Texture2D",
        resources.keepWhileReferenced(new Loader(world).readTexture(path, levels !== 1)),
      ),
    "lstg.Texture2D:getWidth": getWidth,
    "lstg.Texture2D:getHeight": getHeight,
    "lstg.Texture2D:setDefaultSampler": ({ subject }, name) =>
      painter.setSampling(subject.id, {
        sampler: SAMPLERS_BY_NAME.get(name) ?? raise(`unknown sampler '${name}'`),
      }),
    "lstg.RenderTarget.create": (width, height) =>
      handles.wrap("lstg.RenderTarget", ownTarget(width, height)),
    "lstg.RenderTarget:getWidth": getWidth,
    "lstg.RenderTarget:getHeight": getHeight,
    "lstg.RenderTarget:getTexture": ({ subject }) => handles.wrap("lstg.Texture2D", subject),
    "lstg.DepthStencilBuffer.create": (width, height) =>
      handles.wrap("lstg.DepthStencilBuffer", ownTarget(width, height)),
    "lstg.DepthStencilBuffer:getWidth": getWidth,
    "lstg.DepthStencilBuffer:getHeight": getHeight,
  });
}

function createTarget(
  { painter, resources }: World,
  { width, height }: ImageSize,
  hasDepth: boolean,
): Texture {
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    raise(`invalid render target size (${width}x${height}).`);
  }
  const id = resources.announce({ kind: "target", width, height });
  painter.setSampling(id, { premultiplied: true });
  return { id, width, height, target: { color: id, depth: hasDepth ? id : undefined } };
}

function followCanvas({ display: { width, height }, resources }: World): void {
  for (const texture of resources.textures.all()) {
    if (!texture.followsCanvas || (texture.width === width && texture.height === height)) continue;
    Object.assign(texture, { width, height });
    resources.announce({ kind: "target", width, height }, texture.id);
  }
  for (const image of [...resources.sprites.all(), ...resources.animations.all()]) {
    for (const sprite of image.sprites) sprite.fitTexture();
  }
}

function raise(message: string): never {
  throw new HostError(message);
}
