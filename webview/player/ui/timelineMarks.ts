import { t } from "../../../l10n";
import { type Controls, LONG_STEP, type Playback } from "../../../protocol/controls";
import type { Bookmark } from "../../../protocol/player";
import { element, make } from "../../common/elements";

type LoopEnd = "from" | "to";

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** What lies over the timeline: a handle for each end of the loop, and a flag for each bookmark. */
export class TimelineMarks {
  private readonly track = element("track");
  private readonly handles = { from: element("loop-start"), to: element("loop-end") };
  private playback: Playback | undefined;
  private bookmarks: readonly Bookmark[] = [];

  constructor(private readonly controls: Controls) {
    for (const end of ["from", "to"] as const) {
      this.handles[end].onpointerdown = (down) => this.drag(down, (frame) => this.moveEnd(end, frame));
      this.handles[end].onkeydown = ({ key, shiftKey }) => {
        const [direction, frame] = [ARROWS[key], this.ends[end]];
        if (direction && frame) this.moveEnd(end, frame + direction * (shiftKey ? LONG_STEP : 1));
      };
    }
  }

  show(playback: Playback): void {
    this.playback = playback;
    this.track.style.setProperty("--length", String(playback.timeline.length));
    for (const end of ["from", "to"] as const) {
      const [handle, frame] = [this.handles[end], this.ends[end]];
      handle.hidden = frame === undefined;
      if (frame === undefined) continue;
      handle.style.setProperty("--frame", String(frame));
      handle.title = t`${handle.ariaLabel ?? ""}: frame ${frame}`;
      handle.ariaValueNow = String(frame);
      handle.ariaValueMax = String(playback.timeline.length);
    }
    if (playback.bookmarks === this.bookmarks) return;
    this.bookmarks = playback.bookmarks;
    element("bookmarks").replaceChildren(...this.bookmarks.map((bookmark) => this.flagOf(bookmark)));
  }

  dragNewLoop(down: PointerEvent): void {
    const start = this.frameAt(down);
    this.drag(down, (frame) =>
      this.controls.setLoop({ from: Math.min(start, frame), to: Math.max(start, frame) }),
    );
  }

  private get ends(): Partial<Record<LoopEnd, number>> {
    return this.playback?.timeline.loop ?? { from: this.playback?.loopStart };
  }

  private get length(): number {
    return this.playback?.timeline.length ?? 1;
  }

  /** It stops short of the other end. */
  private moveEnd(end: LoopEnd, frame: number): void {
    const { from = 1, to = this.length + 1 } = this.ends;
    const [lowest, highest] = end === "from" ? [1, to - 1] : [from + 1, this.length];
    this.controls.setLoop({ [end]: Math.min(Math.max(frame, lowest), highest) });
  }

  /** The focus stays where it is, which is usually the game. */
  private drag(down: PointerEvent, onMove: (frame: number) => void): void {
    down.preventDefault();
    const { track } = this;
    track.setPointerCapture(down.pointerId);
    track.onpointermove = (event) => onMove(this.frameAt(event));
    track.onlostpointercapture = () => (track.onpointermove = null);
  }

  private frameAt({ clientX }: PointerEvent): number {
    const { left, width } = this.track.getBoundingClientRect();
    return 1 + Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * (this.length - 1));
  }

  private flagOf(bookmark: Bookmark): HTMLElement {
    const title = t`${bookmark.name}: frame ${bookmark.frame}`;
    const flag = make("button", {
      title,
      ariaLabel: title,
      onmousedown: (event) => event.preventDefault(),
      onclick: () => this.controls.showBookmark(bookmark),
    });
    flag.style.setProperty("--frame", String(bookmark.frame));
    return flag;
  }
}
