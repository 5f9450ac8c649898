import type { AssetSource } from "../../files/projectFiles";
import { BadFile } from "../../files/reader";
import { LEVEL_COUNT, levelsAt } from "../../formats/sound/spectrogram";
import { opaque } from "../../state/layouts";
import { WeakStateMap } from "../../state/reachability";
import type { World } from "../world";
import type { Track } from "./track";

const SILENCE: readonly number[] = Array(LEVEL_COUNT).fill(0);

/** Gives the spectrum of music. A file is read only once a script asks for that. */
export class Analyser {
  private readonly files = new WeakStateMap<Track, { source: AssetSource; spectrogram?: Uint8Array }>();

  constructor(private readonly engine: Pick<World, "files" | "reporter">) {}

  /** A placeholder has no source. */
  add(track: Track, source: AssetSource | undefined): void {
    if (source) this.files.set(track, opaque({ source }));
  }

  levelsOf(track: Track): readonly number[] {
    if (!track.isStreamed) return [];
    const file = this.files.get(track);
    if (!file) return SILENCE;
    try {
      const { files } = this.engine;
      file.spectrogram ??= files.directory.saveLayer.project.spectrogram(files.read(file.source));
      return levelsAt(file.spectrogram, track.position);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      this.engine.reporter.warnOnce(`GetMusicFFT gives zeros for '${file.source.path}': ${error.message}.`);
      this.files.delete(track);
      return SILENCE;
    }
  }
}
