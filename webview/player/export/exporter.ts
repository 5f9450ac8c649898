import { t } from "../../../l10n";
import { CONTROLS } from "../../../protocol/controls";
import type { ClipFormat, Exporter } from "../../../protocol/export";
import { notRunning } from "../../../protocol/rpc";
import type { RunLoop } from "../runLoop";
import type { BeginClip, Clip } from "./clip";
import { beginGif } from "./gif";
import { beginWebm } from "./webm";

const ENCODERS: Record<ClipFormat, BeginClip> = { gif: beginGif, webm: beginWebm };
const MS_BETWEEN_LOOKS = 5;
const noPicture = (): string => t`The game has not drawn a frame yet.`;
const interrupted = (): string => t`The game was moved or stopped during the export.`;

/** Exports what one run draws on the game's canvas, which has no overlays. */
export function exporterOf(run: RunLoop, canvas: HTMLCanvasElement): Exporter {
  let job: { format: ClipFormat; frameBefore: number } | undefined;
  let clip: Clip | undefined;
  return {
    screenshot() {
      if (!run.status) throw new Error(noPicture());
      return screenshotOf(canvas);
    },
    async pauseForClip() {
      if (run.outcome) throw new Error(notRunning());
      if (!run.status) throw new Error(noPicture());
      if (run.isHalted) throw new Error(t`A clip can be exported between frames, but not at a breakpoint.`);
      await CONTROLS.cancel.run(run);
      return run.timeline;
    },
    beginClip: (format) => void (job = { format, frameBefore: run.timeline.frame }),
    async addToClip(frame) {
      if (!job) throw new Error(interrupted());
      const begin = ENCODERS[job.format];
      const frameRate = await draw(run, frame);
      clip ??= await begin(canvas, frameRate);
      await clip.add();
    },
    async finishClip() {
      const finished = clip;
      clip = undefined;
      if (!finished) throw new Error(interrupted());
      return toBase64(await finished.finish());
    },
    async endClip() {
      const [ended, dropped] = [job, clip];
      job = clip = undefined;
      await dropped?.drop();
      if (ended && !run.outcome) await CONTROLS.goToFrame.run(run, ended.frameBefore);
    },
  };
}

/** A PNG in base 64. */
export function screenshotOf(canvas: HTMLCanvasElement): string {
  return canvas.toDataURL("image/png").split(",")[1];
}

/** Puts a frame on the canvas, and gives its frame rate. */
async function draw(run: RunLoop, frame: number): Promise<number> {
  await CONTROLS.goToFrame.run(run, frame);
  for (;;) {
    // The display's refresh would do this too, but later, and never while the panel is hidden.
    run.tick(performance.now(), true);
    if (run.status?.frame === frame) return run.status.frameRate;
    if (run.failure) throw new Error(t`The game fails before frame ${frame}: ${run.failure.message}`);
    if (!run.progress) throw new Error(interrupted());
    await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_LOOKS));
  }
}

function toBase64(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}
