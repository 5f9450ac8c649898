import { readLineMetrics, type LineMetrics } from "./lineMetrics";

export interface Typeface extends LineMetrics {
  /** A CSS `font-family`. */
  family: string;
  dispose?: () => void;
}

/**
 * Stands in for a font that the project does not have. That is nearly always Microsoft YaHei, so lines
 * have its proportions whichever font is found.
 */
export const SYSTEM_TYPEFACE: Typeface = {
  family: `"Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", sans-serif`,
  ascender: 2167 / 2048,
  lineHeight: 2703 / 2048,
};

let loadedCount = 0;

/** Rejects if the bytes are no font. Characters that it lacks come from the system's. */
export async function loadTypeface(bytes: Uint8Array<ArrayBuffer>): Promise<Typeface> {
  const metrics = readLineMetrics(bytes);
  const face = await new FontFace(`game-font-${loadedCount++}`, bytes).load();
  document.fonts.add(face);
  return {
    ...metrics,
    family: `${face.family}, ${SYSTEM_TYPEFACE.family}`,
    dispose: () => document.fonts.delete(face),
  };
}
