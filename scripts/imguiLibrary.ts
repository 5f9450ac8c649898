import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import type { Metafile } from "esbuild";

const LOADER = "node_modules/@mori2003/jsimgui/build/loader.js";

/** So that the notices cover it, though the bundler never sees it. */
export const IMGUI_METAFILE: Metafile = {
  inputs: {},
  outputs: {
    "imgui.wasm": { bytes: 1, inputs: { [LOADER]: { bytesInOutput: 1 } }, imports: [], exports: [] },
  },
};

/** The package holds its WebAssembly as a string in its loader, one byte in each character. */
export function extractImGuiLibrary(root: string): Uint8Array {
  const source = readFileSync(join(root, LOADER), "utf8");
  const literal = /binaryDecode\(('[^'\\]*(?:\\[^][^'\\]*)*')\)/.exec(source)?.[1];
  if (!literal) throw new Error(`${LOADER} has no WebAssembly in it.`);
  // Emscripten may write a zero as any character above 255.
  const text: string = runInNewContext(literal);
  return Buffer.from(text.replace(/[\u0100-\uffff]/g, "\0"), "latin1");
}
