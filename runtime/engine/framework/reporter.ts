import { defineFields } from "../../state/layouts";
import type { GameHost, LogLevel } from "../gameTypes";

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

  inertCall(name: string): void {
    if (this.inertCalls.has(name)) return;
    this.inertCalls.add(name);
    this.host.log("warning", `${name} does nothing here.`);
  }
}

defineFields(Reporter, { skipped: ["host"] });
