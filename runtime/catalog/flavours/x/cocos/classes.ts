// The classes of Cocos2d-x and LuaSTG-x, and tolua's functions on their objects.

import { any, boolean, optional, string, table, words } from "../../../parameters";
import { does, gives } from "../../../shorthands";
import type { HostTypeName } from "../../../types";
import { SELF } from "./entries";

/** The classes that scripts see as tables, each after the one that it extends. */
export const X_CLASSES: Readonly<Record<HostTypeName, HostTypeName | undefined>> = {
  ...extending(
    undefined,
    "cc.Ref cc.FileUtils cc.Application cc.Director lstg.ResourceMgr lstg.WindowHelper",
  ),
  ...extending(undefined, "lstg.Random lstg.RenderMode lstg.Triangles lstg.GameObjectBentLaser"),
  ...extending("cc.Ref", "cc.Node cc.Scheduler cc.EventDispatcher cc.EventListener cc.Event cc.GLView"),
  ...extending("cc.Ref", "cc.Configuration cc.TextureCache lstg.Resource lstg.ResourcePack audio.Source"),
  ...extending(
    undefined,
    "cc.Label cc.Sprite cc.BaseLight cc.AmbientLight cc.DirectionLight cc.PointLight cc.SpotLight",
  ),
  ...extending("cc.Node", "cc.Scene cc.Layer imgui.ColorTextEdit"),
  ...extending("cc.EventListener", "cc.EventListenerCustom cc.EventListenerKeyboard"),
  ...extending("cc.Event", "cc.EventCustom"),
  ...extending("cc.GLView", "cc.GLViewImpl"),
  ...extending("lstg.WindowHelper", "lstg.WindowHelperDesktop"),
  ...extending(
    "lstg.Resource",
    "lstg.ResTexture lstg.ResRenderTarget lstg.ResourceQuad lstg.ResParticle cc.Texture2D",
  ),
  ...extending("lstg.Resource", "lstg.ResFont lstg.ResFX lstg.ResAudio"),
  ...extending("lstg.ResourceQuad", "lstg.ResSprite lstg.ResAnimation"),
  ...extending("lstg.ResAudio", "lstg.ResSound lstg.ResMusic"),
};

export const TOLUA = {
  "tolua.type": gives(
    string("name"),
    [any("value")],
    "The name of an object's class, or else what `type` gives.",
    "返回对象的类名；其他值则同 `type`。",
  ),
  "tolua.iskindof": gives(
    boolean("matches"),
    [any("object"), string("className")],
    "Whether an object is of a class, or of one that extends it.",
    "判断对象是否属于某个类或其子类。",
  ),
  "tolua.isnull": gives(
    boolean("isNull"),
    [any("object")],
    "Whether a value is no object. Here an object lives as long as a script holds it.",
    "判断值是否不是对象。此处对象在脚本持有期间一直有效。",
  ),
  "tolua.cast": gives(
    any("object"),
    [any("object"), string("className")],
    "Returns the object, which here always has its own class.",
    "原样返回对象；此处对象总是具有其自身的类。",
  ),
  "tolua.getpeer": gives(
    optional(table("peer")),
    [any("object")],
    "The table that holds what scripts have stored in an object.",
    "返回保存脚本写入对象的字段的表。",
  ),
  "tolua.setpeer": does(
    [any("object"), table("peer")],
    "Gives an object the table that holds what scripts store in it.",
    "为对象指定保存脚本字段的表。",
  ),
  "cc.Ref:retain": does([SELF], "Keeps an object alive.", "增加对象的引用计数。"),
  "cc.Ref:release": does([SELF], "Undoes one `retain`.", "减少对象的引用计数。"),
};

function extending(
  parent: HostTypeName | undefined,
  names: string,
): Record<string, HostTypeName | undefined> {
  return Object.fromEntries(words(names).map((name) => [name, parent]));
}
