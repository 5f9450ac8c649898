import { newResource, PATH, resource } from "../lstg/shorthands";
import { boolean, integer, optional } from "../parameters";
import type { FunctionEntries } from "../types";

/**
 * The functions of `ABSENT_FUNCTIONS` that load or name a resource, which the language server must
 * understand to know a game's resources. An entry moves to the engine's catalog with its implementation.
 */
export const PENDING_FUNCTIONS: FunctionEntries = {
  "lstg.LoadFX": {
    parameters: [newResource("shader"), PATH],
    en: "Loads a post-effect shader.",
    zh: "加载后处理着色器。",
  },
  "lstg.LoadModel": {
    parameters: [newResource("model"), PATH],
    en: "Loads a 3D model.",
    zh: "加载三维模型。",
  },
  "lstg.CreateRenderTarget": {
    parameters: [
      newResource("texture"),
      optional(integer("width")),
      optional(integer("height")),
      optional(boolean("depth")),
    ],
    en: "Makes a texture that can be drawn into.",
    zh: "创建可作为绘制目标的纹理。",
  },
  "lstg.PushRenderTarget": {
    parameters: [resource("texture")],
    en: "Draws into a render target from now on.",
    zh: "此后绘制到指定的渲染目标。",
  },
};
