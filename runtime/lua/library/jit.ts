import { JIT, JIT_PROFILE, JIT_UTIL } from "../../catalog/lua/jit";
import source from "../../scripts/library/jit.lua";
import type { LuaValue } from "../values/values";
import { invalidOption } from "./arguments";
import { type Library, libraryTable, returningOne, runLuaHalf, takeModule } from "./library";

const SECURITY_MEASURES = ["prng", "strhash", "strid", "mcode"];

/**
 * Adds `jit`, and gives the modules `jit.util` and `jit.profile`. The compiler is always off and has compiled
 * nothing, so turning it off and flushing it are already done.
 */
export function openJit({ script, binder }: Library): Record<string, () => LuaValue> {
  const nothing = (): undefined => undefined;
  binder.bind(JIT, {
    "jit.status": () => false,
    "jit.off": nothing,
    "jit.flush": nothing,
    "jit.security": (measure) => {
      if (!SECURITY_MEASURES.includes(measure)) throw invalidOption(1, measure);
      return 0;
    },
  });
  binder.bind(JIT_UTIL, {
    "jit.util.traceinfo": nothing,
    "jit.util.traceir": nothing,
    "jit.util.tracek": nothing,
    "jit.util.tracesnap": nothing,
    "jit.util.tracemc": nothing,
  });
  binder.bind(JIT_PROFILE, { "jit.profile.dumpstack": () => "" });
  const [util, profile] = [takeModule(script, "jit.util"), takeModule(script, "jit.profile")];
  const debug = libraryTable(script, "debug");
  const reflection = [debug.get("getinfo"), debug.get("getupvalue")];
  return {
    "jit.util": () => {
      const helpers = {
        checkInfo: returningOne(JIT_UTIL["jit.util.funcinfo"].parameters, (f) => f),
        checkUpvalue: returningOne(JIT_UTIL["jit.util.funcuvname"].parameters, (_, index) => index),
      };
      runLuaHalf(script, "jit", source, helpers, util, ...reflection);
      return util;
    },
    "jit.profile": () => profile,
  };
}
