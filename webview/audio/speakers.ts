import type { Voice } from "../../runtime/engine/audio/voice";
import type { SoundBank } from "./soundBank";
import { VoicePlayer } from "./voicePlayer";

/** After this long without a frame, the game has stopped for some reason, and its music should too. */
const STALL_MS = 500;

/** The page's sound. Give it each frame that is shown in normal play, and silence it for anything else. */
export class Speakers {
  private output: { context: AudioContext; player: VoicePlayer } | undefined;
  private lastFrame = 0;
  private stallTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    // A browser may withhold sound until the user has touched the page.
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => void this.output?.context.resume(), { capture: true });
    }
  }

  play(frame: number, voices: readonly Voice[], sounds: SoundBank): void {
    // A game without sound never opens the device.
    if (!this.output && voices.length > 0) {
      const context = new AudioContext();
      this.output = { context, player: new VoicePlayer(context) };
    }
    if (this.output?.context.state !== "running") return;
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
}
