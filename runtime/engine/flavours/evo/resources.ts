import { Unzlib } from "fflate";
import { EVO_LOADING_FUNCTIONS, EVO_MUSIC_FUNCTIONS } from "../../../catalog/flavours/evo";
import { MUSIC_FUNCTIONS } from "../../../catalog/lstg/audio";
import { fromBytes, toBytes, toText } from "../../../files/bytes";
import { MAX_FILE_MEGABYTES, MEGABYTE } from "../../../files/limits";
import { measurePicture } from "../../../formats/pictures/pictureSize";
import { HostError } from "../../../lua/errors";
import { WeakStateMap } from "../../../state/reachability";
import type { Track } from "../../audio/track";
import { type Loop, toVolume } from "../../audio/voice";
import { explainFailure } from "../../files/loadErrors";
import { Loader } from "../../resources/loader";
import { need } from "../../resources/resourceTable";
import type { EvoContext } from "./context";

const PIECE_BYTES = 1 << 14;

export function bindLoading({ binder, base: { world } }: EvoContext): void {
  const { files, reporter, resources } = world;
  binder.bind(EVO_LOADING_FUNCTIONS, {
    "lstg.LoadTextureBin": (name, contents, mipmaps) =>
      new Loader(world).add(resources.textures, name, () => {
        const source = { path: toText(name), bytes: toBytes(contents) };
        const failure = `can't load texture '${name}' from binary data`;
        const { width, height } = explainFailure(failure, () => measurePicture(source.bytes));
        return { id: resources.announce({ kind: "texture", source, width, height, mipmaps }), width, height };
      }),
    "lstg.LoadCompressedTextFile"(path, archive) {
      const file = files.find(toText(path), archive && toText(archive));
      const contents = file && decompress(path, files.read(file));
      if (file && contents === undefined)
        reporter.warnOnce(`${file.path} is damaged, or was not compressed with zlib.`);
      return contents === undefined ? [] : [contents];
    },
  });
}

/** A piece at a time, so that a file which unpacks to too much is refused early. Absent if it is damaged. */
function decompress(path: string, packed: Uint8Array): string | undefined {
  let contents = "";
  const stream = new Unzlib((piece) => {
    if (contents.length + piece.length > MAX_FILE_MEGABYTES * MEGABYTE)
      throw new HostError(`'${path}' holds more than ${MAX_FILE_MEGABYTES} MB`);
    contents += fromBytes(piece);
  });
  try {
    for (let at = 0; at <= packed.length; at += PIECE_BYTES)
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES > packed.length);
  } catch (error) {
    if (error instanceof HostError) throw error;
    return undefined;
  }
  return contents;
}

/** Evo keeps a loop's range while the loop is off. All are in seconds. */
interface Playback extends Loop {
  loops: boolean;
  lastSeek: number;
}

export function bindMusic({ binder, base: { script, world } }: EvoContext): void {
  const playbacks = script.keep(new WeakStateMap<Track, Playback>());
  const music = (name: string): Track => need(world.resources.music, "music", name);

  function playbackOf(name: string): Playback {
    const track = music(name);
    const playback = playbacks.get(track) ?? {
      start: 0,
      end: 0,
      ...track.loopRange,
      loops: true,
      lastSeek: 0,
    };
    playbacks.set(track, playback);
    return playback;
  }

  function changeLoop(name: string, changes: Partial<Playback>): void {
    const { loops, start, end } = Object.assign(playbackOf(name), changes);
    if (loops) music(name).setLoop(start, end - start);
    else music(name).clearLoop();
  }

  binder.bind(
    { ...EVO_MUSIC_FUNCTIONS, "lstg.PlayMusic": MUSIC_FUNCTIONS["lstg.PlayMusic"] },
    {
      "lstg.PlayMusic"(name, volume, seconds) {
        playbackOf(name).lastSeek = seconds;
        music(name).volume = toVolume(volume);
        music(name).play(seconds);
      },
      "lstg.SetBGMLoop": (name, loops) => changeLoop(name, { loops }),
      "lstg.GetBGMLoop": (name) => playbackOf(name).loops,
      "lstg.SetBGMLoopRange": (name, start, end) => changeLoop(name, { start, end }),
      "lstg.GetBGMLoopRange"(name) {
        const { start, end, lastSeek } = playbackOf(name);
        return [lastSeek, lastSeek + (end - start)];
      },
      "lstg.SetBGMTime"(name, seconds) {
        if (seconds < 0 || seconds > music(name).seconds) return;
        playbackOf(name).lastSeek = seconds;
        music(name).seek(seconds);
      },
      "lstg.GetBGMTime": (name) => music(name).elapsed,
      "lstg.GetBGMTotalTime": (name) => music(name).seconds,
    },
  );
}
