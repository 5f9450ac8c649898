import { expect, it } from "vitest";
import { Picture } from "../../support/browser/pixels";
import { useScriptPage } from "../../support/browser/scriptPage";

const COUNT = 30_000;
const opened = useScriptPage("test/webview/pages/spritesPage.ts");
const colorsOf = (length: number) => Array.from({ length }, (_, i) => [i & 255, 100 + (i >> 8), 200]);
const setUp = (crowd: object) => opened.page.evaluate((given) => window.setUpOurs(given), crowd);
const draw = (frames: number) => opened.page.evaluate((given) => window.drawCrowd(given), frames);

it.each([
  ["one texture", { count: COUNT, colors: colorsOf(1) }, 1],
  ["eight textures in turn", { count: COUNT, colors: colorsOf(8) }, 1],
  ["a new blend mode for each thousand", { count: COUNT, colors: colorsOf(3), blendRun: 1000 }, 30],
  ["a new blend mode each", { count: 40, colors: colorsOf(1), blendRun: 1 }, 40],
  ["300 textures in turn, of which a call takes eight", { count: 600, colors: colorsOf(300) }, 75],
])("draws sprites with %s in the fewest calls", async (_, crowd, calls) => {
  await setUp(crowd);
  const { drawCalls, png } = await draw(1);
  const picture = new Picture(Buffer.from(png, "base64"));
  const wrong = Array.from({ length: crowd.count }, (_, i) => i).filter(
    (i) => String(picture.at(i % 200, Math.floor(i / 200))) !== String(crowd.colors[i % crowd.colors.length]),
  );
  expect({ drawCalls, wrong }).toEqual({ drawCalls: calls, wrong: [] });
});

it("allocates nothing for each sprite", async () => {
  const FRAMES = 3;
  await setUp({ count: COUNT, colors: colorsOf(8) });
  await draw(1);
  const profiler = await opened.page.context().newCDPSession(opened.page);
  await profiler.send("HeapProfiler.startSampling", {
    samplingInterval: 512,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await draw(FRAMES);
  const { profile } = await profiler.send("HeapProfiler.stopSampling");
  const bytesInDraw = (node, isInside = false): number => {
    isInside ||= node.callFrame.functionName === "draw";
    return node.children.reduce(
      (sum, child) => sum + bytesInDraw(child, isInside),
      isInside ? node.selfSize : 0,
    );
  };
  const bytesPerSprite = bytesInDraw(profile.head) / FRAMES / COUNT;
  expect(bytesPerSprite).toBeGreaterThan(0);
  // The smallest object has 12.
  expect(bytesPerSprite).toBeLessThan(2);
});
