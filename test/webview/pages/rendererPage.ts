// Runs in the browser, for the tests of drawing.

import { BYTES_PER_QUAD } from "../../../runtime/engine/drawing/drawList";
import { FrameQueue } from "../../../webview/player/frameQueue";
import { AssetStore } from "../../../webview/renderer/assets/assetStore";
import { Renderer } from "../../../webview/renderer/renderer";
import { drawCalls } from "../../support/browser/drawCalls";

const canvas = document.createElement("canvas");
const created = Renderer.create(canvas);

async function equip(files, limits = {}) {
  const renderer = await created;
  const warnings = [];
  const store = new AssetStore({
    read: async (path) => new Uint8Array(files[path]),
    warn: (message) => warnings.push(message),
    limits: { ...renderer.limits, ...limits },
  });
  return { renderer, store, warnings };
}

/** Shows the last of a game's frames, as a player would that received them all at once. */
async function drawFrames({ files, frames, loseContext, limits }) {
  const { renderer, store, warnings } = await equip(files, limits);
  let failure;
  const queue = new FrameQueue(
    store,
    () => undefined,
    (error) => (failure = error),
  );
  async function until(isDone) {
    while (!isDone() && !failure) await new Promise((resolve) => setTimeout(resolve));
    if (failure) throw failure;
  }
  for (const { assets, drawList } of frames) {
    queue.push({ frame: { assets, drawList: { ...drawList, vertices: drawList.vertices.buffer } } });
  }
  await until(() => !queue.progress);

  let listsDrawn = 0;
  drawCalls.count = 0;
  const draw = (list) => (listsDrawn++, renderer.draw(list, store));
  draw(queue.takeNewest(draw).frame.drawList);
  await until(() => queue.isEmpty && !queue.isLoading);
  if (loseContext) await loseAndRestoreContext();
  const png = canvas.toDataURL().split(",")[1];
  const glError = canvas.getContext("webgl2").getError();
  store.dispose();
  return { png, warnings, listsDrawn, drawCalls: drawCalls.count, glError };
}

async function drawScene({ files, assets, quads, loseContext, ...list }) {
  const { renderer, store, warnings } = await equip(files);
  await Promise.all(assets.map((event) => store.load(event)));

  const drawList = { ...list, vertices: toVertices(quads), quadCount: quads.length };
  if (loseContext) {
    renderer.draw(drawList, store);
    await loseAndRestoreContext();
  }
  drawCalls.count = 0;
  renderer.draw(drawList, store);
  const png = canvas.toDataURL().split(",")[1];
  store.dispose();
  return { png, drawCalls: drawCalls.count, warnings };
}

function toVertices(quads) {
  const view = new DataView(new ArrayBuffer(quads.length * BYTES_PER_QUAD));
  let offset = 0;
  for (const { left, right, bottom, top, z, rgba } of quads) {
    for (const [u, v] of [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ]) {
      [u ? right : left, v ? bottom : top, z, u, v].forEach((n, i) =>
        view.setFloat32(offset + i * 4, n, true),
      );
      rgba.forEach((byte, i) => view.setUint8(offset + 20 + i, byte));
      offset += BYTES_PER_QUAD / 4;
    }
  }
  return view.buffer;
}

async function loseAndRestoreContext() {
  const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
  const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  extension.loseContext();
  await next("webglcontextlost");
  extension.restoreContext();
  await next("webglcontextrestored");
}

Object.assign(window, { drawScene, drawFrames });
