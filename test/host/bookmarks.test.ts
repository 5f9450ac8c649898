import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BookmarkStore, liesIn, startingAt } from "../../host/disk/bookmarkStore";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { temporaryFolder } from "../support/temporaryFolder";

const SETTINGS = { flavour: "sub", seed: 0, args: [], missingAssets: "error", mod: undefined };
const press = (frame: number, key: number) => ({ frame, input: { ...NO_INPUT, keys: [key] } });
const RUN = {
  title: "game",
  settings: SETTINGS,
  frames: 900,
  inputs: [press(10, 90), press(400, 37)],
  edits: [],
};

/** As the first release with bookmarks wrote it. */
const VERSION_1 = `{"format":"luastg-bookmark","version":1,"name":"第二波","title":"game","source":"/game","frame":20,
"loop":{"from":5,"to":30},"settings":{"flavour":"sub@0.21.129","seed":3,"args":[],"missingAssets":"error"},"frames":30,
"inputs":[{"frame":10,"input":{"keys":[90],"mouseX":0,"mouseY":0,"wheel":0,"focused":true}}],"edits":[]}`;

async function storeWith(runs: Record<string, object>) {
  const store = new BookmarkStore(join(temporaryFolder({}), "bookmarks"));
  for (const [name, changes] of Object.entries(runs)) await store.add(name, "/game", { ...RUN, ...changes });
  return store;
}

test("a bookmark keeps the input up to its frame, or to the end of the loop that holds it", async () => {
  const loop = { from: 200, to: 500 };
  const store = await storeWith({ late: { frame: 300, loop }, early: { frame: 100, loop } });
  const [early, late] = store.load().bookmarks;
  expect(early).toMatchObject({ name: "early", frames: 100, inputs: [press(10, 90)] });
  expect(early.loop).toBeUndefined();
  expect(late).toMatchObject({ name: "late", frames: 500, inputs: RUN.inputs, loop });
  store.remove(early);
  expect(store.load().bookmarks).toEqual([late]);
});

test("it lies in a run that has reached it with the same start and the same keys", async () => {
  const [bookmark] = (await storeWith({ wave: { frame: 300 } })).load().bookmarks;
  expect(liesIn(bookmark, RUN)).toBe(true);
  expect(liesIn(bookmark, { ...RUN, inputs: [press(10, 90), press(301, 39)] })).toBe(true);
  expect(liesIn(bookmark, { ...RUN, inputs: [press(10, 90), press(300, 39)] })).toBe(false);
  expect(liesIn(bookmark, { ...RUN, frames: 299 })).toBe(false);
  expect(liesIn(bookmark, { ...RUN, settings: { ...SETTINGS, seed: 1 } })).toBe(false);
});

test("its launch has the other bookmarks of its run, and none of another run", async () => {
  const other = { frame: 800, inputs: [press(11, 90)] };
  const { bookmarks } = (
    await storeWith({ a: { frame: 100 }, b: { frame: 300 }, c: { frame: 600 }, other })
  ).load();
  expect(startingAt({ engine: "compiled" }, bookmarks[1], bookmarks)).toMatchObject({
    replay: { frames: 600, inputs: RUN.inputs },
    bookmarks: [{ name: "a" }, { name: "b" }, { name: "c" }],
    startsAt: { name: "b", frame: 300 },
  });
});

test("version 1 opens, and a damaged or newer file is named, left alone, and hides no other", () => {
  const files = {
    "good.json": `\uFEFF${VERSION_1}`,
    "cut.json": VERSION_1.slice(0, -1),
    "frame.json": VERSION_1.replace('"frame":20', '"frame":-1'),
    "newer.json": VERSION_1.replace('"version":1', '"version":2'),
  };
  const folder = temporaryFolder(files);
  const { bookmarks, problems } = new BookmarkStore(folder).load();
  expect(bookmarks).toMatchObject([
    { name: "第二波", frame: 20, loop: { from: 5, to: 30 }, settings: { seed: 3 } },
  ]);
  expect(problems.toSorted()).toEqual([
    expect.stringMatching(/newer\.json is from a newer version/),
    expect.stringMatching(/cut\.json is damaged: JSON/),
    expect.stringMatching(/frame\.json is damaged: frame/),
  ]);
  for (const name of readdirSync(folder)) expect(readFileSync(join(folder, name), "utf8")).toBe(files[name]);
});
