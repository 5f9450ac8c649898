import { tParts } from "../../../l10n";
import type { GameStatus } from "../../../protocol/worker";
import { element, make } from "../../common/elements";

const MS_BETWEEN_UPDATES = 100;
const RATE_WINDOW_MS = 2000;

/** The game's title, frame number, object count and step rate in the status bar. */
export class Figures {
  private samples: { ms: number; frame: number }[] = [];

  /** A jump made while paused is no part of the rate. */
  restartRate(): void {
    this.samples = [];
  }

  reset(): void {
    this.restartRate();
    element("figures").hidden = true;
  }

  /** Cheap to call at every refresh. `isFinal` figures are shown whenever they come. */
  show(nowMs: number, { frame, objectCount, title }: GameStatus, isFinal: boolean): void {
    if (!isFinal && nowMs - (this.samples.at(-1)?.ms ?? -Infinity) < MS_BETWEEN_UPDATES) return;
    // A loop or a rewind starts the count again.
    const recent = this.samples.filter(
      (sample) => nowMs - sample.ms <= RATE_WINDOW_MS && sample.frame <= frame,
    );
    this.samples = [...recent, { ms: nowMs, frame }];
    const [oldest] = this.samples;
    const rate = ((frame - oldest.frame) * 1000) / (nowMs - oldest.ms);

    if (title) element("name").textContent = title;
    element("figures").hidden = false;
    element("frame").textContent = frame.toLocaleString("en");
    const count = objectCount.toLocaleString("en");
    element("objects").replaceChildren(
      ...tParts`${count} objects`.map((part) => (part === count ? make("b", {}, count) : part)),
    );
    element("rate").textContent = Number.isFinite(rate) ? rate.toFixed(0) : "–";
  }
}
