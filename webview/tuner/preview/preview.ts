import { t } from "../../../l10n";
import { Pacer } from "../../pacer";
import { element } from "../../ui/elements";
import type { PatternDocument } from "../document";
import { MAX_PREVIEW_FRAMES, type Pattern } from "../pattern/pattern";
import { enableHandles, placeHandles } from "./handles";
import { Screen } from "./screen";
import type { Picture, PictureRequest } from "./simulation";

const FRAME_RATE = 60;
const ENGINE = document.body.dataset.engine === "compiled" ? "compiled" : "fengari";

/** Plays the pattern in a loop, or holds one frame. An edit redraws the frame that it has reached. */
export class Preview {
  private readonly screen = new Screen(element("picture"), (request, picture) =>
    this.report(request, picture),
  );
  private readonly seek = element<HTMLInputElement>("seek");
  private readonly length = element<HTMLInputElement>("frames");
  private frame = 0;
  private isPlaying = false;
  /** Holds the preview until the next edit. */
  private hasFailed = false;
  private nextRefresh = 0;

  constructor(private readonly file: PatternDocument) {
    enableHandles(file);
    element("play").onclick = () => this.setPlaying(!this.isPlaying);
    this.seek.oninput = () => {
      this.setPlaying(false);
      this.goTo(this.seek.valueAsNumber);
    };
    this.length.onchange = () => {
      const frames = Math.min(Math.max(Math.round(Number(this.length.value)), 1), MAX_PREVIEW_FRAMES);
      file.change(({ preview }) => (preview.frames = frames || preview.frames));
      file.commit();
    };
    this.setPlaying(true);
  }

  show(pattern: Pattern): void {
    placeHandles(pattern);
    this.seek.max = this.length.value = String(pattern.preview.frames);
    this.hasFailed = false;
    this.goTo(Math.min(this.frame, pattern.preview.frames));
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    element("play").textContent = isPlaying ? t`Pause` : t`Play`;
    const pacer = new Pacer();
    const refresh = (nowMs: number): void => {
      // A slow preview plays slowly: running ahead of it would only make each picture take longer.
      const due = this.screen.isBusy ? 0 : pacer.stepsDue(nowMs, FRAME_RATE);
      const { pattern } = this.file;
      if (due > 0 && pattern && !this.hasFailed) this.goTo((this.frame + due) % (pattern.preview.frames + 1));
      this.nextRefresh = requestAnimationFrame(refresh);
    };
    cancelAnimationFrame(this.nextRefresh);
    if (isPlaying) this.nextRefresh = requestAnimationFrame(refresh);
  }

  private goTo(frame: number): void {
    this.frame = this.seek.valueAsNumber = frame;
    if (this.file.pattern) this.screen.show({ pattern: this.file.pattern, frame, engine: ENGINE });
  }

  private report({ pattern, frame }: PictureRequest, picture: Picture): void {
    const failure = element("preview-error");
    failure.hidden = !("error" in picture);
    element("frame").textContent = String(frame);
    if ("error" in picture) {
      failure.textContent = picture.error;
      this.hasFailed = pattern === this.file.pattern;
    } else {
      element("bullets").textContent = t`${picture.bullets} bullets`;
    }
  }
}
