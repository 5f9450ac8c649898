import { type SaveChange, saveChanges, type SaveEntry } from "../../runtime/files/saves";

/** A game may add to its log in every frame. */
const MS_BETWEEN_REPORTS = 500;

/** Keeps the host's stored saves equal to a game's. A replay comes to the same ones, and so stores nothing. */
export class SaveReporter {
  private latest: readonly SaveEntry[];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private reported: readonly SaveEntry[],
    private readonly report: (changes: SaveChange[]) => void,
  ) {
    this.latest = reported;
  }

  note(saves: readonly SaveEntry[]): void {
    this.latest = saves;
    if (this.timer === undefined) this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.latest === this.reported) return;
    const changes = saveChanges(this.reported, this.latest);
    this.reported = this.latest;
    if (changes.length > 0) this.report(changes);
    this.timer = setTimeout(() => this.flush(), MS_BETWEEN_REPORTS);
  }
}
