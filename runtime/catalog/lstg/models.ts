import { defaulted, number } from "../parameters";
import { DEGREES, newResource, onlyInSub, PATH, resource } from "../shorthands";
import type { Parameter } from "../types";

const angle = (name: string): Parameter<"number", "defaulted"> => defaulted(number(name, DEGREES), 0);
const scale = (name: string): Parameter<"number", "defaulted"> => defaulted(number(name), 1);

export const MODEL_FUNCTIONS = onlyInSub({
  "lstg.LoadModel": {
    parameters: [newResource("model"), PATH],
    en: "Loads the default scene of a glTF 2 file, `.gltf` or `.glb`.",
    zh: "加载 glTF 2 文件（`.gltf` 或 `.glb`）的默认场景。",
  },
  "lstg.RenderModel": {
    parameters: [
      resource("model"),
      number("x"),
      number("y"),
      number("z"),
      angle("roll"),
      angle("pitch"),
      angle("yaw"),
      scale("xscale"),
      scale("yscale"),
      scale("zscale"),
    ],
    en: "Draws a model unlit, in its base colours. It always uses the depth buffer.",
    zh: "以基础颜色绘制模型，不带光照。总是使用深度缓冲区。",
  },
});
