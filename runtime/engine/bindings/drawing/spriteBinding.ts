import { SPRITE_OBJECT_FUNCTIONS, SPRITE_RENDERER_FUNCTIONS } from "../../../catalog/lstg/spriteObjects";
import { NO_HITBOX, type Region, Sprite, type Texture } from "../../drawing/images";
import { rectangleCorners, SpriteRenderer } from "../../drawing/spriteRenderer";
import type { BindingContext } from "../common/bindingContext";
import { chained, type HandleMaker } from "../common/handleMaker";
import type { Handle, SpriteHandle, TextureHandle } from "../common/handles";
import { setBlend, setColors, setPosition, setRotation, setScale } from "./rendererMethods";

type SpriteStyle = Pick<Sprite, "centerX" | "centerY" | "unitsPerPixel">;
type Renderer = Handle<SpriteRenderer>;
type RendererName = "lstg.SpriteRenderer" | "lstg.SpriteRectRenderer" | "lstg.SpriteQuadRenderer";

export function bindSpriteObjects(context: BindingContext, handles: HandleMaker): void {
  const { centresSpritesOnTexture, misplacesSpriteBottom } = context.world.traits;
  /** How far a rectangle's corner is from where scripts measure its centre. */
  const offsetOf = (region: Region): { x: number; y: number } =>
    centresSpritesOnTexture ? region : { x: 0, y: 0 };

  /** Takes the centre as scripts give it. */
  function cut(texture: Texture, region: Region, { centerX, centerY, unitsPerPixel }: SpriteStyle): Sprite {
    const { x, y } = offsetOf(region);
    return createSprite(texture, region, { centerX: centerX - x, centerY: centerY - y, unitsPerPixel });
  }

  function lookOf({ region, centerX, centerY, unitsPerPixel }: Sprite): SpriteStyle {
    const { x, y } = offsetOf(region);
    return { centerX: centerX + x, centerY: centerY + y, unitsPerPixel };
  }

  function create({ subject }: TextureHandle, region: Region, look: SpriteStyle): SpriteHandle {
    const height = region.height + (misplacesSpriteBottom ? region.x - region.y : 0);
    return handles.wrap("lstg.Sprite", { sprite: cut(subject, { ...region, height }, look) });
  }

  handles.publish("lstg.Sprite");
  context.binder.bind(SPRITE_OBJECT_FUNCTIONS, {
    "lstg.Sprite.create": [
      // The real engine starts with the middle of the texture, not of the rectangle.
      (texture, x, y, width, height, unitsPerPixel) =>
        create(
          texture,
          { x, y, width, height },
          { centerX: texture.subject.width / 2, centerY: texture.subject.height / 2, unitsPerPixel },
        ),
      (texture, x, y, width, height, centerX, centerY, unitsPerPixel) =>
        create(texture, { x, y, width, height }, { centerX, centerY, unitsPerPixel }),
    ],
    "lstg.Sprite:getTexture": ({ subject }) => handles.wrap("lstg.Texture2D", subject.sprite.texture),
    "lstg.Sprite:setTexture": ({ subject }, texture) =>
      (subject.sprite = createSprite(texture.subject, subject.sprite.region, subject.sprite)),
    "lstg.Sprite:getTextureRect"({ subject }) {
      const { x, y, width, height } = subject.sprite.region;
      return [x, y, width, height].map(Math.fround);
    },
    // The real engine puts the bottom edge at `x + height`.
    "lstg.Sprite:setTextureRect": ({ subject }, x, y, width, height) =>
      (subject.sprite = cut(
        subject.sprite.texture,
        { x, y, width, height: x + height - y },
        lookOf(subject.sprite),
      )),
    "lstg.Sprite:getCenter"({ subject }) {
      const { centerX, centerY } = lookOf(subject.sprite);
      return [centerX, centerY].map(Math.fround);
    },
    "lstg.Sprite:setCenter"({ subject: { sprite } }, x, y) {
      const offset = offsetOf(sprite.region);
      sprite.setCenter(x - offset.x, y - offset.y);
    },
    "lstg.Sprite:getUnitPerPixel": ({ subject }) => subject.sprite.unitsPerPixel,
    "lstg.Sprite:setUnitPerPixel": ({ subject }, units) => subject.sprite.setUnitsPerPixel(units),
  });
  bindSpriteRenderers(context, handles);
}

function bindSpriteRenderers({ binder, world: { painter } }: BindingContext, handles: HandleMaker): void {
  const creator = (name: RendererName) => (sprite: SpriteHandle | undefined) => {
    const renderer = new SpriteRenderer(sprite?.subject);
    if (name !== "lstg.SpriteRenderer") renderer.corners = rectangleCorners(0, 0, 0, 0);
    return handles.wrap(name, renderer);
  };
  const setSprite = chained<Renderer, [SpriteHandle]>(
    (renderer, sprite) => (renderer.holder = sprite.subject),
  );

  const setRect = chained<Renderer, Parameters<typeof rectangleCorners>>(
    (renderer, ...edges) => (renderer.corners = rectangleCorners(...edges)),
  );
  const setQuad = chained<Renderer, number[]>((renderer, ...numbers) => {
    // The real engine takes a depth for each corner, and then sets them all to 0.5.
    renderer.corners = numbers.length === 8 ? numbers : numbers.filter((_, i) => i % 3 < 2);
  });
  const draw = ({ subject }: Renderer): void => subject.draw(painter);

  handles.publish("lstg.SpriteRenderer", "lstg.SpriteRectRenderer", "lstg.SpriteQuadRenderer");
  binder.bind(SPRITE_RENDERER_FUNCTIONS, {
    "lstg.SpriteRenderer.create": creator("lstg.SpriteRenderer"),
    "lstg.SpriteRenderer:setSprite": setSprite,
    "lstg.SpriteRenderer:setColor": [setColors, setColors],
    "lstg.SpriteRenderer:setLegacyBlendState": setBlend,
    "lstg.SpriteRenderer:draw": draw,
    "lstg.SpriteRenderer:setRect": setRect,
    "lstg.SpriteRenderer:setQuad": setQuad,
    "lstg.SpriteRenderer:setTransform": chained((renderer, x, y, rot, hscale, vscale) => {
      renderer.corners = undefined;
      Object.assign(renderer.transform, { x, y, rot, hscale, vscale: vscale ?? hscale });
    }),
    "lstg.SpriteRenderer:setPosition": setPosition,
    "lstg.SpriteRenderer:setScale": setScale,
    "lstg.SpriteRenderer:setRotation": setRotation,

    "lstg.SpriteRectRenderer.create": creator("lstg.SpriteRectRenderer"),
    "lstg.SpriteRectRenderer:setSprite": setSprite,
    "lstg.SpriteRectRenderer:setColor": [setColors, setColors],
    "lstg.SpriteRectRenderer:setLegacyBlendState": setBlend,
    "lstg.SpriteRectRenderer:draw": draw,
    "lstg.SpriteRectRenderer:setRect": setRect,

    "lstg.SpriteQuadRenderer.create": creator("lstg.SpriteQuadRenderer"),
    "lstg.SpriteQuadRenderer:setSprite": setSprite,
    "lstg.SpriteQuadRenderer:setColor": [setColors, setColors],
    "lstg.SpriteQuadRenderer:setLegacyBlendState": setBlend,
    "lstg.SpriteQuadRenderer:draw": draw,
    "lstg.SpriteQuadRenderer:setQuad": [setQuad, setQuad],
  });
}

function createSprite(
  texture: Texture,
  region: Region,
  { centerX, centerY, unitsPerPixel }: SpriteStyle,
): Sprite {
  const sprite = new Sprite("", texture, region, NO_HITBOX);
  sprite.setCenter(centerX, centerY);
  sprite.setUnitsPerPixel(unitsPerPixel);
  return sprite;
}
