import { expect } from "vitest";
import { BYTES_PER_QUAD } from "../../../runtime/engine/drawing/drawList";
import { bootGame } from "../../runtime/engine/harness";
import type { Files } from "../files";
import { distance, encodePng, Picture } from "./pixels";
import { useScriptPage } from "./scriptPage";

export const [RED, GREEN, BLUE, WHITE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];

/** The quarters of `four.png`, in reading order. */
export const FOUR = [RED, GREEN, BLUE, WHITE];

const opaque = (rgb: number[]) => [...rgb, 255];

const FILES = {
  "white.png": encodePng([[opaque(WHITE)]]),
  "four.png": encodePng([[RED, GREEN].map(opaque), [BLUE, WHITE].map(opaque)]),
};

/** A canvas of 64 by 64, with a flat camera on its pixels. */
const PRELUDE = `
  for name, value in pairs(lstg) do _G[name] = value end
  ChangeVideoMode(64, 64, true, true)
  LoadTexture("white", "white.png", false)
  LoadTexture("four", "four.png", false)
  function flat(size)
    size = size or 64
    SetViewport(0, size, 0, size) SetScissorRect(0, size, 0, size) SetOrtho(0, size, 0, size)
  end
  function box(texture, argb, l, r, b, t, z, repeats, blend)
    local w, h = GetTextureSize(texture)
    z, w, h = z or 0.5, w * (repeats or 1), h * (repeats or 1)
    RenderTexture(texture, blend or "", {l, t, z, 0, 0, argb}, {r, t, z, w, 0, argb}, {r, b, z, w, h, argb}, {l, b, z, 0, h, argb})
  end
  function show(texture, blend) box(texture, 0xffffffff, 0, 64, 0, 64, nil, nil, blend) end
  frame = 0`;

/** Gives a function that runs Lua as a game's `RenderFunc`, and draws the outcome in a browser. */
export function useScenes() {
  const opened = useScriptPage("test/webview/pages/rendererPage.ts");
  return async (
    render: string,
    { load = "", files = {} as Files, frameCount = 1, loseContext = false, settings = {}, limits = {} } = {},
  ) => {
    const main = `${PRELUDE} ${load}
      function RenderFunc() frame = frame + 1 BeginScene() flat() ${render} EndScene() end`;
    const all = { ...FILES, ...files, "main.lua": main };
    const { step, logged } = bootGame("compiled", all, settings);
    const frames = Array.from({ length: frameCount }, () => {
      const { assets, drawList } = step();
      const vertices = new Uint8Array(drawList.vertices.slice(0, drawList.quadCount * BYTES_PER_QUAD));
      return { assets: structuredClone(assets), drawList: { ...drawList, vertices } };
    });
    const bytes = Object.fromEntries(
      Object.entries(all).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]),
    );
    const result = await opened.page.evaluate((given) => window.drawFrames(given), {
      files: bytes,
      frames,
      loseContext,
      limits,
    });
    if (!loseContext) expect(result.glError).toBe(0);
    const picture = new Picture(Buffer.from(result.png, "base64"));
    const quarters = [picture.at(8, 8), picture.at(56, 8), picture.at(8, 56), picture.at(56, 56)];
    return {
      picture,
      quarters,
      middle: picture.at(32, 32),
      listsDrawn: result.listsDrawn,
      drawCalls: result.drawCalls,
      warnings: [...logged, ...result.warnings],
    };
  };
}

export function expectNear(actual: number[], expected: number[], tolerance = 1.5) {
  expect(distance(actual, expected), `${actual} should be ${expected}`).toBeLessThanOrEqual(tolerance);
}
