import type { AssetSource } from "../../files/projectFiles";

export type Wrap = "clamp" | "repeat" | "mirror";

/** A glTF scene as plain data, in the engine's left-handed space, with only what the engine draws of it. */
export interface Model {
  /** In the order to draw them. */
  parts: ModelPart[];
  images: AssetSource[];
}

export interface ModelPart {
  /** Each is float32 x, y, z, u, v, then linear r, g, b, a. */
  vertices: Uint8Array;
  /** Each is a uint32. */
  indices: Uint8Array;
  topology: "point-list" | "line-list" | "line-strip" | "triangle-list" | "triangle-strip";
  texture?: { image: number; wrapU: Wrap; wrapV: Wrap };
  /** What is below `cutoff` is dropped by a mask; what is translucent is dithered. */
  alpha: "opaque" | "mask" | "dither";
  cutoff: number;
  isDoubleSided: boolean;
}

export const FLOATS_PER_MODEL_VERTEX = 9;
