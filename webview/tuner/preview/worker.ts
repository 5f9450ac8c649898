import { type PictureRequest, Simulation } from "./simulation";

const simulation = new Simulation(() => performance.now());

self.addEventListener("message", ({ data }: MessageEvent<PictureRequest>) => {
  self.postMessage(simulation.picture(data));
});
