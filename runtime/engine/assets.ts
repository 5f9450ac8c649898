import type { AssetSource } from "../files/projectFiles";
import { LFS_POINTER } from "../files/reader";
import type { Model } from "../formats/gltf/model";
import type { PixelShader } from "../formats/shaders/pixelShader";
import type { TextTexture } from "./text/textTexture";

/**
 * Tells the host which pixels, fonts and sounds the frames refer to. A host must take the events of every
 * frame, even one it does not draw, and a release applies after that frame is drawn.
 */
export type AssetEvent =
  | { kind: "texture"; id: number; source: AssetSource; width: number; height: number; mipmaps: boolean }
  /** Each character comes from the first face that has it. The metrics are in pixels. */
  | { kind: "font"; id: number; faces: FontAssetFace[]; ascender: number; lineHeight: number }
  /** A texture that the host makes of text. */
  | { kind: "textTexture"; id: number; width: number; height: number; textTexture: TextTexture }
  | { kind: "sound"; id: number; source: AssetSource; isMusic: boolean }
  /** A texture to draw on, or a depth buffer. It starts transparent, and again if its id comes with a new size. */
  | { kind: "target"; id: number; width: number; height: number }
  /** Without a shader, it could not be translated. */
  | { kind: "shader"; id: number; path: string; shader: PixelShader | undefined }
  | { kind: "model"; id: number; model: Model }
  | { kind: "release"; id: number };

export interface FontAssetFace {
  /** Absent for the host's fallback font. */
  source: AssetSource | undefined;
  /** Within a collection. */
  index: number;
  /** Pixels to the em. */
  width: number;
  height: number;
}

export const MISSING_ASSET = "there is no such file";

/** Whether the message is of an error that a placeholder would have avoided. */
export function isForMissingAsset(message: string): boolean {
  return message.includes(MISSING_ASSET) || message.includes(LFS_POINTER);
}
