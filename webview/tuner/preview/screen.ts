import { t } from "../../../l10n";
import { loadWorkerScript } from "../../common/workerScript";
import { AssetStore } from "../../renderer/assets/assetStore";
import { Renderer } from "../../renderer/renderer";
import type { PreviewFrame, FrameRequest } from "./simulation";

export type Drawn = FrameRequest & { bullets?: number; error?: string };

/** Draws the newest frame asked for. Those asked for while the worker is busy are skipped. */
export class Screen {
  readonly canvas = document.createElement("canvas");
  isBusy = false;
  onDrawn: ((drawn: Drawn) => void) | undefined;
  private wanted: FrameRequest | undefined;
  private assets: AssetStore | undefined;
  private readonly started = Promise.all([
    Renderer.create(this.canvas),
    loadWorkerScript().then((url) => new Worker(url)),
  ]);

  show(request: FrameRequest): void {
    this.wanted = request;
    if (!this.isBusy) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.isBusy = true;
    for (let request; (request = this.wanted);) {
      this.wanted = undefined;
      const result = await this.draw(request).catch((error: Error) => ({ error: error.message }));
      this.onDrawn?.({ ...result, ...request });
    }
    this.isBusy = false;
  }

  private async draw(request: FrameRequest): Promise<PreviewFrame> {
    const [renderer, worker] = await this.started;
    const result = await new Promise<PreviewFrame>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<PreviewFrame>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(t`The preview crashed: ${message}`));
      worker.postMessage(request);
    });
    if ("error" in result) return result;

    if (result.isFirst || !this.assets) {
      this.assets?.dispose();
      this.assets = new AssetStore({
        read: (path) => Promise.reject(new Error(t`The preview has no file ${path}.`)),
        warn: console.warn,
        limits: renderer.limits,
      });
    }
    for (const event of result.frame.assets) if (event.kind !== "release") await this.assets.load(event);
    renderer.draw(result.frame.drawList, this.assets);
    return result;
  }
}
