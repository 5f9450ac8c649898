import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Locator, Page } from "playwright-core";
import { PNG } from "pngjs";
import { ROOT } from "../../scripts/bundles";

/** Outside a workspace, VS Code's Markdown preview loads only the images that are under the page's own folder. */
const IMAGES = join(ROOT, "docs/guide/images");
const WEBP_QUALITY = 70;
/** VS Code colours text, fades widgets in and lays out webviews a little after their content has come. */
const SETTLE_MS = 1500;

/** Saves the window, or one part of it, as `docs/guide/images/NAME.webp`. */
export async function savePicture(page: Page, name: string, part?: Locator) {
  await page.waitForTimeout(SETTLE_MS);
  const box = await part?.boundingBox();
  // Playwright itself writes only PNG and JPEG, which take twice the space.
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send("Page.captureScreenshot", {
    format: "webp",
    quality: WEBP_QUALITY,
    clip: box ? { ...box, scale: 1 } : undefined,
  });
  await devTools.detach();
  writeFileSync(join(IMAGES, `${name}.webp`), data, "base64");
}

const COLORS = 127;
const TRANSPARENT = COLORS;

/** Screenshots of the window, to be saved as a GIF. */
export class Animation {
  private readonly frames: { image: PNG; delay: number }[] = [];

  constructor(private readonly page: Page) {}

  /** Adds the window as it is now, to be displayed for `delay` milliseconds. */
  async add(delay: number) {
    this.frames.push({ image: PNG.sync.read(await this.page.screenshot()), delay });
  }

  save(name: string) {
    const pixelsOf = ({ image }: { image: PNG }) => new Uint8ClampedArray(image.data);
    const samples = Buffer.concat(this.frames.filter((_, i) => i % 8 === 0).map(({ image }) => image.data));
    const colors = quantize(new Uint8ClampedArray(samples), COLORS);
    const encoder = GIFEncoder();
    let previous: Uint8Array | undefined;
    for (const frame of this.frames) {
      const indexes = applyPalette(pixelsOf(frame), colors);
      // A pixel that has not changed is transparent, which leaves most of a frame empty.
      const changes = indexes.map((index, i) => (index === previous?.[i] ? TRANSPARENT : index));
      encoder.writeFrame(changes, frame.image.width, frame.image.height, {
        palette: previous ? undefined : [...colors, [0, 0, 0]],
        delay: frame.delay,
        transparent: true,
        transparentIndex: TRANSPARENT,
        dispose: 1,
      });
      previous = indexes;
    }
    encoder.finish();
    writeFileSync(join(IMAGES, `${name}.gif`), encoder.bytes());
  }
}
