import type { Voice } from "../../runtime/engine/audio/voice";
import { element } from "../common/elements";
import type { SoundBank } from "./soundBank";
import { VoicePlayer } from "./voicePlayer";

/** After this long without a frame, the game has stopped for some reason, and its music should too. */
const STALL_MS = 500;
/** A mouse counts as it goes down, and a finger as it comes up. */
const GESTURES = ["keydown", "pointerdown", "pointerup"];

/** The page's sound. Give it each frame that is shown in normal play, and silence it for anything else. */
export class AudioOutput {
  private output: { context: AudioContext; player: VoicePlayer } | undefined;
  private readonly hint = element("sound-hint");
  private hasSound = false;
  private lastFrame = 0;
  private stallTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    for (const type of GESTURES) addEventListener(type, () => this.unlock(), { capture: true });
  }

  play(frame: number, voices: readonly Voice[], sounds: SoundBank): void {
    if (!this.hasSound && voices.length > 0) {
      this.hasSound = true;
      this.unlock();
    }
    if (!this.hasSound || this.output?.context.state !== "running") return;
    // A loop of frames, or a reload, has taken the game back.
    if (frame <= this.lastFrame) this.silence();
    this.lastFrame = frame;
    this.output.player.play(voices, sounds);
    clearTimeout(this.stallTimer);
    this.stallTimer = setTimeout(() => this.silence(), STALL_MS);
  }

  silence(): void {
    this.output?.player.silence();
  }

  /**
   * Desktop VS Code lets a page start its sound only just after a key or click in it. That permission stays with
   * the context, so one is made at the first gesture, even if the game's first sound comes much later.
   */
  private unlock(): void {
    if (!this.output) {
      const context = new AudioContext();
      context.onstatechange = () => this.followState(context);
      this.output = { context, player: new VoicePlayer(context) };
    }
    const { context } = this.output;
    if (this.hasSound) void context.resume();
    this.followState(context);
  }

  private followState(context: AudioContext): void {
    const isRunning = context.state === "running";
    this.hint.hidden = isRunning || !this.hasSound;
    // A game without sound does not keep the device open.
    if (isRunning && !this.hasSound) void context.suspend();
  }
}
