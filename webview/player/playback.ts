import { type Control, SPEEDS, type TimelineState } from "../../protocol/player";
import type { Ask } from "../../runtime/session/requests";

/** What a new loop covers, when only one of its ends has been chosen. */
const DEFAULT_LOOP_FRAMES = 180;

interface PlaybackTarget {
  readonly timeline: TimelineState;
  readonly isHalted: boolean;
  ask: Ask;
  /** Plays this many frames, with the keys that are held now. */
  step(count: number): void;
}

/** Whether a run is playing and how fast, and what each of the user's controls does to it. */
export class Playback {
  isPaused = false;
  speed = 1;

  constructor(private readonly run: PlaybackTarget) {}

  async obey(control: Control): Promise<void> {
    const { run } = this;
    const { frame, length, loop } = run.timeline;
    switch (control.action) {
      case "pause":
      case "play":
        this.isPaused = control.action === "pause";
        return;
      case "togglePause":
        this.isPaused = !this.isPaused && !run.isHalted;
        return run.isHalted ? run.ask("resume", null) : undefined;
      case "step":
        this.isPaused = true;
        return control.count < 0 ? run.ask("goBack", -control.count) : run.step(control.count);
      case "goTo":
        this.isPaused = true;
        return run.ask("goTo", control.frame);
      case "cancel":
        this.isPaused = true;
        return run.ask("cancel");
      case "takeOver":
        this.isPaused = false;
        return run.ask("takeOver");
      case "setSpeed":
        if (SPEEDS.includes(control.speed)) this.speed = control.speed;
        return;
      case "faster":
      case "slower":
        return this.obey({
          action: "setSpeed",
          speed: control.action === "faster" ? this.speed * 2 : this.speed / 2,
        });
      case "setLoop": {
        const to = control.to ?? (loop && loop.to > (control.from ?? 0) ? loop.to : length);
        const from =
          control.from ?? (loop && loop.from < to ? loop.from : Math.max(1, to - DEFAULT_LOOP_FRAMES));
        return run.ask("setLoop", from < to ? { from, to } : null);
      }
      case "loopFromHere":
        return this.obey({ action: "setLoop", from: frame });
      case "loopToHere":
        return this.obey({ action: "setLoop", to: frame });
      case "toggleLoop":
        return loop ? run.ask("setLoop", null) : this.obey({ action: "loopToHere" });
    }
  }
}
