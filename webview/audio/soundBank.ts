import { t } from "../../l10n";
import type { Voice } from "../../runtime/engine/audio/voice";

const SAMPLE_RATE = 48000;
/** Decoded music takes 23 MB a minute, so only the pieces played last are kept. */
const MAX_DECODED_MUSIC = 3;

interface SoundFile {
  path: string;
  isMusic: boolean;
  read(): Promise<Uint8Array>;
}

/** The sounds of one run, by asset id. Effects are decoded in the background, and music when it first plays. */
export class SoundBank {
  private readonly files = new Map<number, SoundFile>();
  /** Least recently played first. */
  private readonly decoded = new Map<number, AudioBuffer | "pending" | "failed">();
  /** One effect at a time, so that the pictures of the first frame do not wait for them. */
  private background = Promise.resolve();
  private decoder: BaseAudioContext | undefined;

  constructor(private readonly warn: (message: string) => void) {}

  add(id: number, file: SoundFile): void {
    this.files.set(id, file);
    if (file.isMusic) return;
    this.background = this.background.then(() =>
      this.files.get(id) === file && !this.decoded.has(id) ? this.decode(id, file) : undefined,
    );
  }

  release(id: number): void {
    this.files.delete(id);
    this.decoded.delete(id);
  }

  dispose(): void {
    this.files.clear();
    this.decoded.clear();
  }

  /** Starts decoding what these voices lack, and tells whether any is still to come. */
  prepare(voices: readonly Voice[]): "ready" | "pending" {
    for (const { sound } of voices) {
      const file = this.files.get(sound);
      const state = this.decoded.get(sound);
      this.decoded.delete(sound);
      if (state) this.decoded.set(sound, state);
      else if (file) void this.decode(sound, file);
    }
    const music = [...this.decoded.keys()].filter((id) => this.files.get(id)?.isMusic);
    for (const id of music.slice(0, -MAX_DECODED_MUSIC)) {
      if (!voices.some(({ sound }) => sound === id)) this.decoded.delete(id);
    }
    return voices.some(({ sound }) => this.decoded.get(sound) === "pending") ? "pending" : "ready";
  }

  buffer(id: number): AudioBuffer | undefined {
    const state = this.decoded.get(id);
    return typeof state === "string" ? undefined : state;
  }

  private async decode(id: number, file: SoundFile): Promise<void> {
    this.decoded.set(id, "pending");
    let result: AudioBuffer | "failed" = "failed";
    try {
      this.decoder ??= new OfflineAudioContext(1, 1, SAMPLE_RATE);
      // A copy, because decoding takes the buffer away.
      result = await this.decoder.decodeAudioData((await file.read()).slice().buffer);
    } catch {
      // The engine found its headers sound, and a headless run goes on, so this one does too.
      if (this.files.get(id) === file)
        this.warn(t`The sound '${file.path}' is damaged or cannot be decoded here, and is silent.`);
    }
    if (this.files.get(id) === file && this.decoded.has(id)) this.decoded.set(id, result);
  }
}
