import { boolean, defaulted, number, optional, string, table } from "../parameters";
import { newResource, PATH, resource, SECONDS } from "../shorthands";
import type { FunctionEntries, Meaning } from "../types";

const SOUND = resource("sound");
const MUSIC = resource("music");
const VOLUME = number("volume", { is: "range", min: 0, max: 1 });
const PAN: Meaning = { is: "range", min: -1, max: 1 };
const SPEED = number("speed");
const STATE = string("state", { is: "oneOf", values: ["playing", "paused", "stopped"] });

export const SOUND_FUNCTIONS = {
  "lstg.LoadSound": {
    parameters: [newResource("sound"), PATH],
    en: "Loads a sound effect from a WAV, Ogg Vorbis or FLAC file. MP3 plays here, but not in LuaSTG Sub.",
    zh: "从 WAV、Ogg Vorbis 或 FLAC 文件加载音效。MP3 在此可以播放，但 LuaSTG Sub 不支持。",
  },
  "lstg.PlaySound": {
    parameters: [SOUND, defaulted(VOLUME, 1), defaulted(number("pan", PAN), 0)],
    en: "Plays a sound from its start, cutting it off if it is playing. Only a sound's last command in a frame counts; from LuaSTG Sub 0.19.1 to 0.21.106, the loudest does.",
    zh: "从头播放音效，正在播放的会被打断。每个音效在一帧内只有最后一条命令生效；在 LuaSTG Sub 0.19.1 至 0.21.106 中取音量最大者。",
  },
  "lstg.StopSound": { parameters: [SOUND], en: "Stops a sound.", zh: "停止音效。" },
  "lstg.PauseSound": { parameters: [SOUND], en: "Pauses a playing sound.", zh: "暂停正在播放的音效。" },
  "lstg.ResumeSound": { parameters: [SOUND], en: "Resumes a paused sound.", zh: "继续播放已暂停的音效。" },
  "lstg.GetSoundState": {
    parameters: [SOUND],
    results: [STATE],
    en: "Whether a sound is `playing`, `paused` or `stopped`.",
    zh: "返回音效的状态：`playing`、`paused` 或 `stopped`。",
  },
  "lstg.SetSEVolume": {
    parameters: [VOLUME],
    en: "Sets the volume of all sound effects.",
    zh: "设置所有音效的总音量。",
  },
  "lstg.GetSEVolume": {
    parameters: [],
    results: [VOLUME],
    en: "The volume of all sound effects.",
    zh: "返回音效的总音量。",
  },
  "lstg.SetSESpeed": {
    parameters: [SOUND, SPEED],
    en: "Multiplies a sound's pace and pitch, by 2 at most.",
    zh: "设置音效的播放倍速（音高随之改变），最高为 2。",
  },
  "lstg.GetSESpeed": {
    parameters: [SOUND],
    results: [SPEED],
    en: "A sound's speed.",
    zh: "返回音效的播放倍速。",
  },
  "lstg.UpdateSound": {
    parameters: [],
    en: "Kept for old scripts: the engine updates sounds by itself.",
    zh: "为旧脚本保留：引擎会自动更新音效。",
  },
  "lstg.ListAudioDevice": {
    parameters: [optional(boolean("refresh"))],
    results: [table("names")],
    en: "The names of the output devices. Here there is one, the system's default.",
    zh: "返回音频输出设备的名称列表。在此只有系统默认设备。",
  },
  "lstg.GetCurrentAudioDeviceName": {
    parameters: [],
    results: [string("name")],
    en: "The name of the output device in use.",
    zh: "返回当前音频输出设备的名称。",
  },
  "lstg.ChangeAudioDevice": {
    parameters: [string("name")],
    results: [boolean("changed")],
    en: "Chooses the output device. An unknown name means the default one.",
    zh: "切换音频输出设备，名称不存在时使用默认设备。",
  },
} as const satisfies FunctionEntries;

export const MUSIC_FUNCTIONS = {
  "lstg.LoadMusic": {
    parameters: [
      newResource("music"),
      PATH,
      number("loopEnd", SECONDS),
      number("loopLength", SECONDS),
      defaulted(boolean("decodeNow"), false),
    ],
    en: "Loads music that repeats the `loopLength` seconds before `loopEnd`. Two zeros repeat the whole file.",
    zh: "加载音乐，循环 `loopEnd` 之前的 `loopLength` 秒。两者均为 0 时循环整个文件。",
  },
  "lstg.PlayMusic": {
    parameters: [MUSIC, defaulted(VOLUME, 1), defaulted(number("position", SECONDS), 0)],
    en: "Plays music from a position. Other music goes on playing.",
    zh: "从指定位置播放音乐，不影响其他正在播放的音乐。",
  },
  "lstg.StopMusic": { parameters: [MUSIC], en: "Stops music.", zh: "停止音乐。" },
  "lstg.PauseMusic": { parameters: [MUSIC], en: "Pauses playing music.", zh: "暂停正在播放的音乐。" },
  "lstg.ResumeMusic": { parameters: [MUSIC], en: "Resumes paused music.", zh: "继续播放已暂停的音乐。" },
  "lstg.GetMusicState": {
    parameters: [MUSIC],
    results: [STATE],
    en: "Whether music is `playing`, `paused` or `stopped`. Past its end it is still `playing`, unless loaded with `decodeNow`.",
    zh: "返回音乐的状态：`playing`、`paused` 或 `stopped`。除非加载时指定 `decodeNow`，播放结束后仍为 `playing`。",
  },
  "lstg.SetBGMVolume": {
    forms: [{ parameters: [VOLUME] }, { parameters: [MUSIC, VOLUME] }],
    en: "Sets the volume of all music, or of one piece.",
    zh: "设置所有音乐的总音量，或单首音乐的音量。",
  },
  "lstg.GetBGMVolume": {
    parameters: [optional(MUSIC)],
    results: [VOLUME],
    en: "The volume of all music, or of one piece.",
    zh: "返回音乐的总音量，或单首音乐的音量。",
  },
  "lstg.SetBGMSpeed": {
    parameters: [MUSIC, SPEED],
    en: "Multiplies the pace and pitch of music, by 2 at most.",
    zh: "设置音乐的播放倍速（音高随之改变），最高为 2。",
  },
  "lstg.GetBGMSpeed": {
    parameters: [MUSIC],
    results: [SPEED],
    en: "The speed of music.",
    zh: "返回音乐的播放倍速。",
  },
  "lstg.SetBGMLoop": {
    parameters: [MUSIC, boolean("loops")],
    en: "With false, stops music from looping. True changes nothing: use `SetMusicLoopRange`.",
    zh: "传入 false 时关闭循环。传入 true 没有效果，请使用 `SetMusicLoopRange`。",
  },
  "lstg.SetMusicLoopRange": {
    parameters: [MUSIC, optional(table("range"))],
    flavours: ["sub"],
    en: "Sets the loop by `start_in_seconds`, `end_in_seconds` and `length_in_seconds`, or the same `_in_samples`. An empty table loops everything, and none turns looping off.",
    zh: "以 `start_in_seconds`、`end_in_seconds`、`length_in_seconds`（或对应的 `_in_samples`）设置循环范围。空表表示整曲循环，省略则关闭循环。",
  },
  "lstg.GetMusicFFT": {
    parameters: [MUSIC, optional(table("levels"))],
    results: [table("levels")],
    en: "The spectrum of what the music is playing, as 256 levels up to half its sample rate. Music loaded with `decodeNow` has none.",
    zh: "返回音乐当前的频谱，共 256 个值，最高到采样率的一半。以 `decodeNow` 加载的音乐没有频谱。",
  },
} as const satisfies FunctionEntries;
