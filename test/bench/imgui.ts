// What Dear ImGui costs a game. The peer is the same game with functions that do nothing, or with no window.

import type { Comparison } from "./comparison";
import { bundleProbe, outputOfNode } from "./processes";

export function imguiComparisons(): Comparison[] {
  const probe = bundleProbe("imguiProbe");
  const figure = (mode: string, name: string) => (): number => JSON.parse(outputOfNode(probe, mode))[name];
  return [
    { name: "no window, start", ours: figure("closed", "start"), peer: figure("inert", "start") },
    { name: "no window, a frame", ours: figure("closed", "frame"), peer: figure("inert", "frame") },
    { name: "a window, start", ours: figure("open", "start"), peer: figure("closed", "start") },
    { name: "a window, a frame", ours: figure("open", "frame"), peer: figure("closed", "frame") },
  ];
}
