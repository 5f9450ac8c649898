import { any, boolean, integer, number, ofType, optional, string, table } from "../parameters";
import { BLEND, newResource, onlyInSub, PATH, resource } from "../shorthands";
import type { FunctionEntries } from "../types";

const shader = ofType("lstg.PostEffectShader");
const VARIABLE = [shader("self"), string("name")] as const;
const SETS_FLOATS = {
  results: [boolean("found")],
  en: "Sets a variable of the shader, if it has one of this name and size.",
  zh: "设置着色器中名称和大小都相符的变量。",
} as const;
const RETIRED = {
  parameters: [],
  en: "Does nothing in LuaSTG Sub. Use a render target and `PostEffect`.",
  zh: "在 LuaSTG Sub 中没有任何作用。请改用渲染目标和 `PostEffect`。",
} as const;

export const EFFECT_FUNCTIONS = {
  "lstg.LoadFX": {
    parameters: [newResource("shader"), PATH],
    en: "Loads an HLSL pixel shader, whose entry point is `main`.",
    zh: "加载 HLSL 像素着色器，入口函数为 `main`。",
  },
  "lstg.PostEffect": {
    forms: [
      { parameters: [resource("texture", "source"), resource("shader"), BLEND, optional(table("values"))] },
      {
        parameters: [
          resource("shader"),
          resource("texture", "source"),
          integer("sampler", { is: "range", min: 0, max: 7 }),
          BLEND,
          optional(table("vectors")),
          optional(table("textures")),
        ],
      },
      { parameters: [shader("shader"), BLEND] },
    ],
    checkedAs: { parameters: [any("first"), string("second"), any("third")], rest: any("rest") },
    en: "Runs a shader over the whole target. `values` sets its variables by name; `vectors` lists `{x, y, z, w}` for `b0`, and `textures` lists `{name, sampler}` for `t0` to `t3`.",
    zh: "对整个绘制目标运行着色器。`values` 按名称设置变量；`vectors` 是传给 `b0` 的 `{x, y, z, w}` 列表，`textures` 是传给 `t0` 到 `t3` 的 `{name, sampler}` 列表。",
  },
  "lstg.PostEffectCapture": RETIRED,
  "lstg.PostEffectApply": RETIRED,
  ...onlyInSub({
    "lstg.CreatePostEffectShader": {
      parameters: [PATH],
      results: [shader("shader")],
      en: "Loads an HLSL pixel shader outside the pools. The script sets every one of its variables.",
      zh: "加载不属于资源池的 HLSL 像素着色器，所有变量都由脚本设置。",
    },
    "lstg.PostEffectShader:setFloat": { parameters: [...VARIABLE, number("x")], ...SETS_FLOATS },
    "lstg.PostEffectShader:setFloat2": {
      parameters: [...VARIABLE, number("x"), number("y")],
      ...SETS_FLOATS,
    },
    "lstg.PostEffectShader:setFloat3": {
      parameters: [...VARIABLE, number("x"), number("y"), number("z")],
      ...SETS_FLOATS,
    },
    "lstg.PostEffectShader:setFloat4": {
      parameters: [...VARIABLE, number("x"), number("y"), number("z"), number("w")],
      ...SETS_FLOATS,
    },
    "lstg.PostEffectShader:setTexture": {
      parameters: [...VARIABLE, resource("texture")],
      results: [boolean("found")],
      en: "Gives the shader a texture, with its sampler in the register of the same number.",
      zh: "为着色器设置纹理，纹理的采样器放在相同编号的寄存器中。",
    },
  }),
} as const satisfies FunctionEntries;
