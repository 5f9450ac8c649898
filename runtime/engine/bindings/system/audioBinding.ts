import { MUSIC_FUNCTIONS, SOUND_FUNCTIONS } from "../../../catalog/lstg/audio";
import { EARLIER_SOUND_FORMS } from "../../../catalog/lstg/earlier";
import { entriesIn } from "../../../catalog/lstg/history";
import type { AssetSource } from "../../../files/projectFiles";
import { BadFile } from "../../../files/reader";
import { Analyser } from "../../audio/analyser";
import { MergingSound, Sound } from "../../audio/sound";
import { Track } from "../../audio/track";
import { toPan, volumeReader } from "../../audio/voice";
import { explainFailure } from "../../files/loadErrors";
import { Loader } from "../../resources/loader";
import { need } from "../../resources/resourceTable";
import type { World } from "../../world";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";

const NUMBER = checkFor("number");
const DEVICE = "Default";
const PLACEHOLDER_LENGTH = { sampleRate: 44100, samples: 0 };

export function bindAudio(context: BindingContext): void {
  bindSounds(context);
  bindMusic(context);
}

function bindSounds({ script, binder, world }: BindingContext): void {
  const { mixer, resources, traits } = world;
  const loader = new Loader(world);
  const sound = (name: string): Sound => need(resources.sounds, "sound", name);
  const toVolume = volumeReader(traits);
  const createSound = (track: Track): Sound =>
    traits.mergesSoundCommands ? new MergingSound(track, traits.missesSoundEnd) : new Sound(track);
  const play = (name: string, volume: number, pan: number): void =>
    sound(name).play(toVolume(volume), toPan(pan));

  binder.bind(SOUND_FUNCTIONS, {
    "lstg.LoadSound": (name, path) =>
      loader.add(resources.sounds, name, () =>
        explainFailure(`load sound failed (name=${name}, path=${path})`, () =>
          createSound(loadTrack(world, loader.findAsset(path), "effect")),
        ),
      ),
    "lstg.PlaySound": play,
    "lstg.StopSound": (name) => sound(name).stop(),
    "lstg.PauseSound": (name) => sound(name).pause(),
    "lstg.ResumeSound": (name) => sound(name).resume(),
    "lstg.GetSoundState": (name) => sound(name).state,
    "lstg.SetSEVolume": (volume) => (mixer.effectVolume = toVolume(volume)),
    "lstg.GetSEVolume": () => mixer.effectVolume,
    "lstg.SetSESpeed": (name, speed) => (sound(name).track.speed = Math.fround(speed)),
    "lstg.GetSESpeed": (name) => sound(name).track.speed,
    "lstg.UpdateSound": () => undefined,
    "lstg.ListAudioDevice": () => script.createTable([DEVICE]),
    "lstg.GetCurrentAudioDeviceName": () => DEVICE,
    "lstg.ChangeAudioDevice": () => true,
  });
  binder.bind(entriesIn(world.settings.flavour, EARLIER_SOUND_FORMS), { "lstg.PlaySound": play });
}

function bindMusic({ script, binder, world }: BindingContext): void {
  const { mixer, resources, traits } = world;
  const loader = new Loader(world);
  const analyser = script.keep(new Analyser(world));
  const music = (name: string): Track => need(resources.music, "music", name);
  const toVolume = volumeReader(traits);

  /** For pausing or resuming, which in some versions take stopped music to be paused at its start. */
  function started(name: string): Track {
    const track = music(name);
    if (traits.resumesStoppedMusic && track.state === "stopped") track.play(0);
    return track;
  }

  binder.bind(MUSIC_FUNCTIONS, {
    "lstg.LoadMusic": (name, path, end, length, decodeNow) =>
      loader.add(resources.music, name, () =>
        explainFailure(`load music failed (name=${name}, path=${path})`, () => {
          const source = loader.findAsset(path);
          const track = loadTrack(world, source, decodeNow ? "decoded music" : "streamed music");
          analyser.add(track, source);
          setFirstLoop(track, Math.max(0, end - length), end);
          return track;
        }),
      ),
    "lstg.PlayMusic"(name, volume, seconds) {
      music(name).volume = toVolume(volume);
      music(name).play(seconds);
    },
    "lstg.StopMusic": (name) => music(name).stop(),
    "lstg.PauseMusic": (name) => started(name).pause(),
    "lstg.ResumeMusic": (name) => started(name).resume(),
    "lstg.GetMusicState": (name) => music(name).state,
    "lstg.SetBGMVolume": [
      (volume) => (mixer.musicVolume = toVolume(volume)),
      (name, volume) => (music(name).volume = toVolume(volume)),
    ],
    "lstg.GetBGMVolume": (name) => (name === undefined ? mixer.musicVolume : music(name).volume),
    "lstg.SetBGMSpeed": (name, speed) => (music(name).speed = Math.fround(speed)),
    "lstg.GetBGMSpeed": (name) => music(name).speed,
    "lstg.SetBGMLoop"(name, loops) {
      const track = music(name);
      if (!loops) track.clearLoop();
    },
    "lstg.SetMusicLoopRange"(name, range) {
      if (!range) return music(name).clearLoop();
      setLoopRange(music(name), (key) =>
        range.get(key) === undefined ? undefined : convertArgument<number>(NUMBER, range.get(key), 2),
      );
    },
    "lstg.GetMusicFFT"(name, levels = script.createTable()) {
      analyser.levelsOf(music(name)).forEach((level, i) => levels.set(i + 1, level));
      return levels;
    },
  });
}

function loadTrack(
  world: World,
  source: AssetSource | undefined,
  use: "effect" | "decoded music" | "streamed music",
): Track {
  if (!source) return new Track(undefined, PLACEHOLDER_LENGTH, use !== "effect");
  const info = world.files.directory.mediaInfo(source);
  if (info?.kind === "damaged") throw new BadFile(info.cause);
  if (info?.kind !== "sound") throw new BadFile("it is not WAV, Ogg Vorbis, FLAC or MP3");
  const id = world.resources.announce({ kind: "sound", source, isMusic: use !== "effect" });
  return new Track(id, info, use === "streamed music");
}

/** The loop given to `LoadMusic`, in seconds. Two zeros mean the whole track. */
function setFirstLoop(track: Track, start: number, end: number): void {
  const [first, last] = [start, end].map((seconds) => Math.trunc(seconds * track.length.sampleRate));
  if (first === 0 && last === 0) track.setLoop(0, track.seconds);
  else if (first < last) track.setLoop(start, end - start);
  else throw new BadFile("its loop must end after it starts");
}

/** Reads one field of the table given to `SetMusicLoopRange`. */
type RangeField = (key: string) => number | undefined;

/** Samples come before seconds, and with neither a start nor an end the whole track loops. */
function setLoopRange(track: Track, field: RangeField): void {
  const units = { samples: track.length.sampleRate, seconds: 1 };
  for (const [unit, perSecond] of Object.entries(units)) {
    const [start, end, length] = ["start", "end", "length"].map((part) => {
      const value = field(`${part}_in_${unit}`);
      return value === undefined ? undefined : value / perSecond;
    });
    if (start !== undefined) {
      return track.setLoop(start, end === undefined ? (length ?? track.seconds) : end - start);
    }
    // Given a length too, the real engine still passes the end as the length.
    if (end !== undefined) return track.setLoop(end - (length ?? end), end);
  }
  track.setLoop(0, track.seconds);
}
