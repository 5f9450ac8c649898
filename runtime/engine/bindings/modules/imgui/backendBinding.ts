// What the real engine adds to Dear ImGui. Its windows leave out what they show of the machine, as runs must repeat.

import { IMGUI_BACKEND_FUNCTIONS } from "../../../../catalog/modules/imgui";
import { fromText } from "../../../../files/bytes";
import { MEGABYTE } from "../../../../files/limits";
import { checkInFrame, type ImGuiContext } from "../../../imgui/context";
import type { BindingContext } from "../../common/bindingContext";
import type { Adapter } from "./adapters";

const PLOTTED_FRAMES = 240;
const FIRST_USE = 4;
const BYTES_PER_PIXEL = 4;

export function bindBackend(
  { script, binder, world }: BindingContext,
  imgui: ImGuiContext,
  plotLines: Adapter | undefined,
): void {
  const { input, pool, resources } = world;
  const objectCounts = script.keep(script.createTable());
  const text = (line: string): unknown => imgui.call("Text", line);
  const window = (title: string, fill: () => void) => (isOpen: boolean) => {
    if (!isOpen) return false;
    checkInFrame(imgui);
    const open = [true];
    const size = imgui.call("GetFontSize") as number;
    imgui.call("SetNextWindowSize", [22 * size, 14 * size], FIRST_USE);
    if (imgui.call("Begin", title, open)) fill();
    imgui.call("End");
    return open[0];
  };

  binder.bind(IMGUI_BACKEND_FUNCTIONS, {
    "imgui.ImGui.NewFrame": () => imgui.newFrame(),
    "imgui.ImGui.EndFrame": () => imgui.endFrame(),
    "imgui.ImGui.Render": () => imgui.render(),
    "imgui.backend.NewFrame": () => imgui.withholdInput(),
    "imgui.backend.RenderDrawData": () => imgui.draw(),
    "imgui.backend.CacheGlyphFromString": () => undefined,
    "imgui.backend.ShowFrameStatistics": window("Frame Statistics", () => {
      objectCounts.set(objectCounts.length() + 1, pool.count);
      if (objectCounts.length() > PLOTTED_FRAMES) objectCounts.removeItem(1);
      text(`Objects: ${pool.count} (at most ${pool.peakCount})`);
      const size = imgui.call("GetContentRegionAvail");
      plotLines?.(
        ...(["##objects", objectCounts, undefined, 0, undefined, 0, pool.peakCount + 1, size] as never[]),
      );
    }),
    "imgui.backend.ShowMemoryUsageWindow": window("Memory Usage", () => {
      const textures = resources.textures.all();
      const bytes = textures.reduce((sum, { width, height }) => sum + width * height * BYTES_PER_PIXEL, 0);
      text(`Textures: ${textures.length}, ${(bytes / MEGABYTE).toFixed(2)} MiB`);
    }),
    "imgui.backend.ShowResourceManagerDebugWindow": window("Resource Manager", () => {
      for (const poolName of ["global", "stage"] as const) {
        imgui.call("SeparatorText", poolName);
        for (const [kind, { [poolName]: named }] of resources.tables) {
          if (named.size === 0 || !imgui.call("TreeNode", `${kind} (${named.size})###${poolName} ${kind}`))
            continue;
          text([...named.keys()].join("\n"));
          imgui.call("TreePop");
        }
      }
    }),
    "imgui.backend.ShowTestInputWindow": window("Test Input", () => {
      const { keys, mouseX, mouseY, wheel, gamepads = [] } = input.sampled;
      text(
        `Keys and buttons: ${keys.join(" ")}\nMouse: ${Math.round(mouseX)}, ${Math.round(mouseY)}, wheel ${wheel}`,
      );
      for (const { name, buttons, axes } of gamepads)
        text(`${fromText(name)}\n  Buttons: ${buttons.join(" ")}\n  Axes: ${axes.join(" ")}`);
    }),
  });
}
