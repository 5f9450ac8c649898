import { type FrameRequest, Simulation } from "./simulation";

const simulation = new Simulation(() => performance.now());

self.addEventListener("message", ({ data }: MessageEvent<FrameRequest>) => {
  self.postMessage(simulation.play(data));
});
