import { WINDOW_EXTENSIONS } from "../../../catalog/modules/desktop";
import { PLATFORM_FUNCTIONS } from "../../../catalog/modules/platform";
import { toText } from "../../../files/bytes";
import type { LuaTable } from "../../../lua/values/values";
import type { BindingContext } from "../common/bindingContext";
import type { NullObjects } from "../common/nullObjects";
import { toRecord } from "../common/records";
import { StopWatch } from "../common/userdata";

export function bindPlatform({ script, binder, world }: BindingContext, nullObjects: NullObjects): void {
  const { clock, display, files, reporter } = world;
  const watchMetatable = toRecord(script, { __index: binder.methodsOf("lstg.StopWatch") });
  const window = nullObjects.object("lstg.Window");
  const swapChain = nullObjects.object("lstg.SwapChain");

  const size = (): LuaTable => toRecord(script, { width: display.width, height: display.height });
  const edges = (): LuaTable =>
    toRecord(script, { left: 0, top: 0, right: display.width, bottom: display.height });

  function dataFolder(path: string): string {
    files.directory.createDirectory(path);
    return path;
  }

  for (const name of WINDOW_EXTENSIONS) binder.define(name, binder.methodsOf(name));
  binder.bind(PLATFORM_FUNCTIONS, {
    "lstg.MessageBox": (title, text, flags) => reporter.messageBox(toText(title), toText(text), flags),
    "lstg.GetLocalAppDataPath": () => dataFolder("AppData/Local"),
    "lstg.GetRoamingAppDataPath": () => dataFolder("AppData/Roaming"),
    "lstg.StopWatch": () => Object.assign(new StopWatch(watchMetatable), { start: clock.seconds }),
    "lstg.StopWatch:Reset": (watch) => (watch.start = clock.seconds),
    "lstg.StopWatch:Pause": (watch) => (watch.pausedAt = clock.seconds),
    "lstg.StopWatch:Resume": (watch) => (watch.start += clock.seconds - watch.pausedAt),
    "lstg.StopWatch:GetElapsed": (watch) => clock.seconds - watch.start,
    "lstg.Window.getMain": () => window,
    "lstg.Window:setTitle": (_, title) => (display.title = toText(title)),
    "lstg.Window:getClientAreaSize": size,
    "lstg.Window:queryInterface": (_, name) =>
      WINDOW_EXTENSIONS.includes(name) && [...binder.methodsOf(name).entries()].length > 0
        ? nullObjects.object(name)
        : undefined,
    "lstg.SwapChain.getMain": () => swapChain,
    "lstg.SwapChain:getSize": size,
    "lstg.SwapChain:setSize": (_, width, height) => display.resize(width, height),
    "lstg.Display.getAll": () => script.createTable([nullObjects.object("lstg.Display")]),
    "lstg.Display:getSize": size,
    "lstg.Display:getWorkAreaSize": size,
    "lstg.Display:getRect": edges,
    "lstg.Display:getWorkAreaRect": edges,
  });
}
