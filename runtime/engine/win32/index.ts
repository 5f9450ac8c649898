// The libraries of Windows that games call through `ffi`, over the game's own files and clock.

import { libraryOf, type NativeLibrary } from "../../lua/library/ffi/calls";
import { LIBC } from "../../lua/library/ffi/libc";
import type { OperatingSystem } from "../../lua/operatingSystem";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { opaque } from "../../state/layouts";
import type { World } from "../world";
import { codePageFunctions } from "./codePages";
import { cRuntimeFunctions } from "./cRuntime";
import { inert, pathFunctions, processFunctions, shellFunctions, windowFunctions } from "./desktop";
import { errorFunctions } from "./errors";
import { fileHandleFunctions } from "./fileHandles";
import { fileFunctions } from "./files";
import { Process } from "./process";
import { multimediaTimeFunctions, timeFunctions } from "./time";

export function withWindowsLibraries(
  system: OperatingSystem,
  script: ScriptEngine,
  world: World,
): OperatingSystem {
  const libc = script.keep({ errno: 0 });
  const process = script.keep(new Process(world, system));
  const loaded = script.keep<{ libraries?: ReadonlyMap<string | undefined, NativeLibrary> }>({});
  return {
    ...system,
    libc,
    nativeLibrary(name) {
      loaded.libraries ??= opaque(createLibraries(process, libc));
      return loaded.libraries.get(name?.toLowerCase().replace(/\.dll$/, ""));
    },
  };
}

/** By name. The one without a name is `ffi.C`. */
function createLibraries(process: Process, libc: { errno: number }): Map<string | undefined, NativeLibrary> {
  const kernel32 = libraryOf(
    ...[
      codePageFunctions,
      errorFunctions,
      fileFunctions,
      fileHandleFunctions,
      processFunctions,
      timeFunctions,
    ].map((functionsFor) => functionsFor(process)),
  );
  const user32 = libraryOf(windowFunctions(process));
  const cRuntime = libraryOf(LIBC, cRuntimeFunctions(process, libc));
  return new Map([
    [undefined, new Map([...cRuntime, ...kernel32, ...user32])],
    ["kernel32", kernel32],
    ["user32", user32],
    ["msvcrt", cRuntime],
    ["ucrtbase", cRuntime],
    ["shell32", libraryOf(shellFunctions(process))],
    ["shlwapi", libraryOf(pathFunctions(process))],
    ["winmm", libraryOf(multimediaTimeFunctions(process))],
    ["imm32", libraryOf(inert(process, { ImmDisableIME: 1, ImmAssociateContext: 0 }))],
  ]);
}
