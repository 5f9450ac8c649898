import { FRAMEWORK_FUNCTIONS } from "../../../catalog/lstg/framework";
import { fromText, toText } from "../../../files/bytes";
import source from "../../../scripts/engine/framework.lua";
import { DEFAULT_FRAME_RATE } from "../../framework/clock";
import type { LogLevel } from "../../gameTypes";
import type { BindingContext } from "../common/bindingContext";
import { runBuiltin } from "../common/builtinScripts";
import { bindEarlierWindow } from "./earlierWindow";

const LOG_LEVELS: readonly LogLevel[] = ["debug", "debug", "info", "warning", "error", "error"];
const DEVICE_NAME = "Default";
const MODE_WIDTHS = [640, 800, 960, 1024, 1280];

export function bindFramework(context: BindingContext): void {
  const { script, binder, profile, world } = context;
  const { clock, display, reporter, settings } = world;
  const { version = [0, 0, 0] } = profile;
  binder.bind(FRAMEWORK_FUNCTIONS, {
    "lstg.Log": (level, text) => reporter.log(LOG_LEVELS[level] ?? "info", toText(text)),
    "lstg.SystemLog": (text) => reporter.log("info", toText(text)),
    "lstg.GetVersionNumber": () => [...version],
    "lstg.GetVersionName": () =>
      `${profile.name} v${version.join(".")}${profile.traits.isBeta ? "-beta" : ""}`,
    "lstg.SetFPS"(rate) {
      if (profile.traits.fixesFrameRate && clock.frame > 0)
        reporter.warnOnce(`In ${profile.name}, lstg.SetFPS only works before the first frame.`);
      else clock.frameRate = rate > 0 ? rate : DEFAULT_FRAME_RATE;
    },
    "lstg.GetFPS": () => clock.frameRate,
    "lstg.SetTitle": (title) => (display.title = toText(title)),
    "lstg.SetResolution"(width, height) {
      if (display.isLaunching) display.resize(width, height);
      else reporter.warnOnce("lstg.SetResolution only works in the launch script; use lstg.ChangeVideoMode.");
    },
    "lstg.ChangeVideoMode": (width, height) => display.resize(width, height),
    "lstg.EnumResolutions": () =>
      script.createTable(MODE_WIDTHS.map((width) => script.createTable([width, (width * 3) / 4, 60, 1]))),
    "lstg.EnumGPUs": () => script.createTable([DEVICE_NAME]),
    "lstg.GetCurrentGpuName": () => DEVICE_NAME,
  });
  bindEarlierWindow(context);
  binder.define("lstg.args", script.createTable(["lstg", ...settings.args].map(fromText)));

  runBuiltin(
    script,
    { name: "framework", source },
    { printLine: [1, (line: string) => reporter.print(`${toText(line)}\n`)] },
    { seed: settings.seed, startsPrograms: profile.traits.startsPrograms },
  );
}
