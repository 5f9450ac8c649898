import {
  EARLIER_WINDOW_FORMS,
  EARLIER_WINDOW_FUNCTIONS,
  FLUX_WINDOW_FORMS,
} from "../../../catalog/lstg/earlier";
import { entriesIn } from "../../../catalog/lstg/history";
import { toText } from "../../../files/bytes";
import { HostError } from "../../../lua/errors";
import { LuaTable, type LuaValue } from "../../../lua/values/values";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import { toRecord } from "../common/records";

const INTEGER = checkFor("integer");

/** The functions for the window that only some versions of Sub have, or Flux. */
export function bindEarlierWindow({ script, binder, world }: BindingContext): void {
  const { display, reporter, settings } = world;
  const size = (): number[] => [display.width, display.height];

  function setDisplayMode(first: LuaValue, second: LuaValue, third: LuaValue): boolean {
    const [width, height, position] =
      typeof first !== "boolean"
        ? [first, second, 1]
        : second instanceof LuaTable
          ? [second.get("width"), second.get("height"), 2]
          : [second, third, 2];
    return display.resize(
      convertArgument(INTEGER, width, position),
      convertArgument(INTEGER, height, position + 1),
    );
  }

  binder.bind(entriesIn(settings.flavour, EARLIER_WINDOW_FUNCTIONS), {
    "lstg.Window.setTitle": (title) => (display.title = toText(title)),
    "lstg.Window.getFullScreenSize": size,
    "lstg.Monitor.getCount": () => 1,
    "lstg.Monitor.getSize": size,
    "lstg.Monitor.getPos": () => [0, 0],
    "lstg.ListMonitor": () =>
      script.createTable([toRecord(script, { x: 0, y: 0, width: display.width, height: display.height })]),
    "lstg.SetSwapChainSize": (width, height) => display.resize(width, height),
    "lstg.SetDisplayMode": setDisplayMode,
    "lstg.Execute": () => false,
  });
  binder.bind(entriesIn(settings.flavour, EARLIER_WINDOW_FORMS), { "lstg.ChangeVideoMode": setDisplayMode });
  // The core scripts of a sketch set the window up as Sub does.
  if (settings.sketch !== undefined) return;
  binder.bind(entriesIn(settings.flavour, FLUX_WINDOW_FORMS), {
    "lstg.ChangeVideoMode"(width, height, mode) {
      if (mode === "borderless") return true;
      if (mode !== "windowed" && mode !== "fullscreen") throw new HostError("unknown window mode.");
      if (height !== width)
        reporter.warnOnce("In LuaSTG Flux 0.1, lstg.ChangeVideoMode takes the width for the height too.");
      return display.resize(width, width);
    },
  });
}
