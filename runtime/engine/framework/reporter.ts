import { defineFields } from "../../state/layouts";
import type { GameHost, LogLevel } from "../gameTypes";

/** The first button of each style of message box: OK, OK, Abort, Yes, Yes, Retry, Cancel. */
const FIRST_BUTTONS = [1, 1, 3, 6, 6, 4, 2];

/** Passes text to the user, and keeps a warning from repeating every frame. */
export class Reporter {
  readonly inertCalls = new Set<string>();
  private readonly warnings = new Set<string>();

  constructor(private readonly host: Pick<GameHost, "print" | "log">) {}

  print(text: string): void {
    this.host.print(text);
  }

  log(level: LogLevel, message: string): void {
    this.host.log(level, message);
  }

  warnOnce(message: string): void {
    if (this.warnings.has(message)) return;
    this.warnings.add(message);
    this.host.log("warning", message);
  }

  /** Logs the message, and answers with the first button. */
  messageBox(title: string, text: string, flags: number): number {
    this.log("warning", `Message box "${title}": ${text}`);
    return FIRST_BUTTONS[flags & 0xf] ?? 0;
  }

  inertCall(name: string): void {
    if (this.inertCalls.has(name)) return;
    this.inertCalls.add(name);
    this.host.log("warning", `${name} does nothing here.`);
  }
}

defineFields(Reporter, { skipped: ["host"] });
