import { instanceOf } from "../../../lua/bind/conversions";
import { type LuaTable, Userdata } from "../../../lua/values/values";
import type { Animation, Sprite, Texture } from "../../drawing/images";
import type { Mesh, MeshRenderer } from "../../drawing/mesh";
import type { PostEffect } from "../../drawing/postEffect";
import type { SpriteHolder, SpriteRenderer } from "../../drawing/spriteRenderer";
import type { PoolName } from "../../resources/resourceTable";
import type { Face } from "../../text/fontMatching";
import type { RichText, TextStyle } from "../../text/richText";
import type { FontCollection, TextLayout, TextRenderer } from "../../text/textLayout";
import type { TextPaint } from "../../text/textTexture";

/** What a script holds of one of the engine's objects. */
export class Handle<Subject> extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly subject: Subject,
  ) {
    super(metatable);
  }
}

export interface Named<Resource> {
  name: string;
  resource: Resource;
}

/** Its times are in seconds. */
export interface Video {
  texture: Texture;
  time: number;
  isLooping: boolean;
  loopEnd: number;
  loopDuration: number;
}

/** A request, or the response to it. */
export interface HttpExchange {
  url: string;
  /** The types that the request's headers name. */
  types: string;
}

/** `DirectWrite.TextRenderer`. */
export interface TextBrush extends Omit<TextPaint, "shadow"> {
  shadowColor: readonly number[];
  shadowRadius: number;
  shadowExtend: number;
}

export class TextureHandle extends Handle<Texture> {}
class TargetHandle extends Handle<Texture> {}
class DepthHandle extends Handle<Texture> {}
export class EffectHandle extends Handle<PostEffect> {}
export class Vector2 extends Handle<number[]> {}
export class Vector3 extends Handle<number[]> {}
export class Vector4 extends Handle<number[]> {}
export class SpriteHandle extends Handle<SpriteHolder> {}
class PlacedRendererHandle extends Handle<SpriteRenderer> {}
class RectRendererHandle extends Handle<SpriteRenderer> {}
class QuadRendererHandle extends Handle<SpriteRenderer> {}
class FontCollectionHandle extends Handle<FontCollection> {}
class TextLayoutHandle extends Handle<TextLayout> {}
class TextRendererHandle extends Handle<TextRenderer> {}
class FacesHandle extends Handle<readonly Face[]> {}
class TextFormatHandle extends Handle<TextStyle> {}
class RichTextHandle extends Handle<RichText> {}
class TextBrushHandle extends Handle<TextBrush> {}
class VideoHandle extends Handle<Video> {}
class RequestHandle extends Handle<HttpExchange> {}
class ResponseHandle extends Handle<HttpExchange> {}
export class MeshHandle extends Handle<Mesh> {}
class MeshRendererHandle extends Handle<MeshRenderer> {}
export class CollectionHandle extends Handle<{ pool: PoolName }> {}
export class PooledTexture extends Handle<Named<Texture>> {}
export class PooledSprite extends Handle<Sprite> {}
export class PooledAnimation extends Handle<Animation> {}

export const HANDLE_CLASSES = {
  "lstg.Texture2D": TextureHandle,
  "lstg.RenderTarget": TargetHandle,
  "lstg.DepthStencilBuffer": DepthHandle,
  "lstg.PostEffectShader": EffectHandle,
  "lstg.Vector2": Vector2,
  "lstg.Vector3": Vector3,
  "lstg.Vector4": Vector4,
  "lstg.Sprite": SpriteHandle,
  "lstg.SpriteRenderer": PlacedRendererHandle,
  "lstg.SpriteRectRenderer": RectRendererHandle,
  "lstg.SpriteQuadRenderer": QuadRendererHandle,
  "lstg.FontCollection": FontCollectionHandle,
  "lstg.TextLayout": TextLayoutHandle,
  "lstg.TextRenderer": TextRendererHandle,
  "DirectWrite.FontCollection": FacesHandle,
  "DirectWrite.TextFormat": TextFormatHandle,
  "DirectWrite.TextLayout": RichTextHandle,
  "DirectWrite.TextRenderer": TextBrushHandle,
  "lstg.VideoDecoder": VideoHandle,
  "http.Request": RequestHandle,
  "http.ResponseEntity": ResponseHandle,
  "lstg.Mesh": MeshHandle,
  "lstg.MeshRenderer": MeshRendererHandle,
  "lstg.ResourceCollection": CollectionHandle,
  "lstg.ResourceTexture": PooledTexture,
  "lstg.ResourceSprite": PooledSprite,
  "lstg.ResourceSpriteSequence": PooledAnimation,
};

export type HandleName = keyof typeof HANDLE_CLASSES;
export type HandleTypes = { [Name in HandleName]: InstanceType<(typeof HANDLE_CLASSES)[Name]> };

export const HANDLE_CHECKS = Object.fromEntries(
  Object.entries(HANDLE_CLASSES).map(([name, type]) => [name, instanceOf(type)]),
) as Record<HandleName, ReturnType<typeof instanceOf>>;
