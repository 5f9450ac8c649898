import type { ConstantEntry } from "../types";

/** Globals of other flavours, and of the scripts that they ship with. */
export const FOREIGN_GLOBALS: Readonly<Record<string, ConstantEntry>> = {
  xclass: {
    type: "function",
    flavours: ["x"],
    en: "Makes a class whose objects have the extended properties, and which can be called to make one. In current LuaSTG-x that call fails.",
    zh: "创建一个类，其对象具有扩展属性；可直接调用该类来创建对象。当前版本的 LuaSTG-x 中该调用会出错。",
  },
  object3d: {
    type: "table",
    flavours: ["x"],
    en: "The base of classes whose objects have 3D properties.",
    zh: "具有三维属性的对象的基类。",
  },
  RegisterGameClass: {
    type: "function",
    flavours: ["x"],
    en: "Registers one class, such as one that was defined late.",
    zh: "注册一个类，例如较晚才定义的类。",
  },
  RegisterClasses: { type: "function", flavours: ["x"], en: "Registers every class.", zh: "注册全部类。" },
  cc: { type: "table", flavours: ["x"], en: "The Cocos2d-x bindings.", zh: "Cocos2d-x 绑定。" },
  ccb: { type: "table", flavours: ["x"], en: "The Cocos2d-x rendering backend.", zh: "Cocos2d-x 渲染后端。" },
  ccui: { type: "table", flavours: ["x"], en: "The Cocos2d-x widgets.", zh: "Cocos2d-x 界面控件。" },
  _ARGS: { type: "table", flavours: ["x"], en: "The command line.", zh: "命令行参数。" },
};

/** Libraries built into the engines, which need no file. */
export const NATIVE_MODULES: Readonly<Record<"global" | "required", readonly string[]>> = {
  /** Both globals and modules. */
  global: [
    "cjson",
    "lfs",
    "random",
    "xinput",
    "dinput",
    "DirectWrite",
    "imgui",
    "steam",
    "utf8",
    "bit",
    "jit",
  ],
  /** The first part of names that only `require` knows. */
  required: ["ffi", "http", "luastg", "socket", "mime", "ltn12"],
};
