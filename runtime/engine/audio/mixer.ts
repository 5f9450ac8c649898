import type { Sound } from "./sound";
import type { Track } from "./track";
import type { Voice } from "./voice";

interface LoadedAudio {
  sounds: { all(): Iterable<Sound> };
  music: { all(): Iterable<Track> };
}

/** Plays the loaded sounds and music in game time, so that their states are the same on every host. */
export class Mixer {
  effectVolume = 1;
  musicVolume = 1;

  constructor(private readonly resources: LoadedAudio) {}

  /** Due after `FrameFunc`. */
  carryOutCommands(): void {
    for (const sound of this.resources.sounds.all()) sound.carryOutCommand();
  }

  /** Gives what sounds in this frame, and moves on to the next. */
  finishFrame(frameRate: number): Voice[] {
    const voices: Voice[] = [];
    const mix = (track: Track, volume: number): void => {
      const voice = track.voice(volume);
      if (voice) voices.push(voice);
      track.advance(frameRate);
    };
    for (const { track } of this.resources.sounds.all()) mix(track, this.effectVolume);
    for (const track of this.resources.music.all()) mix(track, this.musicVolume);
    return voices;
  }
}
