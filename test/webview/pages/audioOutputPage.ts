// Plays a sound from the moment that the frame's name says, and reports to the console.

import { AudioOutput } from "../../../webview/audio/audioOutput";

const audioOutput = new AudioOutput();
const buffer = new AudioBuffer({ length: 48000, sampleRate: 48000 });
const voice = { sound: 1, take: 1, position: 0, speed: 1, left: 1, right: 1 };
let [frame, isDue, isHeard] = [0, window.name === "at once", false];
AudioBufferSourceNode.prototype.start = () => void (isHeard = true);

setInterval(() => {
  const { hasBeenActive, isActive } = navigator.userActivation;
  isDue ||= hasBeenActive && !isActive;
  audioOutput.play(++frame, isDue ? [voice] : [], { buffer: () => buffer } as never);
  console.log(
    `${isHeard ? "sound" : "silence"}${document.getElementById("sound-hint").hidden ? "" : ", hint"}`,
  );
}, 20);
