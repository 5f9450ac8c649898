import type { Description, FlavourRange } from "../types";

export interface BlendModeEntry extends Description {
  /** Absent: all of them. */
  flavours?: readonly FlavourRange[];
}

const VERTEX_PARTS: Record<string, BlendModeEntry> = {
  mul: { en: "Multiplies the texture by the colour", zh: "图像与顶点颜色相乘" },
  add: { en: "Adds the colour to the texture", zh: "图像与顶点颜色相加" },
  hue: {
    flavours: ["evo"],
    en: "Turns the texture's hue by the colour's red, scales its saturation by the green, and reddens it by the blue",
    zh: "按顶点颜色的红色分量旋转色相，按绿色分量缩放饱和度，按蓝色分量向红色过渡",
  },
};

const TARGET_PARTS = {
  alpha: { en: "covers what is behind by its alpha", zh: "按透明度覆盖背景" },
  add: { en: "adds that to what is behind, so it glows", zh: "叠加到背景上，产生发光效果" },
  rev: { en: "subtracts that from what is behind", zh: "从背景中减去" },
  sub: { en: "subtracts what is behind from that", zh: "减去背景" },
  mul: { en: "multiplies what is behind by that", zh: "与背景相乘（正片叠底）" },
  screen: { en: "lightens what is behind, as a second projector would", zh: "以滤色方式提亮背景" },
  min: { en: "keeps the darker of that and what is behind", zh: "与背景比较，保留较暗者" },
  max: { en: "keeps the lighter of that and what is behind", zh: "与背景比较，保留较亮者" },
};

/** By name. The engine draws any other name as `mul+alpha`. */
export const BLEND_MODES: Readonly<Record<string, BlendModeEntry>> = {
  "": { en: "The same as `mul+alpha`.", zh: "等同于 `mul+alpha`。" },
  ...Object.fromEntries(
    Object.entries(VERTEX_PARTS).flatMap(([vertexName, vertex]) =>
      Object.entries(TARGET_PARTS).map(([targetName, target]) => [
        `${vertexName}+${targetName}`,
        { ...vertex, en: `${vertex.en}, then ${target.en}.`, zh: `${vertex.zh}，再${target.zh}。` },
      ]),
    ),
  ),
  "alpha+bal": { en: "Inverts what is behind where the texture is bright.", zh: "在图像明亮处使背景反色。" },
  one: { en: "Replaces what is behind, alpha included.", zh: "直接替换背景，包括透明度。" },
};
