import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "vitest";
import { AssetLoads } from "../../webview/files/assetLoads";

const picture = (id: number) => ({ kind: "texture", id });
const drawing = (...ids: number[]) => ({
  commands: ids.map((texture) => ({ kind: "quads", texture, blend: {} })),
});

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
  const first = { commands: [{ kind: "text", font: 5 }, ...drawing(3).commands] };
  expect(loads.add([...[1, 2, 3, 4].map(picture), ...fonts], first)).toHaveLength(2);
  expect(events.splice(0)).toEqual(["load 5", "load 3"]);
  await finish(5);
  await finish(3);
  expect(events.splice(0)).toEqual(["load 1", "load 2"]);
  expect(loads.add([], drawing(3))).toHaveLength(0);
  expect(loads.add([], drawing(1, 4))).toHaveLength(2);
  for (const id of [1, 2, 4, 6]) await finish(id);
  expect([events, loads.isIdle]).toEqual([["load 4", "load 6"], true]);
});

test("a picture that is released early is never loaded, or is released once it has been", async () => {
  const { loads, events, finish } = slowStore();
  loads.add([1, 2, 3].map(picture), drawing());
  loads.release(1);
  loads.release(3);
  await finish(1);
  expect(events).toEqual(["load 1", "load 2", "release 3", "release 1"]);
});
