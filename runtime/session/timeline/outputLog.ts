import type { GameHost, LogLevel } from "../../engine/gameTypes";

/** How much of a run's first output is kept, to be sent again after a reload. */
const MAX_KEPT_CHARACTERS = 2 ** 22;
/** What an entry costs, beside its text. */
const CHARACTERS_PER_ENTRY = 32;

/** What a script printed or, with a level, what was logged. */
export interface OutputEntry {
  text: string;
  level?: LogLevel;
}

/** Sends each piece of a run's output to the host once, however often its frame is played. */
export class OutputLog {
  /** How many entries the live game has made. A snapshot restores it. */
  made = 0;
  /** For work that will be undone: whether its output is all dropped, or all sent. */
  bypass: "drop" | "send" | undefined;
  private sent = 0;
  /** For each frame that has had output, in order, how many entries had been sent before it. */
  private readonly sentBefore = new Map<number, number>();
  /** The first of those that were sent, each with the size of the list up to it. */
  private readonly kept: (OutputEntry & { end: number })[] = [];

  constructor(private readonly host: Pick<GameHost, "print" | "log">) {}

  add(frame: number, entry: OutputEntry): void {
    if (this.bypass === "send") this.send(entry);
    if (this.bypass || ++this.made <= this.sent) return;
    if (!this.sentBefore.has(frame)) this.sentBefore.set(frame, this.sent);
    const end = (this.kept.at(-1)?.end ?? 0) + entry.text.length + CHARACTERS_PER_ENTRY;
    if (this.kept.length === this.sent && end <= MAX_KEPT_CHARACTERS) this.kept.push({ ...entry, end });
    this.sent = this.made;
    this.send(entry);
  }

  /** Has the output of this frame and the later ones sent when it is next made. Loading is frame 0. */
  forgetFrom(frame: number): void {
    for (const [printedIn, count] of this.sentBefore) {
      if (printedIn < frame) continue;
      this.sentBefore.delete(printedIn);
      this.keepFirst(count);
    }
  }

  /** For when the run changes at the very point where the live game is. */
  forgetAhead(frame: number): void {
    this.forgetFrom(frame + 1);
    this.keepFirst(this.made);
    this.sent = this.made;
  }

  /** For a host that has cleared its output. */
  repeat(): void {
    for (const entry of this.kept) this.send(entry);
  }

  private keepFirst(count: number): void {
    this.sent = Math.min(this.sent, count);
    this.kept.splice(this.sent);
  }

  private send({ text, level }: OutputEntry): void {
    if (level) this.host.log(level, text);
    else this.host.print(text);
  }
}
