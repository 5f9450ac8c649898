import { describe, expect, test } from "vitest";
import { describeMedia } from "../../../runtime/formats/mediaInfo";
import { tone, wav } from "../formats/soundFiles";
import { bootGame, ENGINE_NAMES, failureOf, memoryFiles } from "./harness";
import prelude from "./prelude.lua";

// Expected values are worked from LuaSTG Sub's LW_Audio.cpp, ResourceSoundEffectImpl.cpp,
// ResourceMusicImpl.cpp and its two XAudio2 players.

const FILES = {
  "hit.wav": wav(0.05),
  "song.wav": wav(2),
  "cut.ogg": tone("ogg").subarray(0, 3900),
  "text.wav": "hello",
};
const LOAD = "LoadSound('hit', 'hit.wav') LoadMusic('song', 'song.wav', 1.5, 1)";

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const boot = (main: string, options = {}, files = {}) =>
    bootGame(engine, { ...FILES, ...files, "main.lua": main }, { evalSource: prelude, ...options });

  /** Runs each piece of code in the frame of its key, and gives the voices of every frame. */
  function run(frames: number, script: Record<number, string>, setUp = LOAD) {
    const actions = Object.entries(script).map(([frame, code]) => `if frame == ${frame} then ${code} end`);
    const game = boot(`${setUp} frame = 0 function FrameFunc() frame = frame + 1 ${actions.join(" ")} end`);
    return Array.from({ length: frames }, () => game.step().voices);
  }
  const positions = (frames: ReturnType<typeof run>) =>
    frames.map(([voice]) => voice && Math.round(voice.position * 60));

  test("an effect plays for its length in game time", () => {
    const frames = run(6, {
      1: "same(GetSoundState('hit'), 'stopped') PlaySound('hit') same(GetSoundState('hit'), 'playing')",
      4: "same(GetSoundState('hit'), 'playing')",
      5: "same(GetSoundState('hit'), 'stopped')",
    });
    expect(positions(frames)).toEqual([0, 1, 2, undefined, undefined, undefined]);
  });

  test("playing again restarts the one voice, as a new take", () => {
    const frames = run(3, { 1: "PlaySound('hit')", 3: "PlaySound('hit', 1) PlaySound('hit', 0.5)" });
    expect(frames[2]).toMatchObject([{ position: 0, left: 0.25 }]);
    expect(frames.map(([voice]) => voice.take === frames[0][0].take)).toEqual([true, true, false]);
  });

  test("only a frame's last command counts", () => {
    const script = {
      1: "PlaySound('hit') PauseSound('hit') same(GetSoundState('hit'), 'paused')",
      2: "same(GetSoundState('hit'), 'stopped') ResumeSound('hit')",
      3: "StopSound('hit') PlaySound('hit')",
      4: "PauseSound('hit')",
      6: "same(GetSoundState('hit'), 'paused') ResumeSound('hit')",
      7: "StopSound('hit')",
    };
    expect(positions(run(7, script))).toEqual([undefined, undefined, 0, undefined, undefined, 1, undefined]);
  });

  test.each([
    ["PlaySound('hit')", 0.5, 0.5],
    ["PlaySound('hit', 9, -9)", 1, 0],
    ["SetSEVolume(0.5) SetBGMVolume(0) PlaySound('hit', 0.5, 0.5)", 0.0625, 0.1875],
    ["PlaySound('hit', 0/0, 0/0)", 0, 0],
    ["SetBGMVolume(0.5) SetSEVolume(0) PlayMusic('song', 0.5)", 0.125, 0.125],
    [
      "PlayMusic('song') SetBGMVolume('song', 0.25) gives('1 0.25', GetBGMVolume(), GetBGMVolume('song'))",
      0.125,
      0.125,
    ],
  ])("%s has gains %d and %d", (code, left, right) => {
    expect(run(1, { 1: code })[0]).toMatchObject([{ left, right }]);
  });

  test("config.json gives the first volumes", () => {
    const config = JSON.stringify({ audio_system: { sound_effect_volume: 0.25, music_volume: 0.5 } });
    expect(boot("print(GetSEVolume(), GetBGMVolume())", {}, { "config.json": config }).printed).toEqual([
      "0.25\t0.5",
    ]);
  });

  test("speed is kept as given, and plays at 2 at most", () => {
    const frames = run(3, { 1: "SetSESpeed('hit', 5) same(GetSESpeed('hit'), 5) PlaySound('hit')" });
    expect([positions(frames), frames[0][0].speed]).toEqual([[0, 2, undefined], 2]);
  });

  test("music goes round its loop within one take, and pauses at once", () => {
    const frames = run(6, {
      1: "PlayMusic('song', 1, 88 / 60)",
      4: "PauseMusic('song') same(GetMusicState('song'), 'paused')",
      5: "ResumeMusic('song')",
      6: "StopMusic('song') ResumeMusic('song') same(GetMusicState('song'), 'stopped')",
    });
    expect(positions(frames)).toEqual([88, 89, 30, undefined, 31, undefined]);
    expect(frames[2]).toMatchObject([{ take: frames[0][0].take, loop: { start: 0.5, end: 1.5 } }]);
  });

  test.each([
    ["nil", undefined],
    ["{}", { start: 0, end: 2 }],
    ["{ start_in_seconds = 1 }", { start: 1, end: 2 }],
    ["{ end_in_samples = 3000 }", { start: 0, end: 0.5 }],
    ["{ start_in_samples = 1500, end_in_samples = 3000, start_in_seconds = 1 }", { start: 0.25, end: 0.5 }],
    ["{ start_in_seconds = 1, length_in_seconds = 9 }", { start: 1, end: 2 }],
    ["{ end_in_seconds = 0.75, length_in_seconds = 0.25 }", { start: 0.5, end: 1.25 }],
  ])("the loop range %s", (range, loop) => {
    expect(run(1, { 1: `PlayMusic('song') SetMusicLoopRange('song', ${range})` })[0][0].loop).toEqual(loop);
  });

  test.each([
    [false, "playing"],
    [true, "stopped"],
  ])("past its end, music with decodeNow %s is silent and %s", (decodeNow, state) => {
    const script = { 1: "SetBGMLoop('m', false) PlayMusic('m')", 4: `same(GetMusicState('m'), '${state}')` };
    expect(positions(run(4, script, `LoadMusic('m', 'hit.wav', 0, 0, ${decodeNow})`))).toEqual([
      0,
      1,
      2,
      undefined,
    ]);
  });

  test("removing a sound silences it and releases its asset", () => {
    const { step } = boot(
      `${LOAD} PlayMusic('song') function RenderFunc() if done then RemoveResource('global', 4, 'song') end done = true end`,
    );
    expect(step().assets).toMatchObject([
      { kind: "sound", isMusic: false },
      { id: 2, isMusic: true },
    ]);
    expect(step()).toMatchObject({ voices: [], assets: [{ kind: "release", id: 2 }] });
  });

  test("a host that describes its files is not asked for their bytes", () => {
    const project = memoryFiles({ ...FILES, "main.lua": `${LOAD} PlayMusic('song')` });
    const read: string[] = [];
    const files = {
      ...project,
      read: (path: string) => (read.push(path), project.read(path)),
      mediaInfo: (path: string) => describeMedia(project.read(path)),
    };
    expect([boot("", { files }).step().voices.length, read]).toEqual([1, ["main.lua"]]);
  });

  test.each([
    ["LoadSound('s', 'none.wav')", "load sound failed (name=s, path=none.wav): there is no such file."],
    ["LoadSound('s', 'text.wav')", "path=text.wav): it is not WAV, Ogg Vorbis, FLAC or MP3."],
    ["LoadMusic('m', 'cut.ogg', 0, 0)", "load music failed (name=m, path=cut.ogg): it is cut short."],
    ["LoadMusic('m', 'song.wav', 1, 0)", "its loop must end after it starts"],
    ["PlaySound('song')", "sound 'song' not found."],
    ["GetMusicState('hit')", "music 'hit' not found."],
  ])("%s fails", (code, message) => {
    expect(failureOf(() => boot(`${LOAD} ${code}`)).message).toContain(message);
  });

  test("a placeholder is silent", () => {
    const main = "LoadSound('s', 'a.wav') LoadMusic('m', 'b.ogg', 9, 3) PlaySound('s') PlayMusic('m')";
    expect(boot(main, { missingAssets: "placeholder" }).step()).toMatchObject({ voices: [], assets: [] });
  });
});
