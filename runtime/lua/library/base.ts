import { BASE } from "../../catalog/lua/base";
import { string, value } from "../../catalog/parameters";
import source from "../../scripts/library/base.lua";
import { WeakStateMap } from "../../state/reachability";
import { ArgumentError } from "../errors";
import type { ScriptEngine } from "../scriptEngine";
import { formatNumber, toNumber } from "../values/numbers";
import { CData, LuaTable, type LuaValue, typeName, Userdata } from "../values/values";
import { invalidOption, stringAt } from "./arguments";
import { type Library, returningOne, runLuaHalf } from "./library";

/** The host's real figure would make a run depend on more than its input. */
const KILOBYTES_IN_USE = 1024;
const MAX_UNSIGNED_LONG = 0xffffffffffffffffn;

export function openBase({ script, system, binder }: Library): void {
  binder.bind(BASE, {
    tonumber: (text, base) => {
      if (base !== 10) return parseInteger(stringAt(1, [text]), base);
      if (text instanceof CData) return text.toNumber();
      return toNumber(text);
    },
    newproxy: proxyMaker(script),
    collectgarbage: collectorControls(script),
    gcinfo: () => KILOBYTES_IN_USE,
  });
  runLuaHalf(script, "base", source, {
    describe: returningOne([value("value")], (value) => describe(script, value)),
    write: returningOne([string("text")], (text) => void system.writeOutput(text)),
  });
}

/** What `tostring` gives for a value without a `__tostring`. */
export function describe(script: ScriptEngine, value: LuaValue): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return formatNumber(value);
  if (value === undefined) return "nil";
  return typeof value === "boolean" ? String(value) : `${typeName(value)}: ${script.addressOf(value)}`;
}

/** As C's `strtoul`. */
function parseInteger(text: string, base: number): number | undefined {
  if (base < 2 || base > 36) throw new ArgumentError(2, "base out of range");
  const match = /^[ \t-\r]*([+-]?)([\da-z]+)[ \t-\r]*(?:$|\0)/i.exec(text);
  if (!match) return undefined;
  let total = 0n;
  for (const character of base === 16 ? match[2].replace(/^0x(?=.)/i, "") : match[2]) {
    const digit = parseInt(character, base);
    if (Number.isNaN(digit)) return undefined;
    total = total * BigInt(base) + BigInt(digit);
    if (total > MAX_UNSIGNED_LONG) total = MAX_UNSIGNED_LONG;
  }
  return match[1] === "-" ? -Number(total) : Number(total);
}

function proxyMaker(script: ScriptEngine): (model: LuaValue) => Userdata {
  const metatables = script.keep(new WeakStateMap<LuaTable, true>());
  return (model) => {
    if (model === undefined || model === false) return new Userdata(undefined);
    const metatable = model === true ? script.createTable() : metatableOf(model);
    if (metatable && model === true) metatables.set(metatable, true);
    if (!metatable || !metatables.has(metatable)) throw new ArgumentError(1, "boolean or proxy expected");
    const proxy = new Userdata(metatable);
    script.setFinaliser(proxy);
    return proxy;
  };
}

/** The metatable of a value that has one of its own. */
export function metatableOf(value: LuaValue): LuaTable | undefined {
  if (value instanceof LuaTable) return value.getMetatable();
  return value instanceof Userdata ? value.metatable : undefined;
}

/** Collections come at fixed frames, so the two rates are only remembered. */
function collectorControls(script: ScriptEngine): (option: string, amount: number) => LuaValue {
  const settings = script.keep({ setpause: 200, setstepmul: 200 });
  return (option, amount) => {
    if (option === "collect" || option === "step") script.requestCollection();
    switch (option) {
      case "stop":
      case "restart":
      case "collect":
        script.collector.isRunning = option !== "stop";
        return 0;
      case "count":
        return KILOBYTES_IN_USE;
      case "step":
        return true;
      case "isrunning":
        return script.collector.isRunning;
      case "setpause":
      case "setstepmul": {
        const previous = settings[option];
        settings[option] = amount;
        return previous;
      }
      default:
        throw invalidOption(1, option);
    }
  };
}
