import { expect, test } from "vitest";
import manifest from "../../package.json";
import { ALL_CONTROLS, CONTROLS } from "../../protocol/controls";

test("the manifest declares each control's command, with the key that the page takes", () => {
  const { commands, keybindings } = manifest.contributes;
  for (const [name, { key, isInternal }] of ALL_CONTROLS) {
    const isOurs = ({ command }) => command === `luastg.${name}`;
    if (!isInternal) expect(commands.some(isOurs), name).toBe(true);
    expect(keybindings.find(isOurs)?.key, name).toBe(key && `alt+${key}`);
  }
});

/** A run of this length, which is displayed at its last frame. */
function playbackOf(length: number, bookmarks = []) {
  const timeline = { frame: length, length, loop: undefined };
  const game = {
    setLoop: (loop) => (timeline.loop = loop ?? undefined),
    goTo: (frame) => (timeline.frame = frame),
    takeOver: () => (timeline.length = timeline.frame),
  };
  return { timeline, game, bookmarks };
}

test("a loop can be marked while the game plays on", async () => {
  const playback = playbackOf(100);
  await CONTROLS.loopFromHere.run(playback);
  expect(playback.timeline.loop).toBeUndefined();
  Object.assign(playback.timeline, { frame: 700, length: 700 });
  await CONTROLS.loopToHere.run(playback);
  expect(playback.timeline.loop).toEqual({ from: 100, to: 700 });
});

test("a bookmark brings its loop, ends one that it is outside, and goes with the frames that Take over drops", async () => {
  const loop = { from: 450, to: 550 };
  const playback = playbackOf(900, [{ frame: 100 }, { frame: 500, loop }]);
  await CONTROLS.previousBookmark.run(playback);
  expect(playback.timeline).toMatchObject({ frame: 500, loop });
  await CONTROLS.previousBookmark.run(playback);
  expect(playback.timeline).toMatchObject({ frame: 100, loop: undefined });
  await CONTROLS.takeOver.run(playback);
  await CONTROLS.nextBookmark.run(playback);
  expect(playback.timeline.frame).toBe(100);
});
