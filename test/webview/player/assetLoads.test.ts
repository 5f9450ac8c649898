import { setImmediate as settled } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { assetsUsedBy, NO_TEXTURE } from "../../../runtime/engine/drawing/drawList";
import { AssetLoads } from "../../../webview/player/assetLoads";
import { joinRuns } from "../../../webview/worker/framePacker";
import { bootGame, picture as png } from "../../runtime/engine/harness";

const picture = (id: number) => ({ kind: "texture", id });

/** The first frame of a game with a view of 100 by 100, and the pictures 1 to 4. */
function frameOf(render: string) {
  const main = `
    for i = 1, 4 do lstg.LoadTexture(i, "a.png") end
    function box(texture, left, argb, blend)
      local l, r, c = left or 0, (left or 0) + 10, argb or 0xffffffff
      lstg.RenderTexture(texture, blend or "", {l, 10, 0.5, 0, 0, c}, {r, 10, 0.5, 1, 0, c}, {r, 0, 0.5, 1, 1, c}, {l, 0, 0.5, 0, 1, c})
    end
    function RenderFunc()
      lstg.BeginScene() lstg.SetViewport(0, 100, 0, 100) lstg.SetScissorRect(0, 100, 0, 100) lstg.SetOrtho(0, 100, 0, 100)
      ${render}
      lstg.EndScene()
    end`;
  return bootGame("compiled", { "main.lua": main, "a.png": png(1, 1) }).step();
}

const drawing = (...ids: number[]) => frameOf(ids.map((id) => `box(${id})`).join(" ")).drawList;

function slowStore() {
  const events: string[] = [];
  const finishers = new Map<number, () => void>();
  const store = {
    isDisposed: false,
    load: ({ id }) => new Promise<void>((resolve) => (events.push(`load ${id}`), finishers.set(id, resolve))),
    release: (id) => events.push(`release ${id}`),
  };
  const finish = (id: number) => (finishers.get(id)(), settled());
  return { loads: new AssetLoads(store, () => undefined), events, finish };
}

test("a frame waits for the fonts and pictures that it draws, and the rest follow", async () => {
  const { loads, events, finish } = slowStore();
  const fonts = [5, 6].map((id) => ({ kind: "font", id }));
  const first = drawing(3);
  first.commands.unshift({ kind: "text", font: 5 });
  expect(loads.add([...[1, 2, 3, 4].map(picture), ...fonts], first).needed).toHaveLength(2);
  expect(events.splice(0)).toEqual(["load 5", "load 3"]);
  await finish(5);
  await finish(3);
  expect(events.splice(0)).toEqual(["load 1", "load 2"]);
  expect(loads.add([], drawing(3)).needed).toHaveLength(0);
  expect(loads.add([], drawing(1, 4)).needed).toHaveLength(2);
  for (const id of [1, 2, 4, 6]) await finish(id);
  expect([events, loads.isIdle]).toEqual([["load 4", "load 6"], true]);
});

test("a frame waits for a picture that only a label's shader reads", () => {
  const { loads, events } = slowStore();
  const list = drawing();
  list.commands.push({ kind: "text", font: 5, placed: { blend: { custom: { textures: { u_mask: 3 } } } } });
  expect(loads.add([...[1, 2, 3].map(picture), { kind: "font", id: 5 }], list).needed).toHaveLength(2);
  expect(events).toEqual(["load 5", "load 3"]);
});

test("a picture that is released early is never loaded, or is released once it has been", async () => {
  const { loads, events, finish } = slowStore();
  loads.add([1, 2, 3].map(picture), drawing());
  loads.release(1);
  loads.release(3);
  await finish(1);
  expect(events).toEqual(["load 1", "load 2", "release 3", "release 1"]);
});

describe.each([
  ["alone", (list) => list],
  ["among others", (list) => ({ ...list, commands: joinRuns(list.commands) })],
])("a picture drawn %s", (_, prepare) => {
  test.each([
    ["beyond the view's edge", "box(4, 101)", false],
    ["across that edge", "box(4, 99)", true],
    ["beyond both sides", "box(4, -11) box(4, 101)", false],
    ["beyond one view and inside the next", "box(4, 101) lstg.SetOrtho(0, 200, 0, 200) box(4, 101)", true],
    ["with no alpha", "box(4, 0, 0x00ffffff)", false],
    ["with the least alpha", "box(4, 0, 0x01ffffff)", true],
    ["with no alpha, and then with some", "box(4, 0, 0x00ffffff) box(4)", true],
  ])("%s", async (_, render, isSeen) => {
    const { loads, events, finish } = slowStore();
    const frame = frameOf(`${"box(1) box(2) ".repeat(20)} ${render}`);
    const { drawList, needed } = loads.add(frame.assets, prepare(frame.drawList));
    const used = new Set(drawList.commands.flatMap(assetsUsedBy).filter((id) => id !== NO_TEXTURE));
    expect([...used]).toEqual(isSeen ? [1, 2, 4] : [1, 2]);
    expect(needed).toHaveLength(used.size);
    await finish(1);
    await finish(2);
    expect(events.includes("load 3")).toBe(!isSeen);
    await finish(4);
    expect(events).toEqual(["load 1", "load 2", "load 4", "load 3"]);
  });
});
