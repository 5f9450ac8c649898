export const MS_BETWEEN_PINGS = 2000;
/** A page that is alive answers at once, whatever its game is doing. */
const MAX_UNANSWERED_PINGS = 8;

/**
 * Finds out that a page has died. It counts pings that reached the editor's window, and not time: over Remote-SSH
 * the window may be out of reach for minutes while its page plays on.
 */
export class Heartbeat {
  private unanswered = 0;
  private isInFlight = false;

  /** @param ping resolves once the window has passed a ping on to the page */
  constructor(
    private readonly ping: () => PromiseLike<unknown>,
    private readonly onDeath: () => void,
  ) {}

  /** Call at each interval for as long as the page should answer. */
  async beat(): Promise<void> {
    if (this.isInFlight) return;
    if (this.unanswered === MAX_UNANSWERED_PINGS) return this.onDeath();
    this.isInFlight = true;
    this.unanswered++;
    try {
      await this.ping();
    } finally {
      this.isInFlight = false;
    }
  }

  /** Call at any message from the page. */
  noteAnswer(): void {
    this.unanswered = 0;
  }
}
