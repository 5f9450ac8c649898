import type { PlayState, Track } from "./track";

/** A sound effect. Scripts see its state change at once, but only a frame's last command is carried out. */
export class Sound {
  state: PlayState = "stopped";
  private command: "play" | "pause" | "resume" | "stop" | undefined = undefined;
  private volume = 1;
  private pan = 0;

  constructor(readonly track: Track) {}

  play(volume: number, pan: number): void {
    this.command = "play";
    this.state = "playing";
    this.volume = volume;
    this.pan = pan;
  }

  /** Until it is next played. */
  setVolume(volume: number): void {
    this.volume = this.track.volume = volume;
  }

  pause(): void {
    if (this.state !== "playing") return;
    this.command = "pause";
    this.state = "paused";
  }

  resume(): void {
    if (this.state !== "paused") return;
    this.command = "resume";
    this.state = "playing";
  }

  stop(): void {
    this.command = "stop";
    this.state = "stopped";
  }

  carryOutCommand(): void {
    const { command, track } = this;
    if (command === "play") {
      track.volume = this.volume;
      track.pan = this.pan;
      track.play(0);
    } else if (command) {
      track[command]();
    }
    this.command = undefined;
    if (track.state === "stopped") this.state = "stopped";
  }
}
