// Runs in the browser, for the test and the benchmark of drawing many sprites.

import { Container, Particle, ParticleContainer, Sprite, Texture, WebGLRenderer } from "pixi.js";
import { BYTES_PER_QUAD } from "../../../runtime/engine/drawing/drawList";
import { FrameQueue } from "../../../webview/player/frameQueue";
import { AssetStore } from "../../../webview/renderer/assets/assetStore";
import { Renderer } from "../../../webview/renderer/renderer";
import { joinRuns } from "../../../webview/worker/framePacker";
import { drawCalls } from "../../support/browser/drawCalls";

const SIZE = 200;
const CORNERS = [0, 1, 3, 2].map((corner) => [corner & 1, corner >> 1]);

/** Sprite `i` is one pixel, in rows from the top, and takes its turn of the textures and blend modes. */
interface Crowd {
  count: number;
  /** Of each texture, as `[r, g, b]`. */
  colors: number[][];
  /** How many sprites in a row have the same blend mode. */
  blendRun?: number;
}

const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });

let renderer: Renderer | undefined;
/** `prepare` is what a frame costs elsewhere than on the page's thread. */
let scene: { prepare?(): void; draw(): void };

/** From the worker's message to the draw calls. Copying the message counts the worker's half of that too. */
async function setUpOurs(crowd: Crowd) {
  renderer ??= await Renderer.create(canvas);
  const store = new AssetStore({ limits: renderer.limits });
  for (const [i, color] of crowd.colors.entries()) {
    const picture = swatch(color);
    const { width, height } = picture;
    const bytes = new Uint8Array(await (await picture.convertToBlob()).arrayBuffer());
    await store.load({
      kind: "texture",
      id: i + 1,
      source: { path: "", bytes },
      width,
      height,
      mipmaps: false,
    });
  }
  const queue = new FrameQueue(store, () => undefined, reportError);
  const commands = joinRuns(commandsOf(crowd));
  const vertices = verticesOf(crowd);
  let drawList;
  scene = {
    prepare() {
      drawList = { width: SIZE, height: SIZE, commands, quadCount: crowd.count, vertices: vertices.slice(0) };
    },
    draw() {
      queue.push(structuredClone({ frame: { assets: [], drawList } }, { transfer: [drawList.vertices] }));
      renderer.draw(queue.takeNewest().frame.drawList, store);
    },
  };
}

/** Its quickest way for each crowd: particles must share a texture. Moving them is not counted. */
async function setUpPixi({ count, colors }: Crowd) {
  const pixi = new WebGLRenderer();
  await pixi.init({ canvas, width: SIZE, height: SIZE, antialias: false });
  const textures = colors.map((color) => Texture.from(swatch(color)));
  const areParticles = textures.length === 1;
  const sprites = Array.from({ length: count }, (_, i) =>
    areParticles ? new Particle(textures[0]) : new Sprite(textures[i % textures.length]),
  );
  const dynamicProperties = { position: true, rotation: true, vertex: true, uvs: true, color: true };
  const stage = areParticles ? new ParticleContainer({ dynamicProperties }) : new Container();
  for (const sprite of sprites) {
    if (areParticles) stage.addParticle(sprite);
    else stage.addChild(sprite);
  }
  let frame = 0;
  scene = {
    prepare() {
      frame++;
      sprites.forEach((sprite, i) => ([sprite.x, sprite.y] = [(i + frame) % SIZE, Math.floor(i / SIZE)]));
    },
    draw: () => pixi.render(stage),
  };
}

/** The milliseconds of each frame, and the draw calls and pixels of the last. */
async function drawCrowd(frames: number) {
  const times = [];
  const gl = canvas.getContext("webgl2");
  while (times.length < frames) {
    await new Promise((resolve) => setTimeout(resolve));
    scene.prepare();
    drawCalls.count = 0;
    const start = performance.now();
    scene.draw();
    times.push(performance.now() - start);
    // Waits for the GPU, so that no frame is charged for the one before.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return { times, drawCalls: drawCalls.count, png: canvas.toDataURL().split(",")[1] };
}

function swatch(color: number[]) {
  const picture = new OffscreenCanvas(1, 1);
  Object.assign(picture.getContext("2d"), { fillStyle: `rgb(${color})` }).fillRect(0, 0, 1, 1);
  return picture;
}

function commandsOf({ count, colors, blendRun = count }: Crowd) {
  const whole = { left: 0, top: 0, right: SIZE, bottom: SIZE };
  const projection = [2 / SIZE, 0, 0, 0, 0, -2 / SIZE, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1];
  const blends = ["alpha", "add"].map((target) => ({ vertex: "mul", target }));
  const commands = [{ kind: "view", viewport: whole, scissor: whole, projection }];
  for (let i = 0; i < count; i++) {
    const [texture, blend] = [1 + (i % colors.length), blends[Math.floor(i / blendRun) % 2]];
    const last = commands.at(-1);
    if (last.texture === texture && last.blend === blend) last.quadCount++;
    else commands.push({ kind: "quads", texture, blend, firstQuad: i, quadCount: 1 });
  }
  return commands;
}

function verticesOf({ count }: Crowd) {
  const floats = new Float32Array((count * BYTES_PER_QUAD) / 4);
  const words = new Int32Array(floats.buffer).fill(-1);
  for (let vertex = 0; vertex < count * 4; vertex++) {
    const [i, [u, v]] = [vertex >> 2, CORNERS[vertex & 3]];
    floats.set([(i % SIZE) + u, Math.floor(i / SIZE) + v, 0.5, u, v], vertex * 6);
  }
  return words.buffer;
}

Object.assign(window, { setUpOurs, setUpPixi, drawCrowd });
