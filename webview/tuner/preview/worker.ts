import { type PictureRequest, Simulation } from "./simulation";

const simulation = new Simulation();

self.addEventListener("message", ({ data }: MessageEvent<PictureRequest>) => {
  self.postMessage(simulation.picture(data));
});
