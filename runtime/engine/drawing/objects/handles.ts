import { instanceOf } from "../../../api/conversions";
import { type LuaTable, Userdata } from "../../../lua/values";
import type { Texture } from "../../resources/images";
import type { PostEffect } from "../effects/postEffect";

/** What a script holds of one of the engine's objects. */
export class Handle<Subject> extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly subject: Subject,
  ) {
    super(metatable);
  }
}

export class TextureHandle extends Handle<Texture> {}
export class TargetHandle extends Handle<Texture> {}
export class DepthHandle extends Handle<Texture> {}
export class EffectHandle extends Handle<PostEffect> {}
export class Vector2 extends Handle<number[]> {}
export class Vector3 extends Handle<number[]> {}
export class Vector4 extends Handle<number[]> {}

export const HANDLE_CLASSES = {
  "lstg.Texture2D": TextureHandle,
  "lstg.RenderTarget": TargetHandle,
  "lstg.DepthStencilBuffer": DepthHandle,
  "lstg.PostEffectShader": EffectHandle,
  "lstg.Vector2": Vector2,
  "lstg.Vector3": Vector3,
  "lstg.Vector4": Vector4,
};

export type HandleName = keyof typeof HANDLE_CLASSES;
export type HandleTypes = { [Name in HandleName]: InstanceType<(typeof HANDLE_CLASSES)[Name]> };

export const HANDLE_CHECKS = Object.fromEntries(
  Object.entries(HANDLE_CLASSES).map(([name, type]) => [name, instanceOf(type)]),
) as Record<HandleName, ReturnType<typeof instanceOf>>;
