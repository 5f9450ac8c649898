import { t } from "../../l10n";
import type { OutputEntry } from "../../protocol/player";

/** For each second: runaway printing must not swamp the editor. */
const MAX_ENTRIES = 5000;
const MAX_CHARACTERS = 1_000_000;
const overflow = (): OutputEntry => ({
  level: "warning",
  text: t`Some output is left out: the limit is 5,000 entries or 1,000,000 characters a second.`,
});

/** Gathers a step's prints and log entries into one message, and holds them to a rate. */
export class OutputBuffer {
  private readonly entries: OutputEntry[] = [];
  private allowance = fullAllowance();
  private renewedAt: number;

  constructor(private readonly now: () => number = () => performance.now()) {
    this.renewedAt = now();
  }

  add({ level, text }: OutputEntry): void {
    const { allowance } = this;
    if (allowance.isSpent) return;
    const room = allowance.entries-- > 0 ? allowance.characters : 0;
    allowance.characters -= text.length;
    allowance.isSpent = text.length > room;
    if (room > 0) this.entries.push({ level, text: text.slice(0, room) });
    if (allowance.isSpent) this.entries.push(overflow());
  }

  take(): OutputEntry[] {
    if (this.now() - this.renewedAt >= 1000) this.renew();
    return this.entries.splice(0);
  }

  /** Starts a new second. */
  renew(): void {
    this.allowance = fullAllowance();
    this.renewedAt = this.now();
  }
}

function fullAllowance(): { entries: number; characters: number; isSpent: boolean } {
  return { entries: MAX_ENTRIES, characters: MAX_CHARACTERS, isSpent: false };
}
