import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { squareFont } from "../../support/browser/squareFont";
import { usePlayer } from "../../support/browser/usePlayer";

/** Set LUASTG_RESTARTS for a longer trial, which also prints its counts. */
const RESTARTS = Number(process.env.LUASTG_RESTARTS ?? 5);
const WARM_UP_RESTARTS = 2;
/** What each run holds in Lua, so that one kept by mistake shows above the growth of compiled code. */
const BALLAST_MEGABYTES = 8;

const MAIN = `
  for name, value in pairs(lstg) do _G[name] = value end
  ballast = string.rep("x", ${BALLAST_MEGABYTES} * 2^20):upper()
  LoadTexture("white", "art/white.png") LoadTexture("unseen", "art/white.png") LoadImage("ship", "white", 0, 0, 2, 2)
  LoadSound("shot", "tone.ogg") LoadMusic("theme", "tone.ogg", 0.1, 0.1) LoadTTF("font", "font.ttf", 16, 16)
  CreateRenderTarget("target") LoadFX("effect", "effect.hlsl")
  PlayMusic("theme", 1) PlaySound("shot", 1)
  local frame = 0
  function FrameFunc() frame = frame + 1 if frame == 4 then print("playing") end end
  function RenderFunc()
    BeginScene() PushRenderTarget("target") RenderClear(Color(0))
    SetViewport(0, 64, 0, 64) SetScissorRect(0, 64, 0, 64) SetOrtho(0, 64, 0, 64)
    Render("ship", 9, 9) RenderTTF("font", "A", 0, 64, 0, 64, 0, Color(0xffffffff))
    PopRenderTarget() PostEffect("effect", "target", 0, "", {}, {}) EndScene()
  end`;

/** Counts what must be freed by hand, until it is, and what is collected, until it has been. */
const COUNT_RESOURCES = `
  const live = {}, collectable = { AudioBuffer: [], ImageBitmap: [] };
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(result, ...args);
      return result;
    };
  };
  for (const kind of ["Texture", "Framebuffer", "Renderbuffer", "Buffer", "Program", "Sampler", "VertexArray"]) {
    const set = (live[kind] = new Set());
    after(WebGL2RenderingContext.prototype, "create" + kind, (made) => set.add(made));
    after(WebGL2RenderingContext.prototype, "delete" + kind, (_, gone) => set.delete(gone));
  }
  live.interval = new Set();
  after(window, "setInterval", (id) => live.interval.add(id));
  after(window, "clearInterval", (_, id) => live.interval.delete(id));
  const watch = (list) => (made) => made.then((value) => list.push(new WeakRef(value)));
  after(BaseAudioContext.prototype, "decodeAudioData", watch(collectable.AudioBuffer));
  after(window, "createImageBitmap", watch(collectable.ImageBitmap));
  window.countResources = () => Object.fromEntries([
    ["decodedPictures", collectable.ImageBitmap.length],
    ["FontFace", document.fonts.size],
    ...Object.entries(live).map(([kind, set]) => [kind, set.size]),
    ...Object.entries(collectable).map(([kind, list]) => [kind, list.filter((each) => each.deref()).length]),
  ]);`;

const play = usePlayer();

it(
  `holds no more after ${RESTARTS} restarts than before them`,
  { timeout: 60_000 + RESTARTS * 10_000 },
  async () => {
    const files = {
      "main.lua": MAIN,
      "config.json": JSON.stringify({ graphics_system: { width: 64, height: 64 } }),
      "tone.ogg": readFileSync("test/runtime/formats/sounds/tone.ogg"),
      "font.ttf": squareFont(),
      "effect.hlsl": `struct PS_Output { float4 col : SV_Target; };
      PS_Output main(float4 at : SV_Position) { PS_Output result; result.col = float4(1, 0, 0, 1); return result; }`,
    };
    const { server, page, player } = await play(files, (opened) => opened.addInitScript(COUNT_RESOURCES));
    const tools = await page.context().newCDPSession(page);
    let runs = 1;
    const plays = () => expect.poll(() => server.stdout, { interval: 10 }).toBe("playing\n".repeat(runs));

    async function countAfter(restarts: number) {
      for (let i = 0; i < restarts; i++) {
        runs++;
        await player.locator("#restart").evaluate((button) => button.click());
        await plays();
      }
      await tools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
      return {
        resources: {
          ...(await page.evaluate("countResources()")),
          workers: page.workers().length,
          jsEventListeners,
        },
        nodes,
        pageMegabytes: megabytesOf(await tools.send("Runtime.getHeapUsage")),
        workerMegabytes: megabytesOf(await workerHeap(tools)),
      };
    }

    await plays();
    const before = await countAfter(WARM_UP_RESTARTS);
    const after = await countAfter(RESTARTS);
    if (process.env.LUASTG_RESTARTS) console.log({ before, after });
    expect(server.stderr).not.toMatch(/warning|error/);
    expect(before.resources).toMatchObject({
      workers: 1,
      AudioBuffer: 2,
      ImageBitmap: 2,
      decodedPictures: 2,
      FontFace: 1,
    });
    expect(before.workerMegabytes).toBeGreaterThan(BALLAST_MEGABYTES);
    expect(after.resources).toEqual(before.resources);
    expect(after.pageMegabytes).toBeLessThan(before.pageMegabytes + 3);
    expect(after.workerMegabytes).toBeLessThan(before.workerMegabytes + BALLAST_MEGABYTES);
  },
);

const megabytesOf = ({ usedSize, backingStorageSize = 0 }) => (usedSize + backingStorageSize) / 2 ** 20;

/** Playwright opens no session on a worker, so this speaks through the page's. */
async function workerHeap(tools) {
  const { targetInfos } = await tools.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await tools.send("Target.attachToTarget", { targetId });
  async function ask(method: string) {
    const reply = new Promise((resolve) =>
      tools.on(
        "Target.receivedMessageFromTarget",
        ({ message }) => JSON.parse(message).id && resolve(JSON.parse(message)),
      ),
    );
    await tools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
    const { result, error } = await reply;
    if (error) throw new Error(error.message);
    return result;
  }
  await ask("HeapProfiler.collectGarbage");
  const usage = await ask("Runtime.getHeapUsage");
  await tools.send("Target.detachFromTarget", { sessionId });
  return usage;
}
