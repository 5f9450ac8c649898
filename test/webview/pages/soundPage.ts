import { SoundBank } from "../../../webview/audio/soundBank";
import { VoicePlayer } from "../../../webview/audio/voicePlayer";

const RATE = 48000;

/** Plays each list of voices for a tenth of a second, and gives both ears. A list of `null` is silence. */
async function renderSound(file: number[], frames) {
  const warnings = [];
  const sounds = new SoundBank((message) => warnings.push(message));
  sounds.add(1, { path: "a.snd", isMusic: true, read: async () => new Uint8Array(file) });
  while (sounds.prepare(frames[0]) === "pending") await new Promise((resolve) => setTimeout(resolve, 5));

  const context = new OfflineAudioContext(2, (frames.length * RATE) / 10, RATE);
  const player = new VoicePlayer(context);
  frames.forEach(async (voices, i) => {
    await context.suspend(i / 10);
    if (voices) player.play(voices, sounds);
    else player.silence();
    await context.resume();
  });
  const output = await context.startRendering();
  return { warnings, ears: [0, 1].map((ear) => [...output.getChannelData(ear)]) };
}

Object.assign(window, { renderSound });
