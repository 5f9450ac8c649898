import type { ImageSize } from "../../runtime/files/projectFiles";

export function createCanvas(
  { width, height }: ImageSize,
  paint: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) paint(context);
  return canvas;
}
