import type { FrameLocator, Page } from "playwright-core";
import { Picture, type Rgb } from "./pixels";

/** The player, in either host. */
export class PlayerPage {
  constructor(private readonly root: Page | FrameLocator) {}

  locator(selector: string) {
    return this.root.locator(selector);
  }

  async reaches(state: "running" | "paused" | "stopped" | "finished" | "failed") {
    await this.locator(`body[data-state="${state}"]`).waitFor({ state: "attached" });
  }

  async frame() {
    return Number((await this.locator("#frame").textContent())?.replaceAll(",", ""));
  }

  /** The canvas, at the game's own size. */
  async picture() {
    const url = await this.locator("#picture").evaluate((canvas) => canvas.toDataURL());
    return new Picture(Buffer.from(url.split(",")[1], "base64"));
  }

  /** The same as it appears on the screen. */
  async screenshot() {
    return new Picture(await this.locator("#picture").screenshot());
  }

  async boxOf(color: Rgb) {
    return (await this.picture()).boxOf(color);
  }
}
