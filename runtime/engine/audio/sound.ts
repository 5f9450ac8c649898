import type { PlayState, Track } from "./track";

/** A sound effect. Scripts see its state change at once, but only a frame's last command is carried out. */
export class Sound {
  state: PlayState = "stopped";
  private command: "play" | "pause" | "resume" | "stop" | undefined = undefined;
  protected volume = 1;
  protected pan = 0;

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

/** A sound of the versions of Sub that merge a frame's commands into one. Stopping it only pauses it. */
export class MergingSound extends Sound {
  private restarts = false;
  /** What the last command asked for. */
  private wanted: PlayState = "stopped";
  private hasCommand = false;

  /** @param missesEnd it is still `playing` after it has ended */
  constructor(
    track: Track,
    private readonly missesEnd: boolean,
  ) {
    super(track);
  }

  override play(volume: number, pan: number): void {
    this.volume = Math.max(this.restarts ? this.volume : 0, volume);
    this.pan = pan;
    this.restarts = true;
    this.ask("playing");
  }

  override pause(): void {
    this.ask("paused");
  }

  override resume(): void {
    this.ask("playing");
  }

  override stop(): void {
    this.ask("stopped");
  }

  override carryOutCommand(): void {
    const { track } = this;
    if (this.restarts) {
      track.volume = this.volume;
      track.pan = this.pan;
      track.play(0);
    }
    if (this.hasCommand) track[this.wanted === "playing" ? "resume" : "pause"]();
    this.restarts = this.hasCommand = false;
    if (this.wanted === "playing" && track.state !== "playing" && !this.missesEnd) this.wanted = "stopped";
    this.state = this.wanted;
  }

  private ask(state: PlayState): void {
    this.wanted = state;
    this.hasCommand = true;
    this.state = this.track.state === "playing" ? "playing" : state;
  }
}
