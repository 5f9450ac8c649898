import type { Voice } from "../../runtime/engine/audio/voice";
import type { SoundBank } from "./soundBank";

/** A frame or two may go unseen. A sound that began in one is still played from its start. */
const MAX_LATENESS_SECONDS = 0.07;

/**
 * Makes Web Audio follow the voices of successive frames. A voice is placed when it first appears or
 * jumps, and then runs on the audio clock: as in the real engine, music does not stutter with the game.
 */
export class VoicePlayer {
  private readonly playing = new Map<number, PlayingVoice>();

  constructor(private readonly context: BaseAudioContext) {}

  play(voices: readonly Voice[], sounds: Pick<SoundBank, "buffer">): void {
    for (const [sound, playing] of this.playing) {
      if (voices.some((voice) => voice.sound === sound && voice.take === playing.take)) continue;
      playing.stop();
      this.playing.delete(sound);
    }
    for (const voice of voices) {
      const playing = this.playing.get(voice.sound);
      const buffer = sounds.buffer(voice.sound);
      if (playing) playing.adjust(voice);
      else if (buffer) this.playing.set(voice.sound, new PlayingVoice(this.context, buffer, voice));
    }
  }

  /** The next `play` places every voice anew. */
  silence(): void {
    for (const playing of this.playing.values()) playing.stop();
    this.playing.clear();
  }
}

class PlayingVoice {
  readonly take: number;
  private readonly source: AudioBufferSourceNode;
  private readonly ears: GainNode[];
  private readonly output: AudioNode;

  constructor(context: BaseAudioContext, buffer: AudioBuffer, voice: Voice) {
    this.take = voice.take;
    this.source = new AudioBufferSourceNode(context, { buffer });
    this.output = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const channels = this.source.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    this.ears = [0, 1].map((ear) => {
      const gain = new GainNode(context);
      channels.connect(gain, Math.min(ear, buffer.numberOfChannels - 1));
      gain.connect(this.output, 0, ear);
      return gain;
    });
    this.output.connect(context.destination);
    this.adjust(voice);
    this.source.start(0, voice.position < MAX_LATENESS_SECONDS ? 0 : voice.position);
  }

  adjust({ left, right, speed, loop }: Voice): void {
    const { source, ears } = this;
    setParameter(ears[0].gain, left);
    setParameter(ears[1].gain, right);
    setParameter(source.playbackRate, speed);
    source.loop = loop !== undefined;
    source.loopStart = loop?.start ?? 0;
    source.loopEnd = loop?.end ?? 0;
  }

  stop(): void {
    this.source.stop();
    this.output.disconnect();
  }
}

/** Each assignment adds an event to the parameter's timeline. */
function setParameter(parameter: AudioParam, value: number): void {
  if (parameter.value !== Math.fround(value)) parameter.value = value;
}
