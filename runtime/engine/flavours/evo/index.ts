import { EVO_WINDOW_FUNCTIONS } from "../../../api/flavours/evo";
import { toText } from "../../../lua/bytes";
import type { BindingContext } from "../../bindingContext";
import type { Model } from "../../profile";
import { SUB } from "../sub";
import { EvoContext } from "./context";
import { bindDrawing } from "./drawing";
import { bindInput } from "./input";
import { bindParticlePools } from "./particleBinding";
import { bindLoading, bindMusic } from "./resources";
import { bindToml } from "./toml";
import { bindValues } from "./valueBinding";

/** The one monitor that a run has. */
const MONITOR_SIZE = [1920, 1080];

const BINDINGS = [
  bindWindow,
  bindInput,
  bindValues,
  bindDrawing,
  bindParticlePools,
  bindLoading,
  bindMusic,
  bindToml,
];

export const EVO: Model = { ...SUB, launchScripts: ["launch"], bind };

function bind(context: BindingContext): void {
  const evo = new EvoContext(context);
  SUB.bind(context);
  for (const bindPart of BINDINGS) bindPart(evo);
}

function bindWindow({ binder, base: { script, engine } }: EvoContext): void {
  const { display, reporter } = engine;
  const resize = (width: number, height: number): boolean => display.resize(width, height);
  // Sub's table of this name is a class.
  binder.define("lstg.Window", script.createTable());
  binder.bind(EVO_WINDOW_FUNCTIONS, {
    "lstg.VideoModeWindowed": resize,
    "lstg.VideoModeFSBorderless": resize,
    "lstg.VideoModeFSExclusive": resize,
    "lstg.MessageBox"(title, text) {
      reporter.log("warning", `Message box "${toText(title)}": ${toText(text)}`);
      return true;
    },
    "lstg.Monitor.getCount": () => 1,
    "lstg.Monitor.getPos": () => [0, 0],
    "lstg.Monitor.getSize": () => [...MONITOR_SIZE],
    "lstg.Window.getFullScreenSize": () => [...MONITOR_SIZE],
    "lstg.Window.setTitle": (title) => (display.title = toText(title)),
    "lstg.Window.setSize": () => true,
  });
}
