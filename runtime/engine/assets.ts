/**
 * Tells the host which pixels and fonts the draw lists refer to. A host must take the events of every
 * frame, even one it does not draw, and a release applies after that frame is drawn.
 */
export type AssetEvent =
  | { kind: "texture"; id: number; source: AssetSource; width: number; height: number; mipmaps: boolean }
  /** A font without a source is drawn in the host's fallback font. */
  | { kind: "font"; id: number; source: AssetSource | undefined; pixelSize: number }
  | { kind: "release"; id: number };

/** A file of the project, for the host to fetch, or with `bytes` one that only the engine has. */
export interface AssetSource {
  path: string;
  bytes?: Uint8Array;
}
