import { fromBytes, toText } from "../../../files/bytes";
import { NO_SUCH_FILE, type OperatingSystem } from "../../../lua/operatingSystem";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import { EPOCH } from "../../framework/clock";
import { withWindowsLibraries } from "../../win32";
import type { World } from "../../world";

/** Thrown through the scripts by `os.exit`. */
export class ExitRequest extends Error {}

/** The world as the standard library sees it. Nothing of the host shows through, so runs repeat. */
export function createGameSystem(script: ScriptEngine, world: World): OperatingSystem {
  const { clock, files, reporter, settings } = world;
  const { directory } = files;
  const temporaryFiles = script.keep({ count: 0 });
  const system: OperatingSystem = {
    readFile(path, isScript) {
      const file = directory.findFile(toText(path));
      if (!file) return NO_SUCH_FILE;
      return isScript ? files.readScript(file) : fromBytes(directory.read(file));
    },
    writeFile(path, contents, isAppending) {
      // Git keeps no empty folders, such as the one for scores.
      if (settings.missingAssets === "placeholder" && directory.createDirectory(`${toText(path)}/..`))
        reporter.warnOnce(`The folder of ${toText(path)} is missing; creating it among the saves.`);
      return directory.write(toText(path), contents, isAppending);
    },
    remove: (path) => directory.remove(toText(path)),
    rename: (from, to) => directory.rename(toText(from), toText(to)),
    temporaryName: () => `lua_${++temporaryFiles.count}.tmp`,
    hasTextMode: true,
    readInput: () => "",
    writeOutput: (text) => reporter.print(toText(text)),
    writeError: (text) => reporter.log("error", toText(text).replace(/\n$/, "")),
    time: () => EPOCH + settings.seed + Math.floor(clock.seconds),
    clock: () => clock.seconds,
    utcOffset: () => 0,
    environmentVariable: () => undefined,
    exit() {
      throw new ExitRequest();
    },
  };
  return withWindowsLibraries(system, script, world);
}
