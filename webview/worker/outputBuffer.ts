import type { OutputEntry } from "../protocol";

/** For each step: a loop that prints until the watchdog ends it must not swamp the editor. */
const MAX_ENTRIES = 5000;
const MAX_CHARACTERS = 1_000_000;

/** Gathers a step's prints and log entries into one message. */
export class OutputBuffer {
  private entries: OutputEntry[] = [];
  private characters = 0;
  private overflowed = false;

  add({ level, text }: OutputEntry): void {
    const room = this.entries.length < MAX_ENTRIES ? MAX_CHARACTERS - this.characters : 0;
    if (text.length > room) this.overflowed = true;
    if (room <= 0) return;
    this.entries.push({ level, text: text.slice(0, room) });
    this.characters += text.length;
  }

  take(): OutputEntry[] {
    const { entries } = this;
    if (this.overflowed)
      entries.push({ level: "warning", text: "The rest of this frame's output is left out." });
    this.entries = [];
    this.characters = 0;
    this.overflowed = false;
    return entries;
  }
}
